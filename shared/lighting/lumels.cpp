#include "lighting/lumels.h"

#include "core/inline_list.h"
#include "geometry/beams.h"
#include "geometry/smoothing.h"

namespace corbel {

CellRect cellsInRange(const World& world, const Lamp& light) {

    return world.cellsUnder({light.position - light.range, light.position + light.range}).intersected(world.bounds());
}

LampReach::LampReach(const World& world, const ShadowGrid& grid, const Lamp& light)
    : lamp(light, world.cellSize() / 2), shadows(light.shadows), square(cellsInRange(world, light)),
      reached(static_cast<std::size_t>(square.width) * square.depth, shadows ? 0 : 1),
      bounds(shadows ? CellRect{} : square),
      meetsMasonry(shadows && grid.masonry().touches(Box{light.position, light.position}.grown(light.range))) {
    if (!shadows || square.empty()) {
        return;
    }
    const int reach = static_cast<int>(light.range / world.cellSize()) + 1;
    marchBeams(world, ground(light.position) / world.cellSize(), {}, reach, [&](const CellRect& strip) {
        const CellRect inRange = strip.intersected(square);
        bounds = bounds.united(inRange);
        for (const CellPos pos : inRange) {
            reached[indexOf(pos)] = 1;
        }
    });
    clear = grid.clearancesFrom(world.cellAt(light.position), bounds);
}

namespace {

/// Walls take their light at this height, or halfway up if that is lower.
constexpr float eyeLevel = 1.6F;
/// Shadow rays start this many metres off the floor and the ceiling.
constexpr float lift = 0.02F;

/// The three heights of a lumel that shadow rays start from.
enum Level : std::uint8_t { AtFloor, AtWalls, AtCeiling };

/// One of the faces that a lumel gathers light for.
struct Receiver {
    glm::vec3 point;
    glm::vec3 normal;
    Level level;
    int layer;
    int side = -1; ///< For a wall on a side of the cell; any other receiver spreads to all four corners.
    glm::vec3 light;
    glm::vec3 unshadowed; ///< From the lamp in hand.
};

/// The sample of light in one storey of one cell.
struct Lumel {
    glm::vec2 spot;
    glm::vec3 heights;
    InlineList<Receiver, 8> receivers;
};

int roomierHalf(const Cell& cell) {
    const auto room = [&](int half) { return cell.halves[half].ceiling.highest() - cell.halves[half].floor.lowest(); };
    return cell.split() && room(1) > room(0) ? 1 : cell.openHalf();
}

/// Each cell of a 2 x 2 block looks along a different quarter of the sky's directions, and smoothing joins the four.
int firstSkyDirectionAt(CellPos pos) {
    return ((pos.x & 1) + 2 * (pos.z & 1)) * 4;
}

class ClusterLighter {
public:
    ClusterLighter(const World& world, const ShadowGrid& shadows, CellPos cluster, std::vector<glm::vec4>& sums)
        : world_(world), shadows_(shadows), cells_(cellsOf(cluster)), size_(static_cast<float>(world.cellSize())),
          sums_(sums) {
        texels_ = static_cast<std::size_t>(layerRowsOf(world.chunk(cluster))) * pageWidth;
    }

    LightPage run(const std::vector<const LampReach*>& lamps, bool daylight, const EarlierLight& earlier) {
        if (!earlier.page) {
            return lightOf(cellsNearLight(lamps, daylight), lamps, daylight);
        }
        // A grid point is lit again if a cell beside it is affected, and needs the lumels of all four.
        CellBits points{};
        CellBits needed{};
        for (const Affected& part : earlier.affected) {
            const CellRect& rect = part.cells;
            mark(points, {rect.x - 1, rect.z - 1, rect.width + 3, rect.depth + 3});
            mark(needed, rect.grown(2));
        }
        std::ranges::transform(needed, cellsNearLight(lamps, daylight), needed.begin(), std::bit_and());
        LightPage page = lightOf(needed, lamps, daylight);
        for (int row = 0; row < page.height(); ++row) {
            const std::uint32_t fresh = points[row % pageWidth + 2] >> 2;
            for (int x = 0; x < pageWidth; ++x) {
                if ((fresh >> x & 1) == 0) {
                    page.texels[row * pageWidth + x] = earlier.page->texels[row * earlier.page->width + x];
                }
            }
        }
        return page;
    }

private:
    /// The cluster and two rings around it.
    static constexpr int ringWidth = clusterSize + 4;
    /// A bit for each of those cells, or for the grid point at its north-west corner.
    using CellBits = std::array<std::uint32_t, ringWidth>;

