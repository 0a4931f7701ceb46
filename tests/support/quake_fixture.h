// Writes small Quake maps and WAD files from the formats' descriptions.
#pragma once

#include "core/geometry.h"

#include <QString>

namespace corbel {

/// A brush in the map's own units and axes. `look` is what follows each face's points.
QString quakeBox(const Vec3& low, const Vec3& high, const QString& look = "stone 0 0 0 1 1");

/// `keys` has each key and its value on a line, with a space between.
QString quakeEntity(const QString& className, const QString& keys = {}, const QString& brushes = {});

/// Six brushes, 16 units thick, around the air from (0, 0, 0) to (512, 256, 128).
QString quakeRoom(const QString& ceiling = "stone");

/// It has one texture of 16 x 8 pixels. Its left half has the colour 15, and its right half the colour 251. In a WAD3
/// the colour n is (n, 0, 255 - n).
QByteArray quakeWad(int version, const QByteArray& name);

} // namespace corbel
