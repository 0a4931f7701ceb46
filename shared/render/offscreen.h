// Drawing with no window, for screenshots, benchmarks and tests.
#pragma once

#include "render/renderer.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

namespace corbel {

class Offscreen {
public:
    static Result<std::unique_ptr<Offscreen>> create(const QSize& size, const QString& shaderFolder = {});
    ~Offscreen();

    /// Returns once the GPU has finished.
    FrameStats draw(const Scene& scene, const Camera& camera, const DrawOptions& options = {},
                    const Overlay& overlay = {});
    void warm(const Scene& scene, const DrawOptions& options);
    /// The last frame.
    QImage image();
    const Renderer& renderer() const { return *renderer_; }

private:
    Offscreen() = default;

    QOffscreenSurface surface_;
    QOpenGLContext context_;
    std::unique_ptr<QOpenGLFramebufferObject> framebuffer_;
    std::unique_ptr<Renderer> renderer_;
};

/// One frame, as the bytes of a PNG file. It leaves no OpenGL context current.
Result<QByteArray> screenshotOf(const Scene& scene, const Camera& camera, const QSize& size,
                                const DrawOptions& options);

} // namespace corbel
