// The Opening tool: a drag over a wall makes a door or a window of that size, and a click makes a door.

#include "operations/objects.h"
#include "operations/view/target.h"
#include "tools/building/building_aim.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

const Vec2 usualDoor(1.25, 2.25);
/// Metres. A sill that is nearer to the floor than this goes down to it.
constexpr double sillPull = 0.3;

/// The plane of a wall where it was pressed, with places on it counted across and up.
class WallFace {
public:
    static std::optional<WallFace> at(const Editor& editor, const Pointer& pointer) {
        const std::optional<SurfaceHit> hit = builtSurfaceAt(editor, pointer);
        if (!hit || std::abs(hit->normal.y) > 0.5) {
            return std::nullopt;
        }
        const World& world = editor.document.committed();
        return WallFace(*hit, groundUnder(world, editor.surfacesOf(world), hit->point + hit->normal * 0.3));
    }

    /// Snapped.
    Vec2 placeOf(const Pointer& pointer) const {
        const Ray& ray = pointer.pick.ray;
        const Vec3 point = ray.at(std::min(intersectPlane(ray, pressed_, normal_).value_or(0), heightLimit));
        const double step = buildingStep(pointer);
        const bool isAtFloor = floor_ && !pointer.control && point.y < *floor_ + sillPull;
        return {snapped(glm::dot(point, across_), step), isAtFloor ? snapped(*floor_) : snapped(point.y, step)};
    }

    Vec3 pointAt(const Vec2& place) const {
        return atHeight(ground(pressed_ + across_ * (place.x - glm::dot(pressed_, across_))), place.y);
    }

    /// The corners of a door of the usual size, or of a window high up.
    std::array<Vec2, 2> usualAt(const Pointer& pointer) const {
        Vec2 sill = placeOf(pointer);
        if (floor_ && sill.y < *floor_ + usualDoor.y) {
            sill.y = snapped(*floor_);
        }
        return {sill - Vec2(usualDoor.x / 2, 0), sill + Vec2(usualDoor.x / 2, usualDoor.y)};
    }

    /// The middle of the sill, on the wall even where that curves away from the plane.
    Vec3 sillOf(const Masonry& masonry, const Vec2& low, const Vec2& high) const {
        const Vec3 inPlane = pointAt((low + high) / 2.0);
        const double reach = high.x - low.x;
        const Body* body = masonry.find(owner_);
        const std::optional<FacetHit> hit =
            body ? castRay(*body, {inPlane + normal_ * reach, -normal_}, 2 * reach) : std::nullopt;
        return snapped(atHeight(ground(inPlane + normal_ * (hit ? reach - hit->distance : 0)), low.y));
    }

    /// Its X then runs to the right for the mapper.
    double yaw() const { return snapped(wrapDegrees(yawOf(-normal_))); }

private:
    WallFace(const SurfaceHit& hit, std::optional<double> floor)
        : owner_(hit.owner), pressed_(hit.point), normal_(glm::normalize(atHeight(ground(hit.normal), 0))),
          across_(glm::cross(Vec3(0, 1, 0), normal_)), floor_(floor) {}

    ObjectId owner_;
    Vec3 pressed_;
    Vec3 normal_;
    Vec3 across_;
    std::optional<double> floor_;
};

Call openingCall(const Arguments& settings, const Vec3& sill, const Vec2& size) {
    Arguments arguments = settings;
    arguments.set("position", sill);
    arguments.set("width", snapped(size.x));
    arguments.set("height", snapped(size.y));
    return {"opening add", arguments};
}

Gesture draggingOnWall(const Editor& editor, const Arguments& settings, const Pointer& press, const WallFace& face) {
    const World& world = editor.document.committed();
    const auto plan = [=, &world, masonry = editor.masonryOf(world)](const Pointer& now) {
        Vec2 low = glm::min(face.placeOf(press), face.placeOf(now));
        Vec2 high = glm::max(face.placeOf(press), face.placeOf(now));
        if (!now.dragged) {
            low = face.usualAt(press)[0];
            high = face.usualAt(press)[1];
        }
        high = glm::max(high, low + coarseStep);
        Preview preview{{openingCall(settings, face.sillOf(masonry, low, high), high - low)},
                        {},
                        Selection{.objects = {world.nextId()}}};
        preview.calls[0].arguments.set("yaw", face.yaw());
        if (now.wheel > 0) {
            preview.calls[0].arguments.set("count", std::min(now.wheel + 1, arcadeLimit));
        }
        preview.overlay.labels.push_back(
            {face.pointAt((low + high) / 2.0),
             Text::tr("%1 × %2").arg(metresText(high.x - low.x), metresText(high.y - low.y))});
        return preview;
    };
    return {.title = Text::tr("Add Opening"),
            .hint = Text::tr("Wheel: more in a row  ·  Ctrl: no snapping  ·  Esc: cancel"),
            .plan = plan};
}