    void mark(CellBits& bits, const CellRect& cells) const {
        const CellRect part = cells.intersected(cells_.grown(2));
        for (int z = part.z; z < part.endZ(); ++z) {
            bits[z - cells_.z + 2] |= ((1U << part.width) - 1) << (part.x - cells_.x + 2);
        }
    }

    /// From the lumels of only these cells.
    LightPage lightOf(const CellBits& wanted, const std::vector<const LampReach*>& lamps, bool daylight) {
        const glm::vec3 ambient(world_.settings().ambient);
        LightPage page{std::vector<std::uint32_t>(texels_)};
        constexpr int layerTexels = pageWidth * pageWidth;
        std::fill_n(page.texels.begin(), layerTexels, packLight(ambient));
        for (std::size_t first = layerTexels; first < texels_; first += layerTexels) {
            std::copy_n(page.texels.begin(), layerTexels, &page.texels[first]); // Several times quicker than filling.
        }
        if (wanted == CellBits{}) {
            return page;
        }
        for (const CellPos pos : cells_.grown(2)) {
            around_[aroundIndex(pos)] = &world_.cell(pos);
        }
        sums_.resize(std::max(sums_.size(), texels_));
        rowsInUse_.resize(texels_ / pageWidth);
        const Cell* previous = nullptr;
        for (const CellPos pos : cells_.grown(1)) {
            const Cell& cell = *around_[aroundIndex(pos)];
            if ((wanted[pos.z - cells_.z + 2] >> (pos.x - cells_.x + 2) & 1) == 0 || cell.solid()) {
                continue;
            }
            if (previous != &cell) {
                previous = &cell;
                half_ = roomierHalf(cell);
                spans_ = spansOf(cell, half_);
                plain_ = cell.plain();
                split_ = cell.split();
            }
            for (int storey = 0; storey < spans_.size(); ++storey) {
                placeLumel(cell, pos, storey);
                for (const LampReach* each : lamps) {
                    if (each->reaches(pos)) {
                        addLamp(*each, pos);
                    }
                }
                if (daylight) {
                    addDaylight(pos);
                }
                spread(pos);
            }
        }

        for (std::size_t row = 0; row < rowsInUse_.size(); ++row) {
            for (std::uint32_t left = rowsInUse_[row]; left != 0; left &= left - 1) {
                const std::size_t texel = row * pageWidth + std::countr_zero(left);
                const glm::vec4 sum = std::exchange(sums_[texel], {});
                if (sum.x + sum.y + sum.z > 0) {
                    page.texels[texel] = packLight(ambient + glm::vec3(sum) * (1 / sum.w));
                }
            }
        }
        return page;
    }

    int aroundIndex(CellPos pos) const { return (pos.z - cells_.z + 2) * ringWidth + pos.x - cells_.x + 2; }

    /// The cells that are lit, or share a grid point with one that is.
    CellBits cellsNearLight(const std::vector<const LampReach*>& lamps, bool daylight) const {
        CellBits nearby{};
        nearby.fill(daylight ? ~0U : 0);
        for (const LampReach* each : lamps) {
            const CellRect both = each->bounds.intersected(cells_.grown(1));
            for (int z = both.z; z < both.endZ(); ++z) {
                std::uint32_t row = 0;
                for (int x = both.x; x < both.endX(); ++x) {
                    row |= std::uint32_t{each->reached[each->indexOf({x, z})]} * 7 << (x - cells_.x + 1);
                }
                for (const int step : {1, 2, 3}) {
                    nearby[z - cells_.z + step] |= row;
                }
            }
        }
        return nearby;
    }
    /// The floor or the ceiling of a storey, at a place within the cell.
    Receiver flatReceiver(const Cell& cell, const FlatRef& flat, int storey, const Vec2& local) const {
        const Corners& corners = flat.ceiling ? spans_[storey].ceiling : spans_[storey].floor;
        double height = corners[0];
        glm::vec3 up(0, 1, 0);
        bool straight = false;
        if (!plain_) {
            height = planeAt(cell, half_, corners, local).at(local);
            const Diagonal fold = foldOf(cell, corners);
            if (cell.split()) {
                up = planeOf(corners, fold, half_).normal(size_);
            } else {
                const Vec2 meanSlope = (planeOf(corners, fold, 0).slope + planeOf(corners, fold, 1).slope) / 2.0;
                up = HeightPlane{0, meanSlope}.normal(size_);
                straight = isStraightSlope(world_, flat, corners);
            }
        }
        const glm::vec3 point(lumel_.spot.x, toMetres(height), lumel_.spot.y);
        if (!flat.ceiling) {
            return {.point = point, .normal = up, .level = AtFloor, .layer = flatLayer(false, straight, storey)};
        }
        const int fromTheTop = static_cast<int>(spans_.size()) - 1 - storey;
        return {.point = point, .normal = -up, .level = AtCeiling, .layer = flatLayer(true, straight, fromTheTop)};
    }

