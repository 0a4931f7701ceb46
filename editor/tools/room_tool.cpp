// The Room tool: one drag carves a room.
#include "core/text.h"
#include "operations/view/target.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

std::optional<Gesture> pressRoom(Editor& editor, const Arguments& settings, const Pointer& start) {
    if (!start.aim.cell) {
        return std::nullopt;
    }
    const World& world = editor.document.committed();
    // A room that starts in another one, or on its wall, carries on its floor.
    const std::optional<Gap> gap =
        start.aim.hit ? nearestGap(world, start.aim.point + start.aim.hit->normal * 0.01) : std::nullopt;
    const double startFloor = gap ? snapped(gap->floor) : settings["floor"].number();
    const double height = settings["height"].number();
    return Gesture{
        .title = Text::tr("Room"),
        .hint = Text::tr("Wheel: move the floor  ·  Esc: cancel"),
        .plan = [=, &editor, &world](const Pointer& now) {
            const CellRect rect = draggedRect(world, start, now, true);
            const double floor = snapped(startFloor + now.wheel * coarseStep);
            std::vector<CellPos> cells = Region(rect).cells();
            std::erase_if(cells, [&](CellPos pos) { return !world.cell(pos).solid(); });
            const Region rock(cells); // Rooms that it overlaps stay as they are.
            Preview preview{.selection = Selection{rock}};
            if (!rock.empty()) {
                preview.calls = {
                    {"cells open", {{"area", rock}, {"floor", floor}, {"ceiling", snapped(floor + height)}}}};
                const auto opensOnto = [&](CellPos step) {
                    return std::ranges::any_of(rock.moved(step).without(rock).cells(),
                                               [&](CellPos pos) { return !world.cell(pos).solid(); });
                };
                if (std::ranges::none_of(sideSteps, opensOnto)) { // It has no neighbour to take its paint from.
                    preview.calls.push_back(
                        {"cells paint", {{"area", rock}, {"surface", "all"}, {"material", editor.brush}}});
                }
            }
            markBox(preview.overlay,
                    {atHeight(rect.origin().point() * world.cellSize(), floor),
                     atHeight(Vec2(rect.endX(), rect.endZ()) * world.cellSize(), floor + height)},
                    hoverColour);
            labelSize(preview.overlay, world, rect, floor);
            preview.overlay.labels.back().text += '\n' + Text::tr("floor %1").arg(metresText(floor));
            return preview;
        }};
}

} // namespace

Tool roomTool() {
    return {.id = "room",
            .title = Text::tr("Room"),
            .hint = Text::tr("Drag: carve a room"),
            .key = "2",
            .options = {heightField("floor", Text::tr("Floor")).optional(0.0),
                        numberField("height", Text::tr("Height"), 0.25, 100, Text::tr("m"), 0.25).optional(4.0)},
            .press = pressRoom};
}

} // namespace corbel
