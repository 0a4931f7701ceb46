#include "objects/instance_commands.h"

#include "operations/arranging/parenting.h"
#include "operations/files/instance_files.h"
#include "operations/objects.h"
#include "operations/pieces.h"
#include "prefabs/instance_cells.h"
#include "prefabs/instance_following.h"
#include "prefabs/instance_lifting.h"
#include "prefabs/instance_members.h"
#include "prefabs/instance_refresh.h"

namespace corbel {

namespace {

using InstanceEditHandler = Result<Value> (*)(const QString& folder, World&, const Arguments&);

/// It works on a copy, so that a refusal changes nothing.
Editor::EditHandler wholeOrNot(const Editor& editor, InstanceEditHandler handler) {
    return [&editor, handler](World& world, const Arguments& arguments) {
        World changed = world;
        Result<Value> result = handler(editor.document.folder(), changed, arguments);
        if (result) {
            world = std::move(changed);
        }
        return result;
    };
}

/// A prefab as the level would take it now.
struct NewestPrefab {
    QString path;
    QString text;
    QString editedFrom;
};

Result<NewestPrefab> findPrefab(const QString& folder, const World& world, const QString& given) {
    NewestPrefab found{.path = prefabPathFrom(folder, given)};
    if (prefabFilePath(found.path, folder).isEmpty() && !isInKit(found.path)) {
        return fail(Text::tr("The level has no folder yet, so save it or give the prefab's whole path."));
    }
    QString fallback;
    for (const Instance& instance : world.all<Instance>()) {
        if (instance.prefab == found.path) {
            fallback = instance.definition;
            found.editedFrom = instance.editedFrom;
        }
    }
    const Result<QString> text = PrefabUpdater(newestPrefabs(world, folder)).newest(found.path, fallback);
    CORBEL_TRY(text);
    if (text->isEmpty()) {
        return fail(Text::tr("The prefab “%1” is missing. Put its file back, or choose another.").arg(found.path));
    }
    found.text = *text;
    return found;
}

void link(World& world, ObjectId id, const NewestPrefab& prefab) {
    Instance instance = *world.find<Instance>(id);
    instance.prefab = prefab.path;
    instance.editedFrom = prefab.editedFrom;
    world.put(std::move(instance));
}

Result<Value> placeInstance(const QString& folder, World& world, const Arguments& arguments) {
    const Result<NewestPrefab> prefab = findPrefab(folder, world, arguments["prefab"].text());
    CORBEL_TRY(prefab);
    Pieces pieces;
    const CellPos corner{arguments["x"].integer(), arguments["z"].integer()};
    const Result<ObjectId> id = addInstance(world, prefab->path, prefab->text, corner, turnFrom(arguments),
                                            toMm(arguments["rise"].number()), pieces);
    CORBEL_TRY(id);
    link(world, *id, *prefab);
    world.changeObject(*id, [&](Object& object) { object.name = arguments["name"].text(); });
    return *id;
}

/// The level's own cells and objects become the copy, so that their ids and the links to them last.
Result<Value> adoptAsInstance(const QString& folder, World& world, const Arguments& arguments) {
    const Result<NewestPrefab> prefab = findPrefab(folder, world, arguments["prefab"].text());
    CORBEL_TRY(prefab);
    Pieces pieces;
    const Piece& piece = *pieces.of(prefab->text);
    const CellPos corner{arguments["x"].integer(), arguments["z"].integer()};
    Instance instance{.area = piece.mask.moved(corner).bounds(), .definition = prefab->text};
    instance.position = atHeight((corner - piece.corner).point() * world.cellSize(), 0);
    CORBEL_TRY(instance.checkForm(world.bounds()));
    std::vector<ObjectId> members;
    piece.world.forEachObject([&]<typename T>(const T& object) {
        if (world.find<T>(object.id)) {
            members.push_back(object.id);
        }
    });
    const ObjectId id = world.put(instance);
    link(world, id, *prefab);
    CORBEL_TRY(wrap(world, members, id));
    if (!world.contains(id)) {
        return fail(Text::tr("The level has nothing of “%1”.").arg(prefab->path));
    }
    for (const ObjectId member : members) {
        const int depth = depthWithin(world, member, id);
        world.changeObject(member, [&](Object& object) { object.origin = withOriginAt(object.origin, depth, member); });
    }
    return id;
}

Result<Value> refreshInstances(const QString& folder, World& world, const Arguments& arguments) {
    if (arguments.has("discard")) {
        const QString path = prefabPathFrom(folder, arguments["discard"].text());
        for (Instance instance : std::vector(world.all<Instance>())) {
            if (instance.prefab == path) {
                instance.editedFrom.clear();
                world.put(std::move(instance));
            }
        }
    }
    const std::map<QString, Error> errors = PrefabUpdater(newestPrefabs(world, folder)).update(world);
    if (!errors.empty() && !arguments["skip"].flag()) {
        return fail(errors.begin()->second);
    }
    return {};
}

Result<Value> relinkInstances(const QString& folder, World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Instance>(world, arguments["ids"]));
    const Result<NewestPrefab> prefab = findPrefab(folder, world, arguments["prefab"].text());
    CORBEL_TRY(prefab);
    Pieces pieces;
    for (const ObjectId id : outermostOf(world, idsOf(arguments["ids"]))) {
        link(world, id, *prefab);
        CORBEL_TRY(followPrefab(world, id, prefab->text, pieces));
    }
    return {};
}

Result<Value> applyOverrides(const QString& folder, World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Instance>(world, List{arguments["id"]}));
    const ObjectId id = arguments["id"].id();
    Pieces pieces;
    if (!overridesOf(world, id, pieces).empty()) {
        const QString text = prefabAsCopyStands(world, id, pieces);
        CORBEL_TRY(takeEditedPrefab(world, QString(world.find<Instance>(id)->prefab), text, folder));
    }
    return {};
}

