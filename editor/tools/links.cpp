#include "tools/links.h"

#include "document/kind_editing.h"
#include "game/motion/obstacle.h"
#include "game/scripting/entity_classes.h"
#include "operations/objects.h"
#include "world/objects/layers.h"
#include "world/objects/references.h"

namespace corbel {

namespace {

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

} // namespace

Vec3 linkEndOf(const Editor& editor, ObjectId id) {
    std::optional<Vec3> end;
    visitWithEditing(editor.world(), id, [&](const auto& editing, const auto& object) {
        if (editing.linkEnd) {
            end = editing.linkEnd(object);
        }
    });
    if (end) {
        return *end;
    }
    return boundsOf(editor, editor.world(), {id}, Fit::Rough).centre();
}

bool showsLinesAt(const Editor& editor, const PickRay& view, ObjectId id, const Vec3& point) {
    constexpr double shownWithin = 20;
    if (editor.hiding().hides(id, {point, point})) {
        return false;
    }
    return view.fromPlan() || editor.document.selection().has(id) ||
           glm::distance(point, view.ray.origin) < shownWithin;
}

void markLinks(Overlay& overlay, const Editor& editor, const PickRay& view) {
    const Selection& selection = editor.document.selection();
    for (const ObjectLink& link : linksIn(editor.world())) {
        if (link.isInternal || !editor.world().contains(link.to) || isHidden(editor.world(), link.from) ||
            isHidden(editor.world(), link.to)) {
            continue;
        }
        const Vec3 from = linkEndOf(editor, link.from);
        const Vec3 to = linkEndOf(editor, link.to);
        if (showsLinesAt(editor, view, link.from, from) || showsLinesAt(editor, view, link.to, to)) {
            const bool isSelected = selection.has(link.from) || selection.has(link.to);
            addArrow(overlay, view, from, to, faded(linkColour, isSelected ? 1 : 0.6F));
        }
    }
}

} // namespace corbel
