// The Ladder tool: a click on a wall, or on the floor before one, stands a ladder there that reaches its top.
#include "tools/tool.h"

#include "core/text.h"
#include "tools/building/building_aim.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

struct LadderPlace {
    Vec3 feet;
    double yaw = 0;
    Vec3 size{0.7, 3, 0.2};
};

class LadderSurvey {
public:
    explicit LadderSurvey(const Editor& editor) : surfaces_(editor.surfacesOf(editor.document.committed())) {}

    std::optional<LadderPlace> placeAt(const SurfaceHit& pointed) const {
        const std::optional<SurfaceHit> wall = isWall(pointed) ? pointed : wallNear(pointed);
        if (!wall) {
            return std::nullopt;
        }
        LadderPlace place;
        const Vec3 outward = glm::normalize(atHeight(ground(wall->normal), 0));
        const Vec3 before = wall->point + outward * (place.size.z / 2);
        const std::optional<SurfaceHit> floor = cast({before, {0, -1, 0}}, tallest);
        if (!floor) {
            return std::nullopt;
        }
        place.feet = snapped(floor->point);
        place.yaw = snapped(yawOf(-outward));
        place.size.y = snapped(std::max(topOfWall(before, -outward) - place.feet.y, coarseStep));
        return place;
    }

private:
    static constexpr double tallest = 40;

    static bool isWall(const SurfaceHit& hit) { return std::abs(hit.normal.y) < 0.5; }

    std::optional<SurfaceHit> cast(const Ray& ray, double reach) const {
        const std::optional<SurfaceHit> hit = firstSurface(surfaces_, {}, ray, &ObjectSurface::isFixture);
        return hit && hit->distance <= reach ? hit : std::nullopt;
    }

    /// From a floor, the nearest wall. From the top of a wall, its face.
    std::optional<SurfaceHit> wallNear(const SurfaceHit& floor) const {
        constexpr double reach = 0.8;
        constexpr double kneeHigh = 0.45;
        std::optional<SurfaceHit> nearest;
        for (const CellPos step : sideSteps) {
            const Vec3 way = atHeight(step.point(), 0);
            const Vec3 below = floor.point + way * reach - Vec3(0, kneeHigh, 0);
            for (const Ray& ray : {Ray{floor.point + Vec3(0, kneeHigh, 0), way}, Ray{below, -way}}) {
                const std::optional<SurfaceHit> hit = cast(ray, reach);
                const auto distanceOf = [&](const SurfaceHit& each) { return glm::distance(each.point, floor.point); };
                if (hit && isWall(*hit) && (!nearest || distanceOf(*hit) < distanceOf(*nearest))) {
                    nearest = hit;
                }
            }
        }
        return nearest;
    }

    /// The height at which it ends, at a ledge or at the ceiling.
    double topOfWall(const Vec3& before, const Vec3& inward) const {
        constexpr double rise = 0.1;
        constexpr double ledgeDepth = 0.3;
        const std::optional<SurfaceHit> ceiling = cast({before, {0, 1, 0}}, tallest);
        const double room = ceiling ? ceiling->distance : tallest;
        Vec3 point = before;
        while (point.y + rise < before.y + room && cast({point, inward}, ledgeDepth)) {
            point.y += rise;
        }
        const std::optional<SurfaceHit> ledge = cast({point + inward * (ledgeDepth / 2), {0, -1, 0}}, 2 * rise);
        return ledge ? ledge->point.y : std::min(point.y + rise, before.y + room);
    }

    const Surfaces& surfaces_;
};

std::optional<LadderPlace> ladderPlaceAt(const Editor& editor, const Pointer& pointer) {
    const std::optional<SurfaceHit> pointed = builtSurfaceAt(editor, pointer);
    return pointed ? LadderSurvey(editor).placeAt(*pointed) : std::nullopt;
}

std::optional<Gesture> pressLadder(Editor& editor, const Arguments& /*settings*/, const Pointer& start) {
    const std::optional<LadderPlace> first = ladderPlaceAt(editor, start);
    if (!first) {
        Q_EMIT editor.notice(Text::tr("A ladder needs a wall to lean on. Click on one, or on the floor close to it."));
        return std::nullopt;
    }
    const auto plan = [&editor, place = *first](const Pointer& now) mutable {
        place = ladderPlaceAt(editor, now).value_or(place);
        Vec3 size = place.size;
        size.y = snapped(std::max(size.y + now.wheel * coarseStep, coarseStep));
        Preview preview{
            .calls = {{"entity add",
                       {{"class", ladderClass}, {"position", place.feet}, {"yaw", place.yaw}, {"size", size}}}},
            .selection = Selection{.objects = {editor.document.committed().nextId()}}};
        preview.overlay.labels.push_back({place.feet + Vec3(0, size.y / 2, 0), metresText(size.y)});
        return preview;
    };
    return Gesture{
        .title = Text::tr("Add Ladder"), .hint = Text::tr("Wheel: its height  ·  Esc: cancel"), .plan = plan};
}

void hoverLadder(const Editor& editor, const Arguments& /*settings*/, const Pointer& pointer, Overlay& overlay) {
    if (const std::optional<LadderPlace> place = ladderPlaceAt(editor, pointer)) {
        const Vec3 low = place->size * Vec3(-0.5, 0, -0.5);
        markBox(overlay, {low, low + place->size}, guideColour,
                Placement{.position = place->feet, .yaw = place->yaw}.matrix());
    }
}

} // namespace

Tool ladderTool() {
    return {.id = "ladder",
            .title = Text::tr("Ladder"),
            .hint = Text::tr("Click on a wall, or on the floor close to it"),
            .key = "Ctrl+Shift+D",
            .press = pressLadder,
            .hover = hoverLadder,
            .picksObjects = true};
}

} // namespace corbel
