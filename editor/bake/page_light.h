// The last step to a finished page: the bounced light of the nodes is spread over the texels.
#pragma once

#include "geometry/atlas.h"
#include "lighting/light_page.h"

#include <span>

namespace corbel {

/// The chart's part of the page holds a DirectLight's texels and directions, and is left as the GPU takes it.
void addBouncedLight(LightPage& page, const Chart& chart, std::span<const glm::vec3> nodes);

} // namespace corbel
