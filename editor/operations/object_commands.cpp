// The `object` commands, which take objects of any kind.

#include "document/kind_editing.h"
#include "operations/objects.h"
#include "operations/operations.h"

namespace corbel {

namespace {

using ObjectsEdit = std::function<Value(World&, const std::vector<ObjectId>&, const Arguments&)>;

/// Checks the argument "ids", and leaves out those that go along with another of them anyway.
Editor::EditHandler onOutermost(ObjectsEdit edit) {
    return [edit = std::move(edit)](World& world, const Arguments& arguments) {
        return idsFrom(world, arguments["ids"]).map([&](const std::vector<ObjectId>& ids) {
            return edit(world, outermostOf(world, ids), arguments);
        });
    };
}

Value deleteObjects(World& world, const std::vector<ObjectId>& ids, const Arguments& /*arguments*/) {
    world.remove(withDescendants(world, ids));
    removeEmptyParents(world);
    return {};
}

Value moveObjects(World& world, const std::vector<ObjectId>& ids, const Arguments& arguments) {
    transformObjects(world, ids, Motion::by(arguments["by"].triple()));
    return {};
}

void changeAboutPivots(World& world, const std::vector<ObjectId>& ids, const glm::dmat3& change) {
    for (const ObjectId id : ids) {
        transformObjects(world, {id}, Motion::about(pivotOf(world, id), change));
    }
}

Value turnObjects(World& world, const std::vector<ObjectId>& ids, const Arguments& arguments) {
    changeAboutPivots(world, ids, rotationAbout({0, 1, 0}, arguments["degrees"].number()));
    return {};
}

Value mirrorObjects(World& world, const std::vector<ObjectId>& ids, const Arguments& /*arguments*/) {
    changeAboutPivots(world, ids, {{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
    return {};
}

Value dropObjects(const Editor& editor, World& world, const std::vector<ObjectId>& ids,
                  const Arguments& /*arguments*/) {
    std::vector<ObjectId> falling = withDescendants(world, ids);
    std::ranges::sort(falling);
    const Surfaces& surfaces = editor.surfacesOf(world);
    for (const ObjectId id : ids) {
        const Vec3 pivot = pivotOf(world, id);
        std::optional<double> height = groundUnder(world, surfaces, pivot, falling);
        if (height) {
            visitWithEditing(world, id, [&](const auto& editing, const auto&) { *height += editing.dropHeight; });
            transformObjects(world, {id}, Motion::by({0, *height - pivot.y, 0}));
        }
    }
    return {};
}

/// The copies of those that were asked for get the first ids, in their order.
Result<Value> cloneObjects(World& world, const Arguments& arguments) {
    Result<std::vector<ObjectId>> asked = idsFrom(world, arguments["ids"]);
    CORBEL_TRY(asked);
    const auto staysWithCells = [&](ObjectId id) { return anchorOf(world, id) == Anchor::Cells; };
    std::erase_if(*asked, staysWithCells);
    std::vector<ObjectId> originals = withDescendants(world, *asked);
    std::erase_if(originals, staysWithCells);
    CORBEL_TRY(checkRoomForCopies(world, world, originals));

    std::map<ObjectId, ObjectId> copies;
    for (const ObjectId id : originals) {
        world.visitObject(id, [&](auto copy) {
            copy.id = 0;
            copies[id] = world.put(std::move(copy));
        });
    }
    relinkCopies(world, copies, true);
    List made;
    std::ranges::transform(*asked, std::back_inserter(made), [&](ObjectId id) { return copies.at(id); });
    return made;
}

/// About the argument "about", or else the middle of their bounds.
Result<Value> changeAsOne(const Editor& editor, World& world, const Arguments& arguments, const glm::dmat3& change,
                          bool reshapes) {
    const Result<std::vector<ObjectId>> ids = idsFrom(world, arguments["ids"]);
    CORBEL_TRY(ids);
    if (ids->empty()) {
        return {};
    }
    const Vec3 centre = arguments.has("about") ? arguments["about"].triple()
                                               : snapped(boundsOf(editor, world, *ids, Fit::Exact).centre());
    Motion motion = Motion::about(centre, change);
    motion.reshapes = reshapes;
    transformObjects(world, *ids, motion);
    return {};
}

Result<Value> rotateObjects(const Editor& editor, World& world, const Arguments& arguments) {
    const Vec3 axis(arguments["axis"] == "x", arguments["axis"] == "y", arguments["axis"] == "z");
    return changeAsOne(editor, world, arguments, rotationAbout(axis, arguments["degrees"].number()), false);
}

Result<Value> scaleObjects(const Editor& editor, World& world, const Arguments& arguments) {
    const Vec3& by = arguments["by"].triple();
    if (glm::any(glm::lessThan(glm::abs(by), Vec3(smallestScale)))) {
        return fail(Text::tr("A stretch must be at least %1 along each axis.").arg(smallestScale));
    }
    return changeAsOne(editor, world, arguments, {{by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}}, true);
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

void addTransformCommands(Editor& editor) {
    const Field about = typedField("about", {}, FieldType::Point).option().optional();
    Field scale = placementField("stretch");
    scale.name = "by";
    editor.addEdit({.id = "object move",
                    .title = Text::tr("Move"),
                    .help = Text::tr("Moves objects by an offset. A shape stays with its cells, here and in the "
                                     "commands that turn, scale and clone."),
                    .parameters = {idsField(), typedField("by", Text::tr("By"), FieldType::Point)}},
                   onOutermost(moveObjects));
    editor.addEdit({.id = "object turn",
                    .title = Text::tr("Turn"),
                    .help = Text::tr("Turns objects about the upright through each."),
                    .parameters = {idsField(), angleField("degrees", Text::tr("By"))}},
                   onOutermost(turnObjects));
    editor.addEdit(
        {.id = "object mirror",
         .title = Text::tr("Mirror"),
         .help = Text::tr("Mirrors each object east to west where it stands. A model is only turned to suit."),
         .parameters = {idsField()}},
        onOutermost(mirrorObjects));
    editor.addEdit({.id = "object rotate",
                    .title = Text::tr("Rotate"),
                    .help = Text::tr("Turns objects as one about an axis of the level, through the middle of their "
                                     "bounds unless -about says otherwise."),
                    .parameters = {idsField(), choiceField("axis", {}, {"x", "y", "z"}),
                                   angleField("degrees", Text::tr("By")), about}},
                   std::bind_front(rotateObjects, std::cref(editor)));
    editor.addEdit({.id = "object scale",
                    .title = Text::tr("Scale"),
                    .help = Text::tr("Scales objects as one along the axes of the level, from the middle of their "
                                     "bounds unless -about says otherwise. A negative scale mirrors."),
                    .parameters = {idsField(), scale, about}},
                   std::bind_front(scaleObjects, std::cref(editor)));
    editor.addEdit(
        {.id = "object drop",
         .title = Text::tr("Drop to Floor"),
         .help = Text::tr("Stands objects on the floor, the patch or the prop under them, and lights just above it."),
         .parameters = {idsField()}},
        onOutermost(std::bind_front(dropObjects, std::cref(editor))));
}

} // namespace

void addObjectCommands(Editor& editor) {
    forEachKindEditing([&](const auto& editing) { editing.addCommands(editor); });
    addTransformCommands(editor);
    editor.addEdit({.id = "object delete",
                    .title = Text::tr("Delete"),
                    .help = Text::tr("Deletes objects. A shape is forgotten, and its cells stay."),
                    .parameters = {idsField()}},
                   onOutermost(deleteObjects));
    editor.addEdit({.id = "object clone",
                    .title = Text::tr("Clone"),
                    .help = Text::tr("Copies objects in place, and returns the new ids."),
                    .parameters = {idsField()}},
                   cloneObjects);
    editor.addQuery("object bounds",
                    Text::tr("X Y Z X Y Z: the least and the greatest corner of what is drawn for these objects."),
                    {idsField()}, std::bind_front(describeBounds, std::cref(editor)));
    editor.addQuery("object parent", Text::tr("The id of the group that an object is in, or nothing."), {idField()},
                    [](const World& world, const Arguments& arguments) -> Result<Value> {
                        const Object* object = world.header(arguments["id"].id());
                        if (!object) {
                            return fail(noSuchObject(arguments["id"].id()));
                        }
                        return object->parent == 0 ? Value() : Value(object->parent);
                    });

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
