#include "world/objects/layers.h"

#include "world/objects/family.h"

namespace corbel {

namespace {

bool layerHas(const World& world, ObjectId id, bool Layer::*flag) {
    const auto* layer = world.all<Layer>().empty() ? nullptr : world.find<Layer>(layerOf(world, id));
    return layer && layer->*flag;
}

/// The outermost objects of all layers with that flag.
std::vector<ObjectId> objectsOfLayersWith(const World& world, bool Layer::*flag) {
    std::vector<ObjectId> ids;
    if (std::ranges::none_of(world.all<Layer>(), flag)) {
        return ids;
    }
    world.forEachObject([&](const Object& object) {
        if (const auto* layer = world.find<Layer>(object.layer); layer && layer->*flag && object.parent == 0) {
            ids.push_back(object.id);
        }
    });
    return ids;
}

} // namespace

ObjectId layerOf(const World& world, ObjectId id) {
    const std::vector<ObjectId> ancestors = ancestorsOf(world, id);
    const Object* outermost = world.header(ancestors.empty() ? id : ancestors.back());
    return outermost && world.find<Layer>(outermost->layer) ? outermost->layer : 0;
}

std::vector<ObjectId> objectsOfLayer(const World& world, ObjectId layer) {
    std::vector<ObjectId> ids;
    world.forEachObject([&]<typename T>(const T& object) {
        const ObjectId own = world.find<Layer>(object.layer) ? object.layer : 0;
        if (T::anchor != Anchor::Nowhere && object.parent == 0 && own == layer) {
            ids.push_back(object.id);
        }
    });
    return ids;
}

bool isHidden(const World& world, ObjectId id) {
    const auto isListed = [&](ObjectId each) {
        return std::ranges::binary_search(world.editing().hiddenObjects, each);
    };
    return isListed(id) || std::ranges::any_of(ancestorsOf(world, id), isListed) || layerHas(world, id, &Layer::hidden);
}

bool isLocked(const World& world, ObjectId id) {
    const auto hasLock = [&](ObjectId each) {
        const Object* object = world.header(each);
        return object && object->locked;
    };
    return hasLock(id) || std::ranges::any_of(ancestorsOf(world, id), hasLock) || layerHas(world, id, &Layer::locked);
}

bool isOmitted(const World& world, ObjectId id) {
    return layerHas(world, id, &Layer::omitted);
}

Hiding hidingOf(const World& world) {
    std::vector<ObjectId> outermost = objectsOfLayersWith(world, &Layer::hidden);
    outermost.insert(outermost.end(), world.editing().hiddenObjects.begin(), world.editing().hiddenObjects.end());
    Hiding hiding{.objects = withDescendants(world, outermost), .cells = world.editing().hiddenCells};
    std::ranges::sort(hiding.objects);
    for (const ObjectId id : hiding.objects) {
        world.visitObject(id, [&](const auto& object) { hiding.hasMasonry = hiding.hasMasonry || isMasonry(object); });
    }
    return hiding;
}

World withoutOmitted(World world) {
    world.remove(withDescendants(world, objectsOfLayersWith(world, &Layer::omitted)));
    return world;
}

} // namespace corbel
