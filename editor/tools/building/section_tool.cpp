// The Section tool: a drag gives the line that the section view cuts along.

#include "tools/building/building_aim.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

std::optional<Gesture> pressSection(Editor& editor, const Arguments& /*settings*/, const Pointer& press) {
    const std::optional<Vec3> start = footingAt(editor, press);
    if (!start) {
        return std::nullopt;
    }
    const auto plan = [&editor, start](const Pointer& now) {
        const Vec3 end = snappedOnLevel(now, start->y);
        Preview preview;
        if (now.dragged && end != *start) {
            editor.run({"view section", {{"line", List{start->x, start->z, end.x, end.z}}}});
            preview.overlay.lines.push_back(
                {.from = *start, .to = end, .colour = hoverColour, .width = 2.5F, .isOnTop = true});
        }
        return preview;
    };
    return Gesture{.hint = Text::tr("Ctrl: no snapping"), .plan = plan};
}

} // namespace

Tool sectionTool() {
    return {.id = "section",
            .title = Text::tr("Section"),
            .hint = Text::tr("Drag a line: the section view cuts along it"),
            .key = "Shift+I",
            .press = pressSection};
}

} // namespace corbel
