// How large a bake is, known before any of its memory is taken.
#pragma once

#include "core/result.h"
#include "geometry/level_mesh.h"
#include "lighting/lightmap.h"

namespace corbel {

struct BakeSize {
    std::int64_t texels = 0;
    std::int64_t bytes = 0;
};

/// Rays that gather bounced light at each node.
int gatherRays(const BakeSettings& settings);
/// Rays for each texel in a penumbra.
int shadowRays(const BakeSettings& settings);

/// A quick guess at whether a bake would take more than about a gigabyte, which nobody should get unasked.
bool isLargeBake(const World& world);
/// Refuses a bake that would take more than half of the machine's memory, or a page that a GPU need not accept.
Result<BakeSize> measureBake(const World& world, const LevelMesh& meshes, const BakeSettings& settings);

} // namespace corbel
