#pragma once
// The render core. The editor, the player and the tests all draw a frame through Renderer::draw.

#include "core/camera.h"
#include "render/frame.h"
#include "scene/overlay.h"
#include "scene/scene.h"

namespace corbel {

struct Gpu;
class ShaderCache;

/// Belongs to the OpenGL context that is current when it is made.
class Renderer {
public:
    /// Shaders in `shaderFolder`, if one is given, replace the built-in ones of the same name.
    static Result<std::unique_ptr<Renderer>> create(const QString& shaderFolder = {});
    ~Renderer();
    Q_DISABLE_COPY_MOVE(Renderer)

    /// Sets all the GL state that it needs, and leaves an opaque picture.
    FrameStats draw(const Scene& scene, const Camera& camera, const Overlay& overlay, const Target& target,
                    const DrawOptions& options);
    /// Draws a little with each shader variant that the level needs, since a first draw is slow. It spoils the target.
    void warm(const Scene& scene, const Target& target, const DrawOptions& options);

    /// Low on a software rasteriser, high on a GPU.
    Quality suggestedQuality() const;
    ShaderCache& shaders() const;

private:
    explicit Renderer(std::unique_ptr<Gpu> gpu);

    std::unique_ptr<Gpu> gpu_;
};

} // namespace corbel
