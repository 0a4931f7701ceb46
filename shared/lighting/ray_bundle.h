#pragma once
// Parallel shadow rays from points of one face that lie close together. They share the search for masonry in their way.

#include "core/inline_list.h"
#include "geometry/masonry/masonry.h"

#include <bitset>

namespace corbel {

class RayBundle {
public:
    static constexpr int mostRays = 32;
    using Rays = std::bitset<mostRays>; ///< A bit for each start.
    using Blocks = InlineList<const Block*, 64>;

    /// `normal` is that of the face.
    RayBundle(const Masonry& masonry, const Vec3& normal) : masonry_(masonry), normal_(normal) {}

    /// It must be over the grid, and as far in front of the face as the others.
    void addStart(const Vec3& point);
    int size() const { return size_; }
    Vec3 start(int ray) const { return {starts_[0][ray], starts_[1][ray], starts_[2][ray]}; }
    const Box& bounds() const { return bounds_; }
    const Vec3& normal() const { return normal_; }

    /// The blocks that may stop a ray which climbs away from the face within `reach` metres over the ground.
    Blocks blocksWithin(double reach) const;
    /// Those that may stop one that goes `way` far, and then straight up.
    Blocks blocksAlong(const Vec3& way) const;

    /// Those of `rays` that go `way` far, and then straight up, without meeting one of the blocks over the grid.
    /// It brings blocks that stop rays to the front, where they are tried first the next time.
    Rays escaping(Blocks& blocks, Rays rays, const Vec3& way) const;

private:
    /// From within `reach`, those whose boxes pass the test.
    Blocks blocksWhere(const Box& reach, const auto& test) const;
    bool isBehindFace(const Block& block) const;
    /// For rays that start `from` away from their own starts.
    Rays stoppedBy(const Block& block, const Vec3& from, const Vec3& way) const;

    const Masonry& masonry_;
    Vec3 normal_;
    std::array<std::array<double, mostRays>, 3> starts_{}; ///< Axis by axis, so that vector units can take them.
    int size_ = 0;
    Box bounds_;
};

} // namespace corbel
