#include "operations/view/placing.h"

#include "core/text.h"
#include "document/kind_editing.h"
#include "game/scripting/entity_classes.h"
#include "operations/objects.h"
#include "operations/operations.h"
#include "operations/view/target.h"
#include "prefabs/instance_cells.h"

namespace corbel {

namespace {

/// Metres between a new object and the wall that was pointed at.
constexpr double wallClearance = 0.5;

std::optional<Vec3> standingSpotOn(const World& world, const Surfaces& surfaces, const SurfaceHit& hit) {
    constexpr double steepestTop = 0.5; // The Y of its normal.
    if (hit.normal.y < steepestTop) {
        const Vec3 beside = hit.point + hit.normal * wallClearance;
        const Vec3 onGrid = atHeight(ground(snapped(beside, placingSnap)), beside.y);
        const std::optional<double> height = groundUnder(world, surfaces, onGrid);
        if (!height) {
            return std::nullopt;
        }
        return atHeight(ground(onGrid), snapped(*height));
    }
    // It snaps, unless that would take it off the edge.
    const Vec3 above = atHeight(ground(snapped(hit.point, placingSnap)), hit.point.y + placingSnap);
    const auto isTheSame = [&](const ObjectSurface& surface) { return surface.owner == hit.owner; };
    return snapped(surfaces.castRay({above, {0, -1, 0}}, 2 * placingSnap, isTheSame).value_or(hit).point);
}

/// Snapped, and moved off a wall, if either leaves it in the open.
std::optional<std::pair<Vec3, Gap>> clearSpot(const World& world, const Aim& aim) {
    if (!aim.hit) {
        return std::nullopt;
    }

    Vec3 off = aim.point + aim.hit->normal * (aim.hit->face.isWall() ? wallClearance : 0.01);
    for (const CellPos step : sideSteps) {
        const Vec3 way = atHeight(step.point(), 0);
        if (const std::optional<Hit> wall = castRay(world, {off, way}, wallClearance); wall && wall->face.isWall()) {
            off -= way * (wallClearance - wall->distance);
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

/// One call for each command that these objects and their members are removed by.
std::vector<Call> removalCalls(const World& world, const std::vector<ObjectId>& ids) {
    std::map<std::string, List> byCommand;
    // What holds cells takes them and its members away itself.
    const std::vector<ObjectId> holders = cellHoldersAmong(world, ids);
    const std::vector<ObjectId> held = withDescendants(world, holders);
    const std::set<ObjectId> covered(held.begin() + std::ssize(holders), held.end());
    for (const ObjectId id : withDescendants(world, ids)) {
        if (covered.contains(id)) {
            continue;
        }
        visitWithEditing(world, id, [&]<typename T>(const KindEditing<T>& editing, const T&) {
            const bool goesWithLastMember =
                T::anchor == Anchor::Members && cellsHeldBy(world, id).empty() && !world.childrenOf(id).empty();
            if (!goesWithLastMember) {
                byCommand[editing.removeCommand].emplace_back(id);
            }
        });
    }
    std::vector<Call> calls;
    calls.reserve(byCommand.size());
    for (const auto& [command, removed] : byCommand) {
        calls.push_back({command, {{"ids", removed}}});
    }
    return calls;
}

} // namespace

Aim aimOrMiddle(const Editor& editor) {
    if (editor.aim.hit || editor.aim.surface) {
        return editor.aim;
    }
    return editor.aimAlong({{editor.camera.eye, editor.camera.forward()}, 0, 1e-6});
}

std::optional<Vec3> lightSpot(const Editor& editor, const Aim& aim) {
    constexpr double overFloor = 2;
    const World& world = editor.document.committed();
    if (aim.surface && aim.surface->facet && aim.surface->normal.y > 0.7) {
        const Vec3 foot = aim.surface->point + Vec3(0, 0.01, 0);
        for (double height = overFloor; height > wallClearance; height -= placingSnap) {
            const Vec3 head = foot + Vec3(0, height + wallClearance, 0);
            if (gapAround(world, head) && !editor.masonryOf(world).blocks(foot, head)) {
                return snapped(foot + Vec3(0, height, 0), placingSnap);
            }
        }
    }
    const std::span<const ObjectSurface> pointedAt = editor.surfacesOf(world).of(aim.surface ? aim.surface->owner : 0);
    if (!pointedAt.empty() && pointedAt[0].form->model) { // A brazier or a table gets it overhead.
        const Box& prop = pointedAt[0].bounds;
        const Vec3 over = snapped(atHeight(ground(prop.centre()), prop.max.y + wallClearance / 2), placingSnap);
        if (glm::distance(prop.min, prop.max) < 2.5 && gapAround(world, over)) {
            return over;
        }
    }
    if (aim.surface) {
        const Vec3 off = snapped(aim.surface->point + aim.surface->normal * wallClearance, placingSnap);
        return openPointNear(world, off, 0.1).value_or(off);
    }
    const auto spot = clearSpot(world, aim);
    if (!spot) {
        return std::nullopt;
    }
    const auto& [point, gap] = *spot;
    const double margin = std::min(0.75, (gap.ceiling - gap.floor) / 2);
    const double wanted = aim.hit->face.kind == FaceKind::Floor ? gap.floor + overFloor : snapped(point.y, placingSnap);
    return atHeight(ground(point), snapped(std::min(std::max(wanted, gap.floor + margin), gap.ceiling - margin)));
}

std::optional<Vec3> standingSpot(const Editor& editor, const Aim& aim) {
    const World& world = editor.document.committed();
    if (aim.surface) {
        return standingSpotOn(world, editor.surfacesOf(world), *aim.surface);
    }
    const auto spot = clearSpot(world, aim);
    if (!spot) {
        return std::nullopt;
    }
    return atHeight(ground(spot->first), snapped(spot->second.floor));
}

void addPlacingCommands(Editor& editor) {
    const auto addAt = [&editor](const std::optional<Vec3>& spot, Call call) -> Result<Value> {
        if (!spot) {
            return fail(Text::tr("Point at a floor, a ceiling or a wall first."));
        }
        call.arguments.set("position", *spot);
        return runAndSelect(editor, std::move(call));
    };

    editor.commands.add({.id = "place light",
                         .title = Text::tr("Add Light Here"),
                         .help = Text::tr("Adds a point light by the surface under the pointer."),
                         .menu = "objects/add",
                         .key = "L",
                         .scope = KeyScope::View,
                         .run = [=, &editor](const Arguments&) {
                             return addAt(lightSpot(editor, aimOrMiddle(editor)), {"light add", {{"kind", "point"}}});
                         }});
    editor.commands.add(
        {.id = "place start",
         .title = Text::tr("Put Player Start Here"),
         .help = Text::tr("Adds the player start under the pointer, or moves it there."),
         .menu = "objects/add",
         .scope = KeyScope::View,
         .run = [=, &editor](const Arguments&) {
             const Object* start = playerStartOf(editor.world());
             const std::optional<Vec3> spot = standingSpot(editor, aimOrMiddle(editor));
             const double yaw = snapped(editor.camera.yaw, 15);
             if (start && spot) {
                 return editor.run({"entity set", {{"ids", List{start->id}}, {"position", *spot}, {"yaw", yaw}}});
             }
             return addAt(spot, {"entity add", {{"class", playerStartClass}, {"yaw", yaw}}});
         }});
    const auto dropping = [&editor](bool aligns) {
        return [&editor, aligns](const Arguments&) -> Result<Value> {
            const std::vector<ObjectId> ids = targetObjects(editor);
            if (ids.empty()) {
                return fail(Text::tr("Select an object first."));
            }
            return editor.run({"object drop", {{"ids", listOf(ids)}, {"align", aligns}}});
        };
    };
    editor.commands.add({.id = "place drop",
                         .title = Text::tr("Drop to Floor"),
                         .help = Text::tr("Stands the selected objects on whatever is under them."),
                         .menu = "objects/change",
                         .key = "End",
                         .scope = KeyScope::View,
                         .run = dropping(false)});
    editor.commands.add(
        {.id = "place lean",
         .title = Text::tr("Drop and Lean"),
         .help = Text::tr("Stands the selected objects on whatever is under them, and leans them as that slopes."),
         .menu = "objects/change",
         .key = "Shift+End",
         .scope = KeyScope::View,
         .run = dropping(true)});
    editor.commands.add({.id = "edit delete",
                         .title = Text::tr("Delete"),
                         .help = Text::tr("Deletes the selected objects. A shape's cells are put back as they were."),
                         .menu = "objects/change",
                         .key = "Del",
                         .scope = KeyScope::View,
                         .run = [&editor](const Arguments&) -> Result<Value> {
                             const std::vector<Call> calls = removalCalls(editor.world(), targetObjects(editor));
                             if (calls.empty()) {
                                 return fail(Text::tr("Select an object first. To fill cells, use Make Solid."));
                             }
                             return editor.runAll(Text::tr("Delete"), calls);
                         }});
}

} // namespace corbel
