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

/// On a small prop, such as a brazier, it is in the middle, at the height that is pointed at.
Vec3 sourceAt(const Editor& editor, const Aim& aim) {
    constexpr double widestBowl = 1;
    const Surfaces& surfaces = editor.surfacesOf(editor.document.committed());
    const std::span<const ObjectSurface> pointedAt = surfaces.of(aim.surface ? aim.surface->owner : 0);
    if (pointedAt.empty() || !pointedAt[0].form->model) {
        return aim.seenPoint();
    }
    const Box& prop = pointedAt[0].bounds;
    const Vec3 size = prop.max - prop.min;
    if (std::max(size.x, size.z) > widestBowl) {
        return aim.seenPoint();
    }
    return atHeight(ground(prop.centre()), aim.seenPoint().y);
}

std::optional<Gesture> pressParticles(Editor& editor, const Arguments& settings, const Pointer& start) {
    if (!start.aim.hit && !start.aim.surface) {
        return std::nullopt;
    }
    const auto plan = [settings, &editor, &world = editor.document.committed()](const Pointer& now) {
        Call call{"particles add", settings};
        const Vec3 normal = now.aim.hit ? now.aim.hit->normal : Vec3();
        const Vec3 offWall = atHeight(ground(normal) * 0.15, 0);
        call.arguments.set("position", snapped(sourceAt(editor, now.aim) + offWall +
                                               Vec3(0, liftOf(settings) + now.wheel * coarseStep, 0)));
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
