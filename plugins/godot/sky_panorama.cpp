#include "godot/sky_panorama.h"

#include "assets/cloud_map.h"
#include "assets/material_maps.h"
#include "assets/materials.h"
#include "core/parallel.h"
#include "scene/outskirts.h"

namespace corbel::godot {
namespace {

/// Between the middles of a picture's texels, at a place that runs from 0 to 1 each way.
template <typename Read>
auto filtered(const Vec2& place, const glm::ivec2& size, Read read) {
    const Vec2 steps = place * Vec2(size) - 0.5;
    const glm::ivec2 low(glm::floor(steps));
    const Vec2 share = steps - Vec2(low);
    const auto row = [&](int y) { return glm::mix(read(low.x, y), read(low.x + 1, y), share.x); };
    return glm::mix(row(low.y), row(low.y + 1), share.y);
}

class SkyPainter {
public:
    explicit SkyPainter(const Scene& scene)
        : settings_(scene.world().settings()), dome_(scene.sky()),
          toSun_(heading(settings_.sunYaw, settings_.sunPitch)),
          sunlight_(settings_.sunColour * settings_.sunStrength) {
        if (const std::optional<Outskirts> land = outskirtsOf(scene.world())) {
            const Material ground =
                resolveMaterial(scene.world(), scene.world().materialName(land->finish.material), scene.folder);
            const Vec3 image = ground.image.isEmpty() ? Vec3(1) : meanColour(materialImage(ground.image, scene.folder));
            land_ = ground.colour * image * (settings_.ambient + settings_.sky + sunlight_ * std::max(toSun_.y, 0.0));
        }
    }

    Vec3 along(const Vec3& way) const {
        constexpr double fogHeight = 40;
        constexpr double hazeDistance = 500;
        const bool showsLand = land_ && way.y < 0;
        Vec3 colour = skyAlong(showsLand ? glm::normalize(Vec3(way.x, 1e-3, way.z)) : way);
        double away = fogHeight / std::max(way.y, 0.01);
        if (showsLand) {
            away = settings_.playerHeight / -way.y;
            colour = glm::mix(colour, *land_, std::exp(-away / hazeDistance));
        }
        const double mistOverEye = settings_.mistFade * std::exp(-settings_.playerHeight / settings_.mistFade);
        const double mist = settings_.mist * mistOverEye / std::max(way.y, 0.01);
        return glm::mix(settings_.fogColour, colour, std::exp(-settings_.fog * away - mist));
    }

private:
    Vec3 skyAlong(const Vec3& way) const {
        const double fromSun = 1 - glm::dot(way, toSun_);
        if (!dome_.image) {
            const Vec3& sky = settings_.sky;
            const double strongest = std::max({sky.x, sky.y, sky.z, 1e-4});
            const Vec3 overhead = sky * sky * sky / (strongest * strongest);
            const Vec3 haze = glm::mix(sky, Vec3(strongest), 0.5) * 1.2;
            const double sun = 0.002 / (fromSun + 0.004) + 6 * (1 - glm::smoothstep(0.0003, 0.0005, fromSun));
            return glm::mix(overhead, haze, std::pow(1 - std::max(way.y, 0.0), 2)) + sunlight_ * sun;
        }
        const SkyImage& image = *dome_.image;
        const Vec2 place = 0.5 - Vec2(wrapDegrees(yawOf(way) - dome_.yaw) / 360, pitchOf(way) / 180);
        const Vec3 clear =
            dome_.tint * filtered(place, {image.width, image.height}, [&](int x, int y) {
                return Vec3(
                    image.texels[std::clamp(y, 0, image.height - 1) * image.width + (x + image.width) % image.width]);
            });
        if (settings_.skyKind != SkyKind::Physical) {
            return clear;
        }
        constexpr double discOverSunlight = 60;
        const double disc = 1 - glm::smoothstep(0.00007, 0.00012, fromSun);
        const glm::dvec4 layer = cloudsAlong({way.x, std::max(way.y, 0.0), way.z});
        return glm::mix(clear + sunlight_ * disc * discOverSunlight, Vec3(layer), layer.w);
    }

    double cloudAt(const Vec2& place) const {
        return filtered(place, glm::ivec2(cloudMapSide), [this](int x, int y) {
            return clouds_[(y & (cloudMapSide - 1)) * cloudMapSide + (x & (cloudMapSide - 1))] / double{UINT16_MAX};
        });
    }

    /// As colour and opacity.
    glm::dvec4 cloudsAlong(const Vec3& way) const {
        constexpr double softness = 0.16;
        const double cover = dome_.cover;
        const Vec2 place = ground(way) / (way.y + 0.12) * 0.16;
        const double frayed = (cloudAt(place * 5.3) - 0.5) * 0.14;
        const double thickness = cloudAt(place) + frayed;
        const double edge = (1 - cover) * (1 + 2 * softness) - softness;
        const double opacity = glm::smoothstep(edge - softness, edge + softness, thickness);
        const double towardsSun = cloudAt(place + glm::normalize(ground(toSun_) + 1e-5) * 0.012) + frayed;
        const double shade = 1 + (thickness - towardsSun) * 1.3 * (1.05 - cover) -
                             (thickness - 1 + cover / 2) * glm::mix(1.5, 0.3, std::sqrt(cover));
        const double glare =
            glm::mix(0.92 + 0.8 * std::pow(std::max(glm::dot(way, toSun_), 0.0), 8), 1.0, cover * cover);
        const double haziness = 1 - glm::smoothstep(0.0, 0.14, way.y);
        return glm::mix(glm::dvec4(dome_.cloud * std::max(shade, 0.3) * glare, opacity), glm::dvec4(dome_.cloud, cover),
                        haziness);
    }

    const WorldSettings& settings_;
    const SkyDome& dome_;
    Vec3 toSun_;
    Vec3 sunlight_;
    std::optional<Vec3> land_;
    std::vector<std::uint16_t> clouds_ = cloudMap();
};

} // namespace

exporting::FloatImage panoramaOf(const Scene& scene) {
    const SkyDome& dome = scene.sky();
    const int usualWidth = dome.cover > 0 ? 2048 : 1024;
    const int width = std::clamp(dome.image ? dome.image->width : 0, usualWidth, 4096);
    exporting::FloatImage image{{width, width / 2},
                                std::vector<glm::vec3>(static_cast<std::size_t>(width) * (width / 2))};
    const SkyPainter painter(scene);
    inParallel(image.size.y, 0, [&](int y) {
        for (int x = 0; x < width; ++x) {
            const Vec2 degrees = (Vec2(x, y) + 0.5) * (360.0 / width);
            image.pixels[y * width + x] = painter.along(heading(-degrees.x, 90 - degrees.y));
        }
    });
    return image;
}

} // namespace corbel::godot
