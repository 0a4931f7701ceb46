// Which clusters and objects a camera may see. It is conservative: leaving out the rest never changes the picture.
#pragma once

#include "core/camera.h"
#include "geometry/beams.h"
#include "geometry/level_mesh.h"

namespace corbel {

class Visibility {
public:
    /// Without `cull`, everything counts as visible.
    Visibility(const World& world, const LevelMesh& meshes, const Camera& camera, double aspect, bool cull = true);

    /// What is in a frustum and in sight of one of `lookouts`, which are in cell units. With none, rock hides nothing.
    Visibility(const World& world, const LevelMesh& meshes, const std::optional<glm::dmat4>& viewProjection,
               const std::vector<Vec2>& lookouts, const Fan& fan, const Vec3& nearest);

    /// The clusters with faces to draw, nearest first.
    const std::vector<CellPos>& clusters() const { return clusters_; }
    bool mayShow(const Box& box) const;

private:
    const World& world_;
    std::optional<Frustum> frustum_;
    /// By cluster index, whether rays got there. Empty when rock hides nothing.
    std::vector<bool> reached_;
    std::vector<CellPos> clusters_;
};

} // namespace corbel
