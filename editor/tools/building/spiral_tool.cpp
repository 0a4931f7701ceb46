// The Tower tool: a drag out from the middle makes a round tower, or spiral stairs alone.

#include "operations/view/target.h"
#include "tools/building/building_aim.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

std::optional<Gesture> pressSpiral(Editor& editor, const Arguments& settings, const Pointer& press) {
    const std::optional<Vec3> foot = footingAt(editor, press);
    if (!foot) {
        return std::nullopt;
    }
    const bool isTower = settings["form"] == "tower";
    const auto plan = [=, brush = editor.brush](const Pointer& now) {
        const Vec3 way = snappedOnLevel(now, foot->y) - *foot;
        if (!now.dragged || way == Vec3()) {
            return selectingMasonry(press);
        }
        constexpr double yawStep = 15;
        const double radius = std::max(snapped(glm::length(way), buildingStep(now)), 1.0);
        const double height =
            std::max(settings["height"].number() + now.wheel * 2 * coarseStep, isTower ? 3 : coarseStep);
        Preview preview{{{isTower ? "tower add" : "spiral add",
                          {{"position", *foot},
                           {"radius", radius},
                           {"height", height},
                           {"yaw", snapped(yawOf(way), yawStep)},
                           {"material", brush}}}},
                        {},
                        Selection()};
        preview.overlay.labels.push_back(
            {*foot + way, Text::tr("Radius %1, %2 tall").arg(metresText(radius), metresText(height))});
        preview.overlay.lines.push_back({.from = *foot, .to = *foot + way, .colour = selectedColour, .isOnTop = true});
        return preview;
    };
    return Gesture{.title = isTower ? Text::tr("Add Tower") : Text::tr("Add Spiral Stairs"),
                   .hint = Text::tr("Wheel: height  ·  Esc: cancel"),
                   .plan = plan,
                   .finish = [&editor](const Value& id) { editor.document.select({.objects = {id.id()}}); }};
}

void hoverSpiral(const Editor& editor, const Arguments& /*settings*/, const Pointer& pointer, Overlay& overlay) {
    if (const std::optional<Vec3> foot = footingAt(editor, pointer)) {
        overlay.handles.push_back({*foot, guideColour, 4});
    }
}

} // namespace

Tool spiralTool() {
    const Field form = titledChoiceField("form", Text::tr("Makes"),
                                         {{"tower", Text::tr("Tower")}, {"stairs", Text::tr("Spiral stairs")}});
    return {.id = "tower",
            .title = Text::tr("Tower"),
            .hint = Text::tr("Drag from the middle towards where the way in will be"),
            .key = "Shift+Y",
            .options = {form.optional("tower"), propertyNamed<Spiral>("height").field.optional(10.0)},
            .press = pressSpiral,
            .hover = hoverSpiral,
            .showsGrips = true};
}

} // namespace corbel
