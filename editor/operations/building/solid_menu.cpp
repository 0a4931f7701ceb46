// The menu items for solids, which act on the selection and on the face under the pointer.

#include "game/scripting/entity_classes.h"
#include "operations/building/builder_commands.h"
#include "operations/view/target.h"
#include "world/objects/layers.h"

namespace corbel {

namespace {

std::vector<ObjectId> selectedSolids(const Editor& editor) {
    std::vector<ObjectId> ids = withDescendants(editor.world(), editor.document.selection().objects);
    std::erase_if(ids, [&](ObjectId id) { return !editor.world().find<Solid>(id); });
    return ids;
}

/// What is hidden or locked is spared.
Result<Value> subtractSelection(Editor& editor) {
    const World& world = editor.world();
    const std::vector<ObjectId> cutters = selectedSolids(editor);
    std::vector<Block> holes;
    for (const ObjectId id : cutters) {
        addBlock(holes, world.find<Solid>(id)->block());
    }
    std::vector<ObjectId> touched;
    for (const std::shared_ptr<const Body>& body : editor.masonryOf(world).bodies()) {
        const ObjectId id = body->owner;
        const Solid* solid = body->reach.overlaps(boxAround(holes)) ? world.find<Solid>(id) : nullptr;
        const auto cutsIt = [&](const Block& hole) { return solid->block()->overlaps(hole); };
        if (solid && std::ranges::count(cutters, id) == 0 && !isLocked(world, id) && !isHidden(world, id) &&
            std::ranges::any_of(holes, cutsIt)) {
            touched.push_back(id);
        }
    }
    if (touched.empty()) {
        return fail(
            Text::tr("The selected solids overlap no other solid. To cut a wall or rock, use the Opening tool."));
    }
    return runAndSelect(editor, {"solid subtract", {{"ids", listOf(touched)}, {"cutters", listOf(cutters)}}});
}

/// The face that was clicked with the Solid tool.
std::optional<Arguments> chosenFace(const Editor& editor) {
    const Selection& selection = editor.document.selection();
    if (selection.side < 0 || selection.objects.size() != 1 || !editor.world().find<Solid>(selection.objects[0])) {
        return std::nullopt;
    }
    return Arguments{{"id", selection.objects[0]}, {"face", selection.side}};
}

std::optional<Arguments> aimedFace(const Editor& editor) {
    const std::optional<SurfaceHit>& hit = editor.aim.surface;
    if (!hit || !hit->facet || hit->facet->cutBy != 0 || !editor.world().find<Solid>(hit->owner)) {
        return std::nullopt;
    }
    return Arguments{{"id", hit->owner}, {"face", hit->facet->slot}};
}

Result<Value> fitAimedFace(Editor& editor) {
    const std::optional<Arguments> face = aimedFace(editor) ? aimedFace(editor) : chosenFace(editor);
    if (!face) {
        return fail(Text::tr("Point at a face of a solid first."));
    }
    return editor.run({"solid fit", *face});
}

/// The face that is wrapped onto becomes the chosen one, so that the next can carry on from it.
Result<Value> wrapOntoAimedFace(Editor& editor) {
    const std::optional<Arguments> from = chosenFace(editor);
    std::optional<Arguments> onto = aimedFace(editor);
    if (!from || !onto) {
        return fail(Text::tr("Click a face with the Solid tool, then point at the next face."));
    }
    onto->set("from", (*from)["id"]);
    onto->set("from-face", (*from)["face"]);
    return editor.run({"solid wrap", *onto}).map([&](const Value& result) {
        editor.document.select({.objects = {(*onto)["id"].id()}, .side = (*onto)["face"].integer()});
        return result;
    });
}

} // namespace

void addSolidMenu(Editor& editor) {
    const auto hasSolids = [&editor] { return !selectedSolids(editor).empty(); };
    editor.commands.add(
        {.id = "build subtract",
         .title = Text::tr("Subtract"),
         .help = Text::tr("Cuts the selected solids out of the solids that they overlap, and removes them."),
         .menu = "build/solids",
         .key = "Ctrl+Shift+K",
         .scope = KeyScope::View,
         .enabled = hasSolids,
         .run = [&editor](const Arguments&) { return subtractSelection(editor); }});
    editor.commands.add({.id = "build hollow",
                         .title = Text::tr("Hollow…"),
                         .help = Text::tr("Leaves only the walls of the selected solids."),
                         .parameters = {editor.commands.find("solid hollow")->parameters[1]},
                         .menu = "build/solids",
                         .enabled = hasSolids,
                         .suggest =
                             [] {
                                 return Arguments{{"thickness", coarseStep}};
                             },
                         .run =
                             [&editor](Arguments arguments) {
                                 arguments.set("ids", listOf(selectedSolids(editor)));
                                 return runAndSelect(editor, {"solid hollow", arguments});
                             }});
    const Field classField =
        titledChoiceField("class", Text::tr("Class"),
                          {{"door", classText("Door")}, {"lift", classText("Lift")}, {"switch", classText("Switch")}});
    editor.commands.add({.id = "build entity",
                         .title = Text::tr("Make Door, Lift or Switch…"),
                         .help = Text::tr("Makes the selected solids one entity, which they move with in the game."),
                         .parameters = {classField},
                         .menu = "build/solids",
                         .enabled = hasSolids,
                         .run = [&editor](Arguments arguments) {
                             arguments.set("ids", listOf(selectedSolids(editor)));
                             return runAndSelect(editor, {"solid entity", arguments});
                         }});
    editor.commands.add(
        {.id = "build convert",
         .title = Text::tr("Turn into Solids"),
         .help = Text::tr("Puts plain solids in the place of the selected walls, roofs and shapes."),
         .menu = "build/solids",
         .enabled = [&editor] { return !editor.document.selection().objects.empty(); },
         .run =
             [&editor](const Arguments&) {
                 return runAndSelect(editor, {"solid convert", {{"ids", listOf(editor.document.selection().objects)}}});
             }});
    editor.commands.add(
        {.id = "build fit",
         .title = Text::tr("Fit Material"),
         .help = Text::tr("Has the image cover the face of a solid that is under the pointer just once."),
         .menu = "build/faces",
         .key = "Ctrl+Shift+F",
         .scope = KeyScope::View,
         .run = [&editor](const Arguments&) { return fitAimedFace(editor); }});
    editor.commands.add(
        {.id = "build wrap",
         .title = Text::tr("Wrap Material"),
         .help = Text::tr("Carries the material of the chosen face of a solid on to the face under the pointer."),
         .menu = "build/faces",
         .key = "Ctrl+Shift+T",
         .scope = KeyScope::View,
         .run = [&editor](const Arguments&) { return wrapOntoAimedFace(editor); }});
}

} // namespace corbel
