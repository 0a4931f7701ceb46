// The Terrain tool: a drag is one stroke.
#include "core/text.h"
#include "terrain.h"
#include "tools/highlights.h"
#include "world/spans.h"

namespace corbel::terrain {
namespace {

bool onCeiling(const Aim& aim) {
    return aim.hit && aim.hit->face.kind == FaceKind::Ceiling;
}

/// The brush's rim, laid over the land.
void markRim(Overlay& overlay, const World& world, const Aim& aim, double radius, bool ceiling) {
    const auto rimAt = [&](int step) {
        Vec3 point = aim.point + heading(step * 7.5) * radius;
        if (const std::optional<Gap> gap = nearestGap(world, point)) {
            point.y = ceiling ? gap->ceiling - 0.03 : gap->floor + 0.03;
        }
        return point;
    };
    for (int step = 0; step < 48; ++step) {
        overlay.lines.push_back({rimAt(step), rimAt(step + 1), hoverColour, 2});
    }
}

std::optional<Gesture> press(Editor& editor, const Arguments& settings, const Pointer& start) {
    if (!start.aim.cell) {
        return std::nullopt;
    }
    Arguments arguments = settings;
    if (start.shift) {
        arguments.set("brush", "smooth");
    } else if (start.control) {
        arguments.set("brush", settings["brush"] == "lower" ? "raise" : "lower");
    }
    if (arguments["brush"] == "paint") {
        arguments.set("material", editor.brush);
    }
    arguments.set("surface", onCeiling(start.aim) ? "ceiling" : "floor");
    arguments.set("seed", editor.document.history().position());
    const double radius = settings["radius"].number();
    return Gesture{.title = Text::tr("Shape Terrain"),
                   .hint = Text::tr("Esc: cancel"),
                   .plan = [=, &editor, path = List(), last = Vec2(infinity)](const Pointer& now) mutable {
                       if (now.aim.cell && glm::distance(ground(now.aim.point), last) > radius / 6) {
                           last = ground(snapped(now.aim.point, 0.01));
                           path.insert(path.end(), {last.x, last.y});
                           arguments.set("path", path);
                       }
                       Preview preview{{{"terrain stroke", arguments}}};
                       markRim(preview.overlay, editor.world(), now.aim, radius, onCeiling(start.aim));
                       return preview;
                   }};
}

void hover(const Editor& editor, const Arguments& settings, const Pointer& pointer, Overlay& overlay) {
    if (pointer.aim.cell) {
        markRim(overlay, editor.world(), pointer.aim, settings["radius"].number(), onCeiling(pointer.aim));
    }
}

} // namespace

Tool terrainTool() {
    return {.id = "terrain",
            .title = Text::tr("Terrain"),
            .hint = Text::tr("Drag: shape or paint  ·  Ctrl: the other way  ·  Shift: smooth"),
            .key = "Shift+G",
            .options = brushFields(),
            .press = press,
            .hover = hover,
            .usesOption = [](const Arguments& settings, const std::string& option) {
                const Value& brush = settings["brush"];
                return option != "strength" || brush == "raise" || brush == "lower" || brush == "noise";
            }};
}

} // namespace corbel::terrain
