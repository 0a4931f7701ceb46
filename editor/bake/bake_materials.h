// What materials do with light, as the baker takes them. Each image is read once.
#pragma once

#include "bake/bounce_points.h"
#include "bake/cluster_bake.h"
#include "scene/surfaces.h"

#include <QHash>

#include <deque>

namespace corbel {

class BakeMaterials {
public:
    /// `folder` is where the world's own assets are. With `reload` they are read again.
    void update(const World& world, const QString& folder, bool reload);

    Reflectance reflectanceOf(const Chart& chart);
    glm::vec3 albedoOf(const QString& material) { return find(material).reflectance.albedo; }
    Films cutOutsOf(const ClusterMesh& mesh);
    /// Adds a mesh whose parts are these, placed by that matrix.
    void addTo(Occluder& occluder, const TriangleMesh& mesh, const std::vector<TriangleMesh::Part>& parts,
               const glm::dmat4& matrix);

private:
    struct Known {
        Material material;
        Reflectance reflectance;
        std::shared_ptr<const Film> film; ///< For glass and cut-outs.
    };

    Known knownOf(const Material& material);
    /// `own` stands in for a material that the world does not store.
    const Known& find(const QString& name, const std::optional<Material>& own = {});

    World world_{1, 1};
    QString folder_;
    QHash<QString, Vec3> imageColours_;
    std::map<QString, Known> byName_;
    std::deque<Known> owns_;
};

} // namespace corbel
