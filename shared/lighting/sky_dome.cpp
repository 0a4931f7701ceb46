#include "lighting/sky_dome.h"

#include "assets/materials.h"
#include "core/placement.h"
#include "lighting/daylight.h"

namespace corbel {

int skyZoneOf(const glm::vec3& direction) {
    if (direction.y <= 0) {
        return skyZoneCount - 1;
    }
    // The rings are narrow near the horizon, where the sky changes fastest.
    constexpr std::array ringTops{0.06F, 0.16F, 0.3F, 0.5F, 0.75F};
    constexpr float sixteenthSlope = 0.41421F;
    const auto ring =
        static_cast<int>(std::ranges::upper_bound(ringTops, direction.y / glm::length(direction)) - ringTops.begin());
    const float east = std::abs(direction.x);
    const float south = std::abs(direction.z);
    const int quarter = (direction.x < 0 ? 1 : 0) + (direction.z < 0 ? 2 : 0);
    const int within =
        (east < south ? 1 : 0) + (std::min(east, south) < sixteenthSlope * std::max(east, south) ? 2 : 0);
    return ring * 16 + quarter * 4 + within;
}

void SkyDome::loadImage(const WorldSettings& settings, const QString& folder, int assetRevision) {
    decltype(imageSource_) source;
    if (settings.skyKind == SkyKind::Physical) {
        source = {settings.skyKind, settings.sunPitch, settings.haze, {}, 0};
    } else if (settings.skyKind == SkyKind::Panorama && !settings.panorama.isEmpty()) {
        source = {settings.skyKind, 0, 0, folder + '/' + settings.panorama, assetRevision};
    }
    if (source == imageSource_) {
        return;
    }
    imageSource_ = source;
    settings_.reset();
    image = nullptr;
    if (std::get<SkyKind>(source) == SkyKind::Physical) {
        image = std::make_shared<SkyImage>(SkyImage::ofClearSky(settings.sunPitch, settings.haze));
    } else if (std::get<SkyKind>(source) == SkyKind::Panorama) {
        image = std::make_shared<SkyImage>(SkyImage::ofPanorama(materialImage(settings.panorama, folder)));
    }
}

void SkyDome::measureZones(const WorldSettings& settings) {
    constexpr int mostColumns = 512; // A zone has enough texels without more.
    const int step = (image->width + mostColumns - 1) / mostColumns;
    const glm::dmat3 turn = rotationAbout({0, 1, 0}, yaw);
    std::array<glm::dvec4, skyZoneCount> sums{};
    for (int y = step / 2; y < image->height; y += step) {
        for (int x = 0; x < image->width; x += step) {
            const Vec3 direction = turn * image->directionOf(x, y);
            const double weight = glm::length(ground(direction));
            sums[skyZoneOf(direction)] += glm::dvec4(glm::mix(image->skyAt(x, y) * tint, cloud, cover), 1) * weight;
        }
    }
    for (int zone = 0; zone < skyZoneCount; ++zone) {
        zones[zone] = sums[zone].w > 0 ? Vec3(sums[zone]) / sums[zone].w : settings.sky;
    }
}

void SkyDome::update(const WorldSettings& settings, const QString& folder, int assetRevision) {
    loadImage(settings, folder, assetRevision);
    if (settings_ == settings) {
        return;
    }
    settings_ = settings;
    cover = 0;
    if (!image) {
        zones.fill(settings.sky);
        return;
    }

    constexpr double faintest = 1e-6;
    if (settings.skyKind == SkyKind::Physical) {
        const Weather weather(settings, *image);
        const Vec3 scale = settings.sky / glm::max(weather.sky, faintest);
        yaw = settings.sunYaw;
        tint = scale * weather.skyGain;
        cover = settings.clouds;
        cloud = scale * weather.cloud;
    } else {
        yaw = settings.panoramaYaw;
        tint = settings.sky / glm::max(image->onLevelGround(), faintest);
    }
    measureZones(settings);
}

} // namespace corbel
