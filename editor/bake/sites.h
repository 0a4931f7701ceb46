// The points that light is worked out for: one for each texel or node of a chart, and the probes in the air.
#pragma once

#include "bake/tracer.h"

namespace corbel {

/// Metres that a site keeps from its chart's edge, where a wall may stand.
inline constexpr double siteInset = 0.004;

/// Just off a face.
struct Site {
    glm::vec3 point;
    glm::vec3 normal;
};

/// Row by row. A lattice point beyond the chart's edge is used as it is where nothing stands in the way, since the
/// next chart has the same one; otherwise it stops short of that obstacle, so no site is in rock or behind a wall.
void placeSites(const Chart& chart, const Lattice& lattice, const Tracer& tracer, std::vector<Site>& sites);

std::vector<glm::vec3> placeProbes(const World& world, CellPos cluster);

} // namespace corbel
