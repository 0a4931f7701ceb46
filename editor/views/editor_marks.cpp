#include "views/editor_marks.h"

#include "assets/models/gait.h"
#include "game/character_clips.h"
#include "game/scripting/entity_classes.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

const Rgba unseenColour(0.85F, 0.4F, 0.9F, 0.45F);

/// The figures that only the editor shows, and a box around each thing that is selected or pointed at.
void markThings(Overlay& overlay, const Editor& editor, const std::optional<ModelInstance>& player) {
    const Hiding& hiding = editor.hiding();
    const Selection& selection = editor.document.selection();
    const Object* start = player ? playerStartOf(editor.document.shown()) : nullptr;
    for (const ObjectSurface& surface : editor.surfacesOf(editor.document.shown())) {
        constexpr double margin = 0.1; // From inside, it would fill the view.
        const bool holdsCamera = surface.bounds.distanceTo(editor.camera.eye) < margin;
        if (surface.form->body && !surface.standsForCells() && selection.has(surface.owner) &&
            !hiding.hides(surface.owner, surface.bounds)) {
            markBody(overlay, *surface.form->body, selectedColour);
        }
        if (surface.shown == Shown::Never || surface.isFixture || holdsCamera ||
            hiding.hides(surface.owner, surface.bounds)) {
            continue;
        }
        if (surface.form->body) { // Unseen in play.
            outlineBody(overlay, *surface.form->body, unseenColour);
        }
        const std::optional<Figure> figure = surface.figure();
        if (player && start && surface.owner == start->id) {
            overlay.models.push_back(*player);
        } else if (figure && surface.shown == Shown::InEditor) {
            overlay.figures.push_back(*figure);
        }
        const bool isSelected = selection.has(surface.owner);
        if (!isSelected && editor.aim.object != surface.owner) {
            continue;
        }
        const Rgba& colour = isSelected ? selectedColour : hoverColour;
        if (surface.form->model) {
            markBox(overlay, surface.form->bounds(), colour, surface.matrix);
        } else {
            markBox(overlay, surface.bounds, colour);
        }
    }
}

} // namespace

std::optional<ModelInstance> EditorMarks::playerAtStart(const Editor& editor) {
    const WorldSettings& settings = editor.document.shown().settings();
    const Object* start = settings.playerModel.isEmpty() ? nullptr : playerStartOf(editor.document.shown());
    const std::shared_ptr<const Model> model = start ? editor.models().find(settings.playerModel) : nullptr;
    if (!model) {
        return std::nullopt;
    }
    if (const Clip* walk = playedClip(settings, *model, Activity::Walk); model != walker_ || walk != walk_) {
        walker_ = model;
        walk_ = walk;
        gaitYaw_ = walk ? gaitOf(*model, *walk).value_or(Gait()).yaw : 0;
    }
    return ModelInstance{.model = model,
                         .name = settings.playerModel,
                         .placement = Placement{.position = start->position, .yaw = start->yaw - gaitYaw_}.matrix(),
                         .skin = model->skin(model->pose(playedClip(settings, *model, Activity::Idle), 0))};
}

void EditorMarks::addTo(Overlay& overlay, const Editor& editor, const std::vector<CellPos>& visibleClusters) {
    const World& world = editor.document.shown();
    const Selection& selection = editor.document.selection();
    markThings(overlay, editor, playerAtStart(editor));

    std::vector<CellPos> clips;
    for (const CellPos cluster : visibleClusters) {
        for (const CellPos pos : cellsOf(cluster)) {
            if (world.cell(pos).clip && !world.editing().hiddenCells.contains(pos)) {
                clips.push_back(pos);
            }
        }
    }
    markArea(overlay, world, Region(clips), {}, {0.9F, 0.3F, 0.6F, 0.6F});
    const Face face = selection.face.value_or(Face{});
    markArea(overlay, world, selection.cells, {face.kind == FaceKind::Ceiling, face.isWall() ? -1 : face.slab},
             selectedColour, toMetres(world.cell(face.cell).halves[0].floor.base));
}

} // namespace corbel
