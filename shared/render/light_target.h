// Pictures of linear light, with their depth.
#pragma once

#include "render/frame.h"
#include "render/gl_objects.h"

#include <QRect>

namespace corbel {

/// Shaders read it as `behind` and `behindDepth`.
class LightTarget {
public:
    explicit LightTarget(Gl& gl) : gl_(gl) {}

    /// Gives it the size of that target, and binds its framebuffer.
    Target prepare(Target like);
    /// From a linear target of its size, with any number of samples. That is left bound. The scissor test applies.
    void copyFrom(const Target& source, const QRect& rect, GLbitfield buffers);
    /// With `mayBlur`, shaders can read coarser levels of its light.
    void bind(bool mayBlur = false) const;

private:
    Gl& gl_;
    GlTexture light_{gl_, Unit::Behind};
    GlTexture depth_{gl_, Unit::BehindDepth};
    GlFramebuffer framebuffer_{gl_};
};

/// The same with four samples to a pixel. It can only be copied from.
class SampledTarget {
public:
    explicit SampledTarget(Gl& gl) : light_(gl), depth_(gl), framebuffer_(gl) {}

    Target prepare(Target like);

private:
    GlSamples light_;
    GlSamples depth_;
    GlFramebuffer framebuffer_;
};

} // namespace corbel
