// Maps as artists and texture sites name and encode them, and how each becomes one that a material reads.
#pragma once

#include "world/material.h"

#include <QImage>

#include <map>
#include <optional>

namespace corbel {

enum class MapUse {
    Colour,
    Normal,        ///< Its green points up the image, as in OpenGL.
    NormalDirectX, ///< Its green points down.
    Bump,          ///< A normal map of either kind, or heights that stand for one. Its content tells which.
    Height,
    Specular,
    Glow,
    Roughness,
    Gloss, ///< The opposite of roughness.
    Metallic,
    Occlusion,
    Packed, ///< Occlusion, roughness and metal, in red, green and blue.
    Opacity,
};

/// The ids of the properties of a material that a map goes into. An opacity map goes into the colour image.
QStringList slotsOf(MapUse use);

/// A file of a set, such as "brick_wall_nor_gl_2k.jpg".
struct SetMember {
    QString stem;
    MapUse use;
};

/// Nothing if its name does not say what it is.
std::optional<SetMember> setMemberOf(const QString& path);
/// The paths of the maps that lie beside a colour image. Of two that would fill one slot, it has the better.
std::map<MapUse, QString> mapsBeside(const QString& colourImage);

/// Whether convertedMap() may change it.
bool mayNeedConverting(MapUse use);
/// The map as a material reads it. Nothing if it is so already.
std::optional<QImage> convertedMap(const QImage& map, MapUse use);
/// The opacity is that map's alpha if it has one, and else its brightness. A null colour image is white.
QImage withOpacity(const QImage& colour, const QImage& opacity);

} // namespace corbel
