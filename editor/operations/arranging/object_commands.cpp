// The `object` commands that delete, copy, name, lock and nest objects of any kind.
#include "document/kind_editing.h"
#include "operations/arranging/parenting.h"
#include "operations/objects.h"
#include "operations/operations.h"
#include "prefabs/instance_cells.h"
#include "prefabs/instance_members.h"
#include "world/objects/layers.h"

namespace corbel {

namespace {

Result<Value> deleteObjects(World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> ids = idsFrom(world, arguments["ids"]);
    CORBEL_TRY(ids);
    CORBEL_TRY(removeObjects(world, *ids));
    return {};
}

/// The copies of those that were asked for get the first ids, in their order.
Result<Value> cloneObjects(World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> given = idsFrom(world, arguments["ids"]);
    CORBEL_TRY(given);
    const std::vector<ObjectId> asked = movableAmong(world, *given);
    const std::vector<ObjectId> originals = copiedWith(world, asked);
    CORBEL_TRY(checkRoomForCopies(world, world, originals));
    std::map<ObjectId, ObjectId> copies;
    for (const ObjectId id : originals) {
        world.visitObject(id, [&](auto copy) {
            copy.id = 0;
            copies[id] = world.put(std::move(copy));
        });
    }
    settleCopies(world, copies, true);
    std::vector<ObjectId> made;
    std::ranges::transform(asked, std::back_inserter(made), [&](ObjectId id) { return copies.at(id); });
    noteCoveredCells(world, made, world); // Each lies on its original, which comes back when it moves off.
    return listOf(made);
}

Result<Value> describeBounds(const Editor& editor, const World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> ids = idsFrom(world, arguments["ids"]);
    CORBEL_TRY(ids);
    const Box box = boundsOf(editor, world, *ids, Fit::Exact);
    if (box.empty()) {
        return {};
    }
    constexpr double precision = 1e5; // Meshes are floats, whose last digits are noise.
    const auto tidied = [](const Vec3& corner) { return glm::round(corner * precision) / precision + 0.0; };
    return numbersOf({tidied(box.min), tidied(box.max)});
}

/// For an edit that changes the header of each of the argument "ids".
Editor::EditHandler onHeaders(std::function<void(Object&, const Arguments&)> change) {
    return [change = std::move(change)](World& world, const Arguments& arguments) {
        return idsFrom(world, arguments["ids"]).map([&](const std::vector<ObjectId>& ids) {
            for (const ObjectId id : ids) {
                world.changeObject(id, [&](Object& object) { change(object, arguments); });
            }
            return Value();
        });
    };
}

Result<Value> reparentObjects(World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> ids = idsFrom(world, arguments["ids"]);
    CORBEL_TRY(ids);
    CORBEL_TRY(reparent(world, *ids, arguments["parent"].id()));
    return {};
}

Result<Value> describeState(const World& world, const Arguments& arguments) {
    const ObjectId id = arguments["id"].id();
    if (!world.contains(id)) {
        return fail(noSuchObject(id));
    }
    return List{"layer",  layerOf(world, id),  "hidden",  isHidden(world, id),
                "locked", isLocked(world, id), "omitted", isOmitted(world, id)};
}

void addFamilyCommands(Editor& editor) {
    editor.addEdit(
        {.id = "object reparent",
         .title = Text::tr("Change Parent"),
         .help = Text::tr("Moves objects into a group, a repeat, a linked prefab or a layer, or onto an entity "
                          "that they then ride on. With 0 they have no parent."),
         .parameters = {idsField(), idField("parent")}},
        reparentObjects);
    editor.addQuery("object parent", Text::tr("The id of what an object is in or rides on, or nothing."), {idField()},
                    [](const World& world, const Arguments& arguments) -> Result<Value> {
                        const Object* object = world.header(arguments["id"].id());
                        if (!object) {
                            return fail(noSuchObject(arguments["id"].id()));
                        }
                        return object->parent == 0 ? Value() : Value(object->parent);
                    });
    editor.addQuery("object children", Text::tr("The ids of what is directly in an object, or rides on it."),
                    {idField()}, [](const World& world, const Arguments& arguments) {
                        return idsFrom(world, List{arguments["id"]}).map([&](const std::vector<ObjectId>& ids) {
                            return Value(listOf(world.childrenOf(ids[0])));
                        });
                    });
}

} // namespace

void addObjectCommands(Editor& editor) {
    forEachKindEditing([&](const auto& editing) { editing.addCommands(editor); });
    addTransformCommands(editor);
    addFamilyCommands(editor);
    editor.addEdit({.id = "object delete",
                    .title = Text::tr("Delete"),
                    .help = Text::tr("Deletes objects. A shape is forgotten, and its cells stay."),
                    .parameters = {idsField()}},
                   deleteObjects);
    editor.addEdit({.id = "object clone",
                    .title = Text::tr("Clone"),
                    .help = Text::tr("Copies objects in place, and returns the new ids."),
                    .parameters = {idsField()}},
                   cloneObjects);
    editor.addEdit(
        {.id = "object rename",
         .title = Text::tr("Rename"),
         .help = Text::tr("Names objects of any kind."),
         .parameters = {idsField(), textField("name")}},
        onHeaders([](Object& object, const Arguments& arguments) { object.name = arguments["name"].text(); }));
    editor.addEdit(
        {.id = "object lock",
         .title = Text::tr("Change Lock"),
         .help = Text::tr("Locks objects or layers, or with 0 unlocks them. What is locked cannot be selected, "
                          "but scripts can change it."),
         .parameters = {idsField(), flagField("locked", {}).optional(true)}},
        onHeaders([](Object& object, const Arguments& arguments) { object.locked = arguments["locked"].flag(); }));
    editor.addQuery(
        "object state",
        Text::tr("A dict of an object's layer, and whether it is hidden, locked, and omitted from the game."),
        {idField()}, describeState);
    editor.addQuery("object bounds",
                    Text::tr("X Y Z X Y Z: the least and the greatest corner of what is drawn for these objects."),
                    {idsField()}, std::bind_front(describeBounds, std::cref(editor)));
    Field firstId = idField();
    firstId.min = 1;
    firstId.max = static_cast<double>(idLimit) / 2; // The rest are for those that come after.
    editor.addEdit({.id = "object next-id",
                    .title = Text::tr("Choose Ids"),
                    .help = Text::tr("Has the objects that the rest of this script makes take the free ids from this "
                                     "one on, in place of random ones."),
                    .parameters = {firstId}},
                   [&editor](World& world, const Arguments& arguments) {
                       world.setNextId(arguments["id"].id());
                       editor.document.leapAfterThisStep();
                       return Value();
                   });
}

} // namespace corbel
