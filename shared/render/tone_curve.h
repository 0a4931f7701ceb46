// How light becomes the colours of a screen, as common.glsl does it.
#pragma once

#include "world/settings.h"

#include <array>

namespace corbel {

/// The light that a curve shows as that colour.
glm::vec3 lightShownAs(const glm::vec3& colour, ToneCurve curve);

/// The false colours of the brightness view, from dark to bright. The one in the middle is around middle grey.
inline const std::array<glm::vec3, 7> brightnessBands{{{0.25F, 0.08F, 0.4F},
                                                       {0.15F, 0.25F, 0.8F},
                                                       {0.15F, 0.65F, 0.8F},
                                                       {0.35F, 0.72F, 0.35F},
                                                       {0.92F, 0.85F, 0.25F},
                                                       {0.95F, 0.52F, 0.15F},
                                                       {0.9F, 0.15F, 0.15F}}};
inline constexpr double stopsToABand = 1.5;

} // namespace corbel
