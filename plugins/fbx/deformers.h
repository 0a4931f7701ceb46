// The skin and the blend shapes of a mesh.
#pragma once

#include "assets/models/mesh_building.h"
#include "reading.h"

namespace corbel::fbx {

/// One use of a mesh by a node.
struct Placed {
    const Element* mesh; ///< In version 6100 that is the node itself.
    int bone;
    std::size_t pointCount;
    /// For each point, the last of the model's vertices that was made from it, or -1.
    std::vector<int> lastVertices = std::vector<int>(pointCount, -1);
};

struct Binding {
    std::vector<Influences> influences; ///< For each point.
    std::vector<float> dualShares;      ///< For each point, or empty.
};

/// A point with no weight follows the node.
Binding bindingOf(Reading& reading, const Placed& placed, JointList& joints);

/// `earlier` has, for each of the model's vertices, the one before it from the same point, or -1.
Result<> addMorphs(Reading& reading, const Placed& placed, std::span<const int> earlier);

} // namespace corbel::fbx
