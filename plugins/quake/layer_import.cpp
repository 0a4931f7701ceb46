// TrenchBroom's layers, which it saves as entities of the class func_group.
#include "quake/conversion.h"

namespace corbel::quake {
namespace {

/// Quake starts an entity with this flag only in other modes than a single player's normal one.
constexpr int notInNormalGame = 512;

ObjectId addLayerOf(World& world, const MapEntity& entity) {
    Layer layer{.hidden = entity.number("_tb_layer_hidden") != 0,
                .omitted = entity.number("_tb_layer_omit_from_export") != 0};
    layer.name = entity.text("_tb_name");
    layer.locked = entity.number("_tb_layer_locked") != 0;
    return world.put(layer);
}

} // namespace

void addLayers(Conversion& conversion) {
    World& world = conversion.world;
    std::map<QString, ObjectId> byNumber;
    for (Source& source : conversion.sources) {
        if (source.text("_tb_type") == "_tb_layer") {
            source.layer = addLayerOf(world, source);
            byNumber[source.text("_tb_id")] = source.layer;
        }
    }
    ObjectId otherModes = 0;
    for (Source& source : conversion.sources) {
        if (const auto found = byNumber.find(source.text("_tb_layer")); found != byNumber.end()) {
            source.layer = found->second;
        }
        if (source.hasFlag(notInNormalGame) && !source.isLight() && !source.isPartOfWorld() && !source.isDetail()) {
            if (otherModes == 0) {
                Layer layer{.hidden = true, .omitted = true};
                layer.name = Text::tr("Other game modes");
                otherModes = world.put(layer);
            }
            source.layer = otherModes;
            source.keys.erase("_tb_group");
            conversion.tally.count(Text::tr("Entities of other skills or of deathmatch, put in a layer that is left "
                                            "out of the game: %1"));
        }
    }
}

} // namespace corbel::quake
