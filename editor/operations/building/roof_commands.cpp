// The `roof` commands.

#include "operations/building/builder_commands.h"

namespace corbel {

namespace {

Field eavesField() {
    return heightField("eaves", Text::tr("Eaves")).option().optional();
}

Roof withEaves(Roof roof, const Arguments& arguments) {
    if (arguments.has("eaves")) {
        roof.position.y = arguments["eaves"].number();
    }
    return roof;
}

Result<Value> addRoof(World& world, const Arguments& arguments) {
    constexpr double usualEaves = 3;
    const CellRect area = arguments["area"].area().bounds();
    if (area.empty()) {
        return fail(Text::tr("A rectangle is at least one cell wide and deep."));
    }
    Roof roof;
    roof.position = storedPoint(atHeight(area.centre() * world.cellSize(), usualEaves));
    roof.width = snapped(area.width * world.cellSize());
    roof.depth = snapped(area.depth * world.cellSize());
    roof = withEaves(withArguments(roof, arguments), arguments);
    if (!arguments.has("ridge")) {
        roof.ridge = roof.width >= roof.depth ? Axis::X : Axis::Z;
    }
    CORBEL_TRY(check(propertyNamed<Roof>("width").field, roof.width));
    CORBEL_TRY(check(propertyNamed<Roof>("depth").field, roof.depth));
    return addChecked(world, roof);
}

Result<Value> setRoofs(World& world, const Arguments& arguments) {
    return setBuilders<Roof>(world, arguments, [&](World& result, const Roof& /*old*/, const Roof& roof) -> Result<> {
        CORBEL_TRY(putChecked(result, withEaves(roof, arguments)));
        return {};
    });
}

} // namespace

void addRoofCommands(Editor& editor) {
    editor.addEdit(
        {.id = "roof add",
         .title = Text::tr("Add Roof"),
         .help = Text::tr("Adds a roof over a rectangle of cells, and returns its id. Its upper side is at the "
                          "height of the eaves over the rectangle's edge."),
         .parameters = withOptions<Roof>({areaField(), eavesField()})},
        addRoof);
    editor.addEdit(
        {.id = "roof set",
         .title = Text::tr("Change Roof"),
         .help = Text::tr("Changes one or a list of them. The height of the eaves is the Y of its position."),
         .parameters = withOptions<Roof>({idsField(), eavesField()})},
        setRoofs);
    addBuilderQueries<Roof>(editor);
}

} // namespace corbel
