// The Select menu, and the selection as scripts see it.
#include "core/text.h"
#include "operations/flood.h"
#include "operations/objects.h"
#include "operations/operations.h"
#include "operations/view/target.h"
#include "world/objects/layers.h"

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

/// The text of an object's property. Empty if it has none of that name.
QString textOfProperty(const World& world, ObjectId id, std::string_view name) {
    QString text;
    world.visitObject(id, [&]<typename T>(const T& object) {
        for (const Property<T>& property : T::properties()) {
            if (property.text && property.field.name == name) {
                text = object.*property.text;
            }
        }
    });
    return text;
}

/// The objects that are not hidden and have one of these texts in a property.
std::vector<ObjectId> objectsWith(const World& world, std::string_view property, const QStringList& texts) {
    std::vector<ObjectId> ids;
    world.forEachObject([&](const Object& object) {
        const QString text = textOfProperty(world, object.id, property);
        if (!text.isEmpty() && texts.contains(text) && !isHidden(world, object.id)) {
            ids.push_back(object.id);
        }
    });
    return ids;
}

/// By the argument of the property's name, or else like the selected objects or the one under the pointer.
Result<Value> selectAlike(Editor& editor, const char* property, const Arguments& arguments) {
    QStringList texts;
    if (arguments.has(property)) {
        texts.append(arguments[property].text());
    } else {
        for (const ObjectId id : withDescendants(editor.world(), targetObjects(editor))) {
            texts.append(textOfProperty(editor.world(), id, property));
        }
        texts.removeDuplicates();
        texts.removeAll(QString());
    }
    if (texts.empty()) {
        return fail(Text::tr("Select or point at one that the others should be like."));
    }
    return select(editor, {.objects = objectsWith(editor.world(), property, texts)});
}

/// The one under the pointer, or else the brush.
QString materialMeant(const Editor& editor) {
    if (editor.aim.surface && !editor.aim.surface->material.isEmpty()) {
        return editor.aim.surface->material;
    }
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
    editor.commands.add({.id = "selection material",
                         .title = Text::tr("Select by Material"),
                         .help = Text::tr("Selects every cell and object that shows a material: the one named, the one "
                                          "under the pointer, or else the brush."),
                         .parameters = {materialField().optional()},
                         .menu = "select/like",
                         .key = "Shift+U",
                         .scope = KeyScope::View,
                         .run = [&editor](const Arguments& arguments) {
                             const QString material =
                                 arguments.has("material") ? arguments["material"].text() : materialMeant(editor);
                             const World& world = editor.world();
                             return select(editor, {cellsShowing(world, material).without(world.editing().hiddenCells),
                                                    objectsWith(world, "material", {material})});
                         }});
    editor.commands.add(
        {.id = "selection class",
         .title = Text::tr("Select by Class"),
         .help = Text::tr(
             "Selects every entity of a class: the one named, or else that of the selected or pointed-at ones."),
         .parameters = {textField("class").optional()},
         .menu = "select/like",
         .run = std::bind_front(selectAlike, std::ref(editor), "class")});
    editor.commands.add(
        {.id = "selection model",
         .title = Text::tr("Select by Model"),
         .help = Text::tr(
             "Selects every entity with a model: the one named, or else that of the selected or pointed-at ones."),
         .parameters = {textField("model").optional()},
         .menu = "select/like",
         .run = std::bind_front(selectAlike, std::ref(editor), "model")});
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
