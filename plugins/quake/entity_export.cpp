#include "quake/entity_rules.h"
#include "quake/export.h"

#include <set>

namespace corbel::quake {
namespace {

void addWorldspawnOf(MapMaker& maker) {
    MapEntity worldspawn;
    const std::vector<Entity>& entities = maker.world.all<Entity>();
    if (const auto kept = std::ranges::find(entities, "worldspawn", &Entity::className); kept != entities.end()) {
        worldspawn.keys = kept->attributes;
        maker.offset = worldspawn.triple(offsetKey);
        worldspawn.keys.erase(offsetKey);
    }
    worldspawn.keys["classname"] = "worldspawn";
    worldspawn.keys["mapversion"] = "220";
    worldspawn.keys["message"] = maker.world.settings().title;
    maker.map.entities.push_back(worldspawn);
}

/// Its solids, or else its box.
std::vector<Block> blocksOf(const MapMaker& maker, const Entity& entity) {
    std::vector<Block> blocks;
    for (const ObjectId child : maker.world.childrenOf(entity.id)) {
        if (const Body* body = maker.masonry.find(child); body && body->carrier == entity.id) {
            std::ranges::copy(body->apart.blocks(), std::back_inserter(blocks));
        }
    }
    if (blocks.empty() && entity.size != Vec3()) {
        const Vec3 low = entity.size * Vec3(-0.5, 0, -0.5);
        const bool isSeen = entity.isBox() && !entity.hidden && !entity.material.isEmpty();
        addBlock(blocks, Block::box({low, low + entity.size}, {isSeen ? entity.material : "trigger"}));
        std::ranges::for_each(blocks, [&](Block& block) { block.transform(entity.matrix()); });
    }
    return blocks;
}

/// An entity of a map has one target, which is the name of any number of others.
void addLinks(MapMaker& maker, const Entity& entity, MapEntity& result) {
    std::set<QString> names;
    for (const ObjectId id : entity.targets) {
        names.insert(maker.targetNameOf(id));
    }
    names.erase(result.text("killtarget"));
    if (!names.empty() && !names.contains(result.text("target"))) {
        result.keys["target"] = *names.begin();
    }
    if (names.size() > 1) {
        maker.tally.list(Text::tr("These link to things of several names, and keep the links to only one name: %1"),
                         maker.targetNameOf(entity.id));
    }
}

} // namespace

void exportEntities(MapMaker& maker) {
    addWorldspawnOf(maker);
    std::set<ObjectId> linked;
    for (const Entity& entity : maker.world.all<Entity>()) {
        linked.insert(entity.targets.begin(), entity.targets.end());
    }
    for (const Entity& entity : maker.world.all<Entity>()) {
        if (entity.className == "worldspawn" || entity.attributes.contains(liquidKey)) {
            continue;
        }
        const std::vector<Block> blocks = blocksOf(maker, entity);
        MapEntity result;
        const Vec3 shift = translateBack(entity, maker.world, !blocks.empty(), result);
        for (const Block& block : blocks) {
            result.brushes.push_back(maker.brushOf(block, -shift));
        }
        if (blocks.empty()) {
            result.keys["origin"] = textOf(maker.pointOf(entity.position - shift));
            result.keys["angle"] = textOf(std::fmod(wrapDegrees(entity.yaw) + 450, 360));
        }
        if (linked.contains(entity.id) || result.has("targetname")) {
            result.keys["targetname"] = maker.targetNameOf(entity.id);
        }
        addLinks(maker, entity, result);
        maker.sayWhereItIs(result, entity.id);
        maker.map.entities.push_back(std::move(result));
    }
}

} // namespace corbel::quake
