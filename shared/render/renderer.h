// The render core. The editor, the player and the tests all draw a frame through Renderer::draw.
#pragma once

#include "core/camera.h"
#include "render/frame.h"
#include "render/gpu_cache.h"
#include "render/overlay.h"

namespace corbel {

class Visibility;

/// Belongs to the OpenGL context that is current when it is made.
class Renderer {
public:
    /// Shaders in `shaderFolder`, if one is given, replace the built-in ones of the same name.
    static Result<std::unique_ptr<Renderer>> create(const QString& shaderFolder = {});

    /// Sets all the GL state that it needs, and leaves an opaque picture.
    FrameStats draw(const Scene& scene, const Camera& camera, const Overlay& overlay, const Target& target,
                    const DrawOptions& options);

    /// Low on a software rasteriser, high on a GPU.
    Quality suggestedQuality() const;
    int shaderCount() const { return static_cast<int>(programs_.size()); }

private:
    struct Frame;
    enum Program { Lit, FullBright, Texels, Sky, Figures, SkinnedModels, GroundShadow, Decals, Overlays };

    explicit Renderer(Gl& gl) : gl_(gl), cache_(gl), overlayMesh_(gl, {3, 4, 3}) {}

    const GlProgram& use(Program which, const Frame& frame) const;
    void drawLevel(Frame& frame);
    void drawEntities(Frame& frame, const Overlay& overlay);
    void drawGroundShadows(Frame& frame, const std::vector<Box>& casters);
    void drawFigures(Frame& frame, const std::vector<Figure>& figures, float leastLight);
    void drawModels(Frame& frame, const std::vector<ModelInstance>& models);
    void drawDecals(Frame& frame);
    /// Multiplies what is already drawn where the mesh lies.
    void darken(Frame& frame, const GlMesh& mesh, int vertices);
    void drawOverlay(Frame& frame, const Overlay& overlay);

    Gl& gl_;
    GpuCache cache_;
    std::vector<GlProgram> programs_;
    std::vector<std::pair<std::unique_ptr<GlMesh>, int>> figures_; ///< With their vertex counts.
    GlMesh overlayMesh_;
    GlMesh shadowMesh_{gl_, {3, 2}};
    GlTable shadowSpots_{gl_};
    GlTable joints_{gl_};
};

} // namespace corbel
