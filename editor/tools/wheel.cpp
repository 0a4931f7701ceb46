#include "tools/wheel.h"

#include "core/text.h"
#include "document/kind_editing.h"
#include "operations/view/target.h"
#include "tools/highlights.h"
#include "tools/light_tool.h"

namespace corbel {

namespace {

/// Calls `visit(editing, object, facet)` if the pointer is on masonry that the wheel can change.
void visitWheeledMasonry(const Editor& editor, const auto& visit) {
    const std::optional<SurfaceHit>& surface = editor.aim.surface;
    if (surface && surface->facet && surface->owner == editor.aim.object) {
        visitWithEditing(editor.world(), surface->owner, [&](const auto& editing, const auto& object) {
            if (editing.wheelCall) {
                visit(editing, object, *surface->facet);
            }
        });
    }
}

} // namespace

std::optional<Call> wheelCall(const Editor& editor, const WheelMode& mode, int steps) {
    const World& world = editor.world();
    if (isAimedAtLight(editor)) {
        return lightWheelCall(editor, mode, steps);
    }
    const std::optional<SurfaceTarget> target = wheelTarget(editor);
    const double by = snapped(steps * (mode.shift ? fineStep : coarseStep));
    if (!target) {
        std::optional<Call> call;
        visitWheeledMasonry(editor, [&](const auto& editing, const auto& object, const Facet& facet) {
            call = editing.wheelCall(object, facet, by);
        });
        return call;
    }
    if (!mode.corner) {
        return Call{"cells raise", target->level.with({{"area", target->area}, {"by", by}})};
    }
    const CellPos point = target->aimed + cornerSteps[nearestCorner(world, *target, editor.aim.point)];
    return Call{"corners raise", target->level.with({{"area", CellRect::of(target->aimed)},
                                                     {"by", by},
                                                     {"points", List{point.x, point.z}},
                                                     {"weld", !mode.control}})};
}

void markWheelTarget(Overlay& overlay, const Editor& editor, const WheelMode& mode) {
    const World& world = editor.world();
    const Aim& aim = editor.aim;
    if (isAimedAtLight(editor)) {
        markAimedLight(overlay, editor);
        return;
    }
    if (aim.hit && aim.hit->face.isWall()) { // What a middle click would paint.
        markFace(overlay, world, aim.hit->face, faded(guideColour, 0.4F));
    } else if (aim.cell && !aim.hit && !aim.surface) {
        markArea(overlay, world, CellRect::of(*aim.cell), {}, guideColour);
    }
    const std::optional<SurfaceTarget> target = wheelTarget(editor);
    const Surface* surface = target ? target->level.in(world.cell(target->aimed)) : nullptr;
    if (!surface) {
        return;
    }
    markArea(overlay, world, mode.corner ? CellRect::of(target->aimed) : target->area, target->level, hoverColour,
             aim.point.y);
    if (mode.corner) {
        const int corner = nearestCorner(world, *target, aim.point);
        overlay.handles.push_back(
            {world.toWorld(atHeight((target->aimed + cornerSteps[corner]).point(), surface->at(corner))), hoverColour});
    }
}

QString wheelHint(const Editor& editor, const WheelMode& mode, bool fromPlan) {
    if (mode.corner) {
        return Text::tr("Wheel: move the corner  ·  Ctrl: this cell's alone");
    }
    if (fromPlan) {
        return Text::tr("Wheel: zoom  ·  Ctrl + wheel: height  ·  Middle drag: pan");
    }
    if (isAimedAtLight(editor)) {
        return Text::tr("Wheel: range  ·  Ctrl + wheel: power");
    }
    const std::optional<SurfaceTarget> target = wheelTarget(editor);
    if (!target) {
        QString hint = Text::tr("Right drag: look  ·  WASD: fly");
        visitWheeledMasonry(editor, [&](const auto& editing, const auto&, const Facet&) {
            hint.prepend(editing.wheelHint + QStringLiteral("  ·  "));
        });
        return hint;
    }
    if (target->level.ceiling) {
        return Text::tr("Wheel: ceiling  ·  Q + wheel: corner  ·  Middle: paint  ·  Right drag: look");
    }
    return Text::tr("Wheel: floor  ·  Q + wheel: corner  ·  Middle: paint  ·  Right drag: look");
}

Aim aimAtWheelTarget(const Editor& editor) {
    Aim aim = editor.aim;
    if (const std::optional<SurfaceTarget> target = wheelTarget(editor); target && aim.object == 0) {
        const Level& level = target->level;
        const int half = level.half >= 0 ? level.half : editor.world().cell(target->aimed).openHalf();
        aim.cell = target->aimed;
        aim.hit->face = {target->aimed, level.ceiling ? FaceKind::Ceiling : FaceKind::Floor, half, level.slab};
        aim.hit->normal = {0, level.ceiling ? -1 : 1, 0};
    }
    return aim;
}

} // namespace corbel
