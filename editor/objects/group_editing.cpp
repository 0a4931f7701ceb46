// Groups in the editor.

#include "document/kind_editing.h"
#include "operations/objects.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

void setParent(World& world, const std::vector<ObjectId>& ids, ObjectId parent) {
    for (const ObjectId id : ids) {
        world.changeObject(id, [&](Object& object) { object.parent = parent; });
    }
}

/// The innermost group that all of them are in, or 0.
ObjectId groupAround(const World& world, const std::vector<ObjectId>& ids) {
    for (const ObjectId group : ancestorsOf(world, ids[0])) {
        const auto isInside = [&](ObjectId id) { return std::ranges::count(ancestorsOf(world, id), group) > 0; };
        if (std::ranges::all_of(ids, isInside)) {
            return group;
        }
    }
    return 0;
}

/// Works on a copy, so that a refusal changes nothing.
Result<> moveInto(World& world, World changed, const std::vector<ObjectId>& ids, ObjectId group) {
    setParent(changed, ids, group);
    CORBEL_TRY(checkFamilies(changed));
    removeEmptyParents(changed);
    world = changed;
    return {};
}

Result<Value> addGroup(World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> ids = idsFrom(world, arguments["ids"]);
    CORBEL_TRY(ids);
    if (ids->empty()) {
        return fail(Text::tr("A group needs at least one object."));
    }
    CORBEL_TRY(checkObjectRoom(world.all<Group>().size() + 1));
    const std::vector<ObjectId> members = outermostOf(world, *ids);
    Group group = withArguments(Group(), arguments);
    group.parent = groupAround(world, members);
    World changed = world;
    const ObjectId id = changed.put(group);
    CORBEL_TRY(moveInto(world, changed, members, id));
    return id;
}

Result<Value> putIntoGroup(World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> ids = idsFrom(world, arguments["ids"]);
    CORBEL_TRY(ids);
    const ObjectId group = arguments["id"].id();
    if (group != 0 && !world.find<Group>(group)) {
        return fail(noSuchObject(group));
    }
    CORBEL_TRY(moveInto(world, world, outermostOf(world, *ids), group));
    return {};
}

Result<Value> setGroups(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Group>(world, arguments["ids"]));
    for (const ObjectId id : idsOf(arguments["ids"])) {
        world.put(withArguments(*world.find<Group>(id), arguments));
    }
    return {};
}

Result<Value> dissolveGroups(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Group>(world, arguments["ids"]));
    const std::vector<ObjectId> ids = idsOf(arguments["ids"]);
    std::vector<ObjectId> freed;
    for (const ObjectId id : ids) {
        const std::vector<ObjectId> members = childrenOf(world, id);
        setParent(world, members, world.header(id)->parent);
        freed.insert(freed.end(), members.begin(), members.end());
    }
    world.remove(ids);
    std::erase_if(freed, [&](ObjectId id) { return !world.contains(id); });
    return listOf(outermostOf(world, freed));
}

std::vector<ObjectId> selectedGroups(const Editor& editor) {
    std::vector<ObjectId> ids = editor.document.selection().objects;
    std::erase_if(ids, [&](ObjectId id) { return !editor.world().find<Group>(id); });
    return ids;
}

void addGroupMenu(Editor& editor) {
    const auto group = [&editor](const Arguments&) {
        return editor.run({"group add", {{"ids", listOf(editor.document.selection().objects)}}})
            .map([&](const Value& id) {
                editor.document.select({.objects = {id.id()}});
                return id;
            });
    };
    const auto ungroup = [&editor](const Arguments&) {
        return editor.run({"group dissolve", {{"ids", listOf(selectedGroups(editor))}}}).map([&](const Value& ids) {
            editor.document.select({.objects = idsOf(ids)});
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
                         .help = Text::tr("Dissolves the selected groups, and selects their members."),
                         .menu = "objects/group",
                         .key = "Ctrl+Shift+G",
                         .enabled = [&editor] { return !selectedGroups(editor).empty(); },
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
                   setGroups);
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
                        return listOf(childrenOf(world, arguments["id"].id()));
                    });
    addObjectQueries<Group>(editor, "group", Text::tr("A dict of its properties."), Text::tr("The ids of them all."));
    addGroupMenu(editor);
}

void markSelectedGroups(Overlay& overlay, const Editor& editor, const PickRay& /*view*/) {
    constexpr double margin = 0.05; // So that it does not lie on its members' own faces.
    for (const ObjectId id : selectedGroups(editor)) {
        if (const Box box = boundsOf(editor, editor.world(), {id}, Fit::Rough); !box.empty()) {
            markBox(overlay, {box.min - margin, box.max + margin}, selectedColour);
        }
    }
}

void noteMembers(InspectorSection& section, const Editor& editor, const std::vector<Group>& groups) {
    if (groups.size() == 1) {
        section.note = Text::tr("Members: %1. Double-click one to select it alone.")
                           .arg(childrenOf(editor.world(), groups[0].id).size());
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
        .mark = markSelectedGroups,
        .inspect = noteMembers,
    };
    return editing;
}

} // namespace corbel
