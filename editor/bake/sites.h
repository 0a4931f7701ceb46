// The points that light is worked out for: one for each texel or node of a chart, and the probes in the air.
#pragma once

#include "bake/tracer.h"
#include "geometry/inner_polygon.h"

namespace corbel {

/// Just off a face.
struct Site {
    glm::vec3 point;
    glm::vec3 normal;
};

/// Row by row. A lattice point beyond the chart's edge is used as it is where nothing stands in the way, since the
/// next chart has the same one; otherwise it stops short of that obstacle, so no site is in rock or behind a wall.
void placeSites(const Chart& chart, const Lattice& lattice, const Tracer& tracer, std::vector<Site>& sites);

std::vector<glm::vec3> placeProbes(const Masonry& masonry, CellPos cluster);

} // namespace corbel
