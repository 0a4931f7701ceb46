// The points that the texels of a patch or a prop stand for.
#pragma once

#include "bake/sites.h"
#include "scene/surfaces.h"

namespace corbel {

struct SurfaceSites {
    int width = 0;
    /// Row by row, as its page is. Nothing for a texel that is never seen.
    std::vector<std::optional<Site>> texels;
    double spacing = 0; ///< About the metres between two texels.
};

/// It must have a lightShape() at that density.
SurfaceSites sitesOf(const ObjectSurface& surface, double density);

} // namespace corbel
