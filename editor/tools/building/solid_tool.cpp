// The Solid tool: a drag makes a box, a wedge or a cylinder, or clips the selected solids. A click picks a face.

#include "operations/objects.h"
#include "operations/view/target.h"
#include "tools/building/building_aim.h"
#include "tools/building/solid_grips.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

Preview selectingFace(const Editor& editor, const Pointer& press) {
    Preview preview = selectingMasonry(press);
    const std::optional<SurfaceHit> hit = builtSurfaceAt(editor, press);
    if (hit && hit->facet && hit->owner == press.aim.object) {
        preview.selection->side = hit->facet->slot;
    }
    return preview;
}

/// On a floor its foot is dragged out, and on a wall its face. The wheel gives the third size.
Gesture makingSolid(const Editor& editor, const Arguments& settings, const Pointer& press, const SurfaceHit& on) {
    const bool isOnWall = std::abs(on.normal.y) < 0.5;
    const Vec3 out = glm::normalize(on.normal * (isOnWall ? Vec3(1, 0, 1) : Vec3(0, 1, 0)));
    const double wallYaw = isOnWall ? storedPoint(Vec3(wrapDegrees(yawOf(-out)))).x : 0;
    const glm::dmat3 axes = Placement{.yaw = wallYaw}.axes();
    const int third = isOnWall ? 2 : 1;
    const auto placeOf = [=](const Pointer& pointer) {
        const Ray& ray = pointer.pick.ray;
        const Vec3 onWall = ray.at(intersectPlane(ray, on.point, out).value_or(0));
        const Vec3 point = isOnWall ? onWall : pointOnLevel(pointer.pick, on.point.y);
        Vec3 place = snapped(glm::transpose(axes) * point, buildingStep(pointer));
        place[third] = glm::dot(on.point, axes[third]);
        return place;
    };
    const auto plan = [=, &editor, clicked = selectingFace(editor, press)](const Pointer& now) {
        const Vec3 from = placeOf(press);
        Vec3 to = placeOf(now);
        if (!now.dragged || from == to) {
            return clicked;
        }
        const double reach =
            std::max((isOnWall ? 2 * coarseStep : settings["height"].number()) + now.wheel * coarseStep, coarseStep);
        to[third] += reach * glm::dot(out, axes[third]);
        const Vec3 low = glm::min(from, to);
        Vec3 size = glm::max(glm::abs(to - from), buildingStep(now));
        const Vec3 foot = storedPoint(axes * (low + size * Vec3(0.5, 0, 0.5)));
        double yaw = wallYaw;
        if (settings["form"] == "wedge" && !isOnWall) { // It climbs the way that the drag mostly went.
            const bool runsAlongX = size.x > size.z;
            yaw = yawOf((to - from) * (runsAlongX ? Vec3(1, 0, 0) : Vec3(0, 0, 1)));
            size = runsAlongX ? Vec3(size.z, size.y, size.x) : size;
        }
        Preview preview{{{"solid make",
                          {{"form", settings["form"]},
                           {"position", foot},
                           {"size", storedPoint(size)},
                           {"yaw", yaw},
                           {"material", editor.brush}}}},
                        {},
                        Selection{.objects = {editor.document.committed().nextId()}}};
        preview.overlay.labels.push_back(
            {foot + Vec3(0, size.y, 0),
             Text::tr("%1 tall, %2 × %3").arg(metresText(size.y), metresText(size.x), metresText(size.z))});
        return preview;
    };
    return {.title = Text::tr("Add Solid"),
            .hint = Text::tr("Wheel: height or depth  ·  Ctrl: no snapping  ·  Esc: cancel"),
            .plan = plan};
}

/// The cut runs along the dragged line, square to the surface that it was drawn on.
Gesture clippingSolids(Editor& editor, const Pointer& press, const SurfaceHit& on) {
    std::vector<ObjectId> ids = selectedOfKind<Solid>(editor);
    if (ids.empty() && editor.world().find<Solid>(on.owner)) {
        ids = {on.owner};
    }
    const auto turns = std::make_shared<int>(0);
    const auto plan = [=, clicked = selectingFace(editor, press)](const Pointer& now) {
        const Ray& ray = now.pick.ray;
        const Vec3 from = storedPoint(snappedOnPlane(on.point, on.normal, buildingStep(now)));
        const Vec3 end = ray.at(intersectPlane(ray, on.point, on.normal).value_or(on.distance));
        const Vec3 to = storedPoint(snappedOnPlane(end, on.normal, buildingStep(now)));
        if (!now.dragged || from == to || ids.empty()) {
            return clicked;
        }
        const QString keep = QStringList{"back", "front", "both"}[*turns % 3];
        const Vec3 normal = storedPoint(glm::normalize(glm::cross(to - from, on.normal)));
        Preview preview{{{"solid clip", {{"ids", listOf(ids)}, {"point", from}, {"normal", normal}, {"keep", keep}}}},
                        {},
                        Selection{.objects = ids}};
        preview.overlay.lines.push_back({.from = from, .to = to, .colour = hoverColour, .width = 3, .isOnTop = true});
        return preview;
    };
    const auto intercept = [turns](const std::string& id) {
        *turns += id == "edit turn" ? 1 : 0;
        return id == "edit turn";
    };
    return {.title = Text::tr("Clip", "cut by a plane"),
            .hint = Text::tr("R: keep the other side, or both  ·  Ctrl: no snapping  ·  Esc: cancel"),
            .plan = plan,
            .intercept = intercept};
}

std::optional<Gesture> pressSolid(Editor& editor, const Arguments& settings, const Pointer& press) {
    std::optional<SurfaceHit> on = builtSurfaceAt(editor, press);
    const bool clips = settings["form"] == "clip";
    if (const std::optional<Vec3> foot = press.pick.fromPlan() && !clips ? footingAt(editor, press) : std::nullopt) {
        on = SurfaceHit{.point = *foot, .normal = {0, 1, 0}};
    }
    if (!on) {
        editor.document.select({});
        return std::nullopt;
    }
    return clips ? clippingSolids(editor, press, *on) : makingSolid(editor, settings, press, *on);
}

void hoverSolid(const Editor& editor, const Arguments& /*settings*/, const Pointer& pointer, Overlay& overlay) {
    if (const std::optional<SurfaceHit> hit = builtSurfaceAt(editor, pointer)) {
        overlay.handles.push_back({snappedOnPlane(hit->point, hit->normal, buildingStep(pointer)), guideColour, 3});
    }
}

} // namespace

Tool solidTool() {
    const Field form = titledChoiceField("form", Text::tr("Makes"),
                                         {{"box", Text::tr("Box")},
                                          {"wedge", Text::tr("Wedge")},
                                          {"cylinder", Text::tr("Cylinder")},
                                          {"clip", Text::tr("A cut through solids")}});
    return {.id = "solid",
            .title = Text::tr("Solid", "a convex block"),
            .hint = Text::tr("Drag: make  ·  Click a solid: edit its faces, edges and corners"),
            .key = "Shift+C",
            .options = {form.optional("box"), lengthField("height", Text::tr("Height"), coarseStep, 100).optional(1.0)},
            .press = pressSolid,
            .hover = hoverSolid,
            .showsGrips = true,
            .addGrips = addCornerGrips};
}

} // namespace corbel
