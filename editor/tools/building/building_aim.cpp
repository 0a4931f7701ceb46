#include "tools/building/building_aim.h"

#include "operations/objects.h"
#include "operations/view/placing.h"
#include "operations/view/target.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

double buildingStep(const Pointer& pointer) {
    return pointer.control ? 0.001 : placingSnap;
}

std::optional<SurfaceHit> builtSurfaceAt(const Editor& editor, const Pointer& pointer) {
    const auto isMasonry = [](const ObjectSurface& surface) { return surface.form->body != nullptr; };
    return firstSurface(editor.surfacesOf(editor.document.committed()), editor.hiding(), pointer.pick.ray, isMasonry);
}

std::optional<Vec3> footingAt(const Editor& editor, const Pointer& pointer) {
    const World& world = editor.document.committed();
    std::optional<SurfaceHit> hit = builtSurfaceAt(editor, pointer);
    if (pointer.pick.fromPlan() && pointer.aim.cell && (editor.cut == infinity || !hit)) {
        hit = SurfaceHit{.point = pointer.aim.point, .normal = {0, 1, 0}};
    }
    if (!hit) {
        return std::nullopt;
    }
    constexpr double steepestFloor = 0.5; // The Y of its normal.
    double height = hit->point.y;
    if (hit->normal.y < steepestFloor) {
        height = groundUnder(world, editor.surfacesOf(world), hit->point + hit->normal * 0.01).value_or(height);
    }
    return atHeight(ground(snapped(hit->point, buildingStep(pointer))), snapped(height));
}

Vec3 snappedOnLevel(const Pointer& pointer, double height) {
    const Aim& aim = pointer.aim;
    const bool isOnRock = aim.hit && aim.hit->face.isWall() && !aim.hit->sky;
    const bool isOnWall = aim.surface ? aim.surface->facet.has_value() : isOnRock;
    const Vec3 onLevel = pointOnLevel(pointer.pick, height);
    const Vec3& eye = pointer.pick.ray.origin;
    const bool isNearer = isOnWall && glm::distance(aim.point, eye) < glm::distance(onLevel, eye);
    return atHeight(ground(snapped(isNearer ? aim.point : onLevel, buildingStep(pointer))), height);
}

Preview selectingMasonry(const Pointer& press) {
    return {.selection = Selection{.objects = {press.aim.object}}};
}

Grip slidingGrip(const Vec3& point, const Vec3& way, const QString& title, const QString& hint, SlidePlan plan) {
    const auto start = [=, plan = std::move(plan)](const Pointer& press) {
        const auto planFor = [=](const Pointer& now) {
            const double dragged = snapped(dragAlong(press, now, point, way), now.shift ? fineStep : coarseStep);
            const double metres = now.typed.value_or(dragged + now.wheel * coarseStep);
            return metres == 0 ? Preview() : plan(metres, press);
        };
        return Gesture{.title = title,
                       .hint = Text::tr("Type a number: exactly that  ·  Shift: fine steps  ·  Esc: cancel"),
                       .plan = planFor,
                       .takesNumber = true};
    };
    return {
        .point = point, .colour = std::abs(way.y) > 0.9 ? axisColours[1] : guideColour, .hint = hint, .start = start};
}

Grip roamingGrip(const Vec3& point, const QString& title, const QString& hint,
                 std::function<Preview(const Vec3&, const Pointer&)> plan) {
    const auto start = [=, plan = std::move(plan)](const Pointer& press) {
        const auto planFor = [=](const Pointer& now) {
            const double step = now.control && !press.control ? 0.001 : placingSnap;
            Vec3 target = point;
            if (now.shift) {
                target.y = snapped(point.y + dragAlong(press, now, point, {0, 1, 0}), step);
            } else if (now.dragged && glm::distance(now.pixel, press.pixel) > 4) {
                target = atHeight(ground(snapped(point + dragOverGround(press, now, point), step)), point.y);
            }
            return plan(target + Vec3(0, now.wheel * coarseStep, 0), press);
        };
        return Gesture{.title = title, .hint = Text::tr("Ctrl: no snapping  ·  Esc: cancel"), .plan = planFor};
    };
    return {.point = point, .colour = selectedColour, .hint = hint, .start = start};
}

void addSlidingGrip(std::vector<Grip>& grips, const PickRay& view, const Vec3& way, Grip grip) {
    constexpr double endOn = 0.98;
    if (!view.isParallel() || std::abs(glm::dot(way, view.ray.direction)) < endOn) {
        grips.push_back(std::move(grip));
    }
}

Preview settingOf(const std::string& command, ObjectId id, Arguments options, const Vec3& point, const QString& label) {
    options.set("ids", List{id});
    Preview preview{{{command, std::move(options)}}};
    preview.overlay.labels.push_back({point, label});
    return preview;
}

} // namespace corbel
