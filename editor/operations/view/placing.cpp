#include "operations/view/placing.h"

#include "core/text.h"
#include "operations/operations.h"
#include "operations/view/target.h"

namespace corbel {

namespace {

/// Snapped, and moved off a wall, if either leaves it in the open.
std::optional<std::pair<Vec3, Gap>> clearSpot(const World& world, const Aim& aim) {
    if (!aim.hit) {
        return std::nullopt;
    }
    constexpr double clearance = 0.5;
    Vec3 off = aim.point + aim.hit->normal * (aim.hit->face.isWall() ? clearance : 0.01);
    for (const CellPos step : sideSteps) {
        const Vec3 way = atHeight(step.point(), 0);
        if (const std::optional<Hit> wall = castRay(world, {off, way}, clearance); wall && wall->face.isWall()) {
            off -= way * (clearance - wall->distance);
        }
    }
    const Vec3 onGrid = atHeight(ground(snapped(off, placingSnap)), off.y);
    for (const Vec3& point : {onGrid, off, aim.point + aim.hit->normal * 0.02}) {
        const bool clear = std::ranges::all_of(cornerSteps, [&](CellPos corner) {
            return gapAround(world, point + atHeight(corner.point() - 0.5, 0) * 0.01, 0.15).has_value();
        });
        if (clear) {
            return std::pair(snapped(point), *nearestGap(world, point));
        }
    }
    return std::nullopt;
}

} // namespace

Aim aimOrMiddle(const Editor& editor) {
    return editor.aim.hit
               ? editor.aim
               : aimAlong(editor.world(), editor.models(), {{editor.camera.eye, editor.camera.forward()}, 0, 1e-6});
}

std::optional<Vec3> lightSpot(const World& world, const Aim& aim) {
    const auto spot = clearSpot(world, aim);
    if (!spot) {
        return std::nullopt;
    }
    const auto& [point, gap] = *spot;
    const double margin = std::min(0.75, (gap.ceiling - gap.floor) / 2);
    const double wanted = aim.hit->face.kind == FaceKind::Floor ? gap.floor + 2 : snapped(point.y, placingSnap);
    return atHeight(ground(point), snapped(std::min(std::max(wanted, gap.floor + margin), gap.ceiling - margin)));
}

std::optional<Vec3> standingSpot(const World& world, const Aim& aim) {
    const auto spot = clearSpot(world, aim);
    return spot ? std::optional(atHeight(ground(spot->first), snapped(spot->second.floor))) : std::nullopt;
}

void addPlacingCommands(Editor& editor) {
    const auto addAt = [&editor](const std::optional<Vec3>& spot, Call call) -> Result<Value> {
        if (!spot) {
            return fail(Text::tr("Point at a floor, a ceiling or a wall first."));
        }
        call.arguments.set("position", *spot);
        return editor.run(std::move(call)).map([&](const Value& id) {
            editor.document.select({.objects = {id.integer()}});
            return id;
        });
    };

    editor.commands.add(
        {.id = "place light",
         .title = Text::tr("Add Light Here"),
         .help = Text::tr("Adds a point light by the surface under the pointer."),
         .menu = "objects/add",
         .key = "L",
         .scope = KeyScope::View,
         .run = [=, &editor](const Arguments&) {
             return addAt(lightSpot(editor.world(), aimOrMiddle(editor)), {"light add", {{"kind", "point"}}});
         }});
    editor.commands.add(
        {.id = "place start",
         .title = Text::tr("Put Player Start Here"),
         .help = Text::tr("Adds the player start under the pointer, or moves it there."),
         .menu = "objects/add",
         .scope = KeyScope::View,
         .run = [=, &editor](const Arguments&) {
             const Entity* start = editor.world().playerStart();
             const std::optional<Vec3> spot = standingSpot(editor.world(), aimOrMiddle(editor));
             const double yaw = snapped(editor.camera.yaw, 15);
             return start && spot
                        ? editor.run({"entity set", {{"ids", List{start->id}}, {"position", *spot}, {"yaw", yaw}}})
                        : addAt(spot, {"entity add", {{"class", playerStartClass}, {"yaw", yaw}}});
         }});
    const auto onObjects = [&editor](const char* id) {
        return [&editor, id](const Arguments&) -> Result<Value> {
            const std::vector<ObjectId> ids = targetObjects(editor);
            return ids.empty() ? fail(Text::tr("Select a light or an entity first."))
                               : editor.run({id, {{"ids", listOf(ids)}}});
        };
    };
    editor.commands.add({.id = "place drop",
                         .title = Text::tr("Drop to Floor"),
                         .help = Text::tr("Stands the selected objects on the floor."),
                         .menu = "objects/change",
                         .key = "End",
                         .scope = KeyScope::View,
                         .run = onObjects("object drop")});
    editor.commands.add({.id = "edit delete",
                         .title = Text::tr("Delete"),
                         .help = Text::tr("Deletes the selected objects. A shape's cells are put back as they were."),
                         .menu = "objects/change",
                         .key = "Del",
                         .scope = KeyScope::View,
                         .run = [&editor](const Arguments&) -> Result<Value> {
                             std::vector<Call> calls;
                             for (const ObjectId id : targetObjects(editor)) {
                                 calls.push_back({editor.world().find<Shape>(id) ? "shape remove" : "object delete",
                                                  {{"ids", List{id}}}});
                             }
                             return calls.empty()
                                        ? fail(Text::tr("Select an object first. To fill cells, use Make Solid."))
                                        : editor.runAll(Text::tr("Delete"), calls);
                         }});
}

} // namespace corbel
