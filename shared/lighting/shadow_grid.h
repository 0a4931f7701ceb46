// Shadow rays for the draft lightmap, marched cell by cell. Each cell keeps the heights between which it is all air,
// which settles nearly every step; only a ray outside them is tested against the cell's real shape.
#pragma once

#include "lighting/ray_bundle.h"
#include "world/spans.h"

namespace corbel {

/// Daylight is followed for this many cells.
inline constexpr int daylightReach = 32;
/// The sky's light is followed through masonry for this many metres. From there on only a roof overhead counts, which
/// is enough to keep it out of a building.
inline constexpr double masonrySkyReach = 2.5;

/// Sixteen directions to the sky, spread so that a level surface weighs them all alike.
const std::array<Vec3, 16>& skyDirections();

class ShadowGrid {
public:
    /// `changed` must cover every cell that differs from the last call's world, if that had the same grid.
    void update(const Masonry& masonry, const std::vector<CellRect>& changed);

    const Masonry& masonry() const { return masonry_; }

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

    /// Of the three points at `heights` (rising) over `spot`, which see `light` past the rock: one bit each, lowest
    /// first. Only those that are `asked` can.
    unsigned seenFrom(const glm::vec3& light, const glm::vec2& spot, const glm::vec3& heights, unsigned asked,
                      const Clearances& known) const;
    /// Past rock and masonry. `from` must be over the grid.
    bool sees(const Vec3& from, const Vec3& to, const Clearances& known = {}) const;
    /// `suspect` is as for Masonry::blocks().
    bool sees(const Vec3& from, const Vec3& to, const Clearances& known, const Block*& suspect) const;
    bool seesSky(const Vec3& point, const Vec3& direction) const;
    bool seesSun(const Vec3& point, const Vec3& direction) const;
    /// The same from the middle of a cell, and several times as fast. `number` is that of one of skyDirections().
    bool seesSkyFromMiddle(CellPos pos, float height, int number) const;
    bool seesSunFromMiddle(CellPos pos, float height) const;

    /// The same two for a bundle: those of `rays` that do. `nearby` has its blocks within `masonrySkyReach`.
    RayBundle::Rays seeSky(const RayBundle& bundle, RayBundle::Rays rays, const Vec3& direction,
                           RayBundle::Blocks& nearby) const;
    RayBundle::Rays seeSun(const RayBundle& bundle, RayBundle::Rays rays, const Vec3& direction) const;

private:
    enum class Passage { Clear, Blocked, Sky, Unknown };

    /// What settles most rays that leave a cell's clearance, without a look at the cell.
    struct Form {
        bool isRock : 1 = true;
        bool isLevel : 1 = false; ///< Its clearance is all of its air.
        bool isSky : 1 = false;
        std::uint8_t skyWalls : 4 = 0; ///< A bit for each side that is painted as sky.
    };

    /// Rays in one direction from the middles of cells all cross the same cells, counted from their own.
    struct Course {
        struct Crossing {
            CellPos step;
            int offset = 0;  ///< In the tables.
            float enter = 0; ///< How far the ray has risen.
            float leave = 0;
        };

        Vec3 direction;
        std::vector<Crossing> crossings;
    };

    Form formOf(const Cell& cell) const;
    Course courseAlong(const Vec3& direction) const;
    /// How many metres of a ray towards the sky are followed.
    double daylightLength(const Vec3& direction) const;
    bool leavesRock(CellPos pos, float height, const Course& course) const;
    static Clearance clearanceOf(const Cell& cell);
    /// The height over which there is nothing but sky in a cluster. Infinite if it has rock or a ceiling.
    float skylineOf(CellPos cluster) const;
    /// Whether rays from these points are sure to leave the rock, by the skylines alone.
    bool isOverSkyline(const Box& points, const Vec3& direction) const;
    bool leavesRock(const Vec3& point, const Vec3& direction) const;
    RayBundle::Rays leaveRock(const RayBundle& bundle, RayBundle::Rays rays, const Vec3& direction) const;
    /// It is followed for `reach` metres over the ground, and then straight up.
    bool leavesMasonry(const Vec3& point, const Vec3& direction, double reach) const;
    /// Whether a cell's wall towards its neighbour is painted as sky.
    bool showsSky(CellPos pos, CellPos beyond) const;
    /// From `a` to `b`, each given as cell units on the ground and metres of height.
    Passage pass(CellPos pos, const Vec3& a, const Vec3& b) const;
    /// Unknown where that takes pass(). `low` and `high` are the ray's heights over the cell.
    Passage passByForm(int index, double low, double high) const {
        const Form form = forms_[index];
        const Clearance& clear = clearances_[index];
        if (form.isRock || (form.isLevel && low < clear.low)) {
            return Passage::Blocked;
        }
        if (low >= clear.low && high <= clear.high) {
            return Passage::Clear;
        }
        if (form.isLevel) {
            return form.isSky ? Passage::Sky : Passage::Blocked;
        }
        return Passage::Unknown;
    }
    /// The table has a border of rock, so a ray is stopped before it can leave.
    int indexOf(CellPos pos) const { return (pos.z + 1) * stride_ + pos.x + 1; }

    Masonry masonry_;
    World world_; ///< The masonry's.
    qsizetype skyMaterial_ = -1;
    int stride_ = 0;
    std::vector<Clearance> clearances_;
    std::vector<Form> forms_;
    std::array<Course, 16> toSky_;
    Course toSun_;
    std::vector<float> skylines_; ///< By World::clusterIndex.
};

} // namespace corbel