/// From above, a drag along a wall gives the width of a door.
Gesture draggingFromAbove(const Editor& editor, const Arguments& settings, const Pointer& press, const Vec3& start) {
    const auto plan = [=, &world = editor.document.committed()](const Pointer& now) {
        const Vec3 end = now.dragged ? snappedOnLevel(now, start.y) : start;
        const double width = end == start ? usualDoor.x : glm::distance(start, end);
        Preview preview{{openingCall(settings, (start + end) / 2.0, {width, usualDoor.y})},
                        {},
                        Selection{.objects = {world.nextId()}}};
        preview.overlay.labels.push_back({(start + end) / 2.0, metresText(snapped(width))});
        return press.aim.cell ? preview : Preview();
    };
    return {.title = Text::tr("Add Opening"), .hint = Text::tr("Ctrl: no snapping  ·  Esc: cancel"), .plan = plan};
}

/// The opening whose hole the pointer is over, or that it points at.
ObjectId openingUnder(const Editor& editor, const Pointer& pointer) {
    const World& world = editor.document.committed();
    const std::optional<SurfaceHit> behind = builtSurfaceAt(editor, pointer);
    const Ray& ray = pointer.pick.ray;
    const Vec3 end = ray.at(behind && !pointer.pick.fromPlan() ? behind->distance : 4 * heightLimit);
    for (const Opening& opening : world.all<Opening>()) {
        const auto isCrossed = [&](const Block& hole) { return hole.passage(ray.origin, end).has_value(); };
        const bool isShown = !editor.hiding().hides(opening.id, {opening.position, opening.position});
        if (isShown && (pointer.aim.object == opening.id ||
                        std::ranges::any_of(editor.masonryOf(world).find(opening.id)->cuts.holes, isCrossed))) {
            return opening.id;
        }
    }
    return 0;
}

/// It slides along its wall, and up and down.
Gesture slidingOpening(const Opening& opening, const Pointer& press) {
    const glm::dmat3 axes = opening.axes();
    const auto onPlane = [=](const Pointer& pointer) {
        const Ray& ray = pointer.pick.ray;
        return ray.at(pointer.pick.fromPlan() ? 0 : intersectPlane(ray, opening.position, axes[2]).value_or(0));
    };
    const auto plan = [=](const Pointer& now) {
        Preview preview{.selection = Selection{.objects = {opening.id}}};
        const Vec3 way = glm::transpose(axes) * (onPlane(now) - onPlane(press));
        const Vec3 by = storedPoint(axes * (snapped(way, buildingStep(now)) * Vec3(1, 1, 0)));
        if (now.dragged && by != Vec3()) {
            preview.calls = {{"object move", {{"ids", List{opening.id}}, {"by", by}}}};
        }
        return preview;
    };
    return {.title = Text::tr("Move"), .hint = Text::tr("Ctrl: no snapping  ·  Esc: cancel"), .plan = plan};
}

std::optional<Gesture> pressOpening(Editor& editor, const Arguments& settings, const Pointer& press) {
    if (const Opening* opening = editor.document.committed().find<Opening>(openingUnder(editor, press))) {
        return slidingOpening(*opening, press);
    }
    if (const std::optional<Vec3> start = press.pick.fromPlan() ? footingAt(editor, press) : std::nullopt) {
        return draggingFromAbove(editor, settings, press, *start);
    }
    if (const std::optional<WallFace> face = WallFace::at(editor, press)) {
        return draggingOnWall(editor, settings, press, *face);
    }
    editor.document.select({});
    return std::nullopt;
}

void hoverOpening(const Editor& editor, const Arguments& settings, const Pointer& pointer, Overlay& overlay) {
    const std::optional<WallFace> face = WallFace::at(editor, pointer);
    if (!face || pointer.pick.fromPlan() || openingUnder(editor, pointer) != 0) {
        return;
    }
    const auto [low, high] = face->usualAt(pointer);
    Opening opening = withArguments(Opening(), settings);
    opening.width = high.x - low.x;
    opening.height = high.y - low.y;
    const Vec2 sill((low.x + high.x) / 2, low.y);
    const std::vector<Vec2> outline = opening.outline();
    for (std::size_t index = 0; index < outline.size(); ++index) {
        overlay.lines.push_back({face->pointAt(sill + outline[index]),
                                 face->pointAt(sill + outline[(index + 1) % outline.size()]), guideColour});
    }
    overlay.handles.push_back({face->pointAt(face->placeOf(pointer)), guideColour, 3});
}

} // namespace

Tool openingTool() {
    const auto option = [](const char* name, const Value& first) {
        return propertyNamed<Opening>(name).field.optional(first);
    };
    return {.id = "opening",
            .title = Text::tr("Opening"),
            .hint = Text::tr("Drag over a wall: door or window  ·  Click: a door  ·  Drag an opening: slide it"),
            .key = "Shift+O",
            .options = {option("profile", "round"), option("fill", "none"), option("frame", 0.15)},
            .press = pressOpening,
            .hover = hoverOpening,
            .showsGrips = true};
}

} // namespace corbel
