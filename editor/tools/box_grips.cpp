#include "tools/box_grips.h"

#include "core/text.h"
#include "game/motion/obstacle.h"
#include "operations/view/target.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

std::vector<Grip> boxGrips(const Editor& editor, const PickRay& view) {
    const std::vector<ObjectId>& selected = editor.document.selection().objects;
    const Entity* found = selected.size() == 1 ? editor.world().find<Entity>(selected[0]) : nullptr;
    if (!found || !found->isBox()) {
        return {};
    }
    const Obstacle shape = Obstacle::of(*found, editor.models(), editor.world().settings());
    std::vector<Grip> grips;
    for (const auto& [axis, sign] : {std::pair(0, 1.0), {0, -1.0}, {2, 1.0}, {2, -1.0}, {1, 1.0}}) {
        const Vec3 out = shape.placement()[axis] * sign;
        const Vec3 point = shape.middle() + out * shape.size[axis] / 2.0;
        const auto start = [=, entity = *found, along = axis](const Pointer& press) {
            return Gesture{
                .title = Text::tr("Resize"),
                .hint = Text::tr("Shift: fine steps  ·  Esc: cancel"),
                .plan = [=](const Pointer& now) {
                    const double by =
                        std::max(snapped(dragAlong(press, now, point, out), now.shift ? fineStep : coarseStep),
                                 fineStep - shape.size[along]);
                    Vec3 size = entity.size;
                    size[along] = snapped(size[along] + by / entity.scale);
                    Preview preview{{{"entity set",
                                      {{"ids", List{entity.id}},
                                       {"size", size},
                                       {"position", snapped(entity.position + out * (along == 1 ? 0 : by / 2))}}}}};
                    preview.overlay.labels.push_back({point + out * by, metresText(size[along])});
                    return preview;
                }};
        };
        // From too far away it would cover the box, which is what moves it.
        if ((axis != 1 || !view.fromPlan()) && shape.size[axis] > (view.fromPlan() ? 24 : 0) * view.pixelAt(point)) {
            grips.push_back({point, guideColour, Text::tr("Drag: move this side"), start});
        }
    }
    return grips;
}

} // namespace corbel
