// The editor's camera, and what is under the pointer.
#include "core/text.h"
#include "game/motion/walker.h"
#include "operations/objects.h"
#include "operations/operations.h"
#include "operations/paint.h"
#include "operations/shapes.h"
#include "operations/view/framing.h"

namespace corbel {

namespace {

void addCells(Box& box, const World& world, const CellRect& area) {
    for (const CellPos pos : {area.origin(), cellHolding(area.centre()), CellPos{area.endX() - 1, area.endZ() - 1}}) {
        const Cell& cell = world.cell(pos);
        box.add(world.toWorld(atHeight(pos.point() + 0.5, cell.halves[cell.openHalf()].floor.highest() + 500)));
    }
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
    frameBox(editor, box);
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
