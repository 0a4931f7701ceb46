// The world's settings and size.
#include "commands/script_text.h"
#include "core/text.h"
#include "operations/files/ready_worlds.h"
#include "operations/objects.h"
#include "operations/operations.h"
#include "operations/regrid.h"
#include "operations/sky_commands.h"

namespace corbel {

namespace {

const Property<WorldSettings>& settingNamed(const Value& name) {
    return propertyNamed<WorldSettings>(name.text().toStdString());
}

Result<Value> setSetting(const Editor& editor, World& world, const Arguments& arguments) {
    const Property<WorldSettings>& setting = settingNamed(arguments["name"]);
    const Result<Value> value = readChecked(setting.field, arguments["value"].text());
    CORBEL_TRY(value);
    if (setting.field.name != "cell-size") {
        const WorldSettings before = world.settings();
        setting.set(world.editSettings(), *value);
        followSetting(world.editSettings(), before, setting.field.name, editor.document.folder());
        return {};
    }
    CORBEL_TRY(checkMayRegrid(world));
    setCellSize(world, value->number());
    return {};
}

Result<Value> raiseSky(World& world, const Arguments& arguments) {
    const Mm height = toMm(arguments["height"].number());
    world.changeCells(world.openBounds(), [&](Cell& cell) {
        for (Half& half : cell.halves) {
            if (cell.sky && half.ceiling.lowest() < height) {
                half.ceiling = {std::max(height, half.ceiling.highest())};
            }
        }
    });
    return {};
}

Result<Value> resize(World& world, const Arguments& arguments) {
    const CellRect grid{0, 0, arguments["width"].integer(), arguments["depth"].integer()};
    const CellPos shift{arguments["shift-x"].integer(), arguments["shift-z"].integer()};
    const CellRect open = world.openBounds();
    if (!open.empty() && !grid.contains(open.moved(shift)) && !arguments["crop"].flag()) {
        return fail(
            Text::tr("That would cut off open cells, which cover %1 %2 %3 %4. Shift the level, or allow cropping.")
                .arg(open.x)
                .arg(open.z)
                .arg(open.width)
                .arg(open.depth));
    }
    CORBEL_TRY(checkMayRegrid(world));
    regrid(world, grid.moved(CellPos{} - shift));
    return {};
}

} // namespace

void addWorldCommands(Editor& editor) {
    Field name = choiceField("name", {}, {});
    for (const Property<WorldSettings>& setting : WorldSettings::properties()) {
        name.choices.append(QString::fromStdString(setting.field.name));
    }
    editor.addEdit({.id = "world set",
                    .title = Text::tr("Change World"),
                    .help = Text::tr("Changes one of: %1.").arg(name.choices.join(", ")),
                    .parameters = {name, textField("value")}},
                   std::bind_front(setSetting, std::cref(editor)));
    editor.addEdit({.id = "world sky",
                    .title = Text::tr("Raise the Sky…"),
                    .help = Text::tr("Raises the ceiling of each cell that is open to the sky to at least this height, "
                                     "which makes room for buildings."),
                    .parameters = {heightField("height", Text::tr("Height"))},
                    .menu = "edit/world",
                    .suggest =
                        [] {
                            return Arguments{{"height", skyHeight}};
                        }},
                   raiseSky);
    editor.addQuery("world get", Text::tr("One setting, or a dict of them all with the grid's width and depth."),
                    {name.optional()}, [](const World& world, const Arguments& arguments) {
                        List all = describe(world.settings(), WorldSettings::properties());
                        all.insert(all.end(), {"width", world.bounds().width, "depth", world.bounds().depth});
                        return arguments.has("name") ? settingNamed(arguments["name"]).get(world.settings()) : all;
                    });
    editor.addEdit(
        {.id = "world resize",
         .title = Text::tr("Resize World…"),
         .help = Text::tr("Changes the size of the grid, and can shift the level on it."),
         .parameters = {integerField("width", Text::tr("Width"), 1, gridLimit),
                        integerField("depth", Text::tr("Depth"), 1, gridLimit),
                        integerField("shift-x", Text::tr("Shift east"), -gridLimit, gridLimit).option().optional(0),
                        integerField("shift-z", Text::tr("Shift south"), -gridLimit, gridLimit).option().optional(0),
                        flagField("crop", Text::tr("Allow cropping")).option().optional(false)},
         .menu = "edit/world",
         .suggest =
             [&editor] {
                 return Arguments{{"width", editor.world().bounds().width}, {"depth", editor.world().bounds().depth}};
             }},
        resize);
}

} // namespace corbel