Result<Value> revertOverrides(const QString& /*folder*/, World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> ids = idsFrom(world, arguments["ids"]);
    CORBEL_TRY(ids);
    Pieces pieces;
    for (const ObjectId id : outermostOf(world, *ids)) {
        if (world.find<Instance>(id)) {
            CORBEL_TRY(revertInstance(world, id, pieces));
        } else {
            revertMember(world, id, pieces);
        }
    }
    mendFamilies(world);
    return {};
}

Result<Value> detachInstances(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Instance>(world, arguments["ids"]));
    List groups;
    for (const ObjectId id : distinctIdsOf(arguments["ids"])) {
        if (const ObjectId group = turnIntoGroup(world, id); group != 0) {
            groups.emplace_back(group);
        }
    }
    return groups;
}

Result<Value> openInstance(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Instance>(world, List{arguments["id"]}));
    world.changeEditing().openInstance = arguments["id"].id();
    return {};
}

Value closeInstance(World& world, const Arguments& /*arguments*/) {
    world.changeEditing().openInstance = 0;
    return {};
}

Result<Value> describeInstance(const World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Instance>(world, List{arguments["id"]}));
    const Instance& instance = *world.find<Instance>(arguments["id"].id());
    const Turn turn = CellFrame(instance, world.cellSize()).turn;
    return List{"name",     instance.name,
                "prefab",   instance.prefab,
                "area",     instance.area,
                "quarters", turn.quarters,
                "mirror",   turn.mirrored,
                "rise",     instance.position.y,
                "unsaved",  !instance.editedFrom.isEmpty()};
}

Result<Value> describeOverrides(const World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Instance>(world, List{arguments["id"]}));
    Pieces pieces;
    const Overrides overrides = overridesOf(world, arguments["id"].id(), pieces);
    List changed;
    for (const auto& [member, fields] : overrides.changed) {
        List names;
        std::ranges::transform(fields, std::back_inserter(names),
                               [](const Field& field) { return Value(field.name.c_str()); });
        changed.insert(changed.end(), {member, names});
    }
    return List{"changed", changed,           "added", listOf(overrides.added),
                "removed", overrides.removed, "cells", overrides.cells};
}

