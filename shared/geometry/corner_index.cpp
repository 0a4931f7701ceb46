#include "geometry/corner_index.h"

#include "world/masonry/polygon.h"

namespace corbel {

CornerIndex::CornerIndex(const World& world, CellPos cluster, bool hasMasonry)
    : origin_(cellsOf(cluster).origin()), unit_(world.toWorld(Vec3(1))),
      tolerance_(hasMasonry ? 3 * planeTolerance / unit_ : Vec3(1e-9, 1e-6, 1e-9)) {
    first_.fill(-1);
}

bool CornerIndex::isNear(const Vec3& a, const Vec3& b) const {
    return std::abs(a.y - b.y) < tolerance_.y && std::abs(a.x - b.x) < tolerance_.x &&
           std::abs(a.z - b.z) < tolerance_.z;
}

Vec3 CornerIndex::add(const Vec3& point) {
    int& first = first_[indexOf(cellHolding(ground(point)))];
    for (int entry = first; entry >= 0; entry = entries_[entry].next) {
        if (isNear(entries_[entry].point, point)) {
            return entries_[entry].point;
        }
    }
    entries_.push_back({point, first});
    first = static_cast<int>(entries_.size()) - 1;
    return point;
}

void CornerIndex::findBetween(const Vec3& a, const Vec3& b, std::vector<OnEdge>& found) const {
    found.clear();
    const Vec3 step = b - a;
    const int axis = longestAxisOf(step * unit_);
    for (const CellPos node : CellRect::spanning(cellHolding(ground(a)), cellHolding(ground(b)))) {
        for (int entry = first_[indexOf(node)]; entry >= 0; entry = entries_[entry].next) {
            const Vec3& point = entries_[entry].point;
            if ((point[axis] - a[axis]) * (b[axis] - point[axis]) <= 0) {
                continue;
            }
            const double along = (point[axis] - a[axis]) / step[axis];
            if (isNear(a + step * along, point)) {
                found.push_back({along, point});
            }
        }
    }
    std::ranges::sort(found, {}, &OnEdge::along);
}

} // namespace corbel
