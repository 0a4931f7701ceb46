#pragma once
// The GPU's copies of a scene's meshes, light and images. Each is uploaded when it is first drawn and again when its
// source has been replaced, so the whole cache can be thrown away at any time.

#include "assets/material_maps.h"
#include "render/frame.h"
#include "render/gl_objects.h"
#include "render/gpu_model.h"
#include "render/shader_variants.h"
#include "scene/scene.h"

namespace corbel {

struct GpuPage {
    explicit GpuPage(Gl& gl) : light(gl, Unit::Light), directions(gl, Unit::Directions) {}

    /// The directions go up only if they are wanted.
    void take(const std::shared_ptr<const LightPage>& page, bool withDirections);

    GlTexture light;
    GlTexture directions;
    std::weak_ptr<const LightPage> source;
    bool hasDirections = false;
    bool baked = true; ///< Otherwise it is the draft's.
};

struct GpuCluster {
    explicit GpuCluster(Gl& gl) : mesh(gl, {3, 3, 2, 4, 4, 1}), page(gl) {}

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

struct GpuMaterial {
    Material source;
    ShaderSettings settings; ///< At the present quality.
};

class GpuCache {
public:
    GpuCache(Gl& gl, bool software) : gl_(gl), software_(software) {}

    /// Drops whatever does not belong to this scene or this quality.
    void beginFrame(const Scene& scene, Quality quality);

    // These may change the bound textures.
    const GpuCluster& cluster(const Scene& scene, int index);
    const GpuPatch& patch(const Scene& scene, const ObjectSurface& surface);
    GpuModel& model(const std::shared_ptr<const ModelContent>& content);

    /// The empty name is plain white, here and for an image.
    const GpuMaterial& material(const Scene& scene, const QString& name);
    /// That of each of its parts.
    const std::vector<GpuMaterial>& materialsOf(const Scene& scene, const ModelInstance& instance);
    void bindImage(const QString& name, Unit unit);
    void bindPacked(const PackedMaps& maps, Unit unit);
    /// A texel for each cell of the grid, which is 1 for these.
    void bindHiddenCells(const Region& cells, const CellRect& grid);

    std::int64_t meshUploads = 0;

private:
    void upload(GlTexture& texture, const QImage& image);

    Gl& gl_;
    bool software_;
    std::vector<std::unique_ptr<GpuCluster>> clusters_;
    std::map<ObjectId, GpuPatch> patches_;
    std::map<std::weak_ptr<const ModelContent>, GpuModel, std::owner_less<>> models_;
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
