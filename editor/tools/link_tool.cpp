// The Link tool: click a switch, then its target.
#include "core/text.h"
#include "operations/objects.h"
#include "tools/links.h"
#include "tools/tool.h"

namespace corbel {
namespace {

/// Links the two, or unlinks them if they are linked. A baked light that gets a link is meant to be switched.
std::vector<Call> linkCalls(const World& world, ObjectId from, ObjectId to, bool isLinked) {
    std::vector<Call> calls{{isLinked ? "entity unlink" : "entity link", {{"ids", List{from}}, {"to", to}}}};
    world.visitObject(to, [&](const auto& object) {
        if constexpr (requires { object.switchable; }) {
            if (!isLinked && !object.isDynamic() && !object.isSwitched()) {
                calls.push_back({"light set", {{"ids", listOf(std::array{to})}, {"switchable", true}}});
            }
        }
    });
    return calls;
}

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
                               preview.calls =
                                   linkCalls(editor.document.committed(), from, to, std::ranges::count(linked, to) > 0);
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
