#include "tools/links.h"

#include "game/motion/obstacle.h"
#include "game/progress.h"
#include "game/scripting/entity_classes.h"
#include "geometry/spline_math.h"
#include "operations/objects.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

const Rgba volumeColour{1, 0.8F, 0.3F, 0.7F};
constexpr double shownWithin = 20;

void addArrow(Overlay& overlay, const PickRay& view, const Vec3& from, const Vec3& to, const Rgba& colour) {
    const Vec3 middle = glm::mix(from, to, 0.6); // At the end it would be inside its target.
    const Vec3 sight = view.fromPlan() ? view.ray.direction : middle - view.ray.origin;
    const Vec3 across = glm::cross(to - from, sight);
    overlay.lines.push_back({from, to, colour, 2});
    for (const double side : {-1.0, 1.0}) {
        if (glm::length(across) > 1e-6) {
            const Vec3 barb = glm::normalize(glm::cross(across, sight)) * 11.0 + glm::normalize(across) * 6.0 * side;
            overlay.lines.push_back({middle, middle + barb * view.pixelAt(middle), colour, 2});
        }
    }
}

void markShape(Overlay& overlay, const Obstacle& shape, const Rgba& colour) {
    const std::size_t first = overlay.lines.size();
    markBox(overlay, {shape.size * Vec3(-0.5, 0, -0.5), shape.size * Vec3(0.5, 1, 0.5)}, colour);
    for (Overlay::Line& line : std::span(overlay.lines).subspan(first)) {
        line.from = shape.placement() * glm::dvec4(line.from, 1);
        line.to = shape.placement() * glm::dvec4(line.to, 1);
    }
}

} // namespace

Vec3 anchorOf(const Editor& editor, ObjectId id) {
    const World& world = editor.world();
    if (const auto* spline = world.find<Spline>(id)) {
        return evaluate(*spline, 0).position;
    }
    const auto* entity = world.find<Entity>(id);
    return entity ? editor.models().boundsOf(*entity, world.settings()).centre()
                  : placementOf(world, id).value_or(Placement()).position;
}

void markGame(Overlay& overlay, const Editor& editor, const PickRay& view) {
    const World& world = editor.world();
    const Selection& selection = editor.document.selection();
    const std::shared_ptr<const Classes> classes = classesOf(world);
    const auto shown = [&](ObjectId id, const Vec3& point) {
        return view.fromPlan() || selection.has(id) || glm::distance(point, view.ray.origin) < shownWithin;
    };
    for (const Entity& entity : world.all<Entity>()) {
        const bool selected = selection.has(entity.id);
        for (const ObjectId id : entity.targets) {
            if (const std::optional<Placement> target = placementOf(world, id);
                target && (shown(entity.id, entity.position) || shown(id, target->position))) {
                addArrow(overlay, view, anchorOf(editor, entity.id), anchorOf(editor, id),
                         faded(linkColour, selected || selection.has(id) ? 1 : 0.6F));
            }
        }
        if (!entity.isBox() || !shown(entity.id, entity.position)) {
            continue;
        }
        Obstacle shape = Obstacle::of(entity, editor.models(), world.settings());
        if (entity.hidden || view.fromPlan()) {
            markShape(overlay, shape, selected ? selectedColour : volumeColour);
        }
        if (const EntityClass& kind = classes->of(entity); kind.isA("lift")) {
            const Vec3 travel = travelOf(world, kind, entity);
            overlay.lines.push_back({shape.feet, shape.feet + travel, faded(hoverColour, 0.6F)});
            shape.feet += travel;
            markShape(overlay, shape, faded(hoverColour, 0.6F));
        }
    }
}

} // namespace corbel
