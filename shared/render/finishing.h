// The camera's picture of linear light, and the passes that take it to the screen: shafts of sunlight, bloom, smoothed
// edges and the tone curve.
#pragma once

#include "render/light_target.h"

#include <deque>

namespace corbel {

struct Frame;
struct View;

class Finishing {
public:
    explicit Finishing(Gl& gl) : gl_(gl) {}

    /// What the camera's view is drawn into, in place of the screen.
    Target prepare(const Frame& frame, const Target& screen);
    /// With `handsOnDepth` the screen gets the view's depth too. It is left bound.
    void draw(Frame& frame, const View& view, const Target& screen, bool handsOnDepth);

private:
    /// Binds the framebuffer, to draw into all of that texture.
    void aimAt(const GlTexture& texture);
    void drawBloom(Frame& frame, const View& view);
    void drawShafts(Frame& frame, const View& view);

    Gl& gl_;
    LightTarget picture_{gl_};
    SampledTarget sampled_{gl_};
    bool isSampled_ = false;
    std::deque<GlTexture> bloom_; ///< Each is half as large as the one before.
    GlTexture shafts_{gl_, Unit::Shafts};
    GlFramebuffer framebuffer_{gl_};
};

} // namespace corbel
