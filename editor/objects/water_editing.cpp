// Water in the editor.
#include "document/kind_editing.h"

#include "core/text.h"
#include "operations/building/builder_commands.h"
#include "tools/building/building_aim.h"
#include "tools/highlights.h"

namespace corbel {
namespace {

Field waterLevelField() {
    return heightField("level", Text::tr("Level", "of water")).option().optional();
}

Water withLevel(Water water, const Arguments& arguments) {
    if (arguments.has("level")) {
        water.position.y = arguments["level"].number();
    }
    return water;
}

Result<Value> addWater(World& world, const Arguments& arguments) {
    const CellRect area = arguments["area"].area().bounds();
    if (area.empty()) {
        return fail(Text::tr("A rectangle is at least one cell wide and deep."));
    }
    Water water;
    water.position = storedPoint(atHeight(area.centre() * world.cellSize(), 0));
    water.width = snapped(area.width * world.cellSize());
    water.depth = snapped(area.depth * world.cellSize());
    water = withLevel(withArguments(water, arguments), arguments);
    CORBEL_TRY(check(propertyNamed<Water>("width").field, water.width));
    CORBEL_TRY(check(propertyNamed<Water>("depth").field, water.depth));
    return addChecked(world, water);
}

Result<Value> setWaters(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Water>(world, arguments["ids"]));
    for (const ObjectId id : idsOf(arguments["ids"])) {
        world.put(withLevel(withArguments(*world.find<Water>(id), arguments), arguments));
    }
    return {};
}

void addWaterCommands(Editor& editor) {
    editor.addEdit({.id = "water add",
                    .title = Text::tr("Add Water"),
                    .help = Text::tr("Fills a rectangle of cells with water up to a level, and returns its id."),
                    .parameters = withOptions<Water>({areaField(), waterLevelField()})},
                   addWater);
    editor.addEdit({.id = "water set",
                    .title = Text::tr("Change Water"),
                    .help = Text::tr("Changes one or a list of them. The level is the Y of its position."),
                    .parameters = withOptions<Water>({idsField(), waterLevelField()})},
                   setWaters);
    addBuilderQueries<Water>(editor);
}

/// In the grid view only its edge is picked, so that the cells under it still can be.
std::optional<double> pickWater(const World& /*world*/, const Water& water, const PickRay& pick) {
    const std::optional<double> distance = intersectPlane(pick.ray, water.position, {0, 1, 0});
    if (!distance || !water.covers(pick.ray.at(*distance))) {
        return std::nullopt;
    }
    Water inner = water;
    inner.width -= objectReach * pick.pixelAtOrigin;
    inner.depth -= objectReach * pick.pixelAtOrigin;
    return pick.fromPlan() && inner.covers(pick.ray.at(*distance)) ? std::nullopt : distance;
}

void markWaters(Overlay& overlay, const Editor& editor, const PickRay& view) {
    const Rgba blue(0.25F, 0.6F, 0.95F, 0.9F);
    for (const Water& water : editor.document.shown().all<Water>()) {
        const bool isSelected = editor.document.selection().has(water.id);
        if ((!isSelected && editor.aim.object != water.id && !view.isParallel()) ||
            editor.hiding().hides(water.id, water.bounds())) {
            continue;
        }
        const std::array<Vec3, 4> corners = water.corners();
        for (int corner = 0; corner < 4; ++corner) {
            overlay.lines.push_back({corners[corner], corners[(corner + 1) % 4], isSelected ? selectedColour : blue});
        }
        if (view.fromPlan()) {
            overlay.fills.push_back({{corners[0], corners[1], corners[2]}, faded(blue, 0.25F)});
            overlay.fills.push_back({{corners[0], corners[2], corners[3]}, faded(blue, 0.25F)});
        }
    }
}

void addWaterGrips(std::vector<Grip>& grips, const Editor& /*editor*/, const Water& water, const PickRay& view) {
    for (const int axis : {0, 2}) {
        const double size = axis == 0 ? water.width : water.depth;
        for (const double side : {-1.0, 1.0}) {
            const Vec3 way = water.axes()[axis] * side;
            const Vec3 point = water.position + way * (size / 2);
            const auto plan = [=](double metres, const Pointer&) {
                const Arguments options{{axis == 0 ? "width" : "depth", snapped(size + metres)},
                                        {"position", storedPoint(water.position + way * (metres / 2))}};
                return settingOf("water set", water.id, options, point + way * metres, metresText(size + metres));
            };
            addSlidingGrip(grips, view, way,
                           slidingGrip(point, way, Text::tr("Change Water"), Text::tr("Drag: move this side"), plan));
        }
    }
}

} // namespace

template <>
const KindEditing<Water>& editingOf() {
    static const KindEditing<Water> editing{
        .icon = "water",
        .noun = [](const World&, const Water&) { return Text::tr("Water"); },
        .plural = Text::tr("Waters: %1"),
        .setCommand = "water set",
        .addCommands = addWaterCommands,
        .hasTurnGrip = false,
        .bounds = [](const World&, const Water& water) { return water.bounds(); },
        .pick = pickWater,
        .mark = markWaters,
        .addGrips = addWaterGrips,
        .isLively = true,
        .menu = {"tool water", "view animate"},
    };
    return editing;
}

} // namespace corbel
