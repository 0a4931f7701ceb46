#include "lighting/shadow_grid.h"

#include <span>

namespace corbel {

namespace {
/// Metres by which a ray may graze a surface.
constexpr double graze = 0.01;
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

void ShadowGrid::update(const World& world, const std::vector<CellRect>& changed) {
    const bool fresh = clearances_.empty() || world.bounds() != world_.bounds();
    world_ = world;
    if (fresh) {
        stride_ = world.bounds().width + 2;
        clearances_.assign(static_cast<std::size_t>(stride_) * (world.bounds().depth + 2), {});
    }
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
        }
    }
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

bool ShadowGrid::seesSky(const Vec3& point, const Vec3& direction) const {
    const Vec2 from = ground(point) / world_.cellSize();
    const Vec2 step = ground(direction) / world_.cellSize();
    const double last = std::min((daylightReach - 1) / std::max(glm::length(step), 1e-9), 4 * heightLimit);
    const auto at = [&](double along) { return atHeight(from + step * along, point.y + direction.y * along); };
    Passage result = Passage::Clear;
    CellPos reached;
    walkCells(from, step, last, [&](CellPos pos, double enter, double leave) {
        const Clearance& clear = clearances_[indexOf(pos)];
        reached = pos;
        if (at(enter).y < clear.low || at(leave).y > clear.high) {
            result = pass(pos, at(enter), at(leave));
        }
        return result == Passage::Clear;
    });
    return result == Passage::Sky || (result == Passage::Clear && world_.cell(reached).sky);
}

} // namespace corbel
