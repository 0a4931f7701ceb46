#include "quake/brightness.h"

#include <numbers>

namespace corbel::quake {
namespace {

constexpr double screenGamma = 2.2;
constexpr double fullLight = 256;
constexpr double usualLight = 300;
constexpr double farthestReach = 2048; // Units.

/// The rules are those of the key `delay`, in ericw-tools.
double valueAt(const MapEntity& light, double distance) {
    constexpr double unitDistance = 128;
    constexpr double reachOfEvenLight = 1024;
    double value = light.number("light", light.number("_light"));
    if (value == 0) {
        value = usualLight;
    }
    const double scaled = distance * (light.number("wait") > 0 ? light.number("wait") : 1);
    switch (static_cast<int>(light.number("delay"))) {
    case 1:
        return value * unitDistance / scaled;
    case 2:
        return value * std::pow(unitDistance / scaled, 2);
    case 3:
    case 4:
        return value * (1 - std::pow(distance / reachOfEvenLight, 2));
    case 5:
        return value * std::pow(unitDistance / (scaled + unitDistance), 2);
    default:
        return value - scaled;
    }
}

/// Where something that only falls with distance comes to `level`.
double solve(double level, const std::function<double(double)>& falling) {
    constexpr int halvings = 24;
    double least = 1;
    double most = farthestReach;
    for (int round = 0; round < halvings; ++round) {
        const double middle = (least + most) / 2;
        double& bound = falling(middle) > level ? least : most;
        bound = middle;
    }
    return least;
}

} // namespace

double linearLightOf(double value) {
    constexpr double brightest = 2; // Quake's lightmap holds no more.
    return std::pow(std::clamp(value / fullLight, 0.0, brightest), screenGamma);
}

bool matchBrightness(Lamp& lamp, const MapEntity& light) {
    constexpr double faint = 12;
    const auto falling = [&](double distance) { return valueAt(light, distance); };
    if (falling(1) <= 0) {
        return false;
    }
    const double half = std::min(falling(1), fullLight) / 2;
    const double distance = solve(half, falling);
    const double metres = distance / unitsToAMetre;
    lamp.power = snapped(4 * std::pow(std::numbers::pi * metres, 2) * linearLightOf(falling(distance)), 0.01);
    lamp.range = snapped(std::max(solve(std::min(faint, half / 4), falling) / unitsToAMetre, 0.1), 0.01);
    return true;
}

double lightValueOf(double power) {
    const auto lack = [&](double value) {
        Lamp lamp;
        matchBrightness(lamp, {{{"light", textOf(value)}}});
        return power - lamp.power;
    };
    return std::round(solve(0, lack));
}

Vec3 hueOf(const Vec3& given) {
    const double most = std::max({given.x, given.y, given.z});
    return most > 0 ? snapped(glm::pow(glm::max(given, 0.0) / most, Vec3(screenGamma))) : Vec3(1);
}

Vec3 givenColourOf(const Vec3& hue) {
    return snapped(glm::pow(hue, Vec3(1 / screenGamma)));
}

} // namespace corbel::quake
