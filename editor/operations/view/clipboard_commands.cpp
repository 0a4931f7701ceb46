// Copy, cut, turn and mirror on the selection, and prefab files. Pasting is a gesture: tools/paste.cpp.
#include "core/text.h"
#include "document/kind_editing.h"
#include "formats/files.h"
#include "operations/objects.h"
#include "operations/operations.h"
#include "operations/pieces.h"

namespace corbel {

namespace {

/// The selected objects, and those in the selected cells.
std::vector<ObjectId> carriedObjects(const Editor& editor) {
    const World& world = editor.world();
    const Selection& selection = editor.document.selection();
    std::vector<ObjectId> ids = withDescendants(world, selection.objects);
    std::erase_if(ids, [&](ObjectId id) { return anchorOf(world, id) == Anchor::Cells; });
    std::ranges::copy(contentsOf(world, selection.cells), std::back_inserter(ids));
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

Result<QByteArray> selectionAsPrefab(const Editor& editor, bool isCut = false) {
    const Region& cells = editor.document.selection().cells;
    if (cells.empty() && carriedObjects(editor).empty()) {
        return fail(Text::tr("Select some cells or objects first."));
    }
    Piece piece = liftPiece(editor.world(), cells, carriedObjects(editor));
    piece.origin.wasCut = isCut;
    return writePrefab(piece);
}

Result<Value> copy(Editor& editor, bool isCut) {
    return selectionAsPrefab(editor, isCut).map([&](const QByteArray& prefab) {
        editor.clipboard = QString::fromUtf8(prefab);
        Q_EMIT editor.viewChanged();
        return Value();
    });
}

/// Turning again starts over from the level as it was before the first turn, so the neighbours that a long piece
/// covers on its way round come back.
class SelectionTurner {
public:
    explicit SelectionTurner(Editor& editor) : editor_(editor) {}

    Result<Value> apply(bool mirror) {
        Document& document = editor_.document;
        const Selection selection = document.selection();
        if (selection.cells.empty()) {
            return turnObjects(selection.objects, mirror);
        }
        const bool again = result_ && !document.midEdit() && *result_ == document.world() &&
                           selection.cells == resultCells_ && document.history().position() == position_ + 1;
        const Turn before = again ? turn_ : Turn{};
        if (again) {
            document.goToStep(position_);
        }
        turn_ = mirror ? before.thenMirror() : before.thenQuarter();
        position_ = document.history().position();
        const Result<Value> cells = editor_.runAll(
            turn_.mirrored ? Text::tr("Mirror") : Text::tr("Turn"),
            {{"cells turn",
              {{"area", document.selection().cells}, {"quarters", turn_.quarters}, {"mirror", turn_.mirrored}}}});
        CORBEL_TRY(cells);
        result_ = document.world();
        resultCells_ = cells->area();
        document.select({resultCells_});
        return {};
    }

private:
    Result<Value> turnObjects(const std::vector<ObjectId>& ids, bool mirror) {
        std::vector<Call> calls;
        List others;
        for (const ObjectId id : ids) {
            visitWithEditing(editor_.world(), id, [&](const auto& editing, const auto& object) {
                if (editing.turnCall) {
                    calls.push_back(editing.turnCall(object, mirror));
                } else {
                    others.emplace_back(id);
                }
            });
        }
        if (!others.empty()) {
            if (mirror) {
                calls.push_back(Call{"object mirror", {{"ids", others}}});
            } else {
                calls.push_back(Call{"object turn", {{"ids", others}, {"degrees", -90.0}}});
            }
        }
        if (calls.empty()) {
            return fail(Text::tr("Select some cells or objects first."));
        }
        return editor_.runAll(Text::tr("Turn"), calls);
    }

    Editor& editor_;
    Turn turn_;
    int position_ = 0;
    std::optional<World> result_;
    Region resultCells_;
};

} // namespace

void addClipboardCommands(Editor& editor) {
    editor.commands.add({.id = "edit cut",
                         .title = Text::tr("Cut"),
                         .help = Text::tr("Copies the selection, then fills its cells and deletes its objects."),
                         .menu = "edit/clipboard",
                         .key = "Ctrl+X",
                         .scope = KeyScope::View,
                         .run = [&editor](const Arguments&) -> Result<Value> {
                             CORBEL_TRY(copy(editor, true));
                             return editor.runAll(Text::tr("Cut"),
                                                  {{"object delete", {{"ids", listOf(carriedObjects(editor))}}},
                                                   {"cells solid", {{"area", editor.document.selection().cells}}}});
                         }});
    editor.commands.add(
        {.id = "edit copy",
         .title = Text::tr("Copy"),
         .help = Text::tr("Copies the selected cells with all that is in them, and the selected objects."),
         .menu = "edit/clipboard",
         .key = "Ctrl+C",
         .scope = KeyScope::View,
         .run = [&editor](const Arguments&) { return copy(editor, false); }});
    const auto turner = std::make_shared<SelectionTurner>(editor);
    editor.commands.add({.id = "edit turn",
                         .title = Text::tr("Turn 90°"),
                         .help = Text::tr("Turns the selection, or the ghost being pasted, a quarter clockwise."),
                         .menu = "edit/turn",
                         .key = "R",
                         .scope = KeyScope::View,
                         .run = [turner](const Arguments&) { return turner->apply(false); }});
    editor.commands.add({.id = "edit mirror",
                         .title = Text::tr("Mirror"),
                         .help = Text::tr("Mirrors the selection, or the ghost being pasted, east to west."),
                         .menu = "edit/turn",
                         .key = "X",
                         .scope = KeyScope::View,
                         .run = [turner](const Arguments&) { return turner->apply(true); }});
    editor.commands.add(
        {.id = "prefab save",
         .title = Text::tr("Save Selection as Prefab…"),
         .help = Text::tr("Saves the selection as a file to paste from later."),
         .parameters = {fileField(Text::tr("Corbel prefabs"), FieldType::FileToSave, "cprefab"), replaceField()},
         .capability = Capability::File,
         .menu = "edit/prefab",
         .enabled = [&editor] { return !editor.document.selection().empty(); },
         .run = [&editor](const Arguments& arguments) -> Result<Value> {
             CORBEL_TRY(selectionAsPrefab(editor).and_then([&](const QByteArray& prefab) {
                 return writeOutput(outputOf(arguments, editor.document.path()), prefab + '\n');
             }));
             Q_EMIT editor.assetsChanged();
             return {};
         }});
    editor.commands.add({.id = "prefab load",
                         .help = Text::tr("Puts a prefab file on the clipboard, and returns its text for piece put."),
                         .parameters = {fileField(Text::tr("Corbel prefabs"), FieldType::FileToOpen, "cprefab")},
                         .capability = Capability::File,
                         .run = [&editor](const Arguments& arguments) {
                             return loadPrefab(arguments["path"].text()).map([&](const Piece& piece) {
                                 editor.clipboard = QString::fromUtf8(writePrefab(piece));
                                 return Value(editor.clipboard);
                             });
                         }});
}

} // namespace corbel
