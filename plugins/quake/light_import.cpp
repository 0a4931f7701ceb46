// Lights, the sun, the sky and the fog. The keys are those of ericw-tools, which includes Quake's own.
#include "assets/materials.h"
#include "quake/brightness.h"
#include "quake/conversion.h"

namespace corbel::quake {
namespace {

constexpr int startsOff = 1;

/// From a yaw and a pitch.
Vec3 directionOf(const Vec3& mangle) {
    return heading(mangle.x - 90, mangle.y);
}

/// Nothing for one that shines all round.
std::optional<Vec3> aimOf(const Conversion& conversion, const Source& light) {
    for (const Source* target : conversion.targetsOf(light)) {
        if (const Vec3 way = target->triple("origin") - light.triple("origin"); way != Vec3()) {
            return glm::normalize(levelAxesOf(way));
        }
    }
    return light.has("mangle") ? std::optional(directionOf(light.triple("mangle"))) : std::nullopt;
}

Vec3 skyHueOf(Conversion& conversion) {
    for (const Source& source : conversion.sources) {
        const auto sky = std::ranges::find(source.shapes, Content::Sky, &Brush::content);
        if (sky != source.shapes.end()) {
            const QImage& image = conversion.textures.find(sky->block.faces[0].material).image;
            if (!image.isNull()) {
                const Vec3 mean = meanColour(image) + 1e-4;
                return glm::mix(mean / std::max({mean.x, mean.y, mean.z}), Vec3(1), 0.4);
            }
        }
    }
    return {0.55, 0.7, 1};
}

void setDaylight(Conversion& conversion) {
    constexpr double dimmestSky = 0.12; // A sky that gives no light in Quake still shows there.
    const MapEntity& keys = conversion.worldspawn;
    double sun = keys.number("_sunlight", keys.number("_sun_light"));
    Vec3 colour = keys.triple("_sunlight_color", keys.triple("_sun_color", Vec3(1)));
    Vec3 way = directionOf(keys.triple("_sunlight_mangle", keys.triple("_sun_mangle", {0, -90, 0})));
    for (const Source& source : conversion.sources) {
        if (source.isLight() && source.number("_sun") != 0 && source.number("light", 300) > sun) {
            sun = source.number("light", 300);
            colour = source.triple("_color", Vec3(1));
            way = aimOf(conversion, source).value_or(Vec3(0, -1, 0));
        }
    }
    // Quake adds the two before the screen's curve, so they share what their sum comes to.
    sun = std::max(sun, 0.0);
    const double dome = std::max(keys.number("_sunlight2"), 0.0);
    const double perValue = linearLightOf(sun + dome) / std::max(sun + dome, 1.0);

    WorldSettings& settings = conversion.world.editSettings();
    settings.sunStrength = snapped(sun * perValue);
    settings.sunColour = hueOf(colour);
    settings.sunYaw = snapped(yawOf(-way));
    settings.sunPitch = snapped(std::max(pitchOf(-way), 1.0));
    const Vec3 skyHue = keys.has("_sunlight2_color") ? hueOf(keys.triple("_sunlight2_color")) : skyHueOf(conversion);
    settings.sky = snapped(skyHue * std::max(dome * perValue, dimmestSky));
}

void setAir(const MapEntity& keys, WorldSettings& settings) {
    constexpr double leastAmbient = 0.03;
    const double least = linearLightOf(keys.number("_minlight", keys.number("light")));
    settings.ambient = snapped(glm::clamp(hueOf(keys.triple("_minlight_color")) * least, leastAmbient, 1.0));
    settings.exposure = 1; // Quake's textures are dark, and it is played with the brightness turned up.

    // Its engines let exp(-(density x units / 64)^2) through. This lets as much through where that is a half.
    constexpr double perMetre = 0.83 * unitsToAMetre / 64;
    std::vector<double> fog = keys.numbers(keys.has("fog") ? "fog" : "_fog");
    if (!fog.empty()) {
        fog.resize(4, 0.3);
        settings.fog = snapped(std::clamp(fog[0] * perMetre, 0.0, 1.0), 0.0001);
        const Vec3 shown = glm::clamp(Vec3(fog[1], fog[2], fog[3]), 0.0, 1.0);
        // Fog that is mixed in on the screen lifts the dark far less than the same in linear light would.
        constexpr double dimming = 0.07;
        settings.fogColour = snapped(shown * shown * dimming);
    }
}

void animate(Light& light, const Source& source) {
    constexpr std::array pulsing{2, 5, 11};
    constexpr int firstSwitchedStyle = 32;
    const auto style = static_cast<int>(source.number("style"));
    light.switchable = source.has("targetname");
    light.on = !light.switchable || !source.hasFlag(startsOff);
    if (std::ranges::count(pulsing, style) > 0) {
        light.pulse = 0.6;
    } else if (style > 0 && style < firstSwitchedStyle) {
        light.flicker = 0.3;
    }
}

void addSurfaceLight(Conversion& conversion, const Source& source) {
    constexpr double usualGlow = 20; // On a dark texture.
    Material material = *conversion.world.findMaterial(conversion.textures.materialOf(source.text("_surface")));
    material.glow = snapped(usualGlow * linearLightOf(source.number("light", 300)));
    fitToRanges(material);
    conversion.world.setMaterial(material);
    conversion.tally.list(Text::tr("These textures glow, in place of the lights that were spread over them: %1"),
                          source.text("_surface"));
}

} // namespace

void addLights(Conversion& conversion) {
    setDaylight(conversion);
    setAir(conversion.worldspawn, conversion.world.editSettings());
    for (Source& source : conversion.sources) {
        if (!source.isLight() || source.number("_sun") != 0) {
            continue;
        }
        if (source.has("_surface")) {
            addSurfaceLight(conversion, source);
            continue;
        }
        Lamp lamp{.position = conversion.pointOf(source.triple("origin")),
                  .colour = hueOf(source.triple("_color")),
                  .size = 0.2};
        if (!matchBrightness(lamp, source)) {
            conversion.tally.count(Text::tr("Lights that take light away, left out: %1"));
            continue;
        }
        if (const std::optional<Vec3> way = aimOf(conversion, source)) {
            constexpr double usualCone = 40;
            lamp.kind = LightKind::Spot;
            lamp.yaw = snapped(yawOf(*way));
            lamp.pitch = snapped(pitchOf(*way));
            lamp.cone = std::clamp(source.number("angle") > 0 ? source.number("angle") : usualCone, 1.0, 170.0);
        }
        Light light(lamp);
        light.name = source.text("targetname");
        animate(light, source);
        source.adopt(light);
        source.id = conversion.world.put(light);
        conversion.tally.count(Text::tr("Lights that got a power to match their brightness: %1"));
    }
}

} // namespace corbel::quake
