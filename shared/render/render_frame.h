// One frame in the drawing, as the renderer's own files share it.
#pragma once

#include "geometry/visibility.h"
#include "render/renderer.h"

namespace corbel {

struct Renderer::Frame {
    const Scene& scene;
    const Camera& camera;
    const Target& target;
    const DrawOptions& options;
    double aspect = static_cast<double>(target.width) / target.height;
    double exposure = std::exp2(scene.world().settings().exposure);
    Visibility visibility{scene.world(), scene.meshes(), camera, aspect, options.culling};
    FrameStats stats{.clusters = visibility.clusters()};

    void draw(const GlMesh& mesh, int first, int count) {
        if (count > 0) {
            mesh.draw(first, count);
            ++stats.drawCalls;
            stats.triangles += count / 3;
        }
    }
};

} // namespace corbel
