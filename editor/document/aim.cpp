#include "document/aim.h"

#include "assets/figures.h"
#include "geometry/patch.h"
#include "geometry/spline_math.h"

namespace corbel {

double PickRay::pixelsFrom(const Vec3& point) const {
    const double along = glm::dot(point - ray.origin, ray.direction);
    return along < 0 && !fromPlan() ? infinity : glm::distance(ray.at(along), point) / pixelAt(point);
}

namespace {

/// However far away or zoomed out, an object can be hit this many pixels from its middle.
constexpr double objectReach = 8;

std::optional<double> distanceToSpline(const Spline& spline, const PickRay& pick) {
    const Box hull = hullOf(spline);
    const double thickness = spline.isCurve() && spline.sweep != Sweep::None ? spline.radius : 0;
    const double margin = thickness + objectReach * pick.pixelAt(hull.centre());
    if (!intersect(pick.ray, {hull.min - margin, hull.max + margin})) {
        return std::nullopt;
    }
    const std::optional<double> onNet = spline.isCurve() ? std::nullopt : intersectNet(pick.ray, spline);
    if (onNet || (!spline.isCurve() && !pick.fromPlan())) {
        return onNet;
    }
    // A curve, or from above the edge of an upright patch.
    const int steps = std::min(piecesOf(spline, 0) * 64, 4096);
    for (int step = 0; step <= steps; ++step) {
        const Vec3 point = evaluate(spline, static_cast<double>(step) / steps).position;
        if (pick.pixelsFrom(point) <= std::max(objectReach * 0.75, thickness / pick.pixelAt(point))) {
            return glm::dot(point - pick.ray.origin, pick.ray.direction) - margin;
        }
    }
    return std::nullopt;
}

ObjectId objectAlong(const World& world, const Models& models, const PickRay& pick, double before) {
    ObjectId nearest = 0;
    const auto consider = [&](ObjectId id, const Box& box) {
        std::optional<double> distance = intersect(pick.ray, box);
        if (!distance && pick.pixelsFrom(box.centre()) <= objectReach) {
            distance = glm::dot(box.centre() - pick.ray.origin, pick.ray.direction);
        }
        if (distance && *distance > 0 && *distance < before) {
            before = *distance;
            nearest = id;
        }
    };
    for (const Light& light : world.all<Light>()) {
        consider(light.id, figureOf(light).bounds());
    }
    for (const Entity& entity : world.all<Entity>()) {
        consider(entity.id, models.boundsOf(entity, world.settings()));
    }
    for (const Spline& spline : world.all<Spline>()) {
        if (const std::optional<double> distance = distanceToSpline(spline, pick); distance && *distance < before) {
            // From above, whatever stands under a canopy can still be picked.
            if (nearest == 0 || !pick.fromPlan() || world.find<Spline>(nearest)) {
                before = *distance;
                nearest = spline.id;
            }
        }
    }
    return nearest;
}

} // namespace

Aim aimAlong(const World& world, const Models& models, const PickRay& pick) {
    Aim aim{.hit = castRay(world, pick.ray)};
    aim.object = objectAlong(world, models, pick, aim.hit && !pick.fromPlan() ? aim.hit->distance : infinity);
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
