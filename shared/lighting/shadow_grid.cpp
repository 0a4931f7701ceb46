#include "lighting/shadow_grid.h"

#include <bit>
#include <span>

namespace corbel {

namespace {
/// Metres by which a ray may graze a surface.
constexpr double graze = 0.01;

/// Along a direction, until it is `reach` metres away over the ground.
Vec3 wayOverGround(const Vec3& direction, double reach) {
    return direction * std::min(reach / glm::length(ground(direction)), 2 * heightLimit);
}
} // namespace

ShadowGrid::Clearance ShadowGrid::clearanceOf(const Cell& cell) {
    const Half& air = cell.halves[0];
    if (air.solid || cell.split()) {
        return {};
    }
    Mm roof = air.ceiling.lowest();
    for (const Slab& slab : cell.slabs) {
        roof = std::min(roof, slab.bottom.lowest());
    }
    return {static_cast<float>(toMetres(air.floor.highest()) - graze), static_cast<float>(toMetres(roof) + graze)};
}

ShadowGrid::Form ShadowGrid::formOf(const Cell& cell) const {
    const Half& air = cell.halves[0];
    Form form{.isRock = cell.solid(),
              .isLevel = !cell.split() && cell.slabs.empty() && air.floor.level() && air.ceiling.level(),
              .isSky = cell.sky};
    const Paint& highest = cell.paintAbove(static_cast<int>(cell.slabs.size()) - 1);
    unsigned sides = 0;
    for (int side = 0; side < 4; ++side) {
        sides |= highest.walls[side].lower.material == skyMaterial_ ? 1U << side : 0;
    }
    form.skyWalls = sides & 0b1111;
    return form;
}

double ShadowGrid::daylightLength(const Vec3& direction) const {
    const double cellsAMetre = glm::length(ground(direction)) / world_.cellSize();
    return std::min((daylightReach - 1) / std::max(cellsAMetre, 1e-9), 4 * heightLimit);
}

ShadowGrid::Course ShadowGrid::courseAlong(const Vec3& direction) const {
    Course course{direction};
    walkCells(Vec2(0.5), ground(direction) / world_.cellSize(), daylightLength(direction),
              [&](CellPos step, double enter, double leave) {
                  course.crossings.push_back({step, indexOf(step) - indexOf({}),
                                              static_cast<float>(direction.y * enter),
                                              static_cast<float>(direction.y * leave)});
                  return true;
              });
    return course;
}

const std::array<Vec3, 16>& skyDirections() {
    static const std::array<Vec3, 16> all = [] {
        std::array<Vec3, 16> directions;
        for (int index = 0; index < 16; ++index) {
            const int block = index / 4;
            const double pitch = glm::degrees(std::acos(std::sqrt((block + 0.5) / 4)));
            directions[index] = heading(index % 4 * 90 + block * 22.5 + 11, pitch);
        }
        return directions;
    }();
    return all;
}

void ShadowGrid::update(const Masonry& masonry, const std::vector<CellRect>& changed) {
    const World& world = masonry.world();
    masonry_ = masonry;
    skyMaterial_ = world.materialNames().indexOf(QLatin1String(skyMaterial));
    const bool fresh =
        clearances_.empty() || world.bounds() != world_.bounds() || world.cellSize() != world_.cellSize();
    world_ = world;
    if (fresh) {
        stride_ = world.bounds().width + 2;
        clearances_.assign(static_cast<std::size_t>(stride_) * (world.bounds().depth + 2), {});
        forms_.assign(clearances_.size(), {});
        std::ranges::transform(skyDirections(), toSky_.begin(), std::bind_front(&ShadowGrid::courseAlong, this));
    }
    if (const Vec3 toSun = heading(world.settings().sunYaw, world.settings().sunPitch);
        fresh || toSun != toSun_.direction) {
        toSun_ = courseAlong(toSun);
    }
    skylines_.resize(world.clusterCount());
    const Cell* previous = nullptr;
    Clearance clearance;
    Form form;
    const std::vector<CellRect> areas = fresh ? std::vector{world.bounds()} : changed;
    for (const CellRect& rect : areas) {
        for (const CellPos cluster : clustersOf(rect)) {
            const Chunk& chunk = world.chunk(cluster);
            if (fresh && chunk.openCells() == 0) {
                skylines_[world.clusterIndex(cluster)] = std::numeric_limits<float>::infinity();
                continue;
            }
            for (const CellPos pos : cellsOf(cluster).intersected(rect)) {
                const Cell* cell = &chunk.at(slotOf(pos));
                if (cell != previous) {
                    previous = cell;
                    clearance = clearanceOf(*cell);
                    form = formOf(*cell);
                }
                clearances_[indexOf(pos)] = clearance;
                forms_[indexOf(pos)] = form;
            }
            skylines_[world.clusterIndex(cluster)] = skylineOf(cluster);
        }
    }
}

float ShadowGrid::skylineOf(CellPos cluster) const {
    const CellRect grid = world_.bounds();
    Mm highest = -heightLimitMm;
    for (const CellPos pos : cellsOf(cluster).intersected(grid)) {
        const Cell& cell = world_.cell(pos);
        const auto isRim = [&](CellPos step) { return !grid.contains(pos + step) && !showsSky(pos, pos + step); };
        if (!cell.sky || cell.split() || cell.solid() || std::ranges::any_of(sideSteps, isRim)) {
            return std::numeric_limits<float>::infinity();
        }
        highest = std::max(highest, (cell.slabs.empty() ? cell.halves[0].floor : cell.slabs.back().top).highest());
    }
    return static_cast<float>(toMetres(highest));
}

bool ShadowGrid::isOverSkyline(const Box& points, const Vec3& direction) const {
    if (const CellPos first = world_.cellAt(points.min);
        world_.bounds().contains(first) && skylines_[world_.clusterIndex(clusterOf(first))] > points.min.y) {
        return false;
    }
    const Vec3 way = wayOverGround(direction, daylightReach * world_.cellSize());
    Box swept = points;
    swept.add({points.min + way, points.max + way});
    const CellRect cells = world_.cellsUnder(swept).intersected(world_.bounds());
    const auto isUnder = [&](CellPos cluster) { return skylines_[world_.clusterIndex(cluster)] <= points.min.y; };
    if (cells.empty() || direction.y < 0) {
        return false;
    }
    for (const CellPos cluster : clustersOf(cells)) {
        if (!isUnder(cluster)) {
            return false;
        }
    }
    return true;
}

ShadowGrid::Clearances ShadowGrid::clearancesFrom(CellPos origin, const CellRect& area) const {
    std::vector<Clearance> all(static_cast<std::size_t>(area.width) * area.depth);
    if (!area.contains(origin)) {
        return {area, std::move(all)};
    }
    for (const CellPos corner : cornerSteps) {
        const CellPos step{corner.x * 2 - 1, corner.z * 2 - 1};
        for (int z = origin.z; z >= area.z && z < area.endZ(); z += step.z) {
            Clearance row{-2 * heightLimit, 2 * heightLimit};
            for (int x = origin.x; x >= area.x && x < area.endX() && row.low < row.high; x += step.x) {
                const int index = (z - area.z) * area.width + x - area.x;
                const Clearance& own = clearances_[indexOf({x, z})];
                const Clearance& behind = z == origin.z ? own : all[index - step.z * area.width];
                row = {std::max({row.low, own.low, behind.low}), std::min({row.high, own.high, behind.high})};
                all[index] = row;
            }
        }
    }
    return {area, std::move(all)};
}

ShadowGrid::Passage ShadowGrid::pass(CellPos pos, const Vec3& a, const Vec3& b) const {
    const Cell& cell = world_.cell(pos);
    const auto passPlain = [&](int half, const Vec3& from, const Vec3& to) {
        const Half& air = cell.halves[half];
        // Whether either end lies beyond a surface: under it if `side` is -1, and over it if that is 1.
        const auto isBeyond = [&](const Surface& surface, int side) {
            const double farthest = std::max(from.y * side, to.y * side) - graze;
            const auto [soonest, latest] =
                std::minmax({toMetres(surface.lowest()) * side, toMetres(surface.highest()) * side});
            if (farthest <= soonest || farthest > latest) {
                return farthest > latest;
            }
            const auto isPast = [&](const Vec3& point) {
                const Vec2 local = ground(point) - pos.point();
                return (point.y - toMetres(planeAt(cell, half, surface.corners(), local).at(local))) * side > graze;
            };
            return isPast(from) || isPast(to);
        };
        if (air.solid || isBeyond(air.floor, -1)) {
            return Passage::Blocked;
        }
        if (!isBeyond(air.ceiling, 1)) {
            return Passage::Clear;
        }
        return cell.sky ? Passage::Sky : Passage::Blocked;
    };
    const auto passHalf = [&](const Vec3& from, const Vec3& to) {
        const int half = halfAtPoint(cell.diagonal, ground(from + to) / 2.0 - pos.point());
        if (cell.slabs.empty()) { // Nearly all.
            return passPlain(half, from, to);
        }
        const Gaps entry = gapsIn(cell, half, ground(from) - pos.point());
        const Gaps exit = gapsIn(cell, half, ground(to) - pos.point());
        for (int index = 0; index < entry.size(); ++index) {
            if (from.y >= entry[index].floor - graze && to.y >= exit[index].floor - graze) {
                if (from.y <= entry[index].ceiling + graze && to.y <= exit[index].ceiling + graze) {
                    return Passage::Clear;
                }
                if (cell.sky && entry[index].above < 0) {
                    return Passage::Sky;
                }
            }
        }
        return Passage::Blocked;
    };
    if (cell.split()) {
        const auto offDiagonal = [&](const Vec3& point) {
            const Vec2 local = ground(point) - pos.point();
            return cell.diagonal == Diagonal::Main ? local.y - local.x : local.x + local.y - 1;
        };
        if (offDiagonal(a) * offDiagonal(b) < 0) {
            const Vec3 middle = glm::mix(a, b, offDiagonal(a) / (offDiagonal(a) - offDiagonal(b)));
            const Passage first = passHalf(a, middle);
            return first == Passage::Clear ? passHalf(middle, b) : first;
        }
    }
    return passHalf(a, b);
}

unsigned ShadowGrid::seenFrom(const glm::vec3& light, const glm::vec2& spot, const glm::vec3& heights, unsigned asked,
                              const Clearances& known) const {
    const Vec2 from = Vec2(spot) / world_.cellSize();
    // Stopping a hair short spares a light that stands exactly on a wall.
    const Vec2 step = (Vec2(light.x, light.z) / world_.cellSize() - from) * 0.9999;
    const Vec3 start(heights);
    const Vec3 climb = static_cast<double>(light.y) - start;
    unsigned seen = asked;
    int lowest = std::countr_zero(seen);
    int highest = std::bit_width(seen >> 1);
    walkCells(from, step, 1, [&](CellPos pos, double enter, double leave) {
        const int index = indexOf(pos);
        const Clearance& clear = clearances_[index];
        const Vec2 low = start[lowest] + climb[lowest] * Vec2(enter, leave);
        const Vec2 high = start[highest] + climb[highest] * Vec2(enter, leave);
        if (std::min(low.x, low.y) >= clear.low && std::max(high.x, high.y) <= clear.high) {
            return !known.hold(pos, std::min<double>(low.y, light.y), std::max<double>(high.y, light.y));
        }
        for (int ray = lowest; ray <= highest; ++ray) {
            const Vec2 ends = start[ray] + climb[ray] * Vec2(enter, leave);
            Passage passage = passByForm(index, std::min(ends.x, ends.y), std::max(ends.x, ends.y));
            if (passage == Passage::Unknown && (seen >> ray & 1) != 0) {
                passage = pass(pos, atHeight(from + step * enter, ends.x), atHeight(from + step * leave, ends.y));
            }
            seen &= passage == Passage::Blocked ? ~(1U << ray) : ~0U;
        }
        lowest = std::countr_zero(seen);
        highest = std::bit_width(seen >> 1);
        return seen != 0;
    });
    return seen;
}

bool ShadowGrid::sees(const Vec3& from, const Vec3& to, const Clearances& known) const {
    const Block* suspect = nullptr;
    return sees(from, to, known, suspect);
}

bool ShadowGrid::sees(const Vec3& from, const Vec3& to, const Clearances& known, const Block*& suspect) const {
    return !masonry_.blocks(from, to, suspect) && seenFrom(to, ground(from), glm::vec3(Vec3(from.y)), 1, known) != 0;
}

bool ShadowGrid::seesSky(const Vec3& point, const Vec3& direction) const {
    return leavesMasonry(point, direction, masonrySkyReach) && leavesRock(point, direction);
}

bool ShadowGrid::seesSun(const Vec3& point, const Vec3& direction) const {
    return leavesMasonry(point, direction, daylightReach * world_.cellSize()) && leavesRock(point, direction);
}

bool ShadowGrid::seesSkyFromMiddle(CellPos pos, float height, int number) const {
    const Vec3 point = atHeight((pos.point() + 0.5) * world_.cellSize(), height);
    return leavesRock(pos, height, toSky_[number]) && leavesMasonry(point, toSky_[number].direction, masonrySkyReach);
}

bool ShadowGrid::seesSunFromMiddle(CellPos pos, float height) const {
    const Vec3 point = atHeight((pos.point() + 0.5) * world_.cellSize(), height);
    return leavesRock(pos, height, toSun_) && leavesMasonry(point, toSun_.direction, daylightReach * world_.cellSize());
}

RayBundle::Rays ShadowGrid::seeSky(const RayBundle& bundle, RayBundle::Rays rays, const Vec3& direction,
                                   RayBundle::Blocks& nearby) const {
    return leaveRock(bundle, bundle.escaping(nearby, rays, wayOverGround(direction, masonrySkyReach)), direction);
}

RayBundle::Rays ShadowGrid::seeSun(const RayBundle& bundle, RayBundle::Rays rays, const Vec3& direction) const {
    if (rays.none()) {
        return rays;
    }
    const Vec3 way = wayOverGround(direction, daylightReach * world_.cellSize());
    RayBundle::Blocks blocks = bundle.blocksAlong(way);
    return leaveRock(bundle, bundle.escaping(blocks, rays, way), direction);
}

RayBundle::Rays ShadowGrid::leaveRock(const RayBundle& bundle, RayBundle::Rays rays, const Vec3& direction) const {
    if (rays.any() && !isOverSkyline(bundle.bounds(), direction)) {
        for (int ray = 0; ray < bundle.size(); ++ray) {
            rays[ray] = rays[ray] && leavesRock(bundle.start(ray), direction);
        }
    }
    return rays;
}

bool ShadowGrid::leavesMasonry(const Vec3& point, const Vec3& direction, double reach) const {
    if (masonry_.bodies().empty()) {
        return true;
    }
    const Vec3 end = point + wayOverGround(direction, reach);
    return !masonry_.blocks(point, end) && !masonry_.touches({end, end + Vec3(0, 2 * heightLimit, 0)});
}

bool ShadowGrid::showsSky(CellPos pos, CellPos beyond) const {
    const int skyWalls = forms_[indexOf(pos)].skyWalls;
    if (skyWalls == 0 || !forms_[indexOf(beyond)].isRock) {
        return false;
    }
    const auto side = std::ranges::find(sideSteps, beyond - pos) - sideSteps.begin();
    return (skyWalls >> side & 1) != 0;
}

bool ShadowGrid::leavesRock(CellPos pos, float height, const Course& course) const {
    const Vec2 middle = pos.point() + 0.5;
    const Vec3 point = atHeight(middle * world_.cellSize(), height);
    if (skylines_[world_.clusterIndex(clusterOf(pos))] <= height && isOverSkyline({point, point}, course.direction)) {
        return true;
    }
    const int start = indexOf(pos);
    const Course::Crossing* previous = course.crossings.data();
    for (const Course::Crossing& crossing : course.crossings) {
        const Clearance& clear = clearances_[start + crossing.offset];
        const float low = height + crossing.enter;
        const float high = height + crossing.leave;
        if (low < clear.low || high > clear.high) {
            if (showsSky(pos + previous->step, pos + crossing.step)) {
                return true;
            }
            Passage passage = passByForm(start + crossing.offset, low, high);
            if (passage == Passage::Unknown) {
                const Vec2 cellsAMetre = ground(course.direction) / (world_.cellSize() * course.direction.y);
                const auto at = [&](double risen) { return atHeight(middle + cellsAMetre * risen, height + risen); };
                passage = pass(pos + crossing.step, at(crossing.enter), at(crossing.leave));
            }
            if (passage != Passage::Clear) {
                return passage == Passage::Sky;
            }
        }
        previous = &crossing;
    }
    return forms_[start + previous->offset].isSky;
}

bool ShadowGrid::leavesRock(const Vec3& point, const Vec3& direction) const {
    if (isOverSkyline({point, point}, direction)) {
        return true;
    }
    const Vec2 from = ground(point) / world_.cellSize();
    const Vec2 step = ground(direction) / world_.cellSize();

    const auto at = [&](double along) { return atHeight(from + step * along, point.y + direction.y * along); };
    Passage result = Passage::Clear;
    CellPos reached = cellHolding(from);
    walkCells(from, step, daylightLength(direction), [&](CellPos pos, double enter, double leave) {
        const Clearance& clear = clearances_[indexOf(pos)];
        if (at(enter).y < clear.low || at(leave).y > clear.high) {
            result = showsSky(reached, pos) ? Passage::Sky : passByForm(indexOf(pos), at(enter).y, at(leave).y);
            result = result == Passage::Unknown ? pass(pos, at(enter), at(leave)) : result;
        }
        reached = pos;
        return result == Passage::Clear;
    });
    return result == Passage::Sky || (result == Passage::Clear && forms_[indexOf(reached)].isSky);
}

} // namespace corbel
