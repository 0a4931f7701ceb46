// The `opening` commands.

#include "operations/building/builder_commands.h"
#include "operations/building/opening_fitting.h"

namespace corbel {

namespace {

constexpr const char* plainGlass = "glass";

/// One that is glazed and names no glass gets a clear one, which the level then stores.
Result<> glaze(World& world, Opening& opening) {
    if (opening.fill != OpeningFill::Glass || !opening.glass.isEmpty()) {
        return {};
    }
    opening.glass = plainGlass;
    if (!world.findMaterial(plainGlass)) {
        CORBEL_TRY(world.materialId(plainGlass));
        world.setMaterial({.name = plainGlass,
                           .colour = {0.9, 0.96, 0.98},
                           .kind = MaterialKind::Glass,
                           .specular = 1,
                           .gloss = 400});
    }
    return {};
}

/// A row that is given no spacing gets a pier between each two.
Opening withRoomInRow(Opening opening, const Arguments& arguments) {
    if (!arguments.has("spacing") && std::abs(opening.spacing) < opening.width + 2 * opening.frame) {
        constexpr double pier = 0.5;
        opening.spacing = std::copysign(snapped(opening.width + 2 * opening.frame + pier), opening.spacing);
    }
    return opening;
}

Result<Value> addOpening(const Editor& editor, World& world, const Arguments& arguments) {
    Result<Opening> opening = fittedOpening(withRoomInRow(withArguments(Opening(), arguments), arguments), world,
                                            editor.masonryOf(world), arguments);
    CORBEL_TRY(opening);
    CORBEL_TRY(opening->checkForm(world.bounds()));
    CORBEL_TRY(glaze(world, *opening));
    return putChecked(world, *opening).map([&](ObjectId id) {
        fitDoors(world, id);
        return Value(id);
    });
}

Result<Value> setOpenings(World& world, const Arguments& arguments) {
    return setBuilders<Opening>(world, arguments, [&](World& result, const Opening& old, Opening opening) -> Result<> {
        opening = opening.count > 1 ? withRoomInRow(opening, arguments) : opening;
        CORBEL_TRY(glaze(result, opening));
        CORBEL_TRY(putChecked(result, opening));
        if (opening.fill == OpeningFill::Door || old.fill == OpeningFill::Door) {
            fitDoors(result, opening.id);
        }
        return {};
    });
}

} // namespace

void addOpeningCommands(Editor& editor) {
    editor.addEdit(
        {.id = "opening add",
         .title = Text::tr("Add Opening"),
         .help = Text::tr("Cuts through the wall or the rock at a point, which is the middle of its sill, and "
                          "returns its id. The height includes the curve. In rock with no far side, it is a niche."),
         .parameters = withOptions<Opening>({propertyNamed<Opening>("position").field})},
        std::bind_front(addOpening, std::cref(editor)));
    editor.addEdit({.id = "opening set",
                    .title = Text::tr("Change Opening"),
                    .help = Text::tr("Changes one or a list of them. One that is in a wall stays in it."),
                    .parameters = withOptions<Opening>({idsField()})},
                   setOpenings);
    addBuilderQueries<Opening>(editor);
}

} // namespace corbel
