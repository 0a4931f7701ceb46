// The menu items that make, edit and detach linked prefabs.
#include "objects/instance_commands.h"
#include "operations/files/instance_files.h"
#include "operations/objects.h"
#include "operations/pieces.h"
#include "operations/view/clipboard_commands.h"
#include "prefabs/instance_cells.h"
#include "prefabs/instance_members.h"

#include <QFileInfo>

namespace corbel {

namespace {

/// The selected copy, or else the innermost one that the selected object or cells belong to. 0 if there is none.
ObjectId meantInstance(const Editor& editor) {
    const World& world = editor.world();
    const Selection& selection = editor.document.selection();
    if (!selection.objects.empty()) {
        const ObjectId id = selection.objects[0];
        const std::vector<ObjectId> around = instancesAround(world, id);
        if (world.find<Instance>(id)) {
            return id;
        }
        return around.empty() ? 0 : around[0];
    }
    ObjectId found = 0;
    for (const Instance& instance : world.all<Instance>()) {
        if (!selection.cells.empty() && instance.area.contains(selection.cells.bounds())) {
            found = instance.id;
        }
    }
    return found;
}

Result<Value> makeLinkedPrefab(Editor& editor, const Arguments& arguments) {
    const Selection whole = wholeSelection(editor);
    const CellPos corner = boundsOfPiece(editor.world(), whole.cells, whole.objects).origin();
    CORBEL_TRY(saveSelectionAsPrefab(editor, arguments));
    const QString path =
        prefabPathFrom(editor.document.folder(), QFileInfo(arguments["path"].text()).absoluteFilePath());
    const Call takeFile{"instance refresh", {{"discard", path}, {"skip", true}}};
    const Call adopt{"instance adopt", {{"prefab", path}, {"x", corner.x}, {"z", corner.z}}};
    return editor.runAll(Text::tr("Make Linked Prefab"), {takeFile, adopt}).map([&](const Value& id) {
        editor.document.select({.objects = {id.id()}});
        return id;
    });
}

} // namespace

void addPrefabMenu(Editor& editor) {
    editor.commands.add(
        {.id = "prefab link",
         .title = Text::tr("Make Linked Prefab…"),
         .help = Text::tr("Saves the selection as a prefab file, and makes it the first linked copy of that."),
         .parameters = {fileField(Text::tr("Corbel prefabs"), FieldType::FileToSave, "cprefab"), replaceField()},
         .capability = Capability::File,
         .menu = "edit/prefab",
         .enabled = [&editor] { return !editor.document.selection().empty(); },
         .run = std::bind_front(makeLinkedPrefab, std::ref(editor))});

    const auto add = [&editor](Command command, std::function<Result<Value>(ObjectId)> act) {
        command.menu = "edit/prefab";
        command.enabled = [&editor] { return meantInstance(editor) != 0; };
        command.run = [&editor, act = std::move(act)](const Arguments&) -> Result<Value> {
            const ObjectId id = meantInstance(editor);
            if (id == 0) {
                return fail(Text::tr("Select a linked prefab first."));
            }
            return act(id);
        };
        editor.commands.add(std::move(command));
    };
    add({.id = "prefab edit",
         .title = Text::tr("Edit Prefab"),
         .help = Text::tr("Opens the selected copy, so that all copies follow what you do to it."),
         .key = "Ctrl+E"},
        [&editor](ObjectId id) {
            if (editor.document.selection().has(id)) {
                editor.document.select({});
            }
            return editor.run({"instance open", {{"id", id}}});
        });
    editor.commands.add({.id = "prefab finish",
                         .title = Text::tr("Finish Prefab"),
                         .help = Text::tr("Edits of a copy are its own overrides again."),
                         .menu = "edit/prefab",
                         .key = "Ctrl+Shift+E",
                         .enabled = [&editor] { return editor.world().editing().openInstance != 0; },
                         .run = [&editor](const Arguments&) { return editor.run({"instance close"}); }});
    add({.id = "prefab apply",
         .title = Text::tr("Apply Overrides to Prefab"),
         .help = Text::tr("Makes the prefab as this copy is, so that all its copies follow.")},
        [&editor](ObjectId id) {
            return editor.run({"instance apply", {{"id", id}}});
        });
    add({.id = "prefab revert",
         .title = Text::tr("Revert Overrides"),
         .help = Text::tr("Makes the selected copies, or members of them, as their prefab has them.")},
        [&editor](ObjectId id) {
            const std::vector<ObjectId>& selected = editor.document.selection().objects;
            return editor.run({"instance revert", {{"ids", listOf(selected.empty() ? std::vector{id} : selected)}}});
        });
    add({.id = "prefab detach",
         .title = Text::tr("Detach from Prefab"),
         .help = Text::tr("Turns the selected copies into plain cells and groups.")},
        [&editor](ObjectId id) {
            const std::vector<ObjectId> selected = selectedOfKind<Instance>(editor);
            return runAndSelect(editor,
                                {"instance detach", {{"ids", listOf(selected.empty() ? std::vector{id} : selected)}}});
        });
}

} // namespace corbel
