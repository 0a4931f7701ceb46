// Shadow rays for the draft lightmap, marched cell by cell. Each cell keeps the heights between which it is all air,
// which settles nearly every step; only a ray outside them is tested against the cell's real shape.
#pragma once

#include "world/spans.h"

namespace corbel {

/// Daylight is followed for this many cells.
inline constexpr int daylightReach = 32;

class ShadowGrid {
public:
    /// `changed` must cover every cell that differs from the last call's world, if that had the same grid.
    void update(const World& world, const std::vector<CellRect>& changed);

    struct Clearance {
        float low = 1;
        float high = -1; ///< Below `low` where no height is sure to be clear.
    };

    /// For each cell of an area, the heights that are clear in the whole rectangle from a light's cell to it. A ray
    /// that stays between them needs no marching.
    struct Clearances {
        CellRect area;
        std::vector<Clearance> rows;

        bool hold(CellPos pos, double low, double high) const {
            const Clearance clear =
                area.contains(pos) ? rows[(pos.z - area.z) * area.width + pos.x - area.x] : Clearance();
            return low >= clear.low && high <= clear.high;
        }
    };
    Clearances clearancesFrom(CellPos origin, const CellRect& area) const;

    /// Of the three points at `heights` (rising) over `spot`, which see `light`: one bit each, lowest first.
    unsigned seenFrom(const glm::vec3& light, const glm::vec2& spot, const glm::vec3& heights,
                      const Clearances& known = {}) const;
    bool seesSky(const Vec3& point, const Vec3& direction) const;

private:
    enum class Passage { Clear, Blocked, Sky };

    static Clearance clearanceOf(const Cell& cell);
    /// From `a` to `b`, each given as cell units on the ground and metres of height.
    Passage pass(CellPos pos, const Vec3& a, const Vec3& b) const;
    /// The table has a border of rock, so a ray is stopped before it can leave.
    int indexOf(CellPos pos) const { return (pos.z + 1) * stride_ + pos.x + 1; }

    World world_;
    int stride_ = 0;
    std::vector<Clearance> clearances_;
};

} // namespace corbel
