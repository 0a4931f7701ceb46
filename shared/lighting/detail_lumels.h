#pragma once
// The draft light of a cluster's details: its masonry, and the faces of cells beside that. See lumel_layout.h.

#include "geometry/cluster_mesher.h"
#include "lighting/lumels.h"

namespace corbel {

/// Widens a page that has the light of the cells, and adds that of the details.
void lightDetails(LightPage& page, const ClusterMesh& mesh, CellPos cluster, const ShadowGrid& shadows,
                  const std::vector<const LampReach*>& lamps, bool hasDaylight, const EarlierLight& earlier);

/// Filtered as the GPU does.
glm::vec3 lightOnDetail(const LightPage& page, const Detail& detail, const Vec3& point);

} // namespace corbel
