#include "render/offscreen.h"

#include "core/text.h"
#include "render/gl_start.h"

#include <QOpenGLFunctions>

namespace corbel {

Result<std::unique_ptr<Offscreen>> Offscreen::create(const QSize& size, const QString& shaderFolder) {
    std::unique_ptr<Offscreen> result(new Offscreen);
    CORBEL_TRY(startContext(result->context_, result->surface_));
    result->framebuffer_ =
        std::make_unique<QOpenGLFramebufferObject>(size, QOpenGLFramebufferObject::CombinedDepthStencil);
    if (!result->framebuffer_->isValid()) {
        return fail(Text::tr("The graphics driver cannot draw a picture of %1 x %2 pixels.")
                        .arg(size.width())
                        .arg(size.height()));
    }
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create(shaderFolder);
    CORBEL_TRY(renderer);
    result->renderer_ = std::move(*renderer);
    return result;
}

Offscreen::~Offscreen() {
    context_.makeCurrent(&surface_);
}

FrameStats Offscreen::draw(const Scene& scene, const Camera& camera, const DrawOptions& options,
                           const Overlay& overlay) {
    context_.makeCurrent(&surface_);
    FrameStats stats = renderer_->draw(
        scene, camera, overlay, {framebuffer_->handle(), framebuffer_->width(), framebuffer_->height()}, options);
    context_.functions()->glFinish();
    return stats;
}

void Offscreen::warm(const Scene& scene, const DrawOptions& options) {
    context_.makeCurrent(&surface_);
    renderer_->warm(scene, {framebuffer_->handle(), framebuffer_->width(), framebuffer_->height()}, options);
}

QImage Offscreen::image() {
    context_.makeCurrent(&surface_);
    return framebuffer_->toImage().convertToFormat(QImage::Format_RGB32);
}

} // namespace corbel
