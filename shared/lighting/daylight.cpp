#include "lighting/daylight.h"

#include "assets/materials.h"
#include "lighting/atmosphere.h"

namespace corbel {
namespace {

/// Rounded, so that it prints short.
Vec3 storedLight(const Vec3& light) {
    constexpr double steps = 1e4;
    return glm::round(glm::min(light, 1000.0) * steps) / steps;
}

void setSunlight(WorldSettings& settings, const Vec3& light) {
    const double strength = std::max({light.x, light.y, light.z});
    settings.sunStrength = std::min(snapped(strength), propertyNamed<WorldSettings>("sun-strength").field.max);
    if (settings.sunStrength > 0) {
        settings.sunColour = storedLight(light / strength);
    }
}

void aimSun(WorldSettings& settings, const Vec3& direction) {
    settings.sunYaw = snapped(yawOf(direction), 0.1);
    settings.sunPitch = std::max(snapped(pitchOf(direction), 0.1), propertyNamed<WorldSettings>("sun-pitch").field.min);
}

void fitToPanorama(WorldSettings& settings, const QString& folder) {
    const SkyImage image = SkyImage::ofPanorama(materialImage(settings.panorama, folder));
    const SkyImage::Sun sun = image.sun();
    setSunlight(settings, sun.light);
    if (settings.sunStrength > 0) {
        aimSun(settings, heading(yawOf(sun.direction) + settings.panoramaYaw, pitchOf(sun.direction)));
    }
    settings.sky = storedLight(image.onLevelGround());
    settings.fogColour = storedLight(image.atHorizon());
}

} // namespace

Weather::Weather(const WorldSettings& settings, const SkyImage& clear) {
    // A screen has far less range than the day. So a low sun is brightened, as the eye would adapt to it, and the sky
    // counts for more beside the sun than it really does.
    constexpr double noonSun = 1.95;
    constexpr double skyOverTruth = 1.7;
    const double rise = std::sin(glm::radians(settings.sunPitch));
    const double source = noonSun * (1 + 0.7 * std::pow(1 - rise, 6));
    const Vec3 direct = Atmosphere(settings.sunPitch, settings.haze).sunlight() * source;
    skyGain = source * skyOverTruth;
    const Vec3 clearSky = clear.onLevelGround() * skyGain;

    // Broken clouds seldom hide the sun. A closed cover does, and is darker from below.
    const double cover = settings.clouds;
    sun = direct * (1 - 0.96 * std::pow(cover, 4));
    cloud = (direct * (0.3 + 0.2 * rise) + clearSky * 0.7) * (1 - 0.42 * cover * cover);
    sky = glm::mix(clearSky, cloud, cover);
    horizon = glm::mix(clear.atHorizon() * skyGain, cloud, cover);
}

bool isNight(const WorldSettings& settings) {
    return settings.skyKind == SkyKind::Physical && std::abs(settings.hour - 12) > 6;
}

void placeSunByHour(WorldSettings& settings) {
    const double latitude = glm::radians(35.0);
    const double pastNoon = glm::radians((settings.hour - 12) * 15 + (isNight(settings) ? 180 : 0));
    aimSun(settings,
           {-std::sin(pastNoon), std::cos(pastNoon) * std::cos(latitude), std::cos(pastNoon) * std::sin(latitude)});
}

void fitDaylight(WorldSettings& settings, const QString& folder) {
    if (settings.skyKind == SkyKind::Panorama && !settings.panorama.isEmpty()) {
        fitToPanorama(settings, folder);
    }
    if (settings.skyKind != SkyKind::Physical) {
        return;
    }
    const Weather weather(settings, SkyImage::ofClearSky(settings.sunPitch, settings.haze));
    const auto seen = [&](const Vec3& light) { // By night the eye sees little colour, and all a little blue.
        const Vec3 moonlight(0.035, 0.052, 0.09);
        return isNight(settings) ? moonlight * glm::mix(light, Vec3(light.y), 0.7) : light;
    };
    setSunlight(settings, seen(weather.sun));
    settings.sky = storedLight(seen(weather.sky));
    settings.fogColour = storedLight(seen(weather.horizon));
}

void applyPreset(WorldSettings& settings, SkyPreset preset) {
    struct Preset {
        double hour;
        double clouds;
        double haze;
        double fog;
        double mist;
        double shafts;
        double exposure;
        double bloom;
    };
    constexpr std::array<Preset, 4> presets{{
        {.hour = 13, .clouds = 0.25, .haze = 0.15, .fog = 0, .mist = 0, .shafts = 0, .exposure = 0, .bloom = 0.05},
        {.hour = 17.4,
         .clouds = 0.3,
         .haze = 0.35,
         .fog = 0.0005,
         .mist = 0,
         .shafts = 0.003,
         .exposure = 0,
         .bloom = 0.07},
        {.hour = 23,
         .clouds = 0.15,
         .haze = 0.15,
         .fog = 0.003,
         .mist = 0.02,
         .shafts = 0,
         .exposure = 0.75,
         .bloom = 0.1},
        {.hour = 13,
         .clouds = 1,
         .haze = 0.5,
         .fog = 0.005,
         .mist = 0.005,
         .shafts = 0,
         .exposure = 0.25,
         .bloom = 0.04},
    }};
    const Preset& chosen = presets[static_cast<int>(preset)];
    settings.skyKind = SkyKind::Physical;
    settings.hour = chosen.hour;
    settings.clouds = chosen.clouds;
    settings.haze = chosen.haze;
    settings.fog = chosen.fog;
    settings.mist = chosen.mist;
    settings.shafts = chosen.shafts;
    settings.exposure = chosen.exposure;
    settings.bloom = chosen.bloom;
    placeSunByHour(settings);
    fitDaylight(settings);
}

} // namespace corbel
