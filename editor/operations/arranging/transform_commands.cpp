// The `object` commands that move, turn and scale objects of any kind, and line them up.
#include "document/kind_editing.h"
#include "operations/objects.h"
#include "operations/operations.h"
#include "prefabs/instance_cells.h"

#include <glm/gtx/quaternion.hpp>

namespace corbel {

namespace {

/// Some objects, and what is to become of them.
struct PlannedMotion {
    std::vector<ObjectId> ids;
    Motion motion;
};

/// Gets the objects that move by themselves, of which there is at least one.
using Planner = std::function<Result<std::vector<PlannedMotion>>(const Editor&, const World&,
                                                                 const std::vector<ObjectId>&, const Arguments&)>;

/// An edit that moves the argument "ids" as planned, or not at all.
Editor::EditHandler moving(const Editor& editor, Planner plan) {
    return [&editor, plan = std::move(plan)](World& world, const Arguments& arguments) -> Result<Value> {
        const Result<std::vector<ObjectId>> given = idsFrom(world, arguments["ids"]);
        CORBEL_TRY(given);
        const std::vector<ObjectId> ids = outermostOf(world, movableAmong(world, *given));
        if (ids.empty()) {
            return {};
        }
        const Result<std::vector<PlannedMotion>> plans = plan(editor, world, ids, arguments);
        CORBEL_TRY(plans);
        std::optional<World> before;
        if (!cellHoldersAmong(world, ids).empty()) { // Only cells can refuse.
            before = world;
        }
        for (const PlannedMotion& planned : *plans) {
            if (const Result<> moved = moveObjects(world, planned.ids, planned.motion); !moved) {
                world = *before;
                return fail(moved.error());
            }
        }
        return {};
    };
}

int axisFrom(const Arguments& arguments) {
    return static_cast<int>(QStringLiteral("xyz").indexOf(arguments["axis"].text()));
}

std::vector<PlannedMotion> planMove(const Editor& /*editor*/, const World& /*world*/, const std::vector<ObjectId>& ids,
                                    const Arguments& arguments) {
    return {{ids, Motion::by(arguments["by"].triple())}};
}

std::vector<PlannedMotion> aboutOwnPivots(const World& world, const std::vector<ObjectId>& ids,
                                          const glm::dmat3& change) {
    std::vector<PlannedMotion> plans;
    plans.reserve(ids.size());
    for (const ObjectId id : ids) {
        plans.push_back({{id}, Motion::about(pivotOf(world, id), change)});
    }
    return plans;
}

std::vector<PlannedMotion> planTurn(const Editor& /*editor*/, const World& world, const std::vector<ObjectId>& ids,
                                    const Arguments& arguments) {
    return aboutOwnPivots(world, ids, rotationAbout({0, 1, 0}, arguments["degrees"].number()));
}

std::vector<PlannedMotion> planMirror(const Editor& /*editor*/, const World& world, const std::vector<ObjectId>& ids,
                                      const Arguments& /*arguments*/) {
    return aboutOwnPivots(world, ids, Turn{.mirrored = true}.matrix());
}

/// About the argument "about", or else the middle of their bounds. With "local", along the first one's own axes.
Motion asOne(const Editor& editor, const World& world, const std::vector<ObjectId>& ids, const Arguments& arguments,
             glm::dmat3 change) {
    if (arguments["local"].flag()) {
        const glm::dmat3 axes = axesOf(world, ids[0]);
        change = axes * change * glm::transpose(axes);
    }
    if (arguments.has("about")) {
        return Motion::about(arguments["about"].triple(), change);
    }
    return Motion::about(snapped(boundsOf(editor, world, ids, Fit::Exact).centre()), change);
}

std::vector<PlannedMotion> planRotation(const Editor& editor, const World& world, const std::vector<ObjectId>& ids,
                                        const Arguments& arguments) {
    const glm::dmat3 change = rotationAbout(glm::dmat3(1)[axisFrom(arguments)], arguments["degrees"].number());
    return {{ids, asOne(editor, world, ids, arguments, change)}};
}

Result<std::vector<PlannedMotion>> planScaling(const Editor& editor, const World& world,
                                               const std::vector<ObjectId>& ids, const Arguments& arguments) {
    const Vec3& by = arguments["by"].triple();
    if (glm::any(glm::lessThan(glm::abs(by), Vec3(smallestScale)))) {
        return fail(Text::tr("A stretch must be at least %1 along each axis.").arg(smallestScale));
    }
    Motion motion = asOne(editor, world, ids, arguments, {{by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}});
    motion.reshapes = true;
    return std::vector<PlannedMotion>{{ids, motion}};
}

/// Takes an object's pivot to a point on a surface. With a normal, the shortest turn makes its own up that.
Motion standingOn(const World& world, ObjectId id, Vec3 point, const std::optional<Vec3>& normal) {
    glm::dmat3 tilt(1);
    visitWithEditing(world, id, [&](const auto& editing, const auto&) {
        point += normal.value_or(Vec3(0, 1, 0)) * editing.dropHeight;
        // What keeps clear of a surface does not lean with it, and cells cannot.
        if (normal && editing.dropHeight == 0 && cellHoldersAmong(world, {id}).empty()) {
            tilt = glm::mat3_cast(glm::rotation(axesOf(world, id)[1], *normal));
        }
    });
    const Vec3 pivot = pivotOf(world, id);
    return {.matrix = Motion::by(point - pivot).matrix * Motion::about(pivot, tilt).matrix};
}

std::vector<PlannedMotion> planDrop(const Editor& editor, const World& world, const std::vector<ObjectId>& ids,
                                    const Arguments& arguments) {
    std::vector<ObjectId> falling = withDescendants(world, ids);
    std::ranges::sort(falling);
    const auto isGround = [&](const ObjectSurface& surface) {
        return surface.canBeStoodOn() && !std::ranges::binary_search(falling, surface.owner);
    };
    const Surfaces& surfaces = editor.surfacesOf(world);
    std::vector<PlannedMotion> plans;
    for (const ObjectId id : ids) {
        const Vec3 pivot = pivotOf(world, id);
        const std::optional<double> height = groundUnder(world, surfaces, pivot, falling);
        if (!height) {
            continue;
        }
        const Vec3 spot = atHeight(ground(pivot), *height);
        std::optional<Vec3> normal;
        if (arguments["align"].flag()) {
            const Ray down{spot + Vec3(0, 0.01, 0), {0, -1, 0}};
            normal = firstSurface(surfaces, {}, down, isGround).value_or(SurfaceHit{.normal = {0, 1, 0}}).normal;
        }
        plans.push_back({{id}, standingOn(world, id, spot, normal)});
    }
    return plans;
}

Result<std::vector<PlannedMotion>> planStand(const Editor& /*editor*/, const World& world,
                                             const std::vector<ObjectId>& ids, const Arguments& arguments) {
    const Vec3& normal = arguments["normal"].triple();
    if (glm::length(normal) == 0) {
        return fail(Text::tr("A direction cannot be zero."));
    }
    return std::vector<PlannedMotion>{
        {ids, standingOn(world, ids[0], arguments["point"].triple(), glm::normalize(normal))}};
}

/// How far one object reaches along an axis.
struct Extent {
    ObjectId id = 0;
    double low = 0;
    double high = 0;

