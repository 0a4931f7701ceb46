// The Water tool: a click fills a hollow, and a drag a rectangle.
#include "tools/tool.h"

#include "core/text.h"
#include "operations/view/target.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"
#include "world/spans.h"

#include <set>

namespace corbel {
namespace {

struct Hollow {
    CellRect area;
    double rim = infinity; ///< The lowest of the higher floors around it.
};

/// The cells that are joined to one, as far as their floors lie under that height.
Hollow hollowAround(const World& world, CellPos start, double below) {
    constexpr std::size_t mostCells = 65536;
    Hollow hollow{CellRect::of(start)};
    std::set<CellPos> seen{start};
    for (std::vector<CellPos> pending{start}; !pending.empty() && seen.size() < mostCells;) {
        const CellPos pos = pending.back();
        pending.pop_back();
        for (const CellPos step : sideSteps) {
            const Cell& cell = world.cell(pos + step);
            if (cell.solid() || !seen.insert(pos + step).second) {
                continue;
            }
            if (const double floor = toMetres(cell.halves[cell.openHalf()].floor.lowest()); floor < below) {
                hollow.area = hollow.area.united(CellRect::of(pos + step));
                pending.push_back(pos + step);
            } else {
                hollow.rim = std::min(hollow.rim, floor);
            }
        }
    }
    return hollow;
}

struct Filling {
    CellRect area;
    double level = 0;
};

/// What a click would do. Nothing unless the pointer is over open cells.
std::optional<Filling> fillingAt(const World& world, const Pointer& pointer, double depth) {
    constexpr double margin = 0.05;
    const Vec3 point = pointer.aim.hit ? pointer.aim.point + pointer.aim.hit->normal * margin : pointer.aim.seenPoint();
    const std::optional<Gap> gap = nearestGap(world, point);
    if (!gap) {
        return std::nullopt;
    }
    // It rises over steps and slopes, and stops short of the rim over which it would run out.
    Hollow hollow = hollowAround(world, world.cellAt(point), gap->floor + margin);
    while (hollow.rim < gap->floor + depth) {
        constexpr double mostGrowth = 4;
        const Hollow next = hollowAround(world, world.cellAt(point), hollow.rim + margin);
        if (next.area.width * next.area.depth > mostGrowth * hollow.area.width * hollow.area.depth ||
            next.rim == infinity) {
            break;
        }
        hollow = next;
    }
    return Filling{hollow.area,
                   snapped(std::max(std::min(gap->floor + depth, hollow.rim - margin), gap->floor + margin))};
}

std::optional<Gesture> pressWater(Editor& editor, const Arguments& settings, const Pointer& start) {
    const World& world = editor.document.committed();
    const std::optional<Filling> clicked = fillingAt(world, start, settings["depth"].number());
    if (!clicked || !start.aim.cell) {
        return std::nullopt;
    }
    const auto plan = [=, &world](const Pointer& now) {
        const bool isDragged = glm::distance(now.pixel, start.pixel) > 4;
        const CellRect area = isDragged ? draggedRect(world, start, now, true) : clicked->area;
        const double level = snapped(clicked->level + now.wheel * fineStep);
        Preview preview{
            {{"water add", {{"area", area}, {"level", level}}}}, {}, Selection{.objects = {world.nextId()}}};
        labelSize(preview.overlay, world, area, level);
        return preview;
    };
    return Gesture{.title = Text::tr("Add Water"), .hint = Text::tr("Wheel: raise  ·  Esc: cancel"), .plan = plan};
}

} // namespace

Tool waterTool() {
    return {.id = "water",
            .title = Text::tr("Water"),
            .hint = Text::tr("Click: fill a hollow  ·  Drag: fill a rectangle"),
            .key = "Shift+V",
            .options = {numberField("depth", Text::tr("Deepest"), 0.05, 100, Text::tr("m"), 0.25).optional(1.0)},
            .press = pressWater,
            .picksObjects = true};
}

} // namespace corbel
