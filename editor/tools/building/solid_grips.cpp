#include "tools/building/solid_grips.h"

#include "tools/building/building_aim.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

/// With more, the dots would hide the solid.
constexpr std::size_t mostGrippedCorners = 32;

Grip cornerGrip(ObjectId id, const List& corners, const Vec3& point, const QString& hint) {
    return roamingGrip(point, Text::tr("Move Corners"), hint, [=](const Vec3& target, const Pointer& /*press*/) {
        if (target == point) {
            return Preview();
        }
        Preview preview{{{"solid move", {{"id", id}, {"corners", corners}, {"by", storedPoint(target - point)}}}}};
        preview.overlay.lines.push_back({.from = point, .to = target, .colour = guideColour, .isOnTop = true});
        preview.overlay.labels.push_back({target, metresText(snapped(glm::distance(point, target)))});
        return preview;
    });
}

bool facesViewer(const Facet& face, const PickRay& view) {
    return glm::dot(face.plane.normal, view.isParallel() ? view.ray.direction : face.points[0] - view.ray.origin) <
           1e-9;
}

} // namespace

void addFaceGrips(std::vector<Grip>& grips, const Editor& editor, const Solid& solid, const PickRay& view) {
    const Block block = *solid.block();
    for (const Facet& face : block.faces) {
        if (face.isCurved()) {
            continue;
        }
        const Vec3 middle = middleOf(face.points);
        const Vec3 normal = face.plane.normal;
        const auto plan = [&editor, middle, normal, id = solid.id, slot = face.slot](double metres,
                                                                                     const Pointer& press) {
            Preview preview{
                {{press.control ? "solid extrude" : "solid push", {{"id", id}, {"face", slot}, {"by", metres}}}}};
            preview.selection = Selection{.objects = {press.control ? editor.document.committed().nextId() : id}};
            preview.overlay.labels.push_back({middle + normal * metres, metresText(metres)});
            return preview;
        };
        Grip grip = slidingGrip(middle, normal, Text::tr("Push Face"),
                                Text::tr("Drag: push this face  ·  Ctrl + drag: extrude it"), plan);
        grip.colour = faded(hoverColour, facesViewer(face, view) ? 1 : 0.45F);
        addSlidingGrip(grips, view, normal, grip);
    }
}

void addCornerGrips(std::vector<Grip>& grips, const Editor& editor, const PickRay& view) {
    const std::vector<ObjectId>& selected = editor.document.selection().objects;
    const Solid* solid = selected.size() == 1 ? editor.world().find<Solid>(selected[0]) : nullptr;
    const std::optional<Block> block = solid ? solid->block() : std::nullopt;
    const std::vector<Vec3> corners = block ? block->corners() : std::vector<Vec3>();
    if (corners.empty() || corners.size() > mostGrippedCorners) {
        return;
    }
    const auto numberOf = [&](const Vec3& point) {
        const auto nearest =
            std::ranges::min_element(corners, {}, [&](const Vec3& corner) { return glm::distance(corner, point); });
        return static_cast<int>(nearest - corners.begin());
    };
    // Only those of faces that are seen. From above, a corner takes the one under it along.
    std::set<std::set<int>> handles;
    for (const Facet& face : block->faces) {
        for (qsizetype index = 0; index < face.points.size() && facesViewer(face, view); ++index) {
            const Vec3& from = face.points[index];
            const Vec3& to = face.points[(index + 1) % face.points.size()];
            if (!view.fromPlan() || glm::distance(ground(from), ground(to)) < planeTolerance) {
                handles.insert({numberOf(from), numberOf(to)});
            }
            if (!view.fromPlan()) {
                handles.insert({numberOf(from)});
            }
        }
    }
    for (const std::set<int>& handle : handles) {
        const Vec3 point = storedPoint((corners[*handle.begin()] + corners[*handle.rbegin()]) / 2.0);
        const bool isEdge = handle.size() == 2;
        const QString ofEdge = Text::tr("Drag: move this edge  ·  Shift + drag: up and down");
        const QString ofCorner = Text::tr("Drag: move this corner  ·  Shift + drag: up and down");
        grips.push_back(cornerGrip(solid->id, listOf(handle), point, isEdge ? ofEdge : ofCorner));
        grips.back().colour = isEdge ? guideColour : selectedColour;
    }
}

} // namespace corbel
