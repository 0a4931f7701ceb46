// A brush leaves the ground under a house alone, or grass would come up through its floor.
#include "terrain.h"

#include <QPolygonF>

namespace corbel::terrain {
namespace {

QPolygonF footprintOf(const Course& course) {
    QPolygonF footprint;
    for (const Leg& leg : course.legs) {
        footprint.append({leg.from.x, leg.from.z});
    }
    return footprint;
}

double distanceTo(const Course& course, const Vec2& spot) {
    double least = infinity;
    for (const Leg& leg : course.legs) {
        least = std::min(least, glm::distance(spot, closestOnSegment(spot, ground(leg.from), ground(leg.to))));
    }
    return least;
}

} // namespace

void spareHouses(const World& world, const Vec2& start, std::map<CellPos, double>& weights) {
    constexpr double fade = 2; // Metres from a wall at which the brush has its full strength again.
    for (const Wall& wall : world.all<Wall>()) {
        if (!wall.closed || !wall.hasFloor || !wall.isUpright()) {
            continue;
        }
        const Course course = wall.course();
        const QPolygonF footprint = footprintOf(course);
        if (footprint.containsPoint({start.x, start.y}, Qt::OddEvenFill)) {
            continue;
        }
        // A cell slopes from each of its corners, so those that reach under the wall stay too.
        const double kept = wall.thickness / 2 + world.cellSize();
        const double reach = kept + fade;
        const QRectF nearby = footprint.boundingRect().adjusted(-reach, -reach, reach, reach);
        for (auto& [point, weight] : weights) {
            const Vec2 spot = point.point() * world.cellSize();
            if (!nearby.contains(spot.x, spot.y)) {
                continue;
            }
            const bool isInside = footprint.containsPoint({spot.x, spot.y}, Qt::OddEvenFill);
            weight *= isInside ? 0 : glm::smoothstep(kept, reach, distanceTo(course, spot));
        }
    }
}

} // namespace corbel::terrain
