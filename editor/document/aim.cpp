#include "document/aim.h"

#include "document/kind_editing.h"

namespace corbel {

double PickRay::pixelsFrom(const Vec3& point) const {
    const double along = glm::dot(point - ray.origin, ray.direction);
    if (along < 0 && !fromPlan()) {
        return infinity;
    }
    return glm::distance(ray.at(along), point) / pixelAt(point);
}

namespace {

/// A model is hit by its triangles, so that the floor can be pointed at between a table's legs. Its box stands in where
/// that would take a marksman: from above, while it is small on the screen, or if a clip moves it.
bool isHitByItsBox(const ObjectSurface& surface, const PickRay& pick) {
    constexpr double smallInPixels = 48;
    const Box& box = surface.bounds;
    const bool isSmall = glm::distance(box.min, box.max) < smallInPixels * pick.pixelAt(box.centre());
    return pick.fromPlan() || isSmall || surface.form->figure || !surface.form->model->clips().empty();
}

std::optional<double> distanceToThing(const ObjectSurface& surface, const PickRay& pick) {
    const Vec3 middle = surface.bounds.centre();
    std::optional<double> distance = intersect(pick.ray, surface.bounds);
    if (distance && !isHitByItsBox(surface, pick)) {
        const std::optional<SurfaceHit> hit = castRay(surface, pick.ray);
        distance = hit ? std::optional(hit->distance) : std::nullopt;
    }
    if (!distance && pick.pixelsFrom(middle) <= objectReach) {
        return glm::dot(middle - pick.ray.origin, pick.ray.direction);
    }
    return distance;
}

ObjectId objectAlong(const World& world, const Surfaces& surfaces, const PickRay& pick, double before) {
    ObjectId nearest = 0;
    const auto consider = [&](ObjectId id, const std::optional<double>& distance) {
        if (distance && *distance > 0 && *distance < before) {
            before = *distance;
            nearest = id;
        }
    };
    for (const ObjectSurface& surface : surfaces) {
        if (surface.shown != Shown::Never && !surface.isFixture) {
            consider(surface.owner, distanceToThing(surface, pick));
        }
    }
    if (nearest != 0 && pick.fromPlan()) { // Whatever stands under a canopy can still be picked.
        return nearest;
    }
    if (const auto hit = surfaces.castRay(pick.ray, before, &ObjectSurface::isFixture)) {
        consider(hit->owner, hit->distance);
    }
    forEachKindEditing([&]<typename T>(const KindEditing<T>& editing) {
        if (editing.pick) {
            for (const T& object : world.all<T>()) {
                consider(object.id, editing.pick(object, pick));
            }
        }
    });
    return nearest;
}

} // namespace

Aim aimAlong(const World& world, const Surfaces& surfaces, const PickRay& pick) {
    Aim aim{.hit = castRay(world, pick.ray)};
    const bool isHidden = aim.hit && !aim.hit->sky && !pick.fromPlan();
    const double reach = isHidden ? aim.hit->distance : infinity;
    aim.object = objectAlong(world, surfaces, pick, reach);
    if (aim.object != 0 && !pick.fromPlan()) {
        aim.surface = surfaces.castRay(pick.ray, reach, &ObjectSurface::canBeStoodOn);
    }
    if (aim.hit) {
        const Face& face = aim.hit->face;
        const bool behind = face.isWall() && face.kind != FaceKind::SlabEdge && face.part < diagonalWall;
        const CellPos beyond = behind ? face.cell + sideSteps[face.part] : face.cell;
        aim.point = aim.hit->point;
        aim.cell = world.bounds().contains(beyond) ? beyond : face.cell;
    } else if (const std::optional<double> distance = intersectPlane(pick.ray, {}, {0, 1, 0});
               distance || pick.fromPlan()) {
        aim.point = atHeight(ground(pick.ray.at(distance.value_or(0))), 0);
        if (world.bounds().contains(world.cellAt(aim.point))) {
            aim.cell = world.cellAt(aim.point);
        }
    }
    return aim;
}

} // namespace corbel
