#include "document/aim.h"

#include "document/kind_editing.h"
#include "scene/holds.h"
#include "world/objects/layers.h"

namespace corbel {

double PickRay::pixelsFrom(const Vec3& point) const {
    const double along = glm::dot(point - ray.origin, ray.direction);
    if (along < 0 && !isParallel()) {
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

/// The nearest that is not hidden. A patch or a prop that reaches through the cut is hit only below it.
std::optional<SurfaceHit> castPastHidden(const Surfaces& surfaces, const Hiding& hiding, const Ray& ray, double reach,
                                         const Surfaces::Filter& counts) {
    double skipped = 0;
    if (ray.origin.y > hiding.cut) {
        skipped = intersectPlane(ray, {0, hiding.cut, 0}, {0, 1, 0}).value_or(infinity);
    }
    if (skipped >= reach) {
        return std::nullopt;
    }
    const auto isShown = [&](const ObjectSurface& surface) {
        return counts(surface) && !hiding.hides(surface.owner, surface.bounds);
    };
    std::optional<SurfaceHit> hit = surfaces.castRay({ray.at(skipped), ray.direction}, reach - skipped, isShown);
    if (!hit || hit->point.y > hiding.cut) {
        return std::nullopt;
    }
    hit->distance += skipped;
    return hit;
}

/// The rock round an opening is cells to the mapper, though it is drawn as masonry.
bool isLikeCells(const Surfaces& surfaces, const SurfaceHit& hit) {
    const Body* body = surfaces.masonry().find(hit.owner);
    return body && (body->standsForCells || (!body->carved.empty() && hit.facet->slot < 0));
}

/// The masonry that a view which cuts through the level has cut at this point.
ObjectId cutMasonryAt(const World& world, const Surfaces& surfaces, const Hiding& hiding, const Vec3& point) {
    const Masonry::Site* site = world.bounds().contains(world.cellAt(point))
                                    ? surfaces.masonry().siteOf(clusterOf(world.cellAt(point)))
                                    : nullptr;
    for (std::size_t index = 0; site && index < site->blocks.size(); ++index) {
        const auto& [block, owner] = site->blocks[index];
        if (block->contains(point) && !hiding.hides(owner, block->bounds) && !isLocked(world, owner) &&
            surfaces.masonry().find(owner)->carved.empty()) {
            return owner;
        }
    }
    return 0;
}

/// In the plan, its marker lies on that of its carrier.
bool isInASocket(const World& world, ObjectId id) {
    const Holdable* thing = findHoldable(world, id);
    return thing && !thing->socket.isEmpty();
}

/// `toCells` is how far the ray goes before a cell hides all beyond. The plan still shows things there, but no masonry.
ObjectId objectAlong(const World& world, const Surfaces& surfaces, const Hiding& hiding, const PickRay& pick,
                     double toCells) {
    double before = pick.fromPlan() ? infinity : toCells;
    ObjectId nearest = 0;
    const auto consider = [&](ObjectId id, const Box& bounds, const std::optional<double>& distance) {
        if (distance && *distance > 0 && *distance < before && !hiding.hides(id, bounds) && !isLocked(world, id)) {
            before = *distance;
            nearest = id;
        }
    };
    const double reachAtOrigin = objectReach * pick.pixelAtOrigin;
    for (const ObjectSurface* surface : surfaces.nearRay(pick.ray, reachAtOrigin, objectReach * pick.pixelSpread)) {
        if (surface->shown != Shown::Never && !surface->isFixture &&
            !(pick.fromPlan() && isInASocket(world, surface->owner))) {
            consider(surface->owner, surface->bounds, distanceToThing(*surface, pick));
        }
    }
    if (nearest != 0 && pick.fromPlan()) { // Whatever stands under a canopy can still be picked.
        return nearest;
    }
    const auto isFreeFixture = [&](const ObjectSurface& surface) {
        return surface.isFixture && !isLocked(world, surface.owner);
    };
    if (const ObjectId cut = pick.isParallel() ? cutMasonryAt(world, surfaces, hiding, pick.ray.origin) : 0) {
        nearest = cut;
        before = 2 * planeTolerance;
    }
    const std::optional<SurfaceHit> hit =
        castPastHidden(surfaces, hiding, pick.ray, std::min(before, toCells), isFreeFixture);
    if (hit && !isLikeCells(surfaces, *hit)) {
        const ObjectId reveal = hit->facet ? hit->facet->cutBy : 0;
        consider(reveal != 0 ? reveal : hit->owner, {hit->point, hit->point}, hit->distance);
    }
    forEachKindEditing([&]<typename T>(const KindEditing<T>& editing) {
        if (!editing.pick) {
            return;
        }
        for (const T& object : world.all<T>()) {
            const std::optional<double> distance = editing.pick(world, object, pick);
            const Vec3 point = pick.ray.at(distance.value_or(0));
            consider(object.id, {point, point}, distance);
        }
    });
    return nearest;
}

} // namespace

std::optional<Hit> firstShownFace(const World& world, const Masonry& masonry, const Hiding& hiding, const Ray& ray) {
    constexpr double past = 1e-4;
    constexpr double leeway = 0.001; // As in the picture, a floor that lies just at the cut stays.
    for (double start = 0;;) {
        std::optional<Hit> hit = castRay(world, {ray.at(start), ray.direction});
        if (!hit) {
            return hit;
        }
        hit->distance += start;
        if (hit->point.y <= hiding.cut + leeway && !hiding.cells.contains(hit->face.cell) &&
            !masonry.isCarvedAway(hit->point - hit->normal * past)) {
            return hit;
        }
        start = hit->distance + past;
    }
}

std::optional<SurfaceHit> firstSurface(const Surfaces& surfaces, const Hiding& hiding, const Ray& ray,
                                       const Surfaces::Filter& counts) {
    const World& world = surfaces.masonry().world();
    std::optional<Hit> face = firstShownFace(world, surfaces.masonry(), hiding, ray);
    if (face && face->sky) {
        face.reset();
    }
    const double reach = face ? face->distance + planeTolerance : infinity; // Masonry that is flush with it is seen.
    if (std::optional<SurfaceHit> nearer = castPastHidden(surfaces, hiding, ray, reach, counts)) {
        return nearer;
    }
    if (!face) {
        return std::nullopt;
    }
    const Finish* finish = finishOf(world.cell(face->face.cell), face->face);
    return SurfaceHit{.distance = face->distance,
                      .point = face->point,
                      .normal = face->normal,
                      .material = world.materialName(finish->material)};
}

Aim aimAlong(const World& world, const Surfaces& surfaces, const Hiding& hiding, const PickRay& pick) {
    Aim aim{.hit = firstShownFace(world, surfaces.masonry(), hiding, pick.ray)};
    const bool blocksView = aim.hit && !aim.hit->sky;
    const double reach = blocksView ? aim.hit->distance + planeTolerance : infinity;
    aim.object = objectAlong(world, surfaces, hiding, pick, reach);
    if (!pick.fromPlan()) {
        aim.surface = castPastHidden(surfaces, hiding, pick.ray, reach, &ObjectSurface::canBeStoodOn);
    }
    if (aim.surface && aim.hit && isLikeCells(surfaces, *aim.surface)) {
        aim.surface.reset();
    }
    if (aim.surface && aim.surface->facet) {
        aim.hit.reset();
        aim.point = aim.surface->point;
        if (const CellPos under = world.cellAt(aim.point + aim.surface->normal * 0.001);
            world.bounds().contains(under)) {
            aim.cell = under;
        }
    } else if (aim.hit) {
        const Face& face = aim.hit->face;
        const bool behind = face.isWall() && face.kind != FaceKind::SlabEdge && face.part < diagonalWall;
        const CellPos beyond = behind ? face.cell + sideSteps[face.part] : face.cell;
        aim.point = aim.hit->point;
        aim.cell = world.bounds().contains(beyond) ? beyond : face.cell;
    } else if (const std::optional<double> distance = intersectPlane(pick.ray, {}, {0, 1, 0});
               distance || pick.fromPlan()) {
        aim.point = atHeight(ground(pick.ray.at(distance.value_or(0))), 0);
        if (const CellPos under = world.cellAt(aim.point);
            world.bounds().contains(under) && !hiding.cells.contains(under)) {
            aim.cell = under;
        }
    }
    return aim;
}

} // namespace corbel
