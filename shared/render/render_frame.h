#pragma once
// What the renderer's own files share: what it keeps on the GPU, one frame in the drawing, and the views of that.

#include "render/clear_pass.h"
#include "render/draws.h"
#include "render/dynamic_lights.h"
#include "render/finishing.h"
#include "render/key_lights.h"
#include "render/mirrors.h"
#include "render/reflections.h"
#include "render/shader_cache.h"
#include "render/shadow_maps.h"
#include "render/sky_pass.h"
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
    Reflections reflections{gl};
    SkyPass sky{gl};
    Finishing finishing{gl};
    std::array<ClearPass, 2> clear{ClearPass(gl), ClearPass(gl)}; ///< For the camera, and for mirrors.
    RainMap rain{gl};
    std::deque<GlMesh> figures;
    GlMesh overlayMesh{gl, {3, 4, 3}};
    GlMesh markMesh{gl, {3, 2}};
    GlMesh waterMesh{gl, meshVertexLayout};
    GlMesh particleMesh{gl, {3, 4, 4, 1}};
    GlMesh screenMesh{gl, {}}; ///< Its shader needs no vertices.
    GlTable shadowSpots{gl};
};

enum class ViewKind { Camera, Mirror, Room, Light };

/// What the camera, a mirror, a room's reflection probe or a light sees.
///
/// Shaders get positions relative to the camera's eye, in every view, which keeps floats precise far from the origin.
struct View {
    ViewKind kind = ViewKind::Camera;
    bool isLinear = true; ///< Otherwise its target takes the colours of a screen.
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

/// Calls `visit(draw)` for all but those of the sky.
void forEachDraw(std::span<View> views, auto&& visit) {
    for (View& view : views) {
        std::ranges::for_each(view.draws.solid, visit);
        std::ranges::for_each(view.draws.clear, visit);
    }
}

/// One frame in the drawing: what its views share.
struct Frame {
    Gpu& gpu;
    const Scene& scene;
    const Camera& camera;
    const DrawOptions& options;
    Quality quality;
    double exposure = std::exp2(scene.world().settings().exposure);
    bool unlit = options.shading == Shading::FullBright || options.wireframe;
    const Water* submerged = nullptr; ///< The water that the eye is in.
    double pixelSpread = 0;           ///< See Camera. At 0, every model is drawn in full.
    FrameStats stats;

    std::unordered_map<const ObjectSurface*, Posed> posed;
    std::deque<Posed> others; ///< Glass slabs, and the overlay's models.
    Posed held;               ///< The player's weapon.
    std::vector<glm::vec4> joints;
    std::unordered_map<const Model*, int> stillJoints; ///< Where those of each model without clips start.
    std::vector<ActiveLight> lights;
    ShaderSettings lightSettings;   ///< What any of the level's dynamic lights needs.
    std::optional<std::size_t> sun; ///< Its place among those, if it is a key light.
    std::vector<glm::vec4> mirrorPlanes;

    /// Whether it shows something other than the level as it is lit, or is asked for true values.
    bool isPlain() const {
        return unlit || options.isPlain || options.shading == Shading::Texels || options.shading == Shading::Brightness;
    }
    bool wantsShafts() const;
    ToneCurve toneCurve() const { return isPlain() ? ToneCurve::Plain : scene.world().settings().toneCurve; }
    Output screenOutput() const { return toneCurve() == ToneCurve::Plain ? Output::Plain : Output::Filmic; }
    /// As that view's target takes it.
    glm::vec3 backgroundOf(const View& view) const;

    void draw(const GlMesh& mesh, int first, int count);
    /// One triangle that covers the viewport.
    void drawScreen() { draw(gpu.screenMesh, 0, 3); }
    /// In one call. Each must be a copy of the first.
    void drawCopies(std::span<const Draw> copies, bool needsLight);
    /// What every variant of a view gets.
    ShaderSettings settingsOf(const View& view) const;
    /// Sets what every shader gets. Null if it does not compile.
    const GlProgram* use(const Variant& variant, const View& view) const;
    SurfaceView viewOf(const Draw& draw) const;
    Variant variantOf(const Draw& draw, ShaderKind kind, const View& view) const;
    /// Draws them in this order, each with its own variant of that kind. Copies that follow each other take one call.
    void submit(const View& view, std::span<const Draw> draws, ShaderKind kind);
    /// Of the light in the middle of `bounds`, with the exposure applied.
    AmbientCube lightOn(const Box& bounds, float least = 0) const;
    /// Likewise, for Scene::fillAround().
    std::optional<FillLight> fillOn(const Box& bounds) const;
};

/// Clears its target and draws all but the overlay.
void drawView(Frame& frame, View& view);
/// Figures, shadows on the ground and the marks of shots.
void drawMarks(Frame& frame, const View& view);
void drawFigures(Frame& frame, const View& view, const std::vector<Figure>& figures, float leastLight);
void drawOverlay(Frame& frame, const View& view, const Overlay& overlay);

} // namespace corbel
