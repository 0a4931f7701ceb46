#include "views/render_view.h"

#include "render/renderer.h"
#include "render/shader_cache.h"
#include "views/annotations.h"

#include <QOpenGLContext>
#include <QPainter>

namespace corbel {

RenderView::RenderView() {
    setMinimumSize(240, 160);
}

RenderView::~RenderView() {
    dropRenderer();
    if (context()) {
        context()->disconnect(this);
    }
}

void RenderView::dropRenderer() {
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

void RenderView::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &RenderView::dropRenderer);
    if (Result<std::unique_ptr<Renderer>> renderer = Renderer::create()) {
        renderer_ = std::move(*renderer);
        renderer_->shaders().changed = [this] { update(); };
    } else {
        failure_ = renderer.error().message;
    }
}

void RenderView::paintGL() {
    if (renderer_) {
        const QSize pixels = size() * devicePixelRatioF();
        paintWith(*renderer_, {defaultFramebufferObject(), pixels.width(), pixels.height(), devicePixelRatioF()});
        if (const QString error = renderer_->shaders().error(); !error.isEmpty()) {
            QPainter painter(this);
            paintCard(painter, {10, height() - 64},
                      {{Rgba(1, 0.3F, 0.25F, 1), error.section(". ", 0, 0)}, {Rgba(0), error.section(". ", 1)}});
        }
        return;
    }
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    painter.drawText(rect().adjusted(20, 20, -20, -20), Qt::AlignCenter | Qt::TextWordWrap, failure_);
}

} // namespace corbel
