// The Corridor tool: click one room, then another.
#include "core/text.h"
#include "tools/highlights.h"
#include "tools/tool.h"

namespace corbel {

namespace {

CellPos cellOf(const Aim& aim) {
    return aim.hit ? aim.hit->face.cell : *aim.cell;
}

std::optional<Gesture> pressCorridor(Editor& editor, const Arguments& settings, const Pointer& start) {
    if (!start.aim.cell) {
        return std::nullopt;
    }
    return Gesture{.title = Text::tr("Corridor"),
                   .hint = Text::tr("Click the other room  ·  Wheel: width  ·  Esc: cancel"),
                   .plan =
                       [=](const Pointer& now) {
                           Preview preview;
                           preview.overlay.handles.push_back({start.aim.point, hoverColour});
                           if (now.dragged && now.aim.cell) {
                               const CellPos from = cellOf(start.aim);
                               const CellPos to = cellOf(now.aim);
                               preview.overlay.lines.push_back({start.aim.point, now.aim.point, hoverColour});
                               preview.calls = {{"corridor add",
                                                 {{"x1", from.x},
                                                  {"z1", from.z},
                                                  {"x2", to.x},
                                                  {"z2", to.z},
                                                  {"width", std::clamp(settings["width"].integer() + now.wheel, 1, 64)},
                                                  {"height", settings["height"]}}}};
                           }
                           return preview;
                       },
                   .finish = [&editor](const Value& carved) { editor.document.select({carved.area()}); },
                   .sticky = true};
}

} // namespace

Tool corridorTool() {
    return {.id = "corridor",
            .title = Text::tr("Corridor"),
            .hint = Text::tr("Click one room, then another"),
            .key = "3",
            .options = {integerField("width", Text::tr("Width in cells"), 1, 64).optional(4),
                        numberField("height", Text::tr("Height"), 0.25, 100, Text::tr("m"), 0.25).optional(3.0)},
            .press = pressCorridor};
}

} // namespace corbel
