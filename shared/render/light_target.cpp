#include "render/light_target.h"

namespace corbel {

Target LightTarget::prepare(Target like) {
    const glm::ivec3 size(like.width, like.height, 1);
    like.framebuffer = framebuffer_.bind();
    if (light_.defineLinear(size)) {
        depth_.define(GL_DEPTH_COMPONENT24, size, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT);
        depth_.set(GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        depth_.set(GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        light_.attach(GL_COLOR_ATTACHMENT0);
        depth_.attach(GL_DEPTH_ATTACHMENT);
    }
    return like;
}

void LightTarget::copyFrom(const Target& source, const QRect& rect, GLbitfield buffers) {
    prepare(source);
    const QPoint end = rect.bottomRight() + QPoint(1, 1);
    gl_.glBindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer);
    gl_.glBlitFramebuffer(rect.x(), rect.y(), end.x(), end.y(), rect.x(), rect.y(), end.x(), end.y(), buffers,
                          GL_NEAREST);
    gl_.glBindFramebuffer(GL_FRAMEBUFFER, source.framebuffer);
}

void LightTarget::bind(bool mayBlur) const {
    depth_.bind();
    light_.bind();
    light_.set(GL_TEXTURE_MIN_FILTER, mayBlur ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
    if (mayBlur) {
        gl_.glGenerateMipmap(GL_TEXTURE_2D);
    }
}

Target SampledTarget::prepare(Target like) {
    like.framebuffer = framebuffer_.bind();
    light_.attach(GL_COLOR_ATTACHMENT0, GL_RGBA16F, {like.width, like.height});
    depth_.attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, {like.width, like.height});
    return like;
}

} // namespace corbel
