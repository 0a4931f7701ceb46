#pragma once
// The whole material behind a name, with its maps paired by the usual endings of their names.

#include "world/world.h"

#include <array>
#include <functional>
#include <optional>

#include <QImage>

namespace corbel {

struct MapKind {
    QString Material::*member;
    QStringList endings;
};

const std::vector<MapKind>& mapKinds();
/// The names that the maps of an image start with: its own, and that without an ending such as "_diffuse".
QStringList stemsOf(const QString& image);

/// The names that an image's map of this kind may have, in the order in which they are tried.
QStringList mapNamesOf(const QString& image, const MapKind& kind);

/// What an image is as a material until the world stores one of its name. Its maps are left to be paired.
Material imageMaterial(const QString& image, const QString& folder);
/// The world's or the image's, with every map that it has named, and those that are missing left out.
/// A model's part gives its `own`, which stands in for the image's.
Material resolveMaterial(const World& world, const QString& name, const QString& folder,
                         const std::optional<Material>& own = {});
/// What a face of it gives off, on average. It reads images only for a material that glows.
Vec3 meanGlowOf(const Material& material, const QString& folder);

/// The colour image and the maps that it names.
QStringList imagesOf(const Material& material);
void renameImages(Material& material, const std::function<QString(const QString&)>& newNameOf);

/// The occlusion, roughness and metallic maps, in the order of the channels that they are read from.
using PackedMaps = std::array<QString, 3>;
PackedMaps packedMapsOf(const Material& material);
/// One image with those three channels. A channel that has no map is white.
QImage packedImage(const PackedMaps& maps, const QString& folder);

} // namespace corbel