    void placeLumel(const Cell& cell, CellPos pos, int storey) {
        const Vec2 local = plain_ ? Vec2(0.5) : centreOf(cell, half_);
        lumel_.spot = glm::vec2(pos.point() + local) * size_;
        lumel_.receivers.clear();
        for (const bool ceiling : {false, true}) {
            lumel_.receivers.append(flatReceiver(cell, {pos, ceiling}, storey, local));
        }
        const float floor = lumel_.receivers[0].point.y;
        const float room = lumel_.receivers[1].point.y - floor;
        const float inset = std::min(lift, room / 2);
        lumel_.heights = floor + glm::vec3(inset, std::min(room / 2, eyeLevel), room - inset);
        placeWalls(cell, pos, storey);
    }

    void placeWalls(const Cell& cell, CellPos pos, int storey) {
        const auto add = [&](const Vec2& local, const Vec2& inward, int wall) {
            lumel_.receivers.append(
                {.point = atHeight((pos.point() + local) * world_.cellSize(), lumel_.heights[AtWalls]),
                 .normal = atHeight(inward, 0),
                 .level = AtWalls,
                 .layer = wallLayer(wall, storey),
                 .side = wall < diagonalWall ? wall : -1});
        };
        for (int side = 0; side < 4; ++side) {
            const Cell& other = *around_[aroundIndex(pos + sideSteps[side])];
            const bool wallFree = plain_ && (&other == &cell || (other.plain() && other.halves[0] == cell.halves[0]));
            if (!wallFree && !cell.halves[halfAtSide(cell.diagonal, side)].solid) {
                add(0.5 + sideSteps[side].point() / 2.0, -sideSteps[side].point(), side);
            }
        }
        if (cell.split()) {
            add(Vec2(0.5), glm::normalize(centreOf(cell, half_) - 0.5), diagonalWall);
        }
    }

    /// Of the levels that are `asked`, one bit each, those from which the lamp is seen.
    unsigned levelsThatSee(const LampReach& reach, CellPos pos, unsigned asked) const {
        const glm::vec3& lamp = reach.lamp.position();
        const bool isInPlainSight = reach.clear.hold(pos, std::min(lamp.y, lumel_.heights[AtFloor]),
                                                     std::max(lamp.y, lumel_.heights[AtCeiling]));
        unsigned seen =
            isInPlainSight ? asked : shadows_.seenFrom(lamp, lumel_.spot, lumel_.heights, asked, reach.clear);
        for (int level = AtFloor; reach.meetsMasonry && level <= AtCeiling; ++level) {
            if ((seen >> level & 1) != 0 &&
                shadows_.masonry().blocks(atHeight(lumel_.spot, lumel_.heights[level]), lamp)) {
                seen &= ~(1U << level);
            }
        }
        return seen;
    }

    void addLamp(const LampReach& reach, CellPos pos) {
        if (!reach.lamp.mayReach(lumel_.spot, size_)) {
            return;
        }
        unsigned facing = 0;
        for (Receiver& receiver : lumel_.receivers) {
            receiver.unshadowed = reach.lamp.on(receiver.point, receiver.normal);
            facing |= receiver.unshadowed == glm::vec3() ? 0 : 1U << receiver.level;
        }
        const unsigned seen = reach.shadows && facing != 0 ? levelsThatSee(reach, pos, facing) : facing;
        for (Receiver& receiver : lumel_.receivers) {
            receiver.light += receiver.unshadowed * static_cast<float>(seen >> receiver.level & 1);
        }
    }

