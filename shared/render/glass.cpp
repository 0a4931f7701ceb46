#include "render/glass.h"

#include "render/render_frame.h"

namespace corbel {

void GlassBack::draw(Frame& frame, const View& view, const Draw& piece, const QRect& rect) {
    const glm::ivec3 size(view.target.width, view.target.height, 1);
    backDepth_.define(GL_DEPTH_COMPONENT24, size, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT);
    back_.define(GL_RGBA32F, size, GL_RGBA, GL_FLOAT);
    gl_.glBindTexture(GL_TEXTURE_2D, 0);
    framebuffer_.bind();
    back_.attach(GL_COLOR_ATTACHMENT0);
    backDepth_.attach(GL_DEPTH_ATTACHMENT);
    gl_.glScissor(rect.x(), rect.y(), rect.width(), rect.height());
    gl_.glClearColor(0, 0, 0, 0);
    gl_.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (!piece.patch) { // A patch is thin.
        gl_.glCullFace(GL_FRONT);
        frame.submit(view, {&piece, 1}, ShaderKind::GlassBack);
        gl_.glCullFace(GL_BACK);
    }
    gl_.glBindFramebuffer(GL_FRAMEBUFFER, view.target.framebuffer);
    back_.bind();
}

void RainMap::bind(double time) {
    const long step = std::lround(time * Rain::stepsPerSecond);
    const long due = step - step_;
    step_ = step;
    const bool fresh = !rain_ || (step == 0 && due != 0);
    if (fresh) {
        rain_.emplace();
    }
    constexpr long stepsToGetWet = 15L * Rain::stepsPerSecond;
    constexpr long mostStepsAFrame = 8;
    const long steps = fresh ? stepsToGetWet : std::min(due, mostStepsAFrame);
    for (long taken = 0; taken < steps; ++taken) {
        rain_->shower();
        rain_->flow();
    }
    texture_.bind();
    if (fresh || due > 0) {
        texture_.define(GL_RGBA8, {Rain::side, Rain::side, 1}, GL_RGBA, GL_UNSIGNED_BYTE, rain_->picture().constBits());
        gl_.glGenerateMipmap(GL_TEXTURE_2D);
        texture_.set(GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        texture_.set(GL_TEXTURE_WRAP_S, GL_REPEAT);
        texture_.set(GL_TEXTURE_WRAP_T, GL_REPEAT);
    }
}

} // namespace corbel
