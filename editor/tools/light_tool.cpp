#include "tools/light_tool.h"

#include "operations/view/placing.h"
#include "operations/view/target.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"
#include "world/ray_cast.h"

namespace corbel {

namespace {

/// A click adds one, and it follows the pointer until the button is let go.
std::optional<Gesture> pressLight(Editor& editor, const Arguments& settings, const Pointer& start) {
    const World& world = editor.document.committed();
    const std::optional<Vec3> first = lightSpot(editor, start.aim);
    if (!first) {
        return std::nullopt;
    }
    const auto plan = [settings, &editor, &world, last = *first](const Pointer& now) mutable {
        last = lightSpot(editor, now.aim).value_or(last);
        Call call{"light add", settings};
        if (settings["kind"] == "directional") {
            call.arguments.set("power", settings["power"].number() * directionalShare);
        }
        call.arguments.set("position", snapped(last + Vec3(0, now.wheel * coarseStep, 0)));
        return Preview{.calls = {call}, .selection = Selection{.objects = {world.nextId()}}};
    };
    return Gesture{.title = Text::tr("Add Light"),
                   .hint = Text::tr("Wheel: raise  ·  Esc: cancel"),
                   .plan = plan,
                   .showsGuides = true};
}

void hoverLight(const Editor& editor, const Arguments& settings, const Pointer& pointer, Overlay& overlay) {
    if (const std::optional<Vec3> spot = lightSpot(editor, pointer.aim)) {
        overlay.lines.push_back({pointer.aim.seenPoint(), *spot, guideColour});
        overlay.handles.push_back({*spot, Rgba(glm::sqrt(withArguments(Light(), settings).hue()), 0.7), 5});
    }
}

/// It is there under the open sky, and wherever the sun can be seen.
void addSunGrip(std::vector<Grip>& grips, const Editor& editor, const PickRay& view) {
    constexpr double farAway = 1000;
    const WorldSettings& settings = editor.world().settings();
    const Ray toSun{editor.camera.eye, heading(settings.sunYaw, settings.sunPitch)};
    const std::optional<Hit> overhead = castRay(editor.world(), {editor.camera.eye, {0, 1, 0}});
    const std::optional<Hit> towards = castRay(editor.world(), toSun);
    if (view.isParallel() || (overhead && !overhead->sky && towards && !towards->sky)) {
        return;
    }
    const auto plan = [](const Pointer& now) {
        const Vec3& way = now.pick.ray.direction;
        const double pitch = std::max(snapped(pitchOf(way), 0.5), propertyNamed<WorldSettings>("sun-pitch").field.min);
        if (!now.dragged) {
            return Preview();
        }
        return Preview{.calls = {{"sky sun", {{"yaw", snapped(yawOf(way), 0.5)}, {"pitch", pitch}}}}};
    };
    const auto start = [plan](const Pointer&) {
        return Gesture{.title = Text::tr("Move the Sun"), .hint = Text::tr("Esc: cancel"), .plan = plan};
    };
    grips.push_back(
        {.point = toSun.at(farAway), .colour = selectedColour, .hint = Text::tr("Drag: move the sun"), .start = start});
}

} // namespace

void markReach(Overlay& overlay, const Light& light) {
    const Rgba colour(glm::sqrt(light.hue()), 0.85);
    const glm::dmat3 axes(light.range);
    for (int axis = 0; axis < 3; ++axis) {
        markCircle(overlay, light.position, axes[axis], axes[(axis + 1) % 3], colour);
    }
    if (light.kind != LightKind::Spot) {
        return;
    }
    const double half = glm::radians(light.cone / 2);
    const Vec3 along = -light.axes()[2] * std::cos(half);
    const Vec3 u = light.axes()[0] * std::sin(half);
    const Vec3 v = light.axes()[1] * std::sin(half);
    for (const double length : {std::min(1.0, light.range), light.range}) {
        markCircle(overlay, light.position + along * length, u * length, v * length, colour);
    }
    for (int step = 0; step < 8; ++step) {
        const double angle = glm::radians(step * 45.0);
        const Vec3 rim = along + u * std::cos(angle) + v * std::sin(angle);
        overlay.lines.push_back({light.position, light.position + rim * light.range, colour});
    }
}

bool isAimedAtLight(const Editor& editor) {
    return editor.world().find<Light>(editor.aim.object) != nullptr;
}

Call lightWheelCall(const Editor& editor, const WheelMode& mode, int steps) {
    const Light& light = *editor.world().find<Light>(editor.aim.object);
    Call call{"light set", {{"ids", List{light.id}}}};
    if (mode.control) {
        const double power = std::max(light.power, 1.0) * std::pow(mode.shift ? 1.05 : 1.25, steps);
        call.arguments.set("power", std::min(snapped(power, 0.1), propertyNamed<Light>("power").field.max));
    } else {
        constexpr double fineRangeStep = 0.25;
        const double range = snapped(light.range + steps * (mode.shift ? fineRangeStep : 1));
        call.arguments.set("range", std::clamp(range, fineRangeStep, propertyNamed<Light>("range").field.max));
    }
    return call;
}

void markAimedLight(Overlay& overlay, const Editor& editor) {
    const Light& light = *editor.world().find<Light>(editor.aim.object);
    markReach(overlay, light);
    overlay.labels.push_back(
        {light.position + Vec3(0, 0.4, 0), Text::tr("%1 W, range %2").arg(light.power).arg(metresText(light.range))});
}

Tool lightTool() {
    Tool tool{.id = "light",
              .title = Text::tr("Light"),
              .hint = Text::tr("Click: add a light  ·  Drag the sun: move it"),
              .key = "7",
              .press = pressLight,
              .hover = hoverLight,
              .picksObjects = true,
              .placesOnObjects = true,
              .addGrips = addSunGrip};
    for (const char* name : {"kind", "color", "power", "range", "mode"}) {
        const Property<Light>& property = propertyNamed<Light>(name);
        tool.options.push_back(property.field.optional(property.get(Light())));
    }
    return tool;
}

} // namespace corbel
