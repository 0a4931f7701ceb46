#include "render/tone_curve.h"

#include <glm/gtc/color_space.hpp>

namespace corbel {

glm::vec3 lightShownAs(const glm::vec3& colour, ToneCurve curve) {
    if (curve == ToneCurve::Plain) {
        return glm::convertSRGBToLinear(colour);
    }
    // colour = x (a x + b) / (x (x + c) + d), solved for x.
    constexpr float a = 1.06F;
    constexpr float b = 0.02F;
    constexpr float c = 0.262F;
    constexpr float d = 0.0015F;
    const glm::vec3 half = (c * colour - b) / (2.0F * (a - colour));
    return half + glm::sqrt(half * half + d * colour / (a - colour));
}

} // namespace corbel
