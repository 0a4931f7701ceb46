#include "objects/entity_grips.h"

#include "core/text.h"
#include "operations/view/target.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

/// One side of a box, which is the positive or the negative one along one of its own axes.
struct BoxSide {
    int axis = 0;
    Vec3 middle;
    Vec3 outward;
};

Preview resizedBox(const Entity& entity, const BoxSide& side, const Pointer& press, const Pointer& now) {
    const double scale = entity.scale * std::abs(entity.stretch[side.axis]);
    const double dragged = snapped(dragAlong(press, now, side.middle, side.outward), now.shift ? fineStep : coarseStep);
    const double by = std::max(dragged, fineStep - entity.size[side.axis] * scale);
    Vec3 size = entity.size;
    size[side.axis] = snapped(size[side.axis] + by / scale);
    const double shift = side.axis == 1 ? 0 : by / 2; // Its feet are under its middle.
    const Vec3 position = snapped(entity.position + side.outward * shift);

    Preview preview{{{"entity set", {{"ids", List{entity.id}}, {"size", size}, {"position", position}}}}};
    preview.overlay.labels.push_back({side.middle + side.outward * by, metresText(size[side.axis])});
    return preview;
}

} // namespace

void addBoxGrips(std::vector<Grip>& grips, const Editor& /*editor*/, const Entity& entity, const PickRay& view) {
    if (!entity.isBox()) {
        return;
    }
    const glm::dmat4 matrix = entity.matrix();
    const Vec3 middle = matrix * glm::dvec4(0, entity.size.y / 2, 0, 1);
    for (const auto& [axis, sign] : {std::pair(0, 1.0), {0, -1.0}, {2, 1.0}, {2, -1.0}, {1, 1.0}}) {
        const Vec3 way = matrix[axis] * sign;
        const BoxSide side{axis, middle + way * entity.size[axis] / 2.0, glm::normalize(way)};
        // From too far above it would cover the box, which is what moves it.
        constexpr double fewestPixels = 24;
        const double pixels = glm::length(way) * entity.size[axis] / view.pixelAt(side.middle);
        if (view.fromPlan() && (axis == 1 || pixels <= fewestPixels)) {
            continue;
        }
        const auto start = [entity, side](const Pointer& press) {
            return Gesture{.title = Text::tr("Resize"),
                           .hint = Text::tr("Shift: fine steps  ·  Esc: cancel"),
                           .plan = std::bind_front(resizedBox, entity, side, press)};
        };
        grips.push_back(
            {.point = side.middle, .colour = guideColour, .hint = Text::tr("Drag: move this side"), .start = start});
    }
}

} // namespace corbel
