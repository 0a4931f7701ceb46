#pragma once
// What the renderer's own files share: what it keeps on the GPU, one frame in the drawing, and the views of that.

#include "render/draws.h"
#include "render/dynamic_lights.h"
#include "render/glass.h"
#include "render/mirrors.h"
#include "render/shader_cache.h"
#include "render/shadow_maps.h"
#include "scene/overlay.h"

#include <deque>

namespace corbel {

/// All that a renderer keeps on the GPU from frame to frame.
struct Gpu {
    Gl& gl;
    bool software;
    ShaderCache shaders;
    GpuCache cache{gl, software};
    GlTable joints{gl};
    GlTable lightTable{gl, Unit::LightTable};
    Projectors projectors{gl};
    ShadowMaps shadowMaps{gl};
    Mirrors mirrors{gl};
    std::array<GlassPass, 2> glass{GlassPass(gl), GlassPass(gl)}; ///< For the camera, and for mirrors.
    RainMap rain{gl};
    std::deque<GlMesh> figures;
    GlMesh overlayMesh{gl, {3, 4, 3}};
    GlMesh markMesh{gl, {3, 2}};
    GlTable shadowSpots{gl};
};

/// What the camera, a mirror or a light sees.
///
/// Shaders get positions relative to the camera's eye, in every view, which keeps floats precise far from the origin.
struct View {
    Target target;
    glm::dmat4 viewProjection{1}; ///< From such positions.
    Vec3 viewer;                  ///< Its own eye, likewise.
    /// For a view in a mirror, the plane that it is seen through, likewise.
    std::optional<glm::dvec4> mirror;
    QRect window; ///< The pixels that count, with Y up.
    Draws draws;

    /// The pixels of `window` that a box may cover.
    QRect rectOf(const Box& box, const Vec3& eye) const;
};

/// One frame in the drawing: what its views share.
struct Frame {
    Gpu& gpu;
    const Scene& scene;
    const Camera& camera;
    const DrawOptions& options;
    Quality quality;
    double exposure = std::exp2(scene.world().settings().exposure);
    bool unlit = options.fullBright || options.wireframe;
    double pixelSpread = 0; ///< See Camera. At 0, every model is drawn in full.
    FrameStats stats;

    std::unordered_map<const ObjectSurface*, Posed> posed;
    std::vector<Posed> others; ///< Glass slabs, and the overlay's models.
    std::vector<glm::vec4> joints;
    std::unordered_map<const Model*, int> stillJoints; ///< Where those of each model without clips start.
    std::vector<ActiveLight> lights;
    ShaderSettings lightSettings; ///< What any of the level's dynamic lights needs.
    std::vector<glm::vec4> mirrorPlanes;

    void draw(const GlMesh& mesh, int first, int count);
    /// In one call. Each must be a copy of the first.
    void drawCopies(std::span<const Draw> copies, bool needsLight);
    /// What every variant of a view gets.
    ShaderSettings viewSettings() const { return ShaderSettings().with(Setting::Hiding, options.hiding.opensWalls()); }
    /// Sets what every shader gets. Null if it does not compile.
    const GlProgram* use(const Variant& variant, const View& view) const;
    SurfaceView viewOf(const Draw& draw) const;
    Variant variantOf(const Draw& draw, ShaderKind kind) const;
    /// Draws them in this order, each with its own variant of that kind. Copies that follow each other take one call.
    void submit(const View& view, std::span<const Draw> draws, ShaderKind kind);
    /// Of the light in the middle of `bounds`, with the exposure applied.
    AmbientCube lightOn(const Box& bounds, float least = 0) const;
};

/// Clears its target and draws all but the overlay.
void drawView(Frame& frame, View& view);
/// Figures, shadows on the ground and the marks of shots.
void drawMarks(Frame& frame, const View& view);
void drawFigures(Frame& frame, const View& view, const std::vector<Figure>& figures, float leastLight);
void drawOverlay(Frame& frame, const View& view, const Overlay& overlay);

} // namespace corbel
