#include "render/offscreen.h"

#include "assets/image_file.h"
#include "core/text.h"
#include "render/gl_start.h"
#include "render/shader_cache.h"

#include <QOpenGLFunctions>

namespace corbel {

namespace {

QString tooLargeToDraw(const QSize& size) {
    return Text::tr("The graphics driver cannot draw a picture of %1 x %2 pixels.")
        .arg(size.width())
        .arg(size.height());
}

} // namespace

Result<std::unique_ptr<Offscreen>> Offscreen::create(const QSize& size, const QString& shaderFolder) {
    std::unique_ptr<Offscreen> result(new Offscreen);
    CORBEL_TRY(startContext(result->context_, result->surface_));
    result->framebuffer_ =
        std::make_unique<QOpenGLFramebufferObject>(size, QOpenGLFramebufferObject::CombinedDepthStencil);
    if (!result->framebuffer_->isValid()) {
        return fail(tooLargeToDraw(size));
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
    DrawOptions whole = options;
    whole.mayDefer = false;
    FrameStats stats = renderer_->draw(scene, camera, overlay,
                                       {framebuffer_->handle(), framebuffer_->width(), framebuffer_->height()}, whole);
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

Result<QByteArray> screenshotOf(const Scene& scene, const Camera& camera, const QSize& size,
                                const DrawOptions& options) {
    const Result<std::unique_ptr<Offscreen>> offscreen = Offscreen::create(size);
    CORBEL_TRY(offscreen);
    (*offscreen)->draw(scene, camera, options);
    if (const QString error = (*offscreen)->renderer().shaders().error(); !error.isEmpty()) {
        return fail(error);
    }
    if (QOpenGLContext::currentContext()->functions()->glGetError() == GL_OUT_OF_MEMORY) {
        return fail(tooLargeToDraw(size));
    }
    return pngOf((*offscreen)->image());
}

} // namespace corbel