void addLinkingCommands(Editor& editor) {
    const Field prefab = textField("prefab");
    const Field x = integerField("x", {}, -gridLimit, gridLimit);
    const Field z = integerField("z", {}, -gridLimit, gridLimit);
    editor.addEdit(
        {.id = "instance add",
         .title = Text::tr("Place Prefab"),
         .help = Text::tr("Places a linked copy of the prefab file at that path from the level, with its "
                          "north-west cell at X Z, and returns its id."),
         .parameters = {prefab, x, z, turnOptions()[0], turnOptions()[1],
                        heightField("rise", {}).option().optional(0.0), textField("name").option().optional("")}},
        wholeOrNot(editor, placeInstance));
    editor.addEdit({.id = "instance adopt",
                    .title = Text::tr("Make Linked Prefab"),
                    .help = Text::tr("Makes a linked copy of the very cells and objects that a prefab was saved from, "
                                     "whose north-west cell is at X Z. Returns its id."),
                    .parameters = {prefab, x, z}},
                   wholeOrNot(editor, adoptAsInstance));
    editor.addEdit(
        {.id = "instance refresh",
         .title = Text::tr("Refresh Prefabs"),
         .help = Text::tr("Takes each prefab file as it is now, but for those with unsaved edits. -discard drops "
                          "the edits of one. With -skip 1, one that cannot be taken is no error."),
         .parameters = {textField("discard").option().optional(), flagField("skip", {}).option().optional(false)}},
        wholeOrNot(editor, refreshInstances));
    editor.addEdit({.id = "instance relink",
                    .title = Text::tr("Change Prefab"),
                    .help = Text::tr("Links copies to another prefab file, which they follow at once."),
                    .parameters = {idsField(), prefab}},
                   wholeOrNot(editor, relinkInstances));
    editor.addEdit(
        {.id = "instance detach",
         .title = Text::tr("Detach"),
         .help = Text::tr("Turns linked copies into plain cells and groups, and returns the ids of the groups."),
         .parameters = {idsField()}},
        detachInstances);
}

} // namespace

void addInstanceCommands(Editor& editor) {
    addLinkingCommands(editor);
    editor.addEdit({.id = "instance set",
                    .title = Text::tr("Rename"),
                    .help = Text::tr("Changes one or a list of them."),
                    .parameters = withOptions<Instance>({idsField()})},
                   setObjects<Instance>);
    editor.addEdit(
        {.id = "instance open",
         .title = Text::tr("Edit Prefab"),
         .help = Text::tr("From now on, each edit of this copy goes to the prefab and all its copies. Saving "
                          "the level writes the prefab's file."),
         .parameters = {idField()}},
        openInstance);
    editor.addEdit({.id = "instance close",
                    .title = Text::tr("Finish Prefab"),
                    .help = Text::tr("Edits of a copy are its own overrides again.")},
                   closeInstance);
    editor.addEdit({.id = "instance apply",
                    .title = Text::tr("Apply Overrides to Prefab"),
                    .help = Text::tr("Makes the prefab as this copy is, so that all its copies follow."),
                    .parameters = {idField()}},
                   wholeOrNot(editor, applyOverrides));
    editor.addEdit({.id = "instance revert",
                    .title = Text::tr("Revert Overrides"),
                    .help = Text::tr("Makes linked copies, or single members of them, as their prefab has them."),
                    .parameters = {idsField()}},
                   wholeOrNot(editor, revertOverrides));
    addObjectQueries<Instance>(editor, "instance", {}, Text::tr("The ids of them all."));
    editor.addQuery(
        "instance get",
        Text::tr("A dict of a linked copy's name, prefab, area and turn, and whether its prefab has unsaved edits."),
        {idField()}, describeInstance);
    editor.addQuery("instance overrides",
                    Text::tr("A dict of how a copy differs from its prefab: the changed properties of each member, the "
                             "added objects, the number removed, and the cells."),
                    {idField()}, describeOverrides);
    addPrefabMenu(editor);
}

Result<> shareEditOfOpenInstance(const Editor& editor, World& world, const EditTrace& edit) {
    const ObjectId id = world.editing().openInstance;
    if (!edit.before || id != edit.before->editing().openInstance) {
        return {};
    }
    if (!world.find<Instance>(id)) {
        world.changeEditing().openInstance = 0;
        return {};
    }
    Pieces pieces;
    const Result<std::optional<QString>> text = prefabAfterEdit(*edit.before, world, id, pieces);
    CORBEL_TRY(text);
    if (!*text) {
        return {};
    }
    return takeEditedPrefab(world, QString(world.find<Instance>(id)->prefab), **text, editor.document.folder());
}

} // namespace corbel
