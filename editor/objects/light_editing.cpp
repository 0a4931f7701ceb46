// Lights in the editor.

#include "document/kind_editing.h"
#include "objects/curve_choice.h"
#include "objects/entity_holds.h"
#include "operations/objects.h"
#include "operations/problems.h"
#include "tools/gizmo.h"
#include "tools/highlights.h"
#include "tools/light_tool.h"
#include "world/spans.h"

namespace corbel {

namespace {

/// Metres between a light that is put by a surface and that surface.
constexpr double lightClearance = 0.25;

Result<Value> addLight(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkObjectRoom(world.all<Light>().size() + 1));
    return world.put(withArguments(Light({.power = arguments["kind"] == "directional" ? 3.0 : 100.0}), arguments));
}

/// One that becomes directional, or stops being so, stays about as bright.
Result<Value> setLights(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Light>(world, arguments["ids"]));
    const double mostPower = propertyNamed<Light>("power").field.max;
    for (const ObjectId id : idsOf(arguments["ids"])) {
        Light light = *world.find<Light>(id);
        const bool wasDirectional = light.kind == LightKind::Directional;
        if (wasDirectional != (withArguments(light, arguments).kind == LightKind::Directional)) {
            const double power = wasDirectional ? light.power / directionalShare : light.power * directionalShare;
            light.power = std::min(snapped(power), mostPower);
        }
        world.put(withArguments(light, arguments));
    }
    return {};
}

void addLightEdits(Editor& editor) {
    editor.addEdit({.id = "light add",
                    .title = Text::tr("Add Light"),
                    .help = Text::tr("Adds a light and returns its id."),
                    .parameters = withOptions<Light>(
                        {propertyNamed<Light>("kind").field, propertyNamed<Light>("position").field})},
                   addLight);
    editor.addEdit({.id = "light set",
                    .title = Text::tr("Change Light"),
                    .help = Text::tr("Changes one light or a list of them."),
                    .parameters = withOptions<Light>({idsField()})},
                   setLights);
    addObjectQueries<Light>(editor, "light", Text::tr("A dict of a light's properties."),
                            Text::tr("The ids of all lights."));
}

QString lightNoun(const World& /*world*/, const Light& light) {
    return light.kind == LightKind::Spot ? Text::tr("Spot light") : Text::tr("Light");
}

void markSelectedSpot(Overlay& overlay, const Editor& editor, const PickRay& view) {
    const std::vector<ObjectId>& selected = editor.document.selection().objects;
    const Light* light = selected.size() == 1 ? editor.world().find<Light>(selected[0]) : nullptr;
    if (light && light->kind == LightKind::Spot && !view.fromPlan()) {
        markReach(overlay, *light);
    }
}

/// Points it at whatever the pointer is on.
Preview aimedLight(const Light& light, const Pointer& now) {
    if (!now.dragged) {
        return {};
    }
    const Vec3 way = now.aim.seenPoint() - light.position;
    const Arguments aim{{"ids", List{light.id}}, {"yaw", snapped(yawOf(way), 1)}, {"pitch", snapped(pitchOf(way), 1)}};
    return {.calls = {{"light set", aim}}};
}

void addAimGrip(std::vector<Grip>& grips, const Editor& /*editor*/, const Light& light, const PickRay& view) {
    if (light.kind == LightKind::Point) {
        return;
    }
    const auto start = [light](const Pointer&) {
        return Gesture{.title = Text::tr("Aim Light"),
                       .hint = Text::tr("Point at what it should light  ·  Esc: cancel"),
                       .plan = std::bind_front(aimedLight, light)};
    };
    grips.push_back({.point = light.position + heading(light.yaw, light.pitch) * turnGripDistance(view, light.position),
                     .colour = selectedColour,
                     .hint = Text::tr("Drag: aim the light"),
                     .start = start,
                     .stem = light.position});
}

void inspectLights(InspectorSection& section, const Editor& editor, const std::vector<Light>& lights) {
    if (lights.size() == 1) {
        offerSockets(section, editor, lights[0]);
    }
    offerCurves(section, "path", editor.world());
}

void findLightsInRock(const World& world, const Models& /*models*/, std::vector<Problem>& problems) {
    for (const Light& light : world.all<Light>()) {
        if (light.kind != LightKind::Directional && light.path == 0 && !gapAround(world, light.position)) {
            problems.push_back(misplaced(world, light.id, "light-in-rock",
                                         Text::tr("%1 is inside rock. Move it, or open the cells around it."),
                                         "light set", openPointNear(world, light.position, lightClearance)));
        }
    }
}

} // namespace

template <>
const KindEditing<Light>& editingOf() {
    static const KindEditing<Light> editing{
        .icon = "light",
        .noun = lightNoun,
        .plural = Text::tr("Lights: %1"),
        .setCommand = "light set",
        .addCommands = addLightEdits,
        .dropHeight = lightClearance,
        .hasTurnGrip = false,
        .mark = markSelectedSpot,
        .addGrips = addAimGrip,
        .inspect = inspectLights,
        .findProblems = findLightsInRock,
        .startRiding = [](Light& light) { light.mode = LightMode::Dynamic; },
        .menu = {"tool link", "panel lighting", "arrange ride"},
    };
    return editing;
}

} // namespace corbel
