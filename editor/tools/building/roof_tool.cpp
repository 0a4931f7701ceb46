// The Roof tool: a click on a wall roofs that, and a drag roofs a rectangle.

#include "operations/building/wall_places.h"
#include "operations/view/target.h"
#include "tools/building/building_aim.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

constexpr double pitchStep = 5;

/// A rectangle on the ground, which may be turned.
struct RoofPlan {
    Vec2 middle;
    Vec2 size{infinity};
    double yaw = 0;
};

RoofPlan planAround(const std::vector<Vec2>& corners, double yaw) {
    Vec2 low(infinity);
    Vec2 high(-infinity);
    for (const Vec2& corner : corners) {
        low = glm::min(low, turnedOnGround(corner, glm::radians(-yaw)));
        high = glm::max(high, turnedOnGround(corner, glm::radians(-yaw)));
    }
    return {turnedOnGround((low + high) / 2.0, glm::radians(yaw)), high - low, yaw};
}

/// The smallest rectangle round a convex outline has one of its sides along it.
RoofPlan smallestPlanAround(const Outline& hull) {
    RoofPlan best = planAround(hull, 0);
    for (std::size_t index = 0; index < hull.size(); ++index) {
        const double yaw = glm::degrees(turnBetween({1, 0}, hull[(index + 1) % hull.size()] - hull[index]));
        const RoofPlan plan = planAround(hull, std::remainder(yaw, 90.0));
        constexpr double clearlyLess = 0.99;
        if (plan.size.x * plan.size.y < best.size.x * best.size.y * clearlyLess) {
            best = plan;
        }
    }
    return best;
}

/// `head` has the walls that it rests on, if there are any. Otherwise its eaves are at `height`.
Call roofCall(const Arguments& settings, const RoofPlan& plan, const std::optional<WallHead>& head, double height,
              int wheel) {
    Arguments arguments = settings;
    arguments.set("pitch", std::clamp(settings["pitch"].number() + wheel * pitchStep, pitchStep, 85.0));
    if (head) { // A hair less, so that it is sealed.
        height = head->top + withArguments(Roof(), arguments).uprightThickness() - 0.002;
        arguments.set("wall-thickness", head->thickness);
        arguments.set("gable-material", head->material);
        arguments.set("inner-material", head->innerMaterial);
    }
    const Vec3 size = storedPoint(atHeight(glm::max(plan.size, coarseStep), 0));
    arguments.set("area", CellRect{0, 0, 1, 1});
    arguments.set("position", storedPoint(atHeight(plan.middle, snapped(height))));
    arguments.set("yaw", storedPoint(Vec3(plan.yaw)).x);
    arguments.set("width", size.x);
    arguments.set("depth", size.z);
    return {"roof add", arguments};
}

/// The side of an outline at which a roof does not slope: one that stands against a taller wall, as that of an apse
/// does, or else the longest, which is the one across the gap of a wall that is not closed.
std::optional<std::size_t> uprightSideOf(const World& world, const Outline& hull, const WallHead& head) {
    std::optional<std::size_t> found;
    double longest = 0;
    for (std::size_t side = 0; side < hull.size(); ++side) {
        const Vec2& from = hull[side];
        const Vec2& to = hull[(side + 1) % hull.size()];
        const bool leans = wallAt(world, (from + to) / 2.0, head.top + coarseStep, head.top + 2 * coarseStep, fineStep);
        if ((leans || !head.isClosed) && glm::distance(from, to) > longest) {
            longest = glm::distance(from, to);
            found = side;
        }
    }
    return found;
}

/// A roof of the wall's own outline, unless a rectangle or a cone fits that.
Call roofCallFor(const World& world, const Arguments& settings, const WallHead& head, int wheel) {
    Outline hull = convexOutline(spotsOf(numbersOfSpots(head.corners)));
    RoofPlan plan = smallestPlanAround(hull);
    const double share = signedAreaOf(hull) / (plan.size.x * plan.size.y);
    const bool isCircle =
        head.isClosed && hull.size() > 16 && std::abs(plan.size.x / plan.size.y - 1) < 0.02 && share < 0.8;
    const std::optional<std::size_t> upright = uprightSideOf(world, hull, head);
    const bool keepsRectangle = share > 0.97 || std::ssize(hull) > roofCornerLimit ||
                                (!upright && (settings["kind"] == "gable" || settings["kind"] == "shed"));
    if (isCircle || keepsRectangle) {
        Call call = roofCall(settings, plan, head, 0, wheel);
        if (isCircle) {
            call.arguments.set("kind", "cone");
        }
        return call;
    }
    plan.yaw = 0;
    Call call = roofCall(settings, plan, head, 0, wheel);
    std::ranges::rotate(hull, hull.begin() + static_cast<std::ptrdiff_t>((upright.value_or(0) + 1) % hull.size()));
    if (upright) { // It ends inside the wall that it leans on, and does not show on the far side of that.
        constexpr double buried = 0.01;
        const Vec2 inward = leftOf(glm::normalize(hull.front() - hull.back())) * buried;
        hull.front() += inward;
        hull.back() += inward;
    }
    for (Vec2& corner : hull) {
        corner -= ground(call.arguments["position"].triple());
    }
    call.arguments.set("outline", listOf(numbersOfSpots(hull)));
    call.arguments.set("kind", upright ? "gable" : "hip");
    return call;
}

