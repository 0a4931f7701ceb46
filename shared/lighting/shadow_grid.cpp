#include "lighting/shadow_grid.h"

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
    const bool fresh = clearances_.empty() || world.bounds() != world_.bounds();
    world_ = world;
    if (fresh) {
        stride_ = world.bounds().width + 2;
        clearances_.assign(static_cast<std::size_t>(stride_) * (world.bounds().depth + 2), {});
    }
    skylines_.resize(world.clusterCount());
    const Cell* previous = nullptr;
    Clearance clearance;
    const std::vector<CellRect> areas = fresh ? std::vector{world.bounds()} : changed;
    for (const CellRect& rect : areas) {
        for (const CellPos cluster : clustersOf(rect)) {
            const Chunk& chunk = world.chunk(cluster);
            for (const CellPos pos : cellsOf(cluster).intersected(rect)) {
                const Cell* cell = &chunk.at(slotOf(pos));
                if (cell != previous) {
                    previous = cell;
                    clearance = clearanceOf(*cell);
                }
                clearances_[indexOf(pos)] = clearance;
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
    if (const Half& air = cell.halves[0]; !cell.split() && !air.solid && cell.slabs.empty()) { // Nearly all.
        const auto over = [&](const Surface& surface, const Vec3& point) {
            const Vec2 local = ground(point) - pos.point();
            return point.y -
                   toMetres(surface.level() ? surface.at(0) : planeAt(cell, 0, surface.corners(), local).at(local));
        };
        if (over(air.floor, a) < -graze || over(air.floor, b) < -graze) {
            return Passage::Blocked;
        }
        if (over(air.ceiling, a) <= graze && over(air.ceiling, b) <= graze) {
            return Passage::Clear;
        }
        return cell.sky ? Passage::Sky : Passage::Blocked;
    }
    const auto passHalf = [&](const Vec3& from, const Vec3& to) {
        const int half = halfAtPoint(cell.diagonal, ground(from + to) / 2.0 - pos.point());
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

unsigned ShadowGrid::seenFrom(const glm::vec3& light, const glm::vec2& spot, const glm::vec3& heights,
                              const Clearances& known) const {
    const Vec2 from = Vec2(spot) / world_.cellSize();
    // Stopping a hair short spares a light that stands exactly on a wall.
    const Vec2 step = (Vec2(light.x, light.z) / world_.cellSize() - from) * 0.9999;
    const Vec3 start(heights);
    const Vec3 climb = static_cast<double>(light.y) - start;
    unsigned seen = 0b111;
    walkCells(from, step, 1, [&](CellPos pos, double enter, double leave) {
        const Clearance& clear = clearances_[indexOf(pos)];
        if (start.x + climb.x * (climb.x > 0 ? enter : leave) >= clear.low &&
            start.z + climb.z * (climb.z > 0 ? leave : enter) <= clear.high) {
            return !known.hold(pos, std::min<double>(start.x + climb.x * leave, light.y),
                               std::max<double>(start.z + climb.z * leave, light.y));
        }
        if (world_.cell(pos).solid()) {
            seen = 0;
        }
        for (int ray = 0; ray < 3; ++ray) {
            const auto at = [&](double along) {
                return atHeight(from + step * along, start[ray] + climb[ray] * along);
            };
            const auto [low, high] = std::minmax({at(enter).y, at(leave).y});
            if ((seen >> ray & 1) != 0 && (low < clear.low || high > clear.high) &&
                pass(pos, at(enter), at(leave)) == Passage::Blocked) {
                seen &= ~(1U << ray);
            }
        }
        return seen != 0;
    });
    return seen;
}

bool ShadowGrid::sees(const Vec3& from, const Vec3& to, const Clearances& known) const {
    const Block* suspect = nullptr;
    return sees(from, to, known, suspect);
}

bool ShadowGrid::sees(const Vec3& from, const Vec3& to, const Clearances& known, const Block*& suspect) const {
    return !masonry_.blocks(from, to, suspect) && seenFrom(to, ground(from), glm::vec3(Vec3(from.y)), known) != 0;
}

bool ShadowGrid::seesSky(const Vec3& point, const Vec3& direction) const {
    return leavesMasonry(point, direction, masonrySkyReach) && leavesRock(point, direction);
}

bool ShadowGrid::seesSun(const Vec3& point, const Vec3& direction) const {
    return leavesMasonry(point, direction, daylightReach * world_.cellSize()) && leavesRock(point, direction);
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
    const Cell& cell = world_.cell(pos);
    const auto side = std::ranges::find(sideSteps, beyond - pos) - sideSteps.begin();
    return side < 4 && world_.cell(beyond).solid() &&
           cell.paintAbove(static_cast<int>(cell.slabs.size()) - 1).walls[side].lower.material == skyMaterial_;
}

bool ShadowGrid::leavesRock(const Vec3& point, const Vec3& direction) const {
    if (isOverSkyline({point, point}, direction)) {
        return true;
    }
    const Vec2 from = ground(point) / world_.cellSize();
    const Vec2 step = ground(direction) / world_.cellSize();
    const double last = std::min((daylightReach - 1) / std::max(glm::length(step), 1e-9), 4 * heightLimit);
    const auto at = [&](double along) { return atHeight(from + step * along, point.y + direction.y * along); };
    Passage result = Passage::Clear;
    CellPos reached = cellHolding(from);
    walkCells(from, step, last, [&](CellPos pos, double enter, double leave) {
        const Clearance& clear = clearances_[indexOf(pos)];
        if (at(enter).y < clear.low || at(leave).y > clear.high) {
            result = skyMaterial_ >= 0 && showsSky(reached, pos) ? Passage::Sky : pass(pos, at(enter), at(leave));
        }
        reached = pos;
        return result == Passage::Clear;
    });
    return result == Passage::Sky || (result == Passage::Clear && world_.cell(reached).sky);
}

} // namespace corbel
