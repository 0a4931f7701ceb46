// From a Quake map to a Corbel world. Each part of that has a file, and conversion.cpp gives their order.
#pragma once

#include "quake/map_file.h"
#include "quake/tally.h"
#include "quake/textures.h"

namespace corbel::quake {

/// What a brush is filled with, which its textures say.
enum class Content { Matter, Sky, Clip, Liquid, Trigger };

/// In the level's own space. Its faces still carry the names of textures, and not of materials.
struct Brush {
    Block block;
    Content content = Content::Matter;
};

/// One of the map's entities, on its way into the level.
struct Source : MapEntity {
    std::vector<Brush> shapes;
    Box bounds;          ///< Of those.
    ObjectId parent = 0; ///< The group that it is in. If it is a group or a layer itself, that.
    ObjectId layer = 0;
    bool isLeftOut = false; ///< Of the game, with its layer.
    ObjectId id = 0;        ///< What it has become, if links can lead there.

    /// Quake's compilers add its brushes to the map's own.
    bool isPartOfWorld() const;
    bool isDetail() const { return className().startsWith("func_detail"); }
    bool isLight() const { return className().startsWith("light"); }

    void adopt(Object& object) const {
        object.parent = parent;
        object.layer = parent == 0 ? layer : 0;
    }
};

struct Conversion {
    World& world;
    Textures& textures;
    QStringList& report;
    std::vector<Source> sources;
    MapEntity worldspawn;
    Vec3 offset;
    Tally tally;
    std::multimap<QString, const Source*> byTargetName;

    /// The brushes of liquid that addSolids() has left for addWater().
    std::vector<std::pair<const Source*, const Block*>> pools;

    Vec3 pointOf(const Vec3& inMap) const;
    /// Those whose `targetname` is the value of this key.
    std::vector<const Source*> targetsOf(const MapEntity& entity, const char* key = "target") const;
};

/// The attribute in which an entity that took one of Corbel's classes keeps the one that it had.
inline constexpr const char* formerClassKey = "classname";
/// The attribute of the worldspawn entity that says where the map's origin is.
inline constexpr const char* offsetKey = "_corbel_offset";
/// The attribute of a hazard that came with slime or lava, which hurt by themselves in Quake.
inline constexpr const char* liquidKey = "_liquid";
/// How far an actor's origin is above its feet, in the map's units.
inline constexpr double originHeight = 24;

/// Whether brushes of this class never move or change. They become a group that has the class as its name.
inline bool isSceneryClass(const QString& name) {
    return name.startsWith("func_detail") || name == "func_wall" || name == "func_illusionary";
}

/// Gives each source its shapes, with the map's origin at the level's.
void shapeBrushes(Conversion& conversion);
/// Makes TrenchBroom's layers and groups, and tells each source which it is in.
void addLayers(Conversion& conversion);
void addGroups(Conversion& conversion);
/// The parent of the solids of a func_detail or the like.
ObjectId addGroupFor(World& world, const Source& source);
/// Opens the cells that hold the inside of the map.
void openCells(Conversion& conversion);
/// `shift` moves them in the level. With `parent` 0 they are where the source is.
void addSolids(Conversion& conversion, const Source& source, ObjectId parent, const Vec3& shift = {});
void addWater(Conversion& conversion);
/// An unseen box that hurts.
void addHazard(World& world, const Source& source, const Box& box, double damage);
/// With the sun, the sky and the fog.
void addLights(Conversion& conversion);
/// After the lights, which they may link to.
void addEntities(Conversion& conversion);

/// `assets` may be empty.
Result<ImportedWorld> convert(Map map, const QString& mapFolder, const QString& assets);

} // namespace corbel::quake
