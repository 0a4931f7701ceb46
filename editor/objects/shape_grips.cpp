#include "objects/shape_grips.h"

#include "core/text.h"
#include "operations/shapes.h"
#include "operations/view/target.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

/// `sign` is what moving up does to the parameter.
Grip heightGrip(const Shape& shape, const Vec3& point, const char* name, double value, double sign,
                const QString& hint) {
    const bool isRise = std::string_view(name) == "rise";
    const double least = isRise ? 0 : -heightLimit;
    const auto plan = [=](const Pointer& press, const Pointer& now) {
        const double by = snapped(dragAlong(press, now, point, {0, 1, 0}), now.shift ? fineStep : coarseStep);
        const double reached = std::max(snapped(value + sign * by), least);
        Preview preview{{{"shape set", {{"ids", List{shape.id}}, {name, reached}}}}};
        preview.overlay.labels.push_back({point + Vec3(0, by + 0.2, 0), metresText(reached)});
        return preview;
    };
    const auto start = [plan](const Pointer& press) {
        return Gesture{.title = Text::tr("Change Shape"),
                       .hint = Text::tr("Shift: fine steps  ·  Esc: cancel"),
                       .plan = std::bind_front(plan, press)};
    };
    return {.point = point, .colour = isRise ? selectedColour : axisColours[1], .hint = hint, .start = start};
}

Grip sideGrip(const Shape& shape, int side, const Vec3& point, const CellRect& grid, double cellSize) {
    const auto plan = [=](const Pointer& press, const Pointer& now) {
        const CellRect& old = shape.area;
        const CellPos out = sideSteps[side];
        const auto cells =
            static_cast<int>(std::lround(dragAlong(press, now, point, atHeight(out.point(), 0)) / cellSize));
        const int extent = out.x != 0 ? old.width : old.depth;
        const int by = std::max(cells, 1 - extent);
        const CellRect area{old.x + std::min(out.x, 0) * by, old.z + std::min(out.z, 0) * by,
                            old.width + std::abs(out.x) * by, old.depth + std::abs(out.z) * by};
        return Preview{{{"shape set", {{"ids", List{shape.id}}, {"area", area.intersected(grid)}}}}};
    };
    const auto start = [plan](const Pointer& press) {
        return Gesture{
            .title = Text::tr("Change Shape"), .hint = Text::tr("Esc: cancel"), .plan = std::bind_front(plan, press)};
    };
    return {.point = point,
            .colour = axisColours[side % 2 == 0 ? 2 : 0],
            .hint = Text::tr("Drag: move this side of the shape"),
            .start = start};
}

} // namespace

void addShapeGrips(std::vector<Grip>& grips, const Editor& editor, const Shape& shape, const PickRay& /*view*/) {
    const World& world = editor.world();
    // `reach` runs from 0 in the middle to 1 at the side.
    const auto towards = [&](int side, double reach) {
        const Vec2 spot =
            shape.area.centre() + sideSteps[side].point() * Vec2(shape.area.width, shape.area.depth) * (reach / 2);
        return atHeight(spot * world.cellSize(), shape.heightAt(spot));
    };

    for (int side = 0; side < 4; ++side) {
        grips.push_back(sideGrip(shape, side, towards(side, 1), world.bounds(), world.cellSize()));
    }
    const int highSide = shape.axis == Axis::X ? 1 : 2; // East or south.
    const int end = shape.reversed ? opposite(highSide) : highSide;
    if (shapesCeiling(shape.kind)) {
        for (const int side : {end, opposite(end)}) {
            grips.push_back(heightGrip(shape, towards(side, 0.7), "rise", shape.rise, -1,
                                       Text::tr("Drag down or up: change the rise")));
        }
    } else if (shape.kind != ShapeKind::Pillar) {
        grips.push_back(heightGrip(shape, towards(opposite(end), 0.6), "from", shape.from, 1,
                                   Text::tr("Drag up or down: the height at this end")));
        grips.push_back(heightGrip(shape, towards(end, 0.6), "to", shape.to, 1,
                                   Text::tr("Drag up or down: the height at this end")));
    }
    if (isSlabShape(shape.kind)) {
        grips.push_back(
            heightGrip(shape, towards(end, 0), "rise", shape.rise, 1, Text::tr("Drag down or up: change the rise")));
    }
}

} // namespace corbel
