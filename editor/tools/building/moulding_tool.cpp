// The Moulding tool: a click runs a moulding or a railing along a wall or an edge, and a drag between any two points.

#include "operations/building/wall_places.h"
#include "operations/view/target.h"
#include "tools/building/building_aim.h"
#include "tools/building/ground_line.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"
#include "world/spans.h"

namespace corbel {

namespace {

/// So that a moulding along it stands out from a wall with this normal.
WallEdge edgeBetween(const Vec3& from, const Vec3& to, const Vec3& normal) {
    const bool standsInward = glm::dot(leftOf(ground(to - from)), ground(normal)) > 0;
    return {{storedPoint(standsInward ? to : from), storedPoint(standsInward ? from : to)}};
}

/// Along a whole wall, or else the nearest edge of a facet that is not upright.
std::optional<WallEdge> edgeUnder(const Editor& editor, const SurfaceHit& hit) {
    if (std::optional<WallEdge> edge = edgeOfWall(editor.document.committed(), hit.owner, hit.point, hit.normal)) {
        return edge;
    }
    std::optional<WallEdge> nearest;
    double least = infinity;
    for (qsizetype index = 0; hit.facet && index < hit.facet->points.size(); ++index) {
        const Vec3& from = hit.facet->points[index];
        const Vec3& to = hit.facet->points[(index + 1) % hit.facet->points.size()];
        const Vec3 outward = glm::normalize(glm::cross(to - from, hit.normal));
        const double distance = glm::dot(from - hit.point, outward);
        if (distance < least && glm::length(ground(to - from)) > std::abs(to.y - from.y) / 4) {
            least = distance;
            nearest = edgeBetween(from, to, std::abs(hit.normal.y) > 0.5 ? outward : hit.normal);
        }
    }
    return nearest;
}

bool isOnLand(const World& world, const SurfaceHit& hit) {
    const Cell& cell = world.cell(world.cellAt(hit.point));
    return hit.owner == 0 && hit.normal.y > 0.5 && cell.sky && cell.slabs.empty();
}

/// Over the ground, to the pointer.
std::vector<Vec3> fenceFrom(const World& world, const Vec3& pressed, const Pointer& now) {
    Vec3 first = atHeight(ground(snapped(pressed, buildingStep(now))), pressed.y);
    if (const std::optional<Gap> gap = nearestGap(world, first);
        gap && std::abs(gap->floor - pressed.y) < placingSnap) {
        first.y = gap->floor;
    }
    first = snapped(first);
    const Vec3 pointedAt = now.aim.hit && !now.aim.hit->face.isWall() ? now.aim.point : pointOnLevel(now.pick, first.y);
    const Vec3 last = atHeight(ground(snapped(pointedAt, buildingStep(now))), first.y);
    std::vector<Vec3> points = lineOverGround(world, first, last);
    points.insert(points.begin(), first);
    return points;
}

std::optional<Gesture> pressMoulding(Editor& editor, const Arguments& settings, const Pointer& press) {
    const std::optional<SurfaceHit> start = builtSurfaceAt(editor, press);
    if (!start) {
        return std::nullopt;
    }
    const World& world = editor.document.committed();
    const std::optional<WallEdge> clicked =
        world.find<Moulding>(start->owner) ? std::nullopt : edgeUnder(editor, *start);
    const auto plan = [=, &editor, &world](const Pointer& now) {
        std::optional<WallEdge> edge = now.dragged ? std::nullopt : clicked;
        if (now.dragged) {
            // It ends on whatever is pointed at, as on stairs, or else in the plane that it began in.
            const Ray& ray = now.pick.ray;
            SurfaceHit end{.point = ray.at(intersectPlane(ray, start->point, start->normal).value_or(0)),
                           .normal = start->normal};
            const std::optional<SurfaceHit> hit = builtSurfaceAt(editor, now);
            if (hit && glm::dot(hit->normal, start->normal) > 0.5 && now.shift) {
                end = *hit;
            }
            edge = edgeBetween(snappedOnPlane(start->point, start->normal, buildingStep(now)),
                               snappedOnPlane(end.point, end.normal, buildingStep(now)), start->normal);
            if (settings["profile"] == "railing" && isOnLand(world, *start) && !now.shift) {
                edge->points = fenceFrom(world, start->point, now);
            }
        }
        if (!edge || ground(edge->points[0]) == ground(edge->points[1])) {
            return selectingMasonry(press);
        }
        Arguments arguments = settings;
        arguments.set("points", numbersOf(edge->points));
        arguments.set("closed", edge->isClosed);
        arguments.set("material", editor.brush);
        if (!now.dragged && headOfWall(world, start->owner)) {
            arguments.set("on", start->owner);
        }
        return Preview{{{"moulding add", arguments}}, {}, Selection{.objects = {world.nextId()}}};
    };
    return Gesture{.title = Text::tr("Add Moulding"),
                   .hint = Text::tr("Shift: end at another height  ·  Ctrl: no snapping  ·  Esc: cancel"),
                   .plan = plan};
}

void hoverMoulding(const Editor& editor, const Arguments& /*settings*/, const Pointer& pointer, Overlay& overlay) {
    const std::optional<SurfaceHit> hit = builtSurfaceAt(editor, pointer);
    const std::optional<WallEdge> edge = hit ? edgeUnder(editor, *hit) : std::nullopt;
    for (std::size_t index = 0; edge && index + (edge->isClosed ? 0 : 1) < edge->points.size(); ++index) {
        overlay.lines.push_back(
            {edge->points[index], edge->points[(index + 1) % edge->points.size()], hoverColour, 2.5F});
    }
    if (hit) {
        overlay.handles.push_back({snappedOnPlane(hit->point, hit->normal, buildingStep(pointer)), guideColour, 3});
    }
}

} // namespace

Tool mouldingTool() {
    return {.id = "moulding",
            .title = Text::tr("Moulding"),
            .hint = Text::tr("Click a wall or an edge: run along it  ·  Drag: from one point to another"),
            .key = "Shift+N",
            .options = {propertyNamed<Moulding>("profile").field.optional("cornice")},
            .press = pressMoulding,
            .hover = hoverMoulding,
            .showsGrips = true};
}

} // namespace corbel
