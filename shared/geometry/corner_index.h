#pragma once
// Every corner of the faces in a cluster, filed under the grid point at or before it. Points are in the grid's units.

#include "geometry/lumel_layout.h"

namespace corbel {

class CornerIndex {
public:
    struct OnEdge {
        double along;
        Vec3 point;
    };

    /// The corners of cells are exact. Those of masonry are not, so with it, points that are very near count as one.
    CornerIndex(const World& world, CellPos cluster, bool hasMasonry);

    /// Gives the point that stands for it from now on.
    Vec3 add(const Vec3& point);
    /// Lists the corners strictly between `a` and `b`, in order.
    void findBetween(const Vec3& a, const Vec3& b, std::vector<OnEdge>& found) const;

private:
    struct Entry {
        Vec3 point;
        int next;
    };

    int indexOf(CellPos node) const { return (node.z - origin_.z) * pageWidth + node.x - origin_.x; }
    bool isNear(const Vec3& a, const Vec3& b) const;

    CellPos origin_;
    Vec3 unit_;      ///< In metres.
    Vec3 tolerance_; ///< Along each axis, in the grid's units.
    std::array<int, static_cast<std::size_t>(pageWidth) * pageWidth> first_{};
    std::vector<Entry> entries_;
};

} // namespace corbel
