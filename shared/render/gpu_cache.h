// The GPU's copies of a scene's meshes, light and images. Each is uploaded when it is first drawn and again when its
// source has been replaced, so the whole cache can be thrown away at any time.
#pragma once

#include "render/frame.h"
#include "render/gl_objects.h"
#include "render/scene.h"

#include <unordered_map>

namespace corbel {

struct GpuCluster {
    explicit GpuCluster(Gl& gl) : mesh(gl, {3, 3, 2, 4}), light(gl) {}

    GlMesh mesh;
    GlTexture light;
    bool baked = false; ///< Whether that is a baked page rather than the draft's.
    std::weak_ptr<const ClusterMesh> meshSource;
    std::weak_ptr<const LightPage> lightSource;
};

class GpuCache {
public:
    explicit GpuCache(Gl& gl) : gl_(gl) {}

    /// Drops whatever does not belong to this scene or this quality.
    void beginFrame(const Scene& scene, Quality quality);
    /// May change the bound texture.
    const GpuCluster& cluster(const Scene& scene, int index);
    const GlMesh& model(const std::shared_ptr<const ModelContent>& content);
    /// Binds a material's image, or plain white for the empty name.
    void bindImage(const QString& name);

private:
    void upload(const QImage& image);

    Gl& gl_;
    std::vector<std::unique_ptr<GpuCluster>> clusters_;
    std::map<std::weak_ptr<const ModelContent>, GlMesh, std::owner_less<>> models_;
    /// By material name. The empty name is plain white.
    std::unordered_map<QString, GlTexture> images_;
    QString folder_;
    int assetRevision_ = 0;
    Quality quality_ = Quality::Low;
};

} // namespace corbel
