// Groups in the editor.

#include "document/kind_editing.h"
#include "operations/arranging/parenting.h"
#include "operations/objects.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

Result<Value> addGroup(World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> ids = idsFrom(world, arguments["ids"]);
    CORBEL_TRY(ids);
    if (ids->empty()) {
        return fail(Text::tr("A group needs at least one object."));
    }
    CORBEL_TRY(checkObjectRoom(world.all<Group>().size() + 1));
    World changed = world;
    const ObjectId id = changed.put(withArguments(Group(), arguments));
    CORBEL_TRY(wrap(changed, *ids, id));
    world = changed;
    return id;
}

Result<Value> putIntoGroup(World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> ids = idsFrom(world, arguments["ids"]);
    CORBEL_TRY(ids);
    const ObjectId group = arguments["id"].id();
    if (group != 0 && !world.find<Group>(group)) {
        return fail(noSuchObject(group));
    }
    CORBEL_TRY(reparent(world, *ids, group));
    return {};
}

Result<Value> dissolveGroups(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Group>(world, arguments["ids"]));
    return listOf(dissolve(world, idsOf(arguments["ids"])));
}

/// One for each kind among the selection that can be taken apart.
std::vector<Call> ungroupCalls(const Editor& editor) {
    std::vector<Call> calls;
    forEachKindEditing([&]<typename T>(const KindEditing<T>& editing) {
        if (editing.ungroupCommand.empty() || editor.world().all<T>().empty()) {
            return;
        }
        if (const std::vector<ObjectId> ids = selectedOfKind<T>(editor); !ids.empty()) {
            calls.push_back({editing.ungroupCommand, {{"ids", listOf(ids)}}});
        }
    });
    return calls;
}

void addGroupMenu(Editor& editor) {
    const auto group = [&editor](const Arguments&) {
        return runAndSelect(editor, {"group add", {{"ids", listOf(editor.document.selection().objects)}}});
    };
    const auto ungroup = [&editor](const Arguments&) {
        return editor.runAll(Text::tr("Ungroup"), ungroupCalls(editor)).map([&](const Value& ids) {
            editor.document.select({.objects = ids.isNothing() ? std::vector<ObjectId>() : idsOf(ids)});
            return ids;
        });
    };
    editor.commands.add({.id = "edit group",
                         .title = Text::tr("Group", "a verb"),
                         .help = Text::tr("Makes a group of the selected objects."),
                         .menu = "objects/group",
                         .key = "Ctrl+G",
                         .enabled = [&editor] { return !editor.document.selection().objects.empty(); },
                         .run = group});
    editor.commands.add({.id = "edit ungroup",
                         .title = Text::tr("Ungroup"),
                         .help = Text::tr("Dissolves the selected groups, and selects their members. A repeat or a "
                                          "linked prefab becomes a plain group."),
                         .menu = "objects/group",
                         .key = "Ctrl+Shift+G",
                         .enabled = [&editor] { return !ungroupCalls(editor).empty(); },
                         .run = ungroup});
}

void addGroupCommands(Editor& editor) {
    editor.addEdit({.id = "group add",
                    .title = Text::tr("Group", "a verb"),
                    .help = Text::tr("Makes a group of objects and returns its id, which every object command takes."),
                    .parameters = withOptions<Group>({idsField()})},
                   addGroup);
    editor.addEdit({.id = "group set",
                    .title = Text::tr("Change Group"),
                    .help = Text::tr("Changes one or a list of them."),
                    .parameters = withOptions<Group>({idsField()})},
                   setObjects<Group>);
    editor.addEdit({.id = "group put",
                    .title = Text::tr("Change Group"),
                    .help = Text::tr("Moves objects into a group, or with 0 out of every group."),
                    .parameters = {idField(), idsField()}},
                   putIntoGroup);
    editor.addEdit({.id = "group dissolve",
                    .title = Text::tr("Ungroup"),
                    .help = Text::tr("Deletes groups but not their members, and returns the ids of those."),
                    .parameters = {idsField()}},
                   dissolveGroups);
    editor.addQuery("group members", Text::tr("The ids of the objects that are directly in a group."), {idField()},
                    [](const World& world, const Arguments& arguments) -> Result<Value> {
                        CORBEL_TRY(checkIds<Group>(world, List{arguments["id"]}));
                        return listOf(world.childrenOf(arguments["id"].id()));
                    });
    addObjectQueries<Group>(editor, "group", Text::tr("A dict of its properties."), Text::tr("The ids of them all."));
    addGroupMenu(editor);
}

void markSelectedGroups(Overlay& overlay, const Editor& editor, const PickRay& /*view*/) {
    for (const ObjectId id : selectedOfKind<Group>(editor)) {
        markAround(overlay, editor, id, selectedColour);
    }
}

void noteMembers(InspectorSection& section, const Editor& editor, const std::vector<Group>& groups) {
    if (groups.size() == 1) {
        section.note = Text::tr("Members: %1. Double-click one to select it alone.")
                           .arg(editor.world().childrenOf(groups[0].id).size());
    }
}

} // namespace

template <>
const KindEditing<Group>& editingOf() {
    static const KindEditing<Group> editing{
        .icon = "open",
        .noun = [](const World&, const Group&) { return Text::tr("Group"); },
        .plural = Text::tr("Groups: %1"),
        .setCommand = "group set",
        .addCommands = addGroupCommands,
        .ungroupCommand = "group dissolve",
        .mark = markSelectedGroups,
        .inspect = noteMembers,
        .menu = {"edit ungroup"},
    };
    return editing;
}

} // namespace corbel
