// Shapes in the editor.

#include "document/kind_editing.h"
#include "objects/shape_grips.h"
#include "operations/shapes.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

void markSelectedShapes(Overlay& overlay, const Editor& editor, const PickRay& /*view*/) {
    for (const ObjectId id : editor.document.selection().objects) {
        if (const auto* shape = editor.world().find<Shape>(id)) {
            const Level level{shapesCeiling(shape->kind), isSlabShape(shape->kind) ? 0 : -1};
            markArea(overlay, editor.world(), shape->area, level, faded(selectedColour, 0.7F), shape->from);
        }
    }
}

/// It is built again the other way, in the same area.
Call turnedShape(const Shape& shape, bool mirror) {
    const glm::dmat3 eastToWest{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    Shape turned = shape;
    turned.transform({.matrix = mirror ? eastToWest : rotationAbout({0, 1, 0}, -90)});
    const Value axis = propertyNamed<Shape>("axis").get(turned);
    return {"shape set", {{"ids", List{shape.id}}, {"axis", axis}, {"reversed", turned.reversed}}};
}

} // namespace

template <>
const KindEditing<Shape>& editingOf() {
    static const KindEditing<Shape> editing{
        .icon = "shape",
        .noun = [](const World&, const Shape& shape) { return shapeTitle(shape.kind); },
        .plural = Text::tr("Shapes: %1"),
        .setCommand = "shape set",
        .addCommands = addShapeCommands,
        .removeCommand = "shape remove",
        .bounds = shapeBounds,
        .mark = markSelectedShapes,
        .addGrips = addShapeGrips,
        .turnCall = turnedShape,
        .afterCellEdit = detachEditedShapes,
        .menu = {"tool shape", "build convert"},
    };
    return editing;
}

} // namespace corbel
