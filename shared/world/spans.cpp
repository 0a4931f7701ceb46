#include "world/spans.h"

namespace corbel {

Spans spansOf(const Cell& cell, int half) {
    Spans spans;
    const Half& air = cell.halves[half];
    if (air.solid) {
        return spans;
    }
    const auto anyAbove = [&](const Corners& upper, const Corners& lower) {
        for (int corner = 0; corner < 4; ++corner) {
            if (upper[corner] > lower[corner] && halfHasCorner(cell.diagonal, half, corner)) {
                return true;
            }
        }
        return false;
    };
    const Corners roof = air.ceiling.corners();
    Span span{air.floor.corners(), roof, -1, -1};
    for (int index = 0; index < std::ssize(cell.slabs); ++index) {
        Corners bottom = cell.slabs[index].bottom.corners();
        Corners top = cell.slabs[index].top.corners();
        if (!anyAbove(top, span.floor) || !anyAbove(roof, bottom)) {
            continue;
        }
        for (int corner = 0; corner < 4; ++corner) {
            bottom[corner] = std::clamp(bottom[corner], span.floor[corner], roof[corner]);
            top[corner] = std::clamp(top[corner], bottom[corner], roof[corner]);
        }
        if (anyAbove(bottom, span.floor)) {
            spans.append({span.floor, bottom, span.below, index});
        }
        span = {top, roof, index, -1};
    }
    if (anyAbove(span.ceiling, span.floor)) {
        spans.append(span);
    }
    return spans;
}

Gaps gapsIn(const Cell& cell, int half, const Vec2& local) {
    Gaps gaps;
    for (const Span& span : spansOf(cell, half)) {
        gaps.append({toMetres(planeAt(cell, half, span.floor, local).at(local)),
                     toMetres(planeAt(cell, half, span.ceiling, local).at(local)), span.below, span.above});
    }
    return gaps;
}

Gaps gapsAt(const World& world, const Vec2& point) {
    const CellPos pos = cellHolding(point / world.cellSize());
    const Cell& cell = world.cell(pos);
    const Vec2 local = point / world.cellSize() - pos.point();
    return gapsIn(cell, halfAtPoint(cell.diagonal, local), local);
}

namespace {
double distanceTo(const Gap& gap, double y) {
    return std::max({gap.floor - y, y - gap.ceiling, 0.0});
}
} // namespace

std::optional<Gap> nearestGap(const World& world, const Vec3& point) {
    const Gaps gaps = gapsAt(world, ground(point));
    if (gaps.empty()) {
        return std::nullopt;
    }
    return std::ranges::min(gaps, {}, [&](const Gap& gap) { return distanceTo(gap, point.y); });
}

std::optional<Gap> gapAround(const World& world, const Vec3& point, double tolerance) {
    const std::optional<Gap> gap = nearestGap(world, point);
    return gap && distanceTo(*gap, point.y) <= tolerance ? gap : std::nullopt;
}

std::optional<Vec3> openPointNear(const World& world, const Vec3& point, double clearance, int reach) {
    std::optional<Vec3> nearest;
    const CellRect middle = CellRect::of(world.cellAt(point));
    // Ring by ring, until no cell further out can be nearer.
    for (int ring = 0; ring <= reach && !(nearest && glm::distance(*nearest, point) < (ring - 1) * world.cellSize());
         ++ring) {
        for (const CellPos pos :
             Region(middle.grown(ring)).without(ring > 0 ? middle.grown(ring - 1) : CellRect()).cells()) {
            const Cell& cell = world.cell(pos);
            const Vec2 local = centreOf(cell, cell.openHalf());
            for (const Gap& gap : gapsIn(cell, cell.openHalf(), local)) {
                const double margin = std::min(clearance, (gap.ceiling - gap.floor) / 2);
                const Vec3 candidate = atHeight((pos.point() + local) * world.cellSize(),
                                                std::min(std::max(point.y, gap.floor + margin), gap.ceiling - margin));
                if (!nearest || glm::distance(candidate, point) < glm::distance(*nearest, point)) {
                    nearest = snapped(candidate);
                }
            }
        }
    }
    return nearest;
}

Vec2 centreOf(const Cell& cell, int half) {
    if (!cell.split()) {
        return Vec2(0.5);
    }
    return (Vec2(1) + cornerSteps[halfCorners(cell.diagonal, half)[1]].point()) / 3.0;
}

} // namespace corbel