/// One that stands there already. Another pitch would have moved it a little up or down.
const Roof* roofAt(const World& world, const Vec3& position) {
    const auto found = std::ranges::find_if(world.all<Roof>(), [&](const Roof& roof) {
        return glm::distance(ground(roof.position), ground(position)) < fineStep &&
               std::abs(roof.position.y - position.y) < 1;
    });
    return found == world.all<Roof>().end() ? nullptr : &*found;
}

std::optional<WallHead> headUnder(const Editor& editor, const Pointer& pointer) {
    const World& world = editor.document.committed();
    const Object* object = world.header(pointer.aim.object);
    if (!object) {
        return std::nullopt;
    }
    const std::optional<WallHead> own = headOfWall(world, object->id);
    return own ? own : headOfWall(world, object->parent);
}

std::optional<Gesture> pressRoof(Editor& editor, const Arguments& settings, const Pointer& press) {
    const std::optional<Vec3> start = footingAt(editor, press);
    if (!start) {
        return std::nullopt;
    }
    const World& world = editor.document.committed();
    const std::optional<WallHead> clicked = headUnder(editor, press);
    const auto isCrosswise = std::make_shared<bool>(false);
    const auto plan = [=, &world](const Pointer& now) {
        const Vec3 end = snappedOnLevel(now, start->y);
        const bool isDragged = glm::distance(now.pixel, press.pixel) > 4 && end.x != start->x && end.z != start->z;
        if (!isDragged && !clicked) {
            return selectingMasonry(press);
        }
        Call call;
        if (isDragged) {
            constexpr double headroom = 3;
            const Box box{glm::min(*start, end), glm::max(*start, end)};
            const std::optional<WallHead> head = headOfWallsUnder(world, box);
            std::vector<Vec2> corners = head ? head->corners : std::vector<Vec2>();
            corners.insert(corners.end(), {ground(box.min), ground(box.max)});
            call = roofCall(settings, planAround(corners, 0), head, start->y + headroom, now.wheel);
        } else {
            call = roofCallFor(world, settings, *clicked, now.wheel);
        }
        const Arguments& made = call.arguments;
        if (const Roof* roof = isDragged ? nullptr : roofAt(world, made["position"].triple())) {
            return Preview{.selection = Selection{.objects = {roof->id}}};
        }
        call.arguments.set("ridge", (made["width"].number() >= made["depth"].number()) != *isCrosswise ? "x" : "z");
        Preview preview{{call}, {}, Selection{.objects = {world.nextId()}}};
        preview.overlay.labels.push_back(
            {made["position"].triple(), QLocale().toString(made["pitch"].number()) + u'°'});
        return preview;
    };
    const auto intercept = [isCrosswise](const std::string& id) {
        *isCrosswise = *isCrosswise != (id == "edit turn");
        return id == "edit turn";
    };
    return Gesture{.title = Text::tr("Add Roof"),
                   .hint = Text::tr("Wheel: pitch  ·  R: the other direction  ·  Esc: cancel"),
                   .plan = plan,
                   .intercept = intercept};
}

void hoverRoof(const Editor& editor, const Arguments& /*settings*/, const Pointer& pointer, Overlay& overlay) {
    if (const std::optional<WallHead> head = headUnder(editor, pointer)) {
        const Outline hull = convexOutline(head->corners);
        for (std::size_t index = 0; index < hull.size(); ++index) {
            overlay.lines.push_back({atHeight(hull[index], head->top),
                                     atHeight(hull[(index + 1) % hull.size()], head->top), hoverColour, 2.5F});
        }
    } else if (const std::optional<Vec3> start = footingAt(editor, pointer)) {
        overlay.handles.push_back({*start, guideColour, 4});
    }
}

} // namespace

Tool roofTool() {
    const auto option = [](const char* name) {
        const Property<Roof>& property = propertyNamed<Roof>(name);
        return property.field.optional(property.get(Roof()));
    };
    return {.id = "roof",
            .title = Text::tr("Roof"),
            .hint = Text::tr("Click a wall: roof it  ·  Drag: roof a rectangle  ·  Click a roof: edit it"),
            .key = "Shift+P",
            .options = {option("kind"), option("pitch"), option("overhang"), option("vault")},
            .press = pressRoof,
            .hover = hoverRoof,
            .showsGrips = true,
            .usesOption = [](const Arguments& settings, const std::string& name) {
                return propertyNamed<Roof>(name.c_str()).isShown(withArguments(Roof(), settings));
            }};
}

} // namespace corbel
