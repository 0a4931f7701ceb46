// Spiral stairs in the editor.

#include "document/kind_editing.h"
#include "operations/building/builder_commands.h"
#include "tools/building/building_aim.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

void addSpiralGrips(std::vector<Grip>& grips, const Editor& /*editor*/, const Spiral& spiral, const PickRay& view) {
    const auto add = [&](const char* name, double length, const Vec3& own, const QString& hint) {
        const Vec3 point = spiral.matrix() * glm::dvec4(own, 1);
        const Vec3 way = glm::normalize(point - spiral.position);
        const double scale = glm::distance(point, spiral.position) / length;
        const auto plan = [=, id = spiral.id](double metres, const Pointer&) {
            return settingOf("spiral set", id, {{name, snapped(length + metres / scale)}}, point + way * metres,
                             metresText(length * scale + metres));
        };
        addSlidingGrip(grips, view, way, slidingGrip(point, way, Text::tr("Change Spiral Stairs"), hint, plan));
    };
    add("height", spiral.height, {0, spiral.height, 0}, Text::tr("Drag up or down: the top"));
    add("radius", spiral.radius, {spiral.radius, 0, 0}, Text::tr("Drag: the radius"));
}

} // namespace

template <>
const KindEditing<Spiral>& editingOf() {
    static const KindEditing<Spiral> editing{
        .icon = "tower",
        .noun = [](const World&, const Spiral&) { return Text::tr("Spiral stairs"); },
        .plural = Text::tr("Spiral stairs: %1"),
        .setCommand = "spiral set",
        .addCommands = addSpiralCommands,
        .searchWord = &Spiral::material,
        .followsFloor = true,
        .addGrips = addSpiralGrips,
        .menu = {"tool tower", "brush apply", "build convert"},
    };
    return editing;
}

} // namespace corbel
