// Hide, Isolate, Show All and the height cut. None of them changes the level's file, its light or its game.
#include "operations/objects.h"
#include "operations/operations.h"
#include "operations/view/target.h"
#include "prefabs/instance_cells.h"
#include "world/objects/layers.h"
#include "world/spans.h"

namespace corbel {

namespace {

/// The arguments "objects" and "cells", with the objects that stand in those cells and the cells that those objects
/// hold.
Result<Selection> meantBy(const World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> ids = idsFrom(world, arguments["objects"]);
    CORBEL_TRY(ids);
    const Region& cells = arguments["cells"].area();
    CORBEL_TRY(checkInGrid(world, cells.bounds()));
    Selection meant{.cells = cells.united(cellsHeldAmong(world, *ids)), .objects = *ids};
    if (!cells.empty()) {
        std::ranges::copy(contentsOf(world, cells), std::back_inserter(meant.objects));
    }
    std::erase_if(meant.objects, [&](ObjectId id) { return anchorOf(world, id) == Anchor::Nowhere; });
    std::ranges::sort(meant.objects);
    return meant;
}

/// Rock is never hidden, so that what is carved out of it shows.
Region openCellsAmong(const World& world, const Region& cells) {
    std::vector<Region::Run> runs;
    for (const Region::Run& run : cells.runs()) {
        for (int x = run.x; x < run.endX; ++x) {
            if (world.cell({x, run.z}).solid()) {
                continue;
            }
            if (runs.empty() || runs.back().z != run.z || runs.back().endX != x) {
                runs.push_back({run.z, x, x});
            }
            ++runs.back().endX;
        }
    }
    return Region(std::move(runs));
}

void hide(World& world, const Selection& meant) {
    EditingState& state = world.changeEditing();
    std::set<ObjectId> hidden(state.hiddenObjects.begin(), state.hiddenObjects.end());
    hidden.insert(meant.objects.begin(), meant.objects.end());
    state.hiddenObjects.assign(hidden.begin(), hidden.end());
    state.hiddenCells = state.hiddenCells.united(openCellsAmong(world, meant.cells));
}

/// The objects, all under them, and all that they lie under.
std::set<ObjectId> wholeFamiliesOf(const World& world, const std::vector<ObjectId>& ids) {
    const std::vector<ObjectId> under = withDescendants(world, ids);
    std::set<ObjectId> all(under.begin(), under.end());
    for (const ObjectId id : ids) {
        std::ranges::copy(ancestorsOf(world, id), std::inserter(all, all.end()));
    }
    return all;
}

void show(World& world, const Selection& meant) {
    const std::set<ObjectId> shown = wholeFamiliesOf(world, meant.objects);
    EditingState& state = world.changeEditing();
    std::erase_if(state.hiddenObjects, [&](ObjectId id) { return shown.contains(id); });
    state.hiddenCells = state.hiddenCells.without(meant.cells);
}

void isolate(World& world, const Selection& meant) {
    const std::set<ObjectId> shown = wholeFamiliesOf(world, meant.objects);
    Selection rest{.cells = Region(world.openBounds()).without(meant.cells)};
    world.forEachObject([&]<typename T>(const T& object) {
        if (T::anchor != Anchor::Nowhere && !shown.contains(object.id)) {
            rest.objects.push_back(object.id);
        }
    });
    hide(world, rest);
    show(world, meant);
}

Value showEverything(World& world, const Arguments& /*arguments*/) {
    world.changeEditing().hiddenObjects.clear();
    world.changeEditing().hiddenCells = {};
    for (Layer layer : std::vector(world.all<Layer>())) {
        layer.hidden = false;
        world.put(layer);
    }
    return {};
}

void addHidingEdits(Editor& editor) {
    const auto add = [&editor](const char* id, const QString& title, const QString& help,
                               void (*change)(World&, const Selection&)) {
        editor.addEdit({.id = id,
                        .title = title,
                        .help = help,
                        .parameters = {typedField("objects", {}, FieldType::Ids).option().optional(List()),
                                       typedField("cells", {}, FieldType::Area).option().optional(Region())}},
                       [change](World& world, const Arguments& arguments) {
                           return meantBy(world, arguments).map([&](const Selection& meant) {
                               change(world, meant);
                               return Value();
                           });
                       });
    };
    add("hidden add", Text::tr("Hide"),
        Text::tr("Hides objects, and cells with what stands in them, from the editor's views."), hide);
    add("hidden remove", Text::tr("Show"), Text::tr("Shows them again."), show);
    add("hidden except", Text::tr("Isolate"), Text::tr("Hides everything but them."), isolate);
    editor.addEdit({.id = "hidden clear",
                    .title = Text::tr("Show All"),
                    .help = Text::tr("Shows every cell, object and layer again.")},
                   showEverything);
    editor.addQuery("hidden get",
                    Text::tr("A dict of the objects and the cells that are hidden, and the height of the cut."), {},
                    [&editor](const World& world, const Arguments&) {
                        const Hiding hiding = hidingOf(world);
                        const Value cut = editor.cut < infinity ? Value(editor.cut) : Value();
                        return Value(List{"objects", listOf(hiding.objects), "cells", hiding.cells, "cut", cut});
                    });
}

Result<Value> runOnSelection(Editor& editor, const char* id) {
    const Region& cells = editor.document.selection().cells;
    const std::vector<ObjectId> objects = cells.empty() ? targetObjects(editor) : editor.document.selection().objects;
    if (cells.empty() && objects.empty()) {
        return fail(Text::tr("Select some cells or objects first."));
    }
    Call call{id};
    if (!objects.empty()) {
        call.arguments.set("objects", listOf(objects));
    }
    if (!cells.empty()) {
        call.arguments.set("cells", cells);
    }
    return editor.run(call);
}

Value setCut(Editor& editor, double height) {
    editor.cut = height;
    Q_EMIT editor.viewChanged();
    return {};
}

/// Through the storey that is pointed at, or else that the camera is in: over its doors, and under its ceiling.
double usefulCut(const Editor& editor) {
    constexpr double overTheFloor = 2.25;
    const Vec3 point = editor.aim.hit ? editor.aim.point + editor.aim.hit->normal * 0.01 : editor.camera.eye;
    const std::optional<Gap> gap = nearestGap(editor.world(), point);
    if (!gap) {
        return overTheFloor;
    }
    return snapped(std::min(gap->floor + overTheFloor, std::max(gap->ceiling - fineStep, gap->floor)), fineStep);
}

void addCutCommands(Editor& editor) {
    editor.commands.add(
        {.id = "view cut",
         .title = Text::tr("Height Cut"),
         .help = Text::tr(
             "Leaves all that is above a height out of both views. With no height, it turns the cut on or off."),
         .parameters = {heightField("height", {}).optional()},
         .menu = "view/cut",
         .key = "Ctrl+K",
         .scope = KeyScope::View,
         .checked = [&editor] { return editor.cut < infinity; },
         .run =
             [&editor](const Arguments& arguments) {
                 if (arguments.has("height")) {
                     return setCut(editor, arguments["height"].number());
                 }
                 return setCut(editor, editor.cut < infinity ? infinity : usefulCut(editor));
             }});
    const auto addStep = [&editor](const char* id, const QString& title, const char* key, double by) {
        editor.commands.add(
            {.id = id,
             .title = title,
             .help = Text::tr("Moves the height cut by half a metre."),
             .menu = "view/cut",
             .key = key,
             .scope = KeyScope::View,
             .enabled = [&editor] { return editor.cut < infinity; },
             .run =
                 [&editor, by](const Arguments&) {
                     const bool isOn = editor.cut < infinity;
                     return isOn ? setCut(editor, std::clamp(snapped(editor.cut + by), -heightLimit, heightLimit))
                                 : Value();
                 }});
    };
    addStep("view cut-up", Text::tr("Raise Cut"), "Ctrl+PgUp", 0.5);
    addStep("view cut-down", Text::tr("Lower Cut"), "Ctrl+PgDown", -0.5);
}

} // namespace

void addHidingCommands(Editor& editor) {
    addHidingEdits(editor);
    editor.commands.add(
        {.id = "view hide",
         .title = Text::tr("Hide"),
         .help = Text::tr("Hides the selection from both views. The light and the game stay as they are."),
         .menu = "select/hide",
         .key = "Ctrl+H",
         .scope = KeyScope::View,
         .run = [&editor](const Arguments&) {
             return runOnSelection(editor, "hidden add").and_then([&](const Value&) {
                 return editor.run({"selection clear"});
             });
         }});
    editor.commands.add({.id = "view isolate",
                         .title = Text::tr("Isolate"),
                         .help = Text::tr("Hides everything but the selection."),
                         .menu = "select/hide",
                         .key = "Ctrl+J",
                         .scope = KeyScope::View,
                         .run = [&editor](const Arguments&) { return runOnSelection(editor, "hidden except"); }});
    editor.commands.add({.id = "view show-all",
                         .title = Text::tr("Show All"),
                         .help = Text::tr("Shows every cell, object and layer again, and turns the height cut off."),
                         .menu = "select/hide",
                         .key = "Ctrl+Shift+H",
                         .scope = KeyScope::View,
                         .run = [&editor](const Arguments&) {
                             setCut(editor, infinity);
                             return editor.run({"hidden clear"});
                         }});
    addCutCommands(editor);
}

} // namespace corbel
