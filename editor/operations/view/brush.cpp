#include "operations/view/brush.h"

#include "core/text.h"
#include "document/kind_editing.h"
#include "operations/operations.h"
#include "operations/paint.h"
#include "operations/view/target.h"

namespace corbel {

namespace {

Result<Face> targetFace(const Editor& editor) {
    const Selection& selection = editor.document.selection();
    std::optional<Face> face = editor.aim.hit ? editor.aim.hit->face : selection.face;
    if (!face && !selection.cells.empty()) {
        face = Face{selection.cells.cells().front()};
    }
    if (!face || !finishOf(editor.world().cell(face->cell), *face)) {
        return fail(Text::tr("Point at a floor, a ceiling or a wall first."));
    }
    return *face;
}

/// Nothing if the pointer is on no object that takes such paint.
std::optional<Call> objectPaintCall(const Editor& editor, const Arguments& settings) {
    const Aim& aim = editor.aim;
    const Facet* facet = aim.surface && aim.surface->facet ? &*aim.surface->facet : nullptr;
    std::optional<Call> call;
    visitWithEditing(editor.world(), aim.object, [&]<typename T>(const KindEditing<T>& editing, const T& object) {
        if (facet && editing.paintCall && aim.surface->owner == object.id) {
            call = editing.paintCall(object, *facet, settings);
            return;
        }
        int slot = facet && Builds<T> ? std::max(facet->slot, 0) : 0;
        for (const Property<T>& property : T::properties()) {
            if (property.asset == AssetKind::Material && settings.has("material") && slot-- == 0) {
                call =
                    Call{editing.setCommand, {{"ids", List{object.id}}, {property.field.name, settings["material"]}}};
            }
        }
    });
    return call;
}

Result<Value> pickUpMaterial(Editor& editor) {
    if (const std::optional<SurfaceHit>& surface = editor.aim.surface; surface && !surface->material.isEmpty()) {
        return editor.run({"brush set", {{"material", surface->material}}});
    }
    return targetFace(editor).and_then([&](const Face& face) {
        const World& world = editor.world();
        return editor.run(
            {"brush set", {{"material", world.materialName(finishOf(world.cell(face.cell), face)->material)}}});
    });
}

Result<Value> nudge(Editor& editor, const Vec2& by) {
    if (const std::optional<SurfaceHit>& surface = editor.aim.surface; surface && surface->facet) {
        const Vec2 shift = surface->facet->alignment().shift + by;
        const std::optional<Call> call = objectPaintCall(editor, {{"u", snapped(shift.x)}, {"v", snapped(shift.y)}});
        if (!call) {
            return fail(Text::tr("Only the faces of solids and cells can be aligned. Turn this into solids first."));
        }
        return editor.runAll(Text::tr("Nudge Material"), {*call});
    }
    const Result<Face> face = targetFace(editor);
    CORBEL_TRY(face);
    const List now = alignmentOf(*finishOf(editor.world().cell(face->cell), *face));
    const Arguments shift{{"u", snapped(now[0].number() + by.x)}, {"v", snapped(now[1].number() + by.y)}};
    return paintCalls(editor, shift).and_then([&](const std::vector<Call>& calls) {
        return editor.runAll(Text::tr("Nudge Material"), calls);
    });
}

} // namespace

Result<std::vector<Call>> paintCalls(const Editor& editor, Arguments settings, bool flood) {
    const World& world = editor.world();
    Arguments forObject = settings;
    forObject.set("flood", flood);
    if (const std::optional<Call> call = objectPaintCall(editor, forObject)) {
        return std::vector{*call};
    }
    const Result<Face> face = targetFace(editor);
    CORBEL_TRY(face);
    if (flood) {
        settings.set("flood", true);
    }
    return finishCalls(world, *face, flood ? Region() : targetCells(editor), settings);
}

void addBrushCommands(Editor& editor) {
    const auto add = [&](const char* id, const QString& title, const QString& help, const char* menu, const char* key,
                         std::function<Result<Value>()> run) {
        editor.commands.add({.id = id,
                             .title = title,
                             .help = help,
                             .menu = menu,
                             .key = key,
                             .scope = KeyScope::View,
                             .run = [run = std::move(run)](const Arguments&) { return run(); }});
    };
    const auto paint = [&editor](bool flood) {
        return [&editor, flood] {
            return paintCalls(editor, {{"material", editor.brush}}, flood)
                .and_then([&](const std::vector<Call>& calls) {
                    return editor.runAll(editor.commands.find(calls[0].id)->title, calls);
                });
        };
    };
    add("brush apply", Text::tr("Paint"),
        Text::tr("Paints the face under the pointer, or that surface of the selection."), "paint/brush", "T",
        paint(false));
    add("brush flood", Text::tr("Flood Paint"), Text::tr("Paints the whole connected surface under the pointer."),
        "paint/brush", "Shift+T", paint(true));
    add("brush pick", Text::tr("Pick Up Material"), Text::tr("Takes the material under the pointer as the brush."),
        "paint/brush", "I", [&editor] { return pickUpMaterial(editor); });
    const QString nudgeHelp =
        Text::tr("Shifts the material on the face under the pointer, or on that surface of the selection.");
    add("nudge left", Text::tr("Nudge Left"), nudgeHelp, "paint/nudge", "Left", [&editor] {
        return nudge(editor, {-fineStep, 0});
    });
    add("nudge right", Text::tr("Nudge Right"), nudgeHelp, "paint/nudge", "Right", [&editor] {
        return nudge(editor, {fineStep, 0});
    });
    add("nudge up", Text::tr("Nudge Up"), nudgeHelp, "paint/nudge", "Up", [&editor] {
        return nudge(editor, {0, -fineStep});
    });
    add("nudge down", Text::tr("Nudge Down"), nudgeHelp, "paint/nudge", "Down", [&editor] {
        return nudge(editor, {0, fineStep});
    });

    editor.commands.add({.id = "brush set",
                         .help = Text::tr("Chooses the material to paint with."),
                         .parameters = {materialField()},
                         .run = [&editor](const Arguments& arguments) {
                             editor.brush = arguments["material"].text();
                             Q_EMIT editor.viewChanged();
                             return Value();
                         }});
    editor.addQuery("brush get", Text::tr("The material to paint with."), {},
                    [&editor](const World&, const Arguments&) { return Value(editor.brush); });
}

} // namespace corbel
