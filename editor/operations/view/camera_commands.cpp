// The editor's camera, and what is under the pointer.
#include "core/text.h"
#include "game/motion/walker.h"
#include "operations/objects.h"
#include "operations/operations.h"
#include "operations/paint.h"
#include "operations/shapes.h"

namespace corbel {

namespace {

void addCells(Box& box, const World& world, const CellRect& area) {
    for (const CellPos pos : {area.origin(), cellHolding(area.centre()), CellPos{area.endX() - 1, area.endZ() - 1}}) {
        const Cell& cell = world.cell(pos);
        box.add(world.toWorld(atHeight(pos.point() + 0.5, cell.halves[cell.openHalf()].floor.highest() + 500)));
    }
}

/// How far the eye can stand back from a point in the open, up to `wanted`.
double roomBehind(const World& world, const Vec3& point, const Camera& camera, double wanted) {
    constexpr double offTheWall = 0.2;
    const std::optional<Hit> wall = castRay(world, {point, -camera.forward()}, wanted + offTheWall);
    if (!wall) {
        return wanted;
    }
    return std::max(wall->distance - offTheWall, wall->distance / 2);
}

/// Stays in the open. It keeps its heading if there is room behind it, and else takes the one with the most room.
void frameFromInside(Camera& camera, const World& world, const Vec3& target, double distance) {
    constexpr double enoughRoom = 1.5;
    const Camera usual{.yaw = camera.yaw, .pitch = std::clamp(camera.pitch, -35.0, -10.0)};
    double best = -1;
    for (const double pitch : {usual.pitch, 0.0}) {
        for (const double turn : {0, 45, -45, 90, -90, 135, -135, 180}) {
            const Camera tried{.yaw = wrapDegrees(usual.yaw + turn), .pitch = pitch};
            const double room = roomBehind(world, target, tried, distance);
            if (best < enoughRoom && room > best) {
                best = room;
                camera.yaw = tried.yaw;
                camera.pitch = tried.pitch;
            }
        }
    }
    camera.eye = target - camera.forward() * best;
}

/// Looks down from over the highest ceiling. Ceilings are not drawn from above.
void frameFromAbove(Camera& camera, const World& world, const Vec3& target, double distance) {
    double top = target.y;
    for (const CellPos cluster : world.clusters()) {
        world.chunk(cluster).forEachKind([&](const Cell& cell, int) {
            if (!cell.solid()) {
                top = std::max(top, toMetres(cell.halves[cell.openHalf()].ceiling.highest()));
            }
        });
    }
    camera.pitch = std::clamp(camera.pitch, -70.0, -50.0);
    camera.eye = target - camera.forward() * std::max(distance, (top + 1 - target.y) / -camera.forward().y);
}

void frame(Editor& editor, const Box& box) {
    constexpr double roomSize = 12;
    constexpr double clearance = 0.25;
    const double size = glm::distance(box.min, box.max);
    const double distance = std::max(3.0, size * 0.95);
    const std::optional<Vec3> inTheOpen = openPointNear(editor.world(), box.centre(), clearance);
    if (inTheOpen && size <= roomSize) {
        frameFromInside(editor.camera, editor.world(), *inTheOpen, distance);
    } else {
        frameFromAbove(editor.camera, editor.world(), box.centre(), distance);
    }
    Q_EMIT editor.viewChanged();
    Q_EMIT editor.framed(box);
}

Result<Value> frameSelection(Editor& editor) {
    const World& world = editor.world();
    const Selection& selection = editor.document.selection();
    Box box = boundsOf(editor, world, selection.objects, Fit::Rough);
    if (!selection.cells.empty()) {
        addCells(box, world, selection.cells.bounds());
    } else if (box.empty()) {
        addCells(box, world, world.openCells() > 0 ? world.openBounds() : world.bounds());
    }
    frame(editor, box);
    return {};
}

Value describeAim(const Editor& editor) {
    const Aim& aim = editor.aim;
    Value cell;
    Value point;
    if (aim.cell) {
        cell = List{aim.cell->x, aim.cell->z};
    }
    if (aim.cell || aim.surface) {
        point = aim.seenPoint();
    }
    Value normal;
    List face;
    if (aim.hit) {
        const Arguments words = withFace(aim.hit->face, {});
        normal = aim.hit->normal;
        face = {words["x"], words["z"], words["kind"], words["part"], "-slab", aim.hit->face.slab};
    }
    if (aim.surface) {
        normal = aim.surface->normal;
    }
    const Value object = aim.object != 0 ? Value(aim.object) : Value();
    return List{"cell", cell, "point", point, "normal", normal, "object", object, "face", face};
}

} // namespace

void addCameraCommands(Editor& editor) {
    editor.commands.add({.id = "camera frame",
                         .title = Text::tr("Frame Selection"),
                         .help = Text::tr("Brings the selection, or else the whole level, into both views."),
                         .menu = "view/camera",
                         .key = "Home",
                         .scope = KeyScope::View,
                         .run = [&editor](const Arguments&) { return frameSelection(editor); }});
    editor.commands.add({.id = "camera start",
                         .title = Text::tr("Go to Player Start"),
                         .help = Text::tr("Looks from where the player starts."),
                         .menu = "view/camera",
                         .run = [&editor](const Arguments&) {
                             const Result<Walker> walker = Walker::spawn(editor.world());
                             editor.camera = walker ? walker->camera() : Camera();
                             editor.camera.pitch = -8;
                             Q_EMIT editor.viewChanged();
                             return walker ? Value() : frameSelection(editor);
                         }});
    editor.commands.add(
        {.id = "camera set",
         .help = Text::tr("Puts the eye at a point."),
         .parameters = {typedField("position", {}, FieldType::Point), angleField("yaw", {}).option().optional(),
                        angleField("pitch", {}, 90).option().optional()},
         .run = [&editor](const Arguments& arguments) {
             editor.camera.eye = arguments["position"].triple();
             if (arguments.has("yaw")) {
                 editor.camera.yaw = wrapDegrees(arguments["yaw"].number());
             }
             if (arguments.has("pitch")) {
                 editor.camera.pitch = arguments["pitch"].number();
             }
             Q_EMIT editor.viewChanged();
             return Value();
         }});
    editor.addQuery(
        "camera get", Text::tr("A dict of the camera's position, yaw and pitch."), {},
        [&editor](const World&, const Arguments&) {
            return Value(List{"position", editor.camera.eye, "yaw", editor.camera.yaw, "pitch", editor.camera.pitch});
        });
    editor.addQuery(
        "pointer get",
        Text::tr("A dict of the cell, point, normal, object and face under the pointer. What is not there is empty."),
        {}, [&editor](const World&, const Arguments&) { return describeAim(editor); });
}

} // namespace corbel
