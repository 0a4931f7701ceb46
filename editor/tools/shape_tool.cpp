// The Shape tool: one drag builds a shape, and a click picks one up again.
#include "core/text.h"
#include "operations/shapes.h"
#include "operations/view/target.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

const Field& shapeField(const char* name) {
    return propertyNamed<Shape>(name).field;
}

ShapeKind kindOf(const Arguments& settings) {
    return withArguments(Shape{}, settings).kind;
}

/// From above, a shape of the kind in hand comes first, so that an arch can be picked through the floor under it.
const Shape* shapeUnder(const World& world, const Arguments& settings, const Pointer& pointer) {
    if (!pointer.aim.cell) {
        return nullptr;
    }
    const Face face = pointer.aim.hit ? pointer.aim.hit->face : Face{};
    const bool ceiling = face.kind == FaceKind::Ceiling || face.kind == FaceKind::Upper ||
                         (pointer.pick.fromPlan() && shapesCeiling(kindOf(settings)));
    return shapeAt(world, *pointer.aim.cell, ceiling, face.slab >= 0);
}

/// `start` is the cell at which the drag began.
Call buildCall(const World& world, const Arguments& settings, const CellRect& area, CellPos start, int wheel,
               bool crosswise) {
    const ShapeKind kind = kindOf(settings);
    Shape shape = fitShape(world, kind, area);
    Call call{"shape " + shapeWord(kind).toStdString(), {{"area", area}}};
    if (crosswise && kind != ShapeKind::Pillar) {
        shape = fitShape(world, kind, area, shape.axis == Axis::X ? Axis::Z : Axis::X);
        call.arguments.set(shapesCeiling(kind) ? "span" : "along", shape.axis == Axis::X ? "x" : "z");
    }
    if (shapeUses(kind, "profile")) {
        call.arguments.set("profile", settings["profile"]);
        call.arguments.set("smooth", settings["smooth"]);
    }
    const bool isDraggedBack = shape.axis == Axis::X ? start.x > area.x : start.z > area.z;
    const bool climbsBack = isDraggedBack && mayClimbEitherWay(world, shape);
    shape.reversed = shape.reversed || climbsBack;
    const double by = wheel * coarseStep;
    if (wheel != 0 && (shapesCeiling(kind) || kind == ShapeKind::Bridge)) {
        call.arguments.set("rise", std::max(snapped(shape.rise + by), 0.0));
    } else if ((wheel != 0 || climbsBack) && kind != ShapeKind::Pillar) {
        call.arguments.set("reversed", shape.reversed);
        call.arguments.set("from", snapped(shape.from + (kind == ShapeKind::Balcony ? by : 0)));
        call.arguments.set("to", snapped(shape.to + by));
    }
    return call;
}

/// In a room, stairs take after the room. In the open they would be made of grass, so they take the brush.
void paintIfInTheOpen(std::vector<Call>& calls, const World& world, const CellRect& area, const QString& brush) {
    if (std::ranges::all_of(Region(area).cells(), [&](CellPos pos) { return world.cell(pos).sky; })) {
        for (const char* surface : {"floor", "walls"}) {
            calls.push_back({"cells paint", {{"area", area}, {"surface", surface}, {"material", brush}, {"slab", -1}}});
        }
    }
}

std::optional<Gesture> pressShape(Editor& editor, const Arguments& settings, const Pointer& start) {
    if (!start.aim.cell) {
        return std::nullopt;
    }
    const World& world = editor.document.committed();
    const Shape* picked = shapeUnder(world, settings, start);
    const Region selected = editor.document.selection().cells;
    const bool fillsSelection = selected.count() > 1 && selected.contains(*start.aim.cell);
    const auto crosswise = std::make_shared<bool>(false);
    return Gesture{.title = shapeTitle(kindOf(settings)),
                   .hint = Text::tr("Wheel: rise or height  ·  R: the other direction  ·  Esc: cancel"),
                   .plan =
                       [=, &world, brush = editor.brush, id = picked ? picked->id : 0](const Pointer& now) {
                           if (!now.dragged && !fillsSelection) {
                               return Preview{.selection = Selection{.objects = {id}}};
                           }
                           const CellRect area =
                               now.dragged ? draggedRect(world, start, now, false) : selected.bounds();
                           const CellPos first = now.dragged ? *start.aim.cell : area.origin();
                           Preview preview{{buildCall(world, settings, area, first, now.wheel, *crosswise)},
                                           {},
                                           Selection{.objects = {world.nextId()}}};
                           if (kindOf(settings) == ShapeKind::Stairs) {
                               paintIfInTheOpen(preview.calls, world, area, brush);
                           }
                           labelSize(preview.overlay, world, area, start.aim.point.y);
                           return preview;
                       },
                   .intercept =
                       [crosswise](const std::string& id) {
                           if (id != "edit turn") {
                               return false;
                           }
                           *crosswise = !*crosswise;
                           return true;
                       }};
}

void hoverShape(const Editor& editor, const Arguments& settings, const Pointer& pointer, Overlay& overlay) {
    if (const Shape* shape = shapeUnder(editor.world(), settings, pointer)) {
        markArea(overlay, editor.world(), shape->area, {shapesCeiling(shape->kind), isSlabShape(shape->kind) ? 0 : -1},
                 faded(guideColour, 0.6F), shape->from);
    }
}

} // namespace

Tool shapeTool() {
    return {.id = "shape",
            .title = Text::tr("Shape"),
            .hint = Text::tr("Drag: build  ·  Click the selection: fill it  ·  Click a shape: edit it"),
            .key = "6",
            .options = {shapeField("kind").optional("arch"), shapeField("profile").optional("round"),
                        shapeField("smooth").optional(true)},
            .press = pressShape,
            .hover = hoverShape,
            .usesOption = [](const Arguments& settings, const std::string& option) {
                return option == "kind" || shapeUses(kindOf(settings), "profile");
            }};
}

} // namespace corbel
