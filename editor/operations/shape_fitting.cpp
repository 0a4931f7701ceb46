// Chooses a new shape's parameters from its surroundings, so that one drag is enough.
#include "operations/heights.h"
#include "operations/shapes.h"

namespace corbel {

namespace {

/// The cells along one side of a rectangle, inside it.
CellRect rowAt(const CellRect& area, int side) {
    return area.intersected(area.moved({sideSteps[side].x * (area.width - 1), sideSteps[side].z * (area.depth - 1)}));
}

int startSide(Axis axis) {
    return axis == Axis::X ? 3 : 0;
}

Axis otherAxis(Axis axis) {
    return axis == Axis::X ? Axis::Z : Axis::X;
}

/// The highest that a surface gets along one side of a row of cells. Slabs count as floors if `slabs` is set.
std::optional<double> heightAlong(const World& world, const CellRect& row, int side, bool ceiling, bool slabs = false) {
    std::optional<double> highest;
    for (const CellPos pos : row) {
        const Cell& cell = world.cell(pos);
        if (const Surface* surface = Level{ceiling, slabs ? static_cast<int>(cell.slabs.size()) - 1 : -1}.in(cell)) {
            highest = std::max(highest.value_or(-infinity),
                               toMetres(std::max(surface->at(side), surface->at(nextCorner(side)))));
        }
    }
    return highest;
}

std::optional<double> floorBeyond(const World& world, const CellRect& area, int side) {
    return heightAlong(world, rowAt(area, side).moved(sideSteps[side]), opposite(side), false, true);
}

/// Rock counts as higher than any floor.
double wallsAround(const World& world, const CellRect& area, Axis axis) {
    const int side = startSide(axis);
    return floorBeyond(world, area, side).value_or(heightLimit) +
           floorBeyond(world, area, opposite(side)).value_or(heightLimit);
}

Axis likelyAxis(const World& world, ShapeKind kind, const CellRect& area) {
    const Axis longer = area.width >= area.depth ? Axis::X : Axis::Z;
    const auto score = [&](Axis axis) {
        const std::optional<double> start = floorBeyond(world, area, startSide(axis));
        const std::optional<double> end = floorBeyond(world, area, opposite(startSide(axis)));
        if (kind == ShapeKind::Bridge) { // From bank to bank.
            return start && end ? std::min(*start, *end) : -infinity;
        }
        if (kind == ShapeKind::Ramp || kind == ShapeKind::Stairs) {
            constexpr double steepest = 1.5;
            const int run = axis == Axis::X ? area.width : area.depth;
            const bool isAcrossStrip = 2 * run <= std::max(area.width, area.depth);
            if (start && end && isAcrossStrip && std::abs(*start - *end) > steepest * run * world.cellSize()) {
                return -2.0; // Nobody could climb that, as when a stairwell lies along a wall.
            }
            if (start && end) { // Between the floors that differ most, or else out from one.
                return std::abs(*start - *end);
            }
            return start || end ? 0.0 : -1.0;
        }
        return std::floor(wallsAround(world, area, axis) / heightLimit + 0.5); // From wall to wall, or out from one.
    };
    if (score(Axis::X) != score(Axis::Z)) {
        return score(Axis::X) > score(Axis::Z) ? Axis::X : Axis::Z;
    }
    return kind == ShapeKind::Vault || kind == ShapeKind::Balcony ? otherAxis(longer) : longer;
}

void fitCeiling(const World& world, Shape& shape, double floor, double ceiling) {
    const CellRect& area = shape.area;
    const int side = startSide(otherAxis(shape.axis));
    shape.from = heightAlong(world, rowAt(area, side), side, true).value_or(ceiling);
    shape.to = heightAlong(world, rowAt(area, opposite(side)), opposite(side), true).value_or(ceiling);
    // A shape that is there already knows the crown, which may lie between its corners.
    for (const Shape& old : world.all<Shape>()) {
        if (old.area == area && shapesCeiling(old.kind) && old.from == old.to) {
            shape.from = old.from;
            shape.to = old.to;
        }
    }
    const bool oneWay = shape.kind == ShapeKind::Arch || shape.kind == ShapeKind::Vault;
    const int alongAxis = shape.axis == Axis::X ? area.width : area.depth;
    const int span = oneWay ? alongAxis : std::min(area.width, area.depth);
    shape.rise = snapped(
        std::max(0.25, std::min(span * world.cellSize() / 2, ceiling - floor - world.settings().playerHeight)), 0.05);
}

} // namespace

bool mayClimbEitherWay(const World& world, const Shape& shape) {
    const int side = startSide(shape.axis);
    return (shape.kind == ShapeKind::Ramp || shape.kind == ShapeKind::Stairs) &&
           floorBeyond(world, shape.area, side) == floorBeyond(world, shape.area, opposite(side));
}

Shape fitShape(const World& world, ShapeKind kind, const CellRect& area, std::optional<Axis> axis) {
    Shape shape{.kind = kind, .area = area, .axis = axis ? *axis : likelyAxis(world, kind, area)};
    const int side = startSide(shape.axis);
    const double floor = heightAlong(world, area, side, false).value_or(0);
    const double ceiling = std::max(heightAlong(world, area, side, true).value_or(floor),
                                    heightAlong(world, area, opposite(side), true).value_or(floor));
    const std::optional<double> start = floorBeyond(world, area, side);
    const std::optional<double> end = floorBeyond(world, area, opposite(side));
    const double length = (shape.axis == Axis::X ? area.width : area.depth) * world.cellSize();
    shape.from = start.value_or(end.value_or(floor));
    shape.to = end.value_or(shape.from);

    if (shapesCeiling(kind)) {
        fitCeiling(world, shape, floor, ceiling);
    } else if (kind == ShapeKind::Pillar) {
        shape.from = floor;
        shape.to = ceiling;
    } else if (isSlabShape(kind)) {
        // With no bank to meet, it goes high enough to walk under.
        const double overhead =
            snapped(std::min(floor + world.settings().playerHeight + 0.7, (floor + ceiling) / 2 + 0.5), 0.05);
        if (kind == ShapeKind::Balcony || std::max(shape.from, shape.to) <= floor + shape.thickness) {
            const double bank = std::max(shape.from, shape.to);
            shape.from = bank > floor + shape.thickness ? bank : overhead;
            shape.to = shape.from;
        }
        shape.reversed = kind == ShapeKind::Balcony && start && !end;
        shape.rise = kind == ShapeKind::Balcony ? 0.25 : 0;
    } else {
        if (shape.from == shape.to && floor < shape.from) { // In a pit it leads out.
            shape.from = floor;
        } else if (shape.from == shape.to) { // On level ground it climbs, towards a wall if there is one.
            double& top = start || !end ? shape.to : shape.from;
            top += snapped(std::min(length / 2, (ceiling - floor) / 2), 0.05);
        }
        if (shape.from > shape.to) { // The top step is the one that is level with its neighbour.
            std::swap(shape.from, shape.to);
            shape.reversed = true;
        }
    }
    return shape;
}

} // namespace corbel
