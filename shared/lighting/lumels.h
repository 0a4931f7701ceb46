// Works out one cluster's draft light: a lumel for each cell (for each storey, where there are slabs), which holds
// what its floor, its ceiling and its walls receive, then smoothed onto the grid points.
#pragma once

#include "lighting/light_model.h"
#include "lighting/light_page.h"
#include "lighting/shadow_grid.h"

namespace corbel {

/// No ray to the sky is flatter than this many degrees.
inline constexpr double lowestSkyPitch = 20;

/// A light and the cells that rock does not hide from it.
struct LampReach {
    LampReach(const World& world, const ShadowGrid& grid, const Lamp& light);

    LampFalloff lamp;
    bool shadows;
    CellRect square;                   ///< Around the whole range.
    std::vector<std::uint8_t> reached; ///< For each cell of `square`, row by row.
    CellRect bounds;                   ///< Around the reached cells.
    ShadowGrid::Clearances clear;      ///< From the light to each cell of `bounds`.

    bool meetsMasonry; ///< Whether any may stand in its way.

    bool reaches(CellPos pos) const { return bounds.contains(pos) && reached[indexOf(pos)] != 0; }
    int indexOf(CellPos pos) const { return (pos.z - square.z) * square.width + pos.x - square.x; }
};

/// The square of cells that a light's range covers, cut to the grid.
CellRect cellsInRange(const World& world, const Lamp& light);

struct ClusterMesh;

/// Where an edit may have changed the light: over some cells, between two heights.
struct Affected {
    CellRect cells;
    double bottom = -infinity;
    double top = infinity;
};

/// The light that a cluster had, and where an edit may have changed it.
struct EarlierLight {
    const LightPage* page = nullptr;   ///< Null if there is none to go by. It has as many layers as the new one.
    const ClusterMesh* mesh = nullptr; ///< Null if it had no details.
    std::vector<Affected> affected;
};

/// Depends on the cluster's cells, two rings around them, and whatever lies between those and the lights or the sky.
LightPage lightCluster(const World& world, const ShadowGrid& shadows, CellPos cluster,
                       const std::vector<const LampReach*>& lamps, bool daylight, const EarlierLight& earlier);

} // namespace corbel
