// Copy, cut, turn and mirror on the selection, and prefab files. Pasting is a gesture: tools/paste.cpp.
#include "operations/view/clipboard_commands.h"
#include "core/text.h"
#include "document/kind_editing.h"
#include "formats/files.h"
#include "operations/files/instance_files.h"
#include "operations/objects.h"
#include "operations/operations.h"
#include "operations/pieces.h"
#include "prefabs/instance_cells.h"

namespace corbel {

namespace {

Result<Piece> selectionAsPiece(const Editor& editor) {
    const Selection whole = wholeSelection(editor);
    if (whole.empty()) {
        return fail(Text::tr("Select some cells or objects first."));
    }
    return liftPiece(editor.world(), whole.cells, whole.objects);
}

Result<Value> copy(Editor& editor, bool isCut) {
    return selectionAsPiece(editor).map([&](Piece piece) {
        piece.origin.wasCut = isCut;
        editor.clipboard = QString::fromUtf8(writePrefab(piece));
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

Selection wholeSelection(const Editor& editor) {
    const World& world = editor.world();
    const Selection& selection = editor.document.selection();
    std::vector<ObjectId> ids = copiedWith(world, selection.objects);
    std::ranges::copy(contentsOf(world, selection.cells), std::back_inserter(ids));
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return {selection.cells.united(cellsHeldAmong(world, selection.objects)), ids};
}

Result<Piece> saveSelectionAsPrefab(Editor& editor, const Arguments& arguments) {
    Result<Piece> piece = selectionAsPiece(editor).map(withoutEditMarks);
    CORBEL_TRY(piece);
    const QByteArray prefab = writePrefab(*piece);
    const QString file = QFileInfo(arguments["path"].text()).absoluteFilePath();
    CORBEL_TRY(checkHoldsNotItself(editor, prefabPathFrom(editor.document.folder(), file), QString::fromUtf8(prefab)));
    CORBEL_TRY(writeOutput(outputOf(arguments, editor.document.path()), prefab + '\n'));
    Q_EMIT editor.assetsChanged();
    return piece;
}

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
                                                  {{"object delete", {{"ids", listOf(wholeSelection(editor).objects)}}},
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
             return saveSelectionAsPrefab(editor, arguments).map([](const Piece&) { return Value(); });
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
