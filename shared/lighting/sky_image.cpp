#include "lighting/sky_image.h"

#include "lighting/atmosphere.h"

#include <glm/gtc/color_space.hpp>

#include <numbers>

namespace corbel {
namespace {

/// The solid angle of a texel in a row, over pi.
double shareOfTexel(const SkyImage& image, int y) {
    const double cosine = glm::length(ground(image.directionOf(0, y)));
    return 2 * std::numbers::pi * cosine / (static_cast<double>(image.width) * image.height);
}

double greatestOf(const Vec3& light) {
    return std::max({light.x, light.y, light.z});
}

} // namespace

SkyImage SkyImage::ofClearSky(double sunPitch, double haze) {
    constexpr int side = 128;
    const Atmosphere atmosphere(sunPitch, haze);
    SkyImage image{side, side, std::vector<glm::vec3>(std::size_t{side} * side)};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side / 2; ++x) {
            glm::vec3& texel = image.texels[y * side + x];
            if (y < side / 2) {
                texel = atmosphere.skyAlong(image.directionOf(x, y));
            } else { // The horizon's haze goes on below it.
                texel = image.texels[(y - 1) * side + x];
            }
            image.texels[y * side + side - 1 - x] = texel;
        }
    }
    return image;
}

SkyImage SkyImage::ofPanorama(const QImage& image) {
    constexpr int widest = 4096;
    const QImage floats = image.convertToFormat(QImage::Format_RGBX32FPx4);
    const int step = (floats.width() + widest - 1) / widest;
    SkyImage sky{floats.width() / step, std::max(floats.height() / step, 2)};
    sky.texels.resize(static_cast<std::size_t>(sky.width) * sky.height);
    for (int y = 0; y < sky.height * step; ++y) {
        const auto* row = reinterpret_cast<const glm::vec4*>(floats.constScanLine(std::min(y, floats.height() - 1)));
        for (int x = 0; x < sky.width * step; ++x) {
            const glm::vec3 light = glm::convertSRGBToLinear(glm::vec3(row[x]));
            sky.texels[y / step * sky.width + x / step] +=
                glm::clamp(light, 0.0F, 1e7F) / static_cast<float>(step * step);
        }
    }

    // The geometric mean is that of the sky itself, however bright its sun.
    constexpr double sunOverSky = 50;
    constexpr double darkest = 1e-3;
    const std::size_t aboveHorizon = sky.texels.size() / 2;
    double logarithms = 0;
    for (std::size_t index = 0; index < aboveHorizon; ++index) {
        logarithms += std::log(greatestOf(sky.texels[index]) + darkest);
    }
    sky.brightest =
        static_cast<float>(std::max(sunOverSky * std::exp(logarithms / static_cast<double>(aboveHorizon)), 1.0));
    return sky;
}

Vec3 SkyImage::directionOf(int x, int y) const {
    return heading(180 - 360 * (x + 0.5) / width, 90 - 180 * (y + 0.5) / height);
}

Vec3 SkyImage::skyAt(int x, int y) const {
    return glm::min(texels[y * width + x], brightest);
}

Vec3 SkyImage::onLevelGround() const {
    Vec3 sum;
    for (int y = 0; y < height / 2; ++y) {
        const double weight = shareOfTexel(*this, y) * directionOf(0, y).y;
        for (int x = 0; x < width; ++x) {
            sum += skyAt(x, y) * weight;
        }
    }
    return sum;
}

Vec3 SkyImage::atHorizon() const {
    constexpr int rowsInThreeDegrees = 60;
    Vec3 sum;
    for (int x = 0; x < width; ++x) {
        sum += skyAt(x, height / 2 - 1 - height / rowsInThreeDegrees);
    }
    return sum / static_cast<double>(width);
}

SkyImage::Sun SkyImage::sun() const {
    Sun found;
    for (int y = 0; y < height / 2; ++y) {
        const double share = shareOfTexel(*this, y);
        for (int x = 0; x < width; ++x) {
            if (const Vec3 excess = Vec3(texels[y * width + x]) - skyAt(x, y); excess != Vec3()) {
                found.light += excess * share;
                found.direction += directionOf(x, y) * (greatestOf(excess) * share);
            }
        }
    }
    if (found.direction != Vec3()) {
        found.direction = glm::normalize(found.direction);
    }
    return found;
}

} // namespace corbel
