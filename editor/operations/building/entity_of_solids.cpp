#include "operations/building/entity_of_solids.h"

#include "game/scripting/entity_classes.h"
#include "world/objects/family.h"
#include "world/objects/layers.h"

namespace corbel {

Result<ObjectId> addEntityOfSolids(World& world, const std::vector<ObjectId>& ids, const QString& className) {
    if (!classesOf(world)->find(className)) {
        return fail(Text::tr("There is no class “%1”. “class list” names those that there are.").arg(className));
    }
    if (ids.empty()) {
        return fail(Text::tr("Select some solids first."));
    }
    Box box;
    for (const ObjectId id : ids) {
        box.add(world.find<Solid>(id)->block()->bounds);
    }
    Entity entity{.className = className, .size = storedPoint(box.max - box.min), .hidden = true};
    entity.position = storedPoint(atHeight(ground(box.centre()), box.min.y));
    entity.layer = layerOf(world, ids.front());
    CORBEL_TRY(check(propertyNamed<Entity>("size").field, entity.size));
    CORBEL_TRY(checkObjectRoom(world.all<Entity>().size() + 1));
    const ObjectId carrier = world.put(entity);
    for (const ObjectId id : ids) {
        world.changeObject(id, [&](Object& solid) { solid.parent = carrier; });
    }
    removeEmptyParents(world);
    return carrier;
}

} // namespace corbel
