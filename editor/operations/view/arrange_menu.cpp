// The Objects menu's typed transforms, and its items that line up, lock and mount the selection.
#include "game/scripting/entity_classes.h"
#include "operations/objects.h"
#include "operations/operations.h"

namespace corbel {

namespace {

std::vector<ObjectId> selectedMovables(const Editor& editor) {
    return movableAmong(editor.world(), editor.document.selection().objects);
}

/// A menu item that asks in a form for what an `object` command takes besides the objects. The form starts out with
/// `first`, and from then on as it was last left.
void addForm(Editor& editor, const std::string& verb, const QString& title, const QString& help, Arguments first) {
    const std::string id = "object " + verb;
    std::vector<Field> fields = editor.commands.find(id)->parameters;
    const bool takesPivot = std::ranges::count(fields, "about", &Field::name) > 0;
    std::erase_if(fields, [](const Field& field) { return field.name == "ids" || field.name == "about"; });
    const auto last = std::make_shared<Arguments>(std::move(first));
    const auto run = [&editor, id, takesPivot, last](Arguments arguments) -> Result<Value> {
        const std::vector<ObjectId> ids = selectedMovables(editor);
        if (ids.empty()) {
            return fail(Text::tr("Select an object first."));
        }
        *last = arguments;
        arguments.set("ids", listOf(ids));
        if (takesPivot) {
            arguments.set("about", sharedPivotOf(editor.world(), ids));
        }
        return editor.run({id, arguments});
    };
    editor.commands.add({.id = "arrange " + verb,
                         .title = title,
                         .help = help,
                         .parameters = fields,
                         .menu = "objects/transform",
                         .enabled = [&editor] { return !editor.document.selection().objects.empty(); },
                         .suggest = [last] { return *last; },
                         .run = run});
}

Result<Value> mountSelection(Editor& editor) {
    const World& world = editor.world();
    std::vector<ObjectId> riders = selectedMovables(editor);
    const auto isMover = [&](ObjectId id) { return classesOf(world)->of(world, id).body == BodyKind::Mover; };
    if (riders.size() < 2 || std::ranges::count_if(riders, isMover) != 1) {
        return fail(Text::tr("Select one lift or door, and what should ride on it."));
    }
    const ObjectId carrier = *std::ranges::find_if(riders, isMover);
    std::erase(riders, carrier);
    return editor.run({"object reparent", {{"ids", listOf(riders)}, {"parent", carrier}}});
}

Result<Value> unlockAll(Editor& editor) {
    List ids;
    editor.world().forEachObject([&](const Object& object) {
        if (object.locked) {
            ids.emplace_back(object.id);
        }
    });
    return editor.run({"object lock", {{"ids", ids}, {"locked", false}}});
}

} // namespace

void addArrangeMenu(Editor& editor) {
    addForm(editor, "move", Text::tr("Move By…"), Text::tr("Moves the selected objects by so many metres."),
            {{"by", Vec3()}});
    addForm(editor, "rotate", Text::tr("Rotate By…"), Text::tr("Turns the selected objects as one, about their pivot."),
            {{"axis", "y"}, {"degrees", 45.0}});
    addForm(editor, "scale", Text::tr("Scale By…"),
            Text::tr("Scales the selected objects as one, from their pivot. A negative scale mirrors."),
            {{"by", Vec3(1)}});
    addForm(editor, "align", Text::tr("Align…"),
            Text::tr("Brings one side, or the middle, of each selected object into line."),
            {{"axis", "x"}, {"side", "middle"}});
    addForm(editor, "distribute", Text::tr("Distribute…"),
            Text::tr("Spaces the selected objects evenly between the first and the last."), {{"axis", "x"}});
    const auto hasObjects = [&editor] { return !editor.document.selection().objects.empty(); };
    editor.commands.add({.id = "arrange ride",
                         .title = Text::tr("Ride on Lift or Door"),
                         .help = Text::tr("Fixes the other selected objects to the selected lift or door."),
                         .menu = "objects/group",
                         .enabled = hasObjects,
                         .run = [&editor](const Arguments&) { return mountSelection(editor); }});
    editor.commands.add({.id = "arrange lock",
                         .title = Text::tr("Lock"),
                         .help = Text::tr("Locks the selected objects, so that clicks pass through them."),
                         .menu = "select/lock",
                         .key = "Ctrl+Shift+L",
                         .scope = KeyScope::View,
                         .enabled = hasObjects,
                         .run = [&editor](const Arguments&) {
                             return editor.run({"object lock", {{"ids", listOf(editor.document.selection().objects)}}});
                         }});
    editor.commands.add({.id = "arrange unlock",
                         .title = Text::tr("Unlock All"),
                         .help = Text::tr("Unlocks every object and layer."),
                         .menu = "select/lock",

                         .run = [&editor](const Arguments&) { return unlockAll(editor); }});
}

} // namespace corbel
