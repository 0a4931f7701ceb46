// The Decal tool: a click lays one on a face.
#include "tools/tool.h"

#include "core/text.h"
#include "tools/building/building_aim.h"
#include "tools/highlights.h"

namespace corbel {
namespace {

/// Square to the face. On a floor or a ceiling it is upright as the viewer sees it.
Decal decalAt(const SurfaceHit& hit, const Pointer& pointer, double size) {
    constexpr double steepestFloor = 0.99;
    const bool isLevel = std::abs(hit.normal.y) > steepestFloor;
    Decal decal;
    decal.position = snapped(hit.point);
    decal.yaw = isLevel ? snapped(yawOf(pointer.pick.ray.direction), 90) : snapped(yawOf(-hit.normal));
    decal.pitch = snapped(pitchOf(-hit.normal));
    decal.width = size;
    decal.height = size;
    return decal;
}

std::optional<Gesture> pressDecal(Editor& editor, const Arguments& settings, const Pointer& start) {
    const std::optional<SurfaceHit> first = builtSurfaceAt(editor, start);
    if (!first) {
        return std::nullopt;
    }
    const auto plan = [settings, &editor, last = *first](const Pointer& now) mutable {
        constexpr double turnStep = 15;
        last = builtSurfaceAt(editor, now).value_or(last);
        const Decal decal = decalAt(last, now, settings["size"].number());
        const Arguments arguments{{"material", settings["material"]},
                                  {"position", decal.position},
                                  {"yaw", decal.yaw},
                                  {"pitch", decal.pitch},
                                  {"roll", wrapDegrees(now.wheel * turnStep)},
                                  {"width", decal.width},
                                  {"height", decal.height}};
        return Preview{.calls = {{"decal add", arguments}},
                       .selection = Selection{.objects = {editor.document.committed().nextId()}}};
    };
    return Gesture{.title = Text::tr("Add Decal"), .hint = Text::tr("Wheel: turn  ·  Esc: cancel"), .plan = plan};
}

void hoverDecal(const Editor& editor, const Arguments& settings, const Pointer& pointer, Overlay& overlay) {
    if (const std::optional<SurfaceHit> hit = builtSurfaceAt(editor, pointer)) {
        const Decal decal = decalAt(*hit, pointer, settings["size"].number());
        const Vec3 half(decal.width / 2, decal.height / 2, 0);
        markBox(overlay, {-half, half}, guideColour, decal.matrix());
    }
}

} // namespace

Tool decalTool() {
    return {.id = "decal",
            .title = Text::tr("Decal"),
            .hint = Text::tr("Click: lay a stain or a sign on a face"),
            .key = "Shift+Z",
            .options = {propertyNamed<Decal>("material").field.optional(Decal().material),
                        numberField("size", Text::tr("Size"), 0.05, 100, Text::tr("m"), 0.25).optional(1.0)},
            .press = pressDecal,
            .hover = hoverDecal,
            .picksObjects = true,
            .placesOnObjects = true};
}

} // namespace corbel
