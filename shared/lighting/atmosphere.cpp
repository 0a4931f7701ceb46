#include "lighting/atmosphere.h"

#include <numbers>

namespace corbel {
namespace {

// Lengths are kilometres. A density is what a kilometre at sea level scatters, and falls to 1/e within its height.
constexpr double earthRadius = 6360;
constexpr double topOfTheAir = 60;
constexpr double airHeight = 8;
constexpr double hazeHeight = 1.2;
const Vec3 airDensity(0.0058, 0.0135, 0.0331);
const Vec3 hazeColour(0.72, 1, 1.4); ///< Fine dust scatters blue a little more than red.
/// What the ozone takes out of a ray that comes straight down. It keeps the sky blue at dusk.
const Vec3 ozoneThickness(0.0098, 0.0282, 0.0013);

/// The kilometres of sea-level density along a ray into space: a rational fit to Chapman's function.
double columnOf(double layerHeight, double height, double cosine) {
    const double alongHorizon = std::sqrt(std::numbers::pi * earthRadius / (2 * layerHeight));
    const double slant = alongHorizon / ((alongHorizon - 1) * std::max(cosine, 0.0) + 1);
    return layerHeight * std::exp(-height / layerHeight) * slant;
}

/// The Henyey-Greenstein phase function, over that of even scattering.
double hazePhase(double cosine) {
    constexpr double forwardness = 0.7;
    return (1 - forwardness * forwardness) / std::pow(1 + forwardness * forwardness - 2 * forwardness * cosine, 1.5);
}

} // namespace

Atmosphere::Atmosphere(double sunPitch, double haze)
    : toSun_(heading(0, sunPitch)), hazeDensity_(hazeColour * (0.004 + 0.25 * haze * haze)) {}

Vec3 Atmosphere::thicknessToSun(double height, double cosine) const {
    constexpr double flattestThroughOzone = 0.09;
    return airDensity * columnOf(airHeight, height, cosine) + hazeDensity_ * columnOf(hazeHeight, height, cosine) +
           ozoneThickness / std::hypot(cosine, flattestThroughOzone);
}

Vec3 Atmosphere::sunlight() const {
    return glm::exp(-thicknessToSun(0, toSun_.y));
}

Vec3 Atmosphere::skyAlong(const Vec3& direction) const {
    constexpr int steps = 12;
    constexpr double scatteredAgain = 0.5; // Beside what is scattered once.
    const double rise = earthRadius * direction.y;
    const double length = std::sqrt(rise * rise + topOfTheAir * (2 * earthRadius + topOfTheAir)) - rise;
    const double cosine = glm::dot(direction, toSun_);
    const double airShare = 0.75 * (1 + cosine * cosine);
    const double hazeShare = hazePhase(cosine);
    // Light that has been scattered before comes from the whole sky, which is blue wherever the sun stands.
    const Vec3 fromAllRound = Vec3(0.5, 0.72, 1) * (scatteredAgain * (0.2 + toSun_.y));

    Vec3 sum;
    Vec3 through(1);
    double from = 0;
    for (int step = 1; step <= steps; ++step) {
        const double to = length * std::pow(static_cast<double>(step) / steps, 3); // Most of the air is near.
        const Vec3 point = direction * ((from + to) / 2) + Vec3(0, earthRadius, 0);
        const double height = glm::length(point) - earthRadius;
        const Vec3 air = airDensity * std::exp(-height / airHeight);
        const Vec3 haze = hazeDensity_ * std::exp(-height / hazeHeight);
        const Vec3 sun = glm::exp(-thicknessToSun(height, glm::dot(glm::normalize(point), toSun_)));
        const Vec3 scattered = sun * (air * airShare + haze * hazeShare) / (air + haze) + fromAllRound;
        const Vec3 passed = glm::exp(-(air + haze) * (to - from));
        sum += through * (1.0 - passed) * scattered;
        through *= passed;
        from = to;
    }
    return sum / 4.0; // An irradiance of pi, spread over a sphere of 4 pi.
}

} // namespace corbel
