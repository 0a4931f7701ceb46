// The Link tool: click a switch, then its target.
#include "core/text.h"
#include "operations/objects.h"
#include "tools/links.h"
#include "tools/tool.h"

namespace corbel {
namespace {

std::optional<Gesture> pressLink(Editor& editor, const Arguments& /*settings*/, const Pointer& start) {
    const ObjectId from = start.aim.object;
    std::optional<std::vector<ObjectId>> targets;
    editor.world().visitObject(from, [&](const auto& object) {
        if constexpr (requires { object.targets; }) {
            targets = object.targets;
        }
    });
    if (!targets) {
        return std::nullopt;
    }
    return Gesture{.title = Text::tr("Link"),
                   .hint = Text::tr("Click its target  ·  One that is linked already is unlinked  ·  Esc: cancel"),
                   .plan =
                       [&editor, from, linked = *targets](const Pointer& now) {
                           Preview preview{.selection = Selection{.objects = {from}}};
                           if (const ObjectId to = now.aim.object; to != 0 && to != from) {
                               preview.calls = {{std::ranges::count(linked, to) > 0 ? "entity unlink" : "entity link",
                                                 {{"ids", List{from}}, {"to", to}}}};
                               preview.overlay.labels.push_back({linkEndOf(editor, to), titleOf(editor.world(), to)});
                           } else if (now.aim.cell) {
                               preview.overlay.lines.push_back({linkEndOf(editor, from), now.aim.point, linkColour});
                           }
                           return preview;
                       },
                   .sticky = true};
}

} // namespace

Tool linkTool() {
    return {.id = "link",
            .title = Text::tr("Link"),
            .hint = Text::tr("Click a switch, a trigger or an actor, then its target"),
            .key = "0",
            .press = pressLink};
}

} // namespace corbel
