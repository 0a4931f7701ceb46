// From a Corbel world to a Quake map. Each part of that has a file, and export.cpp gives their order.
#pragma once

#include "geometry/masonry/masonry.h"
#include "quake/map_file.h"
#include "quake/tally.h"

#include <QSize>

namespace corbel::quake {

class MapMaker {
public:
    MapMaker(const World& level, QString folder);

    const World& world;
    const Masonry masonry;
    Map map;     ///< The first entity is the worldspawn.
    Vec3 offset; ///< Where the map's origin is in the level.
    Tally tally;

    Vec3 pointOf(const Vec3& inLevel) const { return mapAxesOf(inLevel - offset) * unitsToAMetre; }
    /// `shift` moves it in the level. With a `texture`, all its faces have that.
    MapBrush brushOf(const Block& block, const Vec3& shift = {}, const QString& texture = {});
    /// Adds the keys by which TrenchBroom knows the group or the layer that an object is in.
    void sayWhereItIs(MapEntity& entity, ObjectId id);
    /// The entity that takes the brushes of an object, which is made if need be. It lasts until the next is added.
    MapEntity& holderOf(ObjectId id);
    /// The name by which links lead to an object.
    QString targetNameOf(ObjectId id) const;

private:
    /// For a group or a layer.
    std::size_t indexOf(ObjectId id);
    QSize sizeOf(const QString& material);

    QString folder_;
    std::map<ObjectId, std::size_t> indices_;
    std::map<QString, QSize> sizes_;
};

/// It starts with the worldspawn, so it comes first.
void exportEntities(MapMaker& maker);
void exportLights(MapMaker& maker);
void exportWater(MapMaker& maker);

Result<QStringList> exportMap(const World& world, const QString& folder, const QString& path);

} // namespace corbel::quake
