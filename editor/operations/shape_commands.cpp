// The `shape` commands: one for each kind, and those that change a shape later.
#include "core/text.h"
#include "operations/objects.h"
#include "operations/shapes.h"
#include "operations/slabs.h"

namespace corbel {

namespace {

constexpr double smoothDomeLimit = 64;

Result<> checkShape(const World& world, const Shape& shape) {
    if (shape.area.empty()) {
        return fail(Text::tr("A rectangle is at least one cell wide and deep."));
    }
    CORBEL_TRY(checkObjectRoom(world.all<Shape>().size() + (shape.id == 0 ? 1 : 0)));
    const Vec2 size = Vec2(shape.area.width, shape.area.depth) * world.cellSize();
    if (shape.hasFineForm() && shape.kind == ShapeKind::Dome &&
        std::max({size.x, size.y, 2 * shape.rise}) > smoothDomeLimit) {
        return fail(Text::tr("A dome that follows the true curve can be at most %1 m across.").arg(smoothDomeLimit));
    }
    return isSlabShape(shape.kind) ? checkSlabRoom(world, shape.area) : Result<>();
}

Result<Value> addShape(ShapeKind kind, World& world, const Arguments& arguments) {
    const Value& axis = arguments[shapesCeiling(kind) ? "span" : "along"];
    const CellRect area = arguments["area"].area().bounds();
    std::optional<Axis> given;
    if (!axis.isNothing()) {
        given = axis == "x" ? Axis::X : Axis::Z;
    }
    Shape shape = fitShape(world, kind, area, given);
    if (shape.reversed && kind != ShapeKind::Balcony && (arguments.has("from") || arguments.has("to"))) {
        shape.reversed = false; // Heights that are given run in the positive direction.
        std::swap(shape.from, shape.to);
    }
    shape = withArguments(shape, arguments);
    CORBEL_TRY(checkShape(world, shape));
    if (std::ranges::all_of(Region(area).cells(), [&](CellPos pos) { return world.cell(pos).solid(); })) {
        return fail(
            Text::tr("A shape needs open cells, and these are all rock. Open some cells with the Room tool first."));
    }
    buildShape(world, shape);
    return world.put(shape);
}

/// A slab that is built again keeps the paint that it had.
void keepSlabPaint(World& world, const World& before, const World& bare, const CellRect& area) {
    const auto addedTo = [&](const Cell& cell, CellPos pos) {
        return std::ranges::mismatch(cell.slabs, bare.cell(pos).slabs).in1 - cell.slabs.begin();
    };
    std::optional<Slab> model;
    for (const CellPos pos : area) {
        if (const Cell& old = before.cell(pos); addedTo(old, pos) < std::ssize(old.slabs)) {
            model = old.slabs[addedTo(old, pos)];
        }
        Cell cell = world.cell(pos);
        if (const auto index = addedTo(cell, pos); model && index < std::ssize(cell.slabs)) {
            cell.slabs[index].paint = model->paint;
            cell.slabs[index].edges = model->edges;
            world.setCell(pos, cell);
        }
    }
}

/// Works on a copy, so that a refusal halfway changes nothing.
Result<Value> changeShapes(World& world, const Arguments& arguments, bool rebuild) {
    World result = world;
    for (const Value& id : arguments["ids"].list()) {
        if (!result.find<Shape>(id.id())) {
            return fail(noSuchObject(id.id()));
        }
        const Shape old = *result.find<Shape>(id.id());
        Shape shape = withArguments(old, arguments);
        const World before = result;
        unbuildShape(result, old);
        if (!rebuild) {
            result.remove(old.id);
        }
        if (shapesCeiling(shape.kind) != shapesCeiling(old.kind) ||
            (old.kind == ShapeKind::Pillar && shape.kind != old.kind)) {
            shape =
                withArguments(fitShape(result, shape.kind, shape.area), arguments); // The old heights mean nothing now.
            static_cast<Object&>(shape) = withArguments(old, arguments);
        }
        if (rebuild) {
            CORBEL_TRY(checkShape(result, shape));
            const World bare = result;
            buildShape(result, shape);
            keepSlabPaint(result, before, bare, old.area.united(shape.area));
            result.put(shape);
        }
        detachEditedShapes(result, old.area.united(shape.area));
    }
    removeEmptyParents(result);
    world = result;
    return {};
}

std::vector<Field> fieldsFor(ShapeKind kind) {
    std::vector<Field> fields{areaField()};
    if (kind != ShapeKind::Pillar) {
        fields.push_back(
            choiceField(shapesCeiling(kind) ? "span" : "along", Text::tr("Direction"), {"x", "z"}).option().optional());
    }
    for (const Property<Shape>& each : Shape::properties()) {
        const std::string& name = each.field.name;
        if (shapeUses(kind, name) && name != "kind" && name != "area" && name != "axis") {
            fields.push_back(each.field.option().optional());
        }
    }
    return fields;
}

} // namespace

void addShapeCommands(Editor& editor) {

    const std::array helps{
        Text::tr("Slopes the floor from one edge's height to the other's. Like every shape it returns an id, and takes "
                 "what is not given from its neighbours."),
        Text::tr("Makes one step of each row; the last row is at -to."),
        Text::tr("Curves the ceiling: the crown stays where it is and both ends come down by the rise."),
        Text::tr("A barrel vault: an arch that spans the narrow way unless told otherwise."),
        Text::tr("A groin vault: two barrel vaults that cross."),
        Text::tr("Curves the ceiling down by the rise on every side."),
        Text::tr("Fills the area with a round or octagonal pillar."),
        Text::tr("Lays a slab from bank to bank. A rise arches its underside, or with the segmental profile the whole "
                 "deck."),
        Text::tr("Lays a slab out from a wall, on a bracket as deep as the rise."),
    };
    for (std::size_t index = 0; index < helps.size(); ++index) {
        const auto kind = static_cast<ShapeKind>(index);
        editor.addEdit({.id = "shape " + shapeWord(kind).toStdString(),
                        .title = shapeTitle(kind),
                        .help = helps[index],
                        .parameters = fieldsFor(kind)},
                       std::bind_front(addShape, kind));
    }
    editor.addEdit({.id = "shape set",
                    .title = Text::tr("Change Shape"),
                    .help = Text::tr("Builds shapes again with other parameters."),
                    .parameters = withOptions<Shape>({idsField()})},
                   [](World& world, const Arguments& arguments) { return changeShapes(world, arguments, true); });
    editor.addEdit({.id = "shape remove",
                    .title = Text::tr("Remove Shape"),
                    .help = Text::tr("Deletes shapes and leaves plain cells in their place."),
                    .parameters = {idsField()}},
                   [](World& world, const Arguments& arguments) { return changeShapes(world, arguments, false); });
    addObjectQueries<Shape>(editor, "shape", Text::tr("A dict of a shape's parameters."),
                            Text::tr("The ids of all shapes. One whose cells are edited by hand drops out."));
}

} // namespace corbel
