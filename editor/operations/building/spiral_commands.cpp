// The `spiral` commands, and `tower add`, which puts a wall and a roof round such stairs.

#include "operations/building/builder_commands.h"

namespace corbel {

namespace {

Result<Value> addSpiral(World& world, const Arguments& arguments) {
    return addChecked(world, withArguments(Spiral(), arguments));
}

/// It is made by the commands of its parts, so that each is as the mapper would have made it.
Result<Value> addTower(Editor& editor, const Arguments& arguments) {
    constexpr double topStorey = 2.5;
    constexpr double towerPitch = 55;
    constexpr double pastTheDoor = 50; // Degrees round from the side that it faces to the first step.
    const Vec3 foot = arguments["position"].triple();
    const double radius = arguments["radius"].number();
    const double height = arguments["height"].number();
    const double thickness = arguments["thickness"].number();
    if (radius - thickness / 2 < 2 * Spiral().newel) {
        return fail(Text::tr("The tower's wall leaves no room for stairs. Give it a larger radius."));
    }
    const Vec2 middle = ground(foot);
    const List circle{middle.x + radius, middle.y, middle.x - radius, middle.y};
    const double eaves = foot.y + height + Roof{.slope = towerPitch}.uprightThickness();
    const double width = 2 * radius + thickness;
    const std::vector<Call> parts{{"wall add",
                                   {{"points", circle},
                                    {"arcs", List{180.0, 180.0}},
                                    {"closed", true},
                                    {"floor", true},
                                    {"bottom", foot.y},
                                    {"top", foot.y + height},
                                    {"thickness", thickness},
                                    {"material", arguments["material"]}}},
                                  {"spiral add",
                                   {{"position", foot},
                                    {"radius", radius - thickness / 4},
                                    {"height", height - topStorey},
                                    {"yaw", wrapDegrees(arguments["yaw"].number() + pastTheDoor)}}},
                                  {"roof add",
                                   {{"area", CellRect{0, 0, 1, 1}},
                                    {"kind", "cone"},
                                    {"position", atHeight(middle, snapped(eaves - 0.002))},
                                    {"width", width},
                                    {"depth", width},
                                    {"pitch", towerPitch},
                                    {"wall-thickness", thickness},
                                    {"gable-material", arguments["material"]},
                                    {"material", "roof/slate"}}}};
    Transaction transaction(editor.document, Text::tr("Add Tower"));
    List ids;
    for (const Call& call : parts) {
        const Result<Value> id = editor.run(call);
        CORBEL_TRY(id);
        ids.push_back(*id);
    }
    const Result<Value> group = editor.run({"group add", {{"ids", ids}, {"name", Text::tr("Tower")}}});
    CORBEL_TRY(group);
    return transaction.commit().map([&] { return *group; });
}

} // namespace

void addSpiralCommands(Editor& editor) {
    const Field position = propertyNamed<Spiral>("position").field;
    editor.addEdit(
        {.id = "spiral add",
         .title = Text::tr("Add Spiral Stairs"),
         .help = Text::tr("Adds spiral stairs with the foot of their newel at a point, and returns their id."),
         .parameters = withOptions<Spiral>({position})},
        addSpiral);
    editor.addEdit({.id = "spiral set",
                    .title = Text::tr("Change Spiral Stairs"),
                    .help = Text::tr("Changes one or a list of them."),
                    .parameters = withOptions<Spiral>({idsField()})},
                   setPlainBuilders<Spiral>);
    addBuilderQueries<Spiral>(editor);
    editor.commands.add(
        {.id = "tower add",
         .title = Text::tr("Add Tower"),
         .help =
             Text::tr("Adds a round wall with a floor, spiral stairs and a cone, and returns the id of their group. "
                      "The floor is clear for a door on the side that it faces."),
         .parameters = {position, lengthField("radius", Text::tr("Radius"), 1, 20).option().optional(2.0),
                        lengthField("height", Text::tr("Height"), 3, 100).option().optional(10.0),
                        lengthField("thickness", Text::tr("Thickness"), 0.1, 5).option().optional(0.5),
                        angleField("yaw", Text::tr("Yaw")).option().optional(0.0),
                        materialField().option().optional("stone/ashlar")},
         .capability = Capability::Edit,
         .run = std::bind_front(addTower, std::ref(editor))});
}

} // namespace corbel
