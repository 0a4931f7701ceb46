// The pieces of a cluster's faces that a decal lies on. They keep their places on the cluster's light pages, so a decal
// is lit just as the wall around it is.
#pragma once

#include "geometry/cluster_mesher.h"
#include "world/objects/decal.h"

namespace corbel {

/// Three to a triangle. Their cover is the decal's opacity, which fades on faces that turn away from it.
std::vector<MeshVertex> decalMeshOn(const Decal& decal, const ClusterMesh& mesh);

} // namespace corbel
