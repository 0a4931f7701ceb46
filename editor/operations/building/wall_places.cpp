#include "operations/building/wall_places.h"

namespace corbel {

namespace {

WallHead headOf(const Wall& wall) {
    WallHead head{.top = wall.top,
                  .thickness = wall.thickness,
                  .material = wall.material,
                  .innerMaterial = wall.innerMaterial,
                  .isClosed = wall.closed};
    const Course course = wall.course();
    for (const double side : {-1.0, 1.0}) {
        std::ranges::transform(course.beside(side * wall.thickness / 2), std::back_inserter(head.corners), ground);
    }
    return head;
}

} // namespace

WallPlace placeOnWall(const Wall& wall, int segment, double share) {
    const std::vector<Leg> legs = wall.legsOf(segment);
    const Vec2 from = ground(legs.front().from);
    const Vec2 to = ground(legs.back().to);
    if (legs.front().wayIn == legs.front().wayOut) {
        return {.segment = segment, .share = share, .spot = glm::mix(from, to, share), .way = legs[0].way()};
    }
    const double turn = glm::radians(wall.arcs.value(segment));
    const double curvature = 2 * std::sin(turn / 2) / glm::distance(from, to);
    const Vec2 way = turnedOnGround(legs[0].wayIn, turn * share);
    const Vec2 spot = from + (leftOf(legs[0].wayIn) - leftOf(way)) / curvature;
    return {.segment = segment, .share = share, .spot = spot, .way = way, .curvature = curvature};
}

WallPlace nearestPlaceOn(const Wall& wall, const Vec2& spot) {
    WallPlace nearest{.spot = Vec2(infinity)};
    for (int segment = 0; segment < wall.segmentCount(); ++segment) {
        const WallPlace middle = placeOnWall(wall, segment, 0.5);
        double fromMiddle = 0;
        if (middle.curvature == 0) {
            const double length = 2 * glm::distance(middle.spot, placeOnWall(wall, segment, 0).spot);
            fromMiddle = glm::dot(spot - middle.spot, middle.way) / length;
        } else {
            const Vec2 centre = middle.spot + leftOf(middle.way) / middle.curvature;
            fromMiddle = turnBetween(middle.spot - centre, spot - centre) / glm::radians(wall.arcs[segment]);
        }
        const WallPlace place = placeOnWall(wall, segment, std::clamp(0.5 + fromMiddle, 0.0, 1.0));
        if (glm::distance(place.spot, spot) < glm::distance(nearest.spot, spot)) {
            nearest = place;
        }
    }
    return nearest;
}

const Wall* wallAt(const World& world, const Vec2& spot, double low, double high, double leeway) {
    const Wall* found = nullptr;
    double least = leeway;
    for (const Wall& wall : world.all<Wall>()) {
        if (wall.isUpright() && wall.bottom < high && wall.top > low) {
            const double outside = glm::distance(nearestPlaceOn(wall, spot).spot, spot) - wall.thickness / 2;
            if (outside <= least) {
                least = outside;
                found = &wall;
            }
        }
    }
    return found;
}

std::optional<WallHead> headOfWall(const World& world, ObjectId id) {
    const Wall* wall = world.find<Wall>(id);
    if (!wall || !wall->isUpright()) {
        return std::nullopt;
    }
    return headOf(*wall);
}

std::optional<WallHead> headOfWallsUnder(const World& world, const Box& plan) {
    std::optional<WallHead> tallest;
    std::vector<Vec2> corners;
    for (const Wall& wall : world.all<Wall>()) {
        const Box near = Box{atHeight(ground(plan.min), 0), atHeight(ground(plan.max), 0)}.grown(wall.thickness);
        const Course course = wall.isUpright() ? wall.course() : Course();
        for (const Leg& leg : course.legs) {
            // A wall that only passes by, or runs on far beyond, does not carry this roof.
            if (near.distanceTo(leg.from) > 0 || near.distanceTo(leg.to) > 0 || leg.wayIn != leg.wayOut) {
                continue;
            }
            if (!tallest || wall.top > tallest->top) {
                tallest = headOf(wall);
            }
            const Vec2 out = leftOf(leg.way()) * (wall.thickness / 2);
            if (std::min(std::abs(out.x), std::abs(out.y)) < planeTolerance) {
                const Vec2 middle = ground(leg.from + leg.to) / 2.0;
                corners.insert(corners.end(), {middle + out, middle - out});
            }
        }
    }
    if (tallest) {
        tallest->corners = corners;
    }
    return tallest;
}

std::optional<WallEdge> edgeOfWall(const World& world, ObjectId id, const Vec3& point, const Vec3& normal) {
    const Wall* wall = world.find<Wall>(id);
    if (!wall || !wall->isUpright()) {
        return std::nullopt;
    }
    constexpr double pull = 0.4; // Metres from which the top or the bottom is taken.
    constexpr double step = 0.25;
    double height = snapped(point.y, step);
    for (const double end : {wall->bottom, wall->top}) {
        height = std::abs(point.y - end) < pull ? end : height;
    }
    const WallPlace place = nearestPlaceOn(*wall, ground(point));
    const double side = std::abs(normal.y) > 0.5 ? 0 : glm::sign(glm::dot(ground(normal), leftOf(place.way)));
    WallEdge edge{wall->course().beside(side * wall->thickness / 2), wall->closed};
    for (Vec3& each : edge.points) {
        each = storedPoint(atHeight(ground(each), height));
    }
    if (side > 0) {
        std::ranges::reverse(edge.points);
    }
    return edge;
}

} // namespace corbel
