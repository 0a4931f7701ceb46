// The Select menu, and the selection as scripts see it.
#include "core/text.h"
#include "operations/flood.h"
#include "operations/objects.h"
#include "operations/operations.h"

namespace corbel {

namespace {

Result<Value> select(Editor& editor, Selection selection) {
    editor.document.select(std::move(selection));
    return {};
}

Result<Value> selectConnected(Editor& editor) {
    const std::optional<Face> start = editor.aim.hit ? editor.aim.hit->face : editor.document.selection().face;
    if (!start) {
        return fail(Text::tr("Point at a floor, a ceiling or a wall first."));
    }
    std::vector<CellPos> cells;
    std::ranges::transform(floodFaces(editor.world(), *start), std::back_inserter(cells), &Face::cell);
    return select(editor, {Region(cells), {}, start});
}

/// The one under the pointer, or else the brush.
QString materialMeant(const Editor& editor) {
    if (!editor.aim.hit) {
        return editor.brush;
    }
    const Face& face = editor.aim.hit->face;
    const Finish* finish = finishOf(editor.world().cell(face.cell), face);
    if (finish) {
        return editor.world().materialName(finish->material);
    }
    return editor.brush;
}

} // namespace

void addSelectionCommands(Editor& editor) {
    const Document& document = editor.document;
    editor.commands.add({.id = "selection all",
                         .title = Text::tr("Select All"),
                         .help = Text::tr("Selects the rectangle around every open cell."),
                         .menu = "select/all",
                         .key = "Ctrl+A",
                         .scope = KeyScope::View,
                         .run = [&editor](const Arguments&) { return select(editor, {editor.world().openBounds()}); }});
    editor.commands.add({.id = "selection clear",
                         .title = Text::tr("Select Nothing"),
                         .help = Text::tr("Deselects all cells and objects."),
                         .menu = "select/all",
                         .key = "Ctrl+Shift+A",
                         .scope = KeyScope::View,
                         .run = [&editor](const Arguments&) { return select(editor, {}); }});
    editor.commands.add({.id = "selection connected",
                         .title = Text::tr("Select Connected Surface"),
                         .help = Text::tr("Selects the cells of the surface under the pointer, as far as it runs "
                                          "without a step or another material."),
                         .menu = "select/like",
                         .key = "U",
                         .scope = KeyScope::View,
                         .run = [&editor](const Arguments&) { return selectConnected(editor); }});
    editor.commands.add(
        {.id = "selection material",
         .title = Text::tr("Select by Material"),
         .help = Text::tr(
             "Selects every cell that shows a material: the one named, the one under the pointer, or else the brush."),
         .parameters = {materialField().optional()},
         .menu = "select/like",
         .key = "Shift+U",
         .scope = KeyScope::View,
         .run = [&editor](const Arguments& arguments) {
             const QString material = arguments.has("material") ? arguments["material"].text() : materialMeant(editor);
             return select(editor, {cellsShowing(editor.world(), material)});
         }});
    editor.commands.add({.id = "selection inside",
                         .title = Text::tr("Select Objects Inside"),
                         .help = Text::tr("Selects the objects that stand in the selected cells instead."),
                         .menu = "select/like",
                         .run = [&](const Arguments&) {
                             return select(editor, {.objects = objectsIn(editor.world(), document.selection().cells)});
                         }});
    editor.commands.add({.id = "selection set",
                         .help = Text::tr("Selects cells."),
                         .parameters = {areaField()},
                         .run = [&editor](const Arguments& arguments) -> Result<Value> {
                             CORBEL_TRY(checkInGrid(editor.world(), arguments["area"].area().bounds()));
                             return select(editor, {arguments["area"].area()});
                         }});
    editor.commands.add(
        {.id = "selection set-objects",
         .help = Text::tr("Selects objects."),
         .parameters = {idsField()},
         .run = [&editor](const Arguments& arguments) {
             return idsFrom(editor.world(), arguments["ids"]).and_then([&](const std::vector<ObjectId>& ids) {
                 return select(editor, {.objects = ids});
             });
         }});
    editor.addQuery("selection get", Text::tr("The selected cells, as a list of rectangles."), {},
                    [&document](const World&, const Arguments&) { return Value(document.selection().cells); });
    editor.addQuery(
        "selection objects", Text::tr("The ids of the selected objects."), {},
        [&document](const World&, const Arguments&) { return Value(listOf(document.selection().objects)); });
}

} // namespace corbel
