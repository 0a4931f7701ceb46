#include "lighting/sky_dome.h"

#include "assets/materials.h"
#include "core/placement.h"
#include "lighting/daylight.h"

namespace corbel {

int skyZoneOf(const glm::vec3& direction) {
    if (direction.y <= 0) {
        return skyZoneCount - 1;
    }
    const int ring = std::min(static_cast<int>(4 * direction.y * direction.y / glm::dot(direction, direction)), 3);
    const int eighth =
        (direction.x < 0 ? 1 : 0) + (direction.z < 0 ? 2 : 0) + (std::abs(direction.x) < std::abs(direction.z) ? 4 : 0);
    return ring * 8 + eighth;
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
            const double weight = glm::length(ground(direction)) * std::abs(direction.y);
            sums[skyZoneOf(direction)] += glm::dvec4(glm::mix(image->skyAt(x, y) * tint, cloud, cover), 1) * weight;
        }
    }
    for (int zone = 0; zone < skyZoneCount; ++zone) {
        zones[zone] = sums[zone].w > 0 ? Vec3(sums[zone]) / sums[zone].w : settings.sky;
    }
    if (settings.skyKind == SkyKind::Physical) { // Below the horizon is land.
        constexpr double landAlbedo = 0.18;
        const double sunlight = settings.sunStrength * std::sin(glm::radians(settings.sunPitch));
        zones.back() = (settings.sky + settings.sunColour * sunlight) * landAlbedo;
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
