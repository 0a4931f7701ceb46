// Roofs in the editor.

#include "document/kind_editing.h"
#include "operations/building/builder_commands.h"
#include "tools/building/building_aim.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

void addRoofSideGrips(std::vector<Grip>& grips, const Roof& roof, const PickRay& view) {
    const glm::dmat4 matrix = roof.matrix();
    for (const int axis : {0, 2}) {
        const double size = axis == 0 ? roof.width : roof.depth;
        const double scale = glm::length(Vec3(matrix[axis]));
        for (const double side : {-1.0, 1.0}) {
            const Vec3 way = Vec3(matrix[axis]) * (side / scale);
            const Vec3 point = roof.position + way * (size * scale / 2);
            const auto plan = [=, id = roof.id, middle = roof.position](double metres, const Pointer&) {
                const Arguments options{{axis == 0 ? "width" : "depth", snapped(size + metres / scale)},
                                        {"position", storedPoint(middle + way * (metres / 2))}};
                return settingOf("roof set", id, options, point + way * metres, metresText(size * scale + metres));
            };
            addSlidingGrip(grips, view, way,
                           slidingGrip(point, way, Text::tr("Change Roof"), Text::tr("Drag: move this side"), plan));
        }
    }
}

void addRoofGrips(std::vector<Grip>& grips, const Editor& /*editor*/, const Roof& roof, const PickRay& view) {
    if (roof.outline.empty()) {
        addRoofSideGrips(grips, roof, view);
    }
    const Vec3 own = roof.top();
    const Vec3 top = roof.matrix() * glm::dvec4(own, 1);
    const Vec3 up = roof.axes()[1];
    const auto plan = [=](double metres, const Pointer&) {
        const double rise =
            std::tan(glm::radians(roof.slope)) * (own.y + metres / (roof.scale * roof.stretch.y)) / own.y;
        const double pitch = std::clamp(std::round(glm::degrees(std::atan(rise))), 1.0, 85.0);
        return settingOf("roof set", roof.id, {{"pitch", pitch}}, top + up * metres, QLocale().toString(pitch) + u'°');
    };
    addSlidingGrip(grips, view, up,
                   slidingGrip(top, up, Text::tr("Change Roof"), Text::tr("Drag up or down: the pitch"), plan));
}

} // namespace

template <>
const KindEditing<Roof>& editingOf() {
    static const KindEditing<Roof> editing{
        .icon = "roof",
        .noun = [](const World&, const Roof&) { return Text::tr("Roof"); },
        .plural = Text::tr("Roofs: %1"),
        .setCommand = "roof set",
        .addCommands = addRoofCommands,
        .searchWord = &Roof::material,
        .hasTurnGrip = false,
        .addGrips = addRoofGrips,
        .wheelCall =
            [](const Roof& roof, const Facet& /*facet*/, double metres) {
                return Call{"roof set", {{"ids", List{roof.id}}, {"eaves", snapped(roof.position.y + metres)}}};
            },
        .wheelHint = Text::tr("Wheel: height"),
        .menu = {"tool roof", "brush apply", "build convert"},
    };
    return editing;
}

} // namespace corbel
