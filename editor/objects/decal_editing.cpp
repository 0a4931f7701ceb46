// Decals in the editor.
#include "document/kind_editing.h"

#include "core/text.h"
#include "operations/building/builder_commands.h"
#include "tools/building/building_aim.h"
#include "tools/highlights.h"

namespace corbel {
namespace {

void addDecalCommands(Editor& editor) {
    editor.addEdit(
        {.id = "decal add",
         .title = Text::tr("Add Decal"),
         .help = Text::tr("Lays a material on the faces round a point, and returns its id. It is cast the way "
                          "that its yaw and pitch look."),
         .parameters =
             withOptions<Decal>({propertyNamed<Decal>("material").field, propertyNamed<Decal>("position").field})},
        [](World& world, const Arguments& arguments) { return addChecked(world, withArguments(Decal(), arguments)); });
    editor.addEdit({.id = "decal set",
                    .title = Text::tr("Change Decal"),
                    .help = Text::tr("Changes one or a list of them."),
                    .parameters = withOptions<Decal>({idsField()})},
                   setObjects<Decal>);
    addBuilderQueries<Decal>(editor);
}

std::optional<double> pickDecal(const World& /*world*/, const Decal& decal, const PickRay& pick) {
    constexpr double lift = 0.02; // So that it comes before the face that it lies on.
    const Ray own{(pick.ray.origin - decal.position) * decal.axes(), pick.ray.direction * decal.axes()};
    const Vec3 half(decal.width / 2, decal.height / 2, std::max(lift, objectReach * pick.pixelAtOrigin / 2));
    return intersect(own, Box{-half, half});
}

void markDecals(Overlay& overlay, const Editor& editor, const PickRay& view) {
    for (const Decal& decal : editor.document.shown().all<Decal>()) {
        if (editor.document.selection().has(decal.id)) {
            markBox(overlay, decal.box(), selectedColour, decal.matrix());
        } else if ((editor.aim.object == decal.id || view.isParallel()) &&
                   !editor.hiding().hides(decal.id, decal.bounds())) {
            const Vec3 half(decal.width / 2, decal.height / 2, 0);
            markBox(overlay, {-half, half}, faded(hoverColour, 0.6F), decal.matrix());
        }
    }
}

void addDecalGrips(std::vector<Grip>& grips, const Editor& /*editor*/, const Decal& decal, const PickRay& view) {
    const Vec3 toCorner = decal.axes() * Vec3(decal.width, decal.height, 0) / 2.0;
    const Vec3 way = glm::normalize(toCorner);
    const auto plan = [=](double metres, const Pointer&) {
        const double growth = std::max(1 + metres / glm::length(toCorner), 0.05);
        const Arguments options{{"width", snapped(decal.width * growth)}, {"height", snapped(decal.height * growth)}};
        return settingOf("decal set", decal.id, options, decal.position + toCorner * growth,
                         metresText(decal.width * growth));
    };
    addSlidingGrip(
        grips, view, way,
        slidingGrip(decal.position + toCorner, way, Text::tr("Change Decal"), Text::tr("Drag: its size"), plan));
}

} // namespace

template <>
const KindEditing<Decal>& editingOf() {
    static const KindEditing<Decal> editing{
        .icon = "decal",
        .noun = [](const World&, const Decal&) { return Text::tr("Decal"); },
        .plural = Text::tr("Decals: %1"),
        .setCommand = "decal set",
        .addCommands = addDecalCommands,
        .searchWord = &Decal::material,
        .hasTurnGrip = false,
        .bounds = [](const World&, const Decal& decal) { return decal.bounds(); },
        .pick = pickDecal,
        .mark = markDecals,
        .addGrips = addDecalGrips,
        .menu = {"tool decal"},
    };
    return editing;
}

} // namespace corbel
