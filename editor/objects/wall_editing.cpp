// Walls in the editor.

#include "document/kind_editing.h"
#include "operations/building/builder_commands.h"
#include "operations/building/wall_places.h"
#include "tools/building/building_aim.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

Preview withPath(const Wall& wall, const std::vector<Vec2>& spots, const QList<double>& arcs) {
    return {
        {{"wall set", {{"ids", List{wall.id}}, {"points", listOf(numbersOfSpots(spots))}, {"arcs", listOf(arcs)}}}}};
}

QList<double> allArcsOf(const Wall& wall) {
    QList<double> arcs = wall.arcs;
    arcs.resize(wall.points.size() / 2, 0);
    return arcs;
}

Grip wallCornerGrip(const Wall& wall, int index) {
    const Vec3 point = atHeight(spotsOf(wall.points)[index], wall.top);
    const auto plan = [wall, index, point](const Vec3& target, const Pointer& press) {
        std::vector<Vec2> spots = spotsOf(wall.points);
        QList<double> arcs = allArcsOf(wall);
        if (press.control) {
            spots.erase(spots.begin() + index);
            arcs.removeAt(index);
        } else {
            spots[index] = ground(target);
        }
        return press.control || ground(target) != ground(point) ? withPath(wall, spots, arcs) : Preview();
    };
    return roamingGrip(point, Text::tr("Change Wall"), Text::tr("Drag: move this corner  ·  Ctrl + click: remove it"),
                       plan);
}

/// The segment becomes the arc through its ends whose middle is nearest to the pointer.
Grip wallBendGrip(const Wall& wall, int segment) {
    const Vec3 middle = atHeight(placeOnWall(wall, segment, 0.5).spot, wall.top);
    const auto plan = [wall, segment, middle](const Vec3& target, const Pointer& press) {
        std::vector<Vec2> spots = spotsOf(wall.points);
        QList<double> arcs = allArcsOf(wall);
        if (press.control) {
            spots.insert(spots.begin() + segment + 1, ground(target));
            arcs[segment] /= 2;
            arcs.insert(segment, arcs.value(segment));
            return withPath(wall, spots, arcs);
        }
        constexpr double step = 15;
        const Vec2 chord = spots[(segment + 1) % spots.size()] - spots[segment];
        const double bulge = -glm::dot(ground(target) - spots[segment], leftOf(chord)) / glm::dot(chord, chord);
        arcs[segment] = std::clamp(snapped(4 * glm::degrees(std::atan(2 * bulge)), step), -330.0, 330.0);
        Preview preview = target == middle ? Preview() : withPath(wall, spots, arcs);
        preview.overlay.labels.push_back({target, QLocale().toString(std::abs(arcs[segment])) + u'°'});
        return preview;
    };
    Grip grip = roamingGrip(middle, Text::tr("Change Wall"),
                            Text::tr("Drag: curve this segment  ·  Ctrl + drag: add a corner"), plan);
    grip.colour = hoverColour;
    return grip;
}

void addWallGrips(std::vector<Grip>& grips, const Editor& /*editor*/, const Wall& wall, const PickRay& view) {
    if (!wall.isUpright()) {
        return;
    }
    for (int index = 0; index < wall.points.size() / 2; ++index) {
        grips.push_back(wallCornerGrip(wall, index));
    }
    for (int segment = 0; segment < wall.segmentCount(); ++segment) {
        grips.push_back(wallBendGrip(wall, segment));
    }
    // The others are on the segment that is nearest to the viewer.
    const int nearest = nearestPlaceOn(wall, ground(view.ray.origin)).segment;
    const Vec3 up(0, 1, 0);
    const auto addHeightGrip = [&](const char* name, double height, const QString& hint) {
        const Vec3 point = atHeight(placeOnWall(wall, view.isParallel() ? 0 : nearest, 0.25).spot, height);
        const auto plan = [=, id = wall.id](double metres, const Pointer&) {
            return settingOf("wall set", id, {{name, snapped(height + metres)}}, point + up * metres,
                             metresText(height + metres));
        };
        addSlidingGrip(grips, view, up, slidingGrip(point, up, Text::tr("Change Wall"), hint, plan));
    };
    addHeightGrip("top", wall.top, Text::tr("Drag up or down: the top"));
    addHeightGrip("bottom", wall.bottom, Text::tr("Drag up or down: the bottom"));

    const WallPlace place = placeOnWall(wall, view.isParallel() ? 0 : nearest, 0.75);
    const Vec3 out = atHeight(-leftOf(place.way), 0);
    const Vec3 face = atHeight(place.spot, wall.top) + out * (wall.thickness / 2);
    const auto thicken = [=, id = wall.id, thickness = wall.thickness](double metres, const Pointer&) {
        return settingOf("wall set", id, {{"thickness", snapped(thickness + metres)}}, face,
                         metresText(thickness + metres));
    };
    addSlidingGrip(grips, view, out,
                   slidingGrip(face, out, Text::tr("Change Wall"), Text::tr("Drag: the thickness"), thicken));
}

/// Over its floor the wheel moves its bottom.
Call wallWheelCall(const Wall& wall, const Facet& facet, double metres) {
    const bool isOnFloor = facet.plane.normal.y > 0.5 && facet.points[0].y < wall.top - planeTolerance;
    const double height = isOnFloor ? wall.bottom : wall.top;
    return {"wall set", {{"ids", List{wall.id}}, {isOnFloor ? "bottom" : "top", snapped(height + metres)}}};
}

} // namespace

template <>
const KindEditing<Wall>& editingOf() {
    static const KindEditing<Wall> editing{
        .icon = "wall",
        .noun = [](const World&, const Wall&) { return Text::tr("Wall"); },
        .plural = Text::tr("Walls: %1"),
        .setCommand = "wall set",
        .addCommands = addWallCommands,
        .searchWord = &Wall::material,
        .hasTurnGrip = false,
        .addGrips = addWallGrips,
        .wheelCall = wallWheelCall,
        .wheelHint = Text::tr("Wheel: height"),
        .menu = {"tool wall", "tool opening", "tool roof", "tool moulding", "brush apply", "build convert"},
    };
    return editing;
}

} // namespace corbel
