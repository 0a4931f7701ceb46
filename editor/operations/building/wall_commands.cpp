// The `wall` commands.

#include "operations/building/builder_commands.h"
#include "operations/building/opening_fitting.h"
#include "operations/building/wall_places.h"

namespace corbel {

namespace {

/// A path that ends where it starts is closed, and a point that is given twice in a row counts once.
Wall tidiedWall(Wall wall) {
    std::vector<Vec2> spots;
    QList<double> arcs;
    const std::vector<Vec2> given = spotsOf(wall.points);
    for (std::size_t index = 0; index < given.size(); ++index) {
        if (index + 1 == given.size() || given[index] != given[index + 1]) {
            spots.push_back(given[index]);
            arcs.append(wall.arcs.value(static_cast<qsizetype>(index)));
        }
    }
    if (spots.size() > 2 && spots.front() == spots.back()) {
        spots.pop_back();
        wall.closed = true;
    }
    if (wall.points.size() % 2 == 0) { // Otherwise it is refused.
        wall.points = numbersOfSpots(spots);
    }
    while (!arcs.empty() && (arcs.back() == 0 || arcs.size() > wall.segmentCount())) {
        arcs.pop_back();
    }
    wall.arcs = arcs;
    return wall;
}

/// Its inside is the side that it curls round.
Wall withInsideWithin(Wall wall) {
    Outline outline;
    for (const Leg& leg : wall.course().legs) {
        outline.insert(outline.end(), {ground(leg.from), ground(leg.to)});
    }
    wall.flipped = signedAreaOf(outline) < -planeTolerance;
    return wall;
}

Result<Value> addWall(World& world, const Arguments& arguments) {
    const Wall wall = tidiedWall(withArguments(Wall(), arguments));
    CORBEL_TRY(wall.checkForm(world.bounds()));
    return addChecked(world, arguments.has("flipped") ? wall : withInsideWithin(wall));
}

Result<Value> setWalls(World& world, const Arguments& arguments) {
    return setBuilders<Wall>(world, arguments, [&](World& result, const Wall& old, Wall wall) -> Result<> {
        wall = tidiedWall(wall);
        CORBEL_TRY(wall.checkForm(result.bounds()));
        if (wall.closed && !old.closed && !arguments.has("flipped")) {
            wall = withInsideWithin(wall);
        }
        result.put(wall);
        carryOpenings(result, old, wall);
        return {};
    });
}

} // namespace

void addWallCommands(Editor& editor) {
    editor.addEdit(
        {.id = "wall add",
         .title = Text::tr("Add Wall"),
         .help = Text::tr("Adds a wall along the path {X Z X Z ...}, which is in metres, and returns its id. "
                          "-arcs has the degrees that each segment turns to the left by."),
         .parameters = withOptions<Wall>({propertyNamed<Wall>("points").field})},
        addWall);
    editor.addEdit({.id = "wall set",
                    .title = Text::tr("Change Wall"),
                    .help = Text::tr("Changes one or a list of them. Their openings go along."),
                    .parameters = withOptions<Wall>({idsField()})},
                   setWalls);
    addBuilderQueries<Wall>(editor);
}

} // namespace corbel
