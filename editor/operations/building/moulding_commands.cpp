// The `moulding` commands.

#include "operations/building/builder_commands.h"

namespace corbel {

namespace {

Result<Value> addMoulding(World& world, const Arguments& arguments) {
    constexpr double railingHeight = 1;
    Moulding moulding = withArguments(Moulding(), arguments);
    if (moulding.profile == MouldingProfile::Railing && !arguments.has("height")) {
        moulding.height = railingHeight;
    }
    if (arguments.has("on")) {
        moulding.parent = arguments["on"].id();
        if (!world.contains(moulding.parent) || !canHaveChildren(world, moulding.parent)) {
            return fail(noSuchObject(moulding.parent));
        }
    }
    return addChecked(world, moulding);
}

} // namespace

void addMouldingCommands(Editor& editor) {
    editor.addEdit(
        {.id = "moulding add",
         .title = Text::tr("Add Moulding"),
         .help = Text::tr("Sweeps a moulding or a railing along the path {X Y Z X Y Z ...}, and returns its id. "
                          "It stands out to the right of the path. With -on, it moves with that wall."),
         .parameters =
             withOptions<Moulding>({propertyNamed<Moulding>("points").field, idField("on").option().optional()})},
        addMoulding);
    editor.addEdit({.id = "moulding set",
                    .title = Text::tr("Change Moulding"),
                    .help = Text::tr("Changes one or a list of them."),
                    .parameters = withOptions<Moulding>({idsField()})},
                   setPlainBuilders<Moulding>);
    addBuilderQueries<Moulding>(editor);
}

} // namespace corbel
