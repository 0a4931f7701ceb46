#pragma once
// The GPU's copies of a scene's meshes, light and images. Each is uploaded when it is first drawn and again when its
// source has been replaced, so the whole cache can be thrown away at any time.

#include "assets/material_maps.h"
#include "render/frame.h"
#include "render/gl_objects.h"
#include "render/gpu_model.h"
#include "render/gpu_prop.h"
#include "render/shader_variants.h"
#include "scene/scene.h"

namespace corbel {

/// The floats in each attribute of a MeshVertex.
inline constexpr std::initializer_list<int> meshVertexLayout{3, 3, 2, 4, 4, 1};

struct GpuCluster {
    explicit GpuCluster(Gl& gl) : mesh(gl, meshVertexLayout), page(gl) {}

    int index = 0; ///< Its World::clusterIndex.

    GlMesh mesh;
    GpuPage page;
    std::weak_ptr<const ClusterMesh> source;
    std::int64_t serial = 0; ///< Another for every upload of a mesh or of control points.
};

struct GpuPatch {
    explicit GpuPatch(Gl& gl) : points(gl), grid(gl, {2}), page(gl) {}

    GlTable points; ///< The control points, and then both rulers.
    GlMesh grid;    ///< Only parameters, so it stays while points move.
    GpuPage page;
    std::shared_ptr<const Patch> source;
    std::int64_t serial = 0;
};

/// What a decal has on one cluster.
struct GpuDecal {
    explicit GpuDecal(Gl& gl) : mesh(gl, meshVertexLayout) {}

    GlMesh mesh;
    Decal decal;
    std::weak_ptr<const ClusterMesh> under;
};

struct GpuMaterial {
    Material source;
    ShaderSettings settings; ///< At the present quality.
};

class GpuCache {
public:
    GpuCache(Gl& gl, bool software) : gl_(gl), software_(software) {}

    /// Drops whatever does not belong to this scene or this quality.
    void beginFrame(const Scene& scene, Quality quality);
    /// Scene::wavering() in this frame.
    const LampLevels& wavering() const { return wavering_; }

    // These may change the bound textures.
    const GpuCluster& cluster(const Scene& scene, int index);
    const GpuPatch& patch(const Scene& scene, const ObjectSurface& surface);
    GpuModel& model(const std::shared_ptr<const ModelContent>& content);
    GpuProp& prop(const std::shared_ptr<const ChartedMesh>& charts);
    const GlMesh& decal(const Scene& scene, const Decal& decal, int cluster);

    /// The empty name is plain white, here and for an image.
    const GpuMaterial& material(const Scene& scene, const QString& name);
    /// That of each of its parts.
    const std::vector<GpuMaterial>& materialsOf(const Scene& scene, const ModelInstance& instance);
    void bindImage(const QString& name, Unit unit);
    /// Decodes those that it lacks on all cores, where bindImage() would take one after the other.
    void loadImages(QStringList names);
    bool hasImage(const QString& name) const { return images_.contains(name); }
    void bindPacked(const PackedMaps& maps, Unit unit);
    /// A texel for each cell of the grid, which is 1 for these.
    void bindHiddenCells(const Region& cells, const CellRect& grid);

    std::int64_t meshUploads = 0;

private:
    void upload(GlTexture& texture, const std::vector<QImage>& mipLevels);
    /// Those of them whose lamps waver in this frame.
    LayerPages flickering(LayerPages layers) const;

    Gl& gl_;
    bool software_;
    std::vector<std::unique_ptr<GpuCluster>> clusters_;
    std::map<ObjectId, GpuPatch> patches_;
    std::map<std::weak_ptr<const ModelContent>, GpuModel, std::owner_less<>> models_;
    std::map<std::weak_ptr<const ChartedMesh>, GpuProp, std::owner_less<>> props_;
    std::map<std::pair<ObjectId, int>, GpuDecal> decals_;
    LampLevels wavering_;
    std::unordered_map<QString, GlTexture> images_;
    std::unordered_map<QString, GpuMaterial> materials_;
    std::map<PackedMaps, GlTexture> packedImages_;
    std::map<std::weak_ptr<const Model>, std::map<QString, std::vector<GpuMaterial>>, std::owner_less<>> partMaterials_;
    std::vector<Material> stored_; ///< The world's, as those were made from.
    GlTexture hiddenCells_{gl_, Unit::HiddenCells};
    std::pair<Region, CellRect> hiddenCellsSource_;
    QString folder_;
    int assetRevision_ = 0;
    Quality quality_ = Quality::Low;
    std::int64_t serial_ = 0;
};

} // namespace corbel