    double middle() const { return (low + high) / 2; }
};

std::vector<Extent> extentsOf(const Editor& editor, const World& world, const std::vector<ObjectId>& ids, int axis) {
    std::vector<Extent> extents;
    for (const ObjectId id : ids) {
        if (const Box box = boundsOf(editor, world, {id}, Fit::Exact); !box.empty()) {
            extents.push_back({id, box.min[axis], box.max[axis]});
        }
    }
    return extents;
}

PlannedMotion slideAlong(int axis, ObjectId id, double metres) {
    constexpr double precision = 1e5; // Meshes are floats, whose last digits are noise.
    return {{id}, Motion::by(glm::dmat3(1)[axis] * (std::round(metres * precision) / precision))};
}

std::vector<PlannedMotion> planAlignment(const Editor& editor, const World& world, const std::vector<ObjectId>& ids,
                                         const Arguments& arguments) {
    const int axis = axisFrom(arguments);
    const Box all = boundsOf(editor, world, ids, Fit::Exact);
    const auto share = static_cast<double>(QStringList{"min", "middle", "max"}.indexOf(arguments["side"].text())) / 2;
    const double target = glm::mix(all.min[axis], all.max[axis], share);
    std::vector<PlannedMotion> plans;
    for (const Extent& extent : extentsOf(editor, world, ids, axis)) {
        plans.push_back(slideAlong(axis, extent.id, target - glm::mix(extent.low, extent.high, share)));
    }
    return plans;
}

std::vector<PlannedMotion> planDistribution(const Editor& editor, const World& world, const std::vector<ObjectId>& ids,
                                            const Arguments& arguments) {
    const int axis = axisFrom(arguments);
    std::vector<Extent> extents = extentsOf(editor, world, ids, axis);
    if (extents.size() < 3) {
        return {};
    }
    std::ranges::stable_sort(extents, {}, &Extent::middle);
    double filled = 0;
    for (Extent& extent : extents) {
        if (arguments["even"] == "middles") {
            extent = {extent.id, extent.middle(), extent.middle()};
        }
        filled += extent.high - extent.low;
    }
    const double gap = (extents.back().high - extents.front().low - filled) / static_cast<double>(extents.size() - 1);
    double next = extents.front().low;
    std::vector<PlannedMotion> plans;
    for (const Extent& extent : extents) {
        plans.push_back(slideAlong(axis, extent.id, next - extent.low));
        next += extent.high - extent.low + gap;
    }
    return plans;
}

Field levelAxisField() {
    return titledChoiceField(
        "axis", Text::tr("Axis"),
        {{"x", Text::tr("West–east (X)")}, {"y", Text::tr("Upright (Y)")}, {"z", Text::tr("North–south (Z)")}});
}

void addLiningUpCommands(Editor& editor) {
    const Field side = titledChoiceField("side", Text::tr("Side"),
                                         {{"min", Text::tr("West, bottom or north")},
                                          {"middle", Text::tr("Middle")},
                                          {"max", Text::tr("East, top or south")}});
    const Field even =
        titledChoiceField("even", Text::tr("Even"), {{"gaps", Text::tr("Gaps")}, {"middles", Text::tr("Middles")}});
    editor.addEdit({.id = "object drop",
                    .title = Text::tr("Drop to Floor"),
                    .help = Text::tr("Stands objects on the floor, the patch or the prop under them, and lights just "
                                     "above it. With -align 1 they lean as it does."),
                    .parameters = {idsField(), flagField("align", {}).option().optional(false)}},
                   moving(editor, planDrop));
    editor.addEdit(
        {.id = "object stand",
         .title = Text::tr("Place on Surface"),
         .help = Text::tr("Stands the first object on a point of a surface with that normal. The others move with it."),
         .parameters = {idsField(), typedField("point", {}, FieldType::Point),
                        typedField("normal", {}, FieldType::Point)}},
        moving(editor, planStand));
    editor.addEdit({.id = "object align",
                    .title = Text::tr("Align"),
                    .help = Text::tr("Slides objects along an axis until one side, or the middle, of each is in line."),
                    .parameters = {idsField(), levelAxisField(), side}},
                   moving(editor, planAlignment));
    editor.addEdit({.id = "object distribute",
                    .title = Text::tr("Distribute"),
                    .help = Text::tr("Spaces objects evenly along an axis, between the first and the last."),
                    .parameters = {idsField(), levelAxisField(), even.option().optional("gaps")}},
                   moving(editor, planDistribution));
}

} // namespace

void addTransformCommands(Editor& editor) {
    const Field about = typedField("about", {}, FieldType::Point).option().optional();
    const Field local = flagField("local", Text::tr("Own axes")).option().optional(false);
    Field scale = placementField("stretch");
    scale.name = "by";
    scale.title = Text::tr("By");
    editor.addEdit({.id = "object move",
                    .title = Text::tr("Move"),
                    .help = Text::tr("Moves objects by an offset. A shape stays with its cells, here and in the "
                                     "commands that turn, scale and clone."),
                    .parameters = {idsField(), typedField("by", Text::tr("By"), FieldType::Point)}},
                   moving(editor, planMove));
    editor.addEdit({.id = "object turn",
                    .title = Text::tr("Turn"),
                    .help = Text::tr("Turns objects about the upright through each."),
                    .parameters = {idsField(), angleField("degrees", Text::tr("By"))}},
                   moving(editor, planTurn));
    editor.addEdit(
        {.id = "object mirror",
         .title = Text::tr("Mirror"),
         .help = Text::tr("Mirrors each object east to west where it stands. A model is only turned to suit."),
         .parameters = {idsField()}},
        moving(editor, planMirror));
    editor.addEdit(
        {.id = "object rotate",
         .title = Text::tr("Rotate"),
         .help = Text::tr("Turns objects as one about an axis of the level, or with -local 1 of the first of them. "
                          "It runs through the middle of their bounds unless -about says otherwise."),
         .parameters = {idsField(), levelAxisField(), angleField("degrees", Text::tr("By")), about, local}},
        moving(editor, planRotation));
    editor.addEdit(
        {.id = "object scale",
         .title = Text::tr("Scale"),
         .help =
             Text::tr("Scales objects as one along the axes of the level, or with -local 1 of the first of them. "
                      "It is from the middle of their bounds unless -about says otherwise. A negative scale mirrors."),
         .parameters = {idsField(), scale, about, local}},
        moving(editor, planScaling));
    addLiningUpCommands(editor);
}

} // namespace corbel
