// Solids in the editor.

#include "document/kind_editing.h"
#include "operations/building/builder_commands.h"
#include "operations/building/solid_edits.h"
#include "tools/building/solid_grips.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

/// The face that was clicked with the Solid tool.
std::optional<Facet> chosenFacetOf(const Editor& editor) {
    const Selection& selection = editor.document.selection();
    const Solid* solid = selection.side >= 0 ? editor.world().find<Solid>(selection.objects[0]) : nullptr;
    const std::optional<Block> block = solid ? solid->block() : std::nullopt;
    if (const Facet* face = block ? faceInSlot(*block, selection.side) : nullptr) {
        return *face;
    }
    return std::nullopt;
}

void markChosenFace(Overlay& overlay, const Editor& editor, const PickRay& /*view*/) {
    if (const std::optional<Facet> face = chosenFacetOf(editor)) {
        markFacet(overlay, *face, hoverColour);
    }
}

void addFaceRows(InspectorSection& section, const Editor& editor, const std::vector<Solid>& solids) {
    const std::optional<Facet> face = chosenFacetOf(editor);
    if (!face) {
        section.note = Text::tr("Click a face with the Solid tool to paint and align it alone.");
        return;
    }
    const Arguments named{{"id", solids[0].id}, {"face", face->slot}};
    const List values = editor.run({"solid face", named})->list();
    for (Field field : editor.commands.find("solid paint")->parameters) {
        if (!field.named) {
            continue;
        }
        const auto change = [named, name = field.name](const Value& value, int /*axis*/) {
            Call call{"solid paint", named};
            call.arguments.set(name, value);
            return std::vector{call};
        };
        const Value value = *(std::ranges::find(values, Value(field.name.c_str())) + 1);
        if (field.name == "material") {
            field.name = "face-material";
            field.title = Text::tr("This face");
        }
        field.required = true;
        section.rows.push_back({field, value, change});
    }
}

/// A flood paints all its faces.
Call solidPaintCall(const Solid& solid, const Facet& facet, const Arguments& settings) {
    if (settings["flood"] == true || (facet.isCurved() && settings.has("material"))) {
        return {"solid set", {{"ids", List{solid.id}}, {"material", settings["material"]}}};
    }
    Call call{"solid paint", {{"id", solid.id}, {"face", facet.slot}}};
    for (const char* name : {"material", "u", "v"}) {
        if (settings.has(name)) {
            call.arguments.set(name, settings[name]);
        }
    }
    return call;
}

} // namespace

template <>
const KindEditing<Solid>& editingOf() {
    static const KindEditing<Solid> editing{
        .icon = "solid",
        .noun = [](const World&, const Solid&) { return Text::tr("Solid", "a convex block"); },
        .plural = Text::tr("Solids: %1"),
        .setCommand = "solid set",
        .addCommands = addSolidCommands,
        .searchWord = &Solid::material,
        .hasTurnGrip = false,
        .mark = markChosenFace,
        .addGrips = addFaceGrips,
        .inspect = addFaceRows,
        .paintCall = solidPaintCall,
        .wheelCall =
            [](const Solid& solid, const Facet& facet, double metres) {
                return Call{"solid push", {{"id", solid.id}, {"face", facet.slot}, {"by", metres}}};
            },
        .wheelHint = Text::tr("Wheel: push the face"),
        .menu = {"tool solid", "brush apply", "build fit", "build subtract", "build hollow", "build entity"},
    };
    return editing;
}

} // namespace corbel
