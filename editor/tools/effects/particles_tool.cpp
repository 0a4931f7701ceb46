// The Particles tool: a click adds a source.
#include "tools/tool.h"

#include "core/text.h"
#include "tools/highlights.h"

namespace corbel {
namespace {

/// Dust fills the air over the spot, and rain starts high above it.
double liftOf(const Arguments& settings) {
    constexpr std::array lifts{0.1, 0.1, 0.1, 1.5, 8.0};
    return lifts[propertyNamed<Particles>("kind").field.choices.indexOf(settings["kind"].text())];
}

std::optional<Gesture> pressParticles(Editor& editor, const Arguments& settings, const Pointer& start) {
    if (!start.aim.hit && !start.aim.surface) {
        return std::nullopt;
    }
    const auto plan = [settings, &world = editor.document.committed()](const Pointer& now) {
        Call call{"particles add", settings};
        const Vec3 normal = now.aim.hit ? now.aim.hit->normal : Vec3();
        const Vec3 offWall = atHeight(ground(normal) * 0.15, 0);
        call.arguments.set(
            "position", snapped(now.aim.seenPoint() + offWall + Vec3(0, liftOf(settings) + now.wheel * coarseStep, 0)));
        return Preview{.calls = {call}, .selection = Selection{.objects = {world.nextId()}}};
    };
    return Gesture{.title = Text::tr("Add Particles"), .hint = Text::tr("Wheel: raise  ·  Esc: cancel"), .plan = plan};
}

} // namespace

Tool particlesTool() {
    return {.id = "particles",
            .title = Text::tr("Particles"),
            .hint = Text::tr("Click: add fire, smoke, sparks, dust or rain"),
            .key = "Shift+E",
            .options = {propertyNamed<Particles>("kind").field.optional("fire")},
            .press = pressParticles,
            .picksObjects = true,
            .placesOnObjects = true};
}

} // namespace corbel