    void addDaylight(CellPos pos) {
        const WorldSettings& settings = world_.settings();
        const auto from = [&](Level level) { return atHeight(lumel_.spot, lumel_.heights[level]); };
        float openness = 0;
        const bool isUnderMasonry = shadows_.masonry().touches({from(AtFloor), from(AtWalls)});
        const Level skyLevel = isUnderMasonry ? AtFloor : AtWalls;
        for (int number = firstSkyDirectionAt(pos); number < firstSkyDirectionAt(pos) + 4; ++number) {
            if (split_ ? shadows_.seesSky(from(skyLevel), skyDirections()[number])
                       : shadows_.seesSkyFromMiddle(pos, lumel_.heights[skyLevel], number)) {
                openness += 0.25F;
            }
        }
        std::array<std::optional<bool>, 3> sunlit;
        for (Receiver& receiver : lumel_.receivers) {
            // A tilted face sees at most this much of the sky; beside a wall, the rays have counted that already.
            receiver.light += glm::vec3(settings.sky) * std::min(openness, (1 + receiver.normal.y) / 2);
            const double facing = glm::dot(Vec3(receiver.normal), toSun_) * settings.sunStrength;
            if (facing <= 0) {
                continue;
            }
            if (!sunlit[receiver.level]) {
                sunlit[receiver.level] = split_ ? shadows_.seesSun(from(receiver.level), toSun_)
                                                : shadows_.seesSunFromMiddle(pos, lumel_.heights[receiver.level]);
            }
            if (*sunlit[receiver.level]) {
                receiver.light += settings.sunColour * facing;
            }
        }
    }

    /// Each grid point takes the mean of the lumels that touch it.
    void spread(CellPos pos) {
        const CellPos local = pos - cells_.origin();
        const bool inside = CellRect{0, 0, clusterSize, clusterSize}.contains(local);
        for (const Receiver& receiver : lumel_.receivers) {
            const int first = receiver.layer * pageWidth * pageWidth;
            const glm::vec4 light(receiver.light, 1);
            if (inside && receiver.side < 0) {
                glm::vec4* at = &sums_[first + local.z * pageWidth + local.x];
                at[0] += light;
                at[1] += light;
                at[pageWidth] += light;
                at[pageWidth + 1] += light;
                rowsInUse_[receiver.layer * pageWidth + local.z] |= 3U << local.x;
                rowsInUse_[receiver.layer * pageWidth + local.z + 1] |= 3U << local.x;
                continue;
            }
            for (int corner = 0; corner < 4 && first < static_cast<int>(texels_); ++corner) {
                const CellPos point = local + cornerSteps[corner];
                const bool touches =
                    receiver.side < 0 || corner == receiver.side || corner == nextCorner(receiver.side);
                if (touches && CellRect{0, 0, pageWidth, pageWidth}.contains(point)) {
                    sums_[first + point.z * pageWidth + point.x] += light;
                    rowsInUse_[receiver.layer * pageWidth + point.z] |= 1U << point.x;
                }
            }
        }
    }

    const World& world_;
    const ShadowGrid& shadows_;
    CellRect cells_;
    float size_;
    Vec3 toSun_ = heading(world_.settings().sunYaw, world_.settings().sunPitch);
    std::size_t texels_ = 0;
    std::array<const Cell*, static_cast<std::size_t>(ringWidth) * ringWidth> around_{};
    /// Light, and the number of lumels in it. Most stay zero, so each cluster clears only what it used for the next.
    std::vector<glm::vec4>& sums_;
    std::vector<std::uint32_t> rowsInUse_; ///< A bit for each of those that is not zero.

    // The cell in hand.
    int half_ = 0;
    bool plain_ = false;
    bool split_ = false;
    Spans spans_;
    Lumel lumel_;
};

} // namespace

LightPage lightCluster(const World& world, const ShadowGrid& shadows, CellPos cluster,
                       const std::vector<const LampReach*>& lamps, bool daylight, const EarlierLight& earlier) {
    thread_local std::vector<glm::vec4> sums;
    return ClusterLighter(world, shadows, cluster, sums).run(lamps, daylight, earlier);
}

} // namespace corbel
