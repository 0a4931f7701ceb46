// What the shaders of glass and rainy glass read, besides the picture behind them.
#pragma once

#include "assets/rain.h"
#include "render/draws.h"

#include <QRect>

namespace corbel {

struct View;

/// Where a ray leaves a piece of glass, and the normal there.
class GlassBack {
public:
    explicit GlassBack(Gl& gl) : gl_(gl) {}

    /// Within `rect`, which becomes the scissor box. It leaves the view's target and its own picture bound.
    void draw(Frame& frame, const View& view, const Draw& piece, const QRect& rect);

private:
    Gl& gl_;
    GlTexture back_{gl_, Unit::Extra};
    GlTexture backDepth_{gl_, Unit::Extra};
    GlFramebuffer framebuffer_{gl_};
};

/// The water that all rainy glass shows. It runs only while some is in view.
class RainMap {
public:
    explicit RainMap(Gl& gl) : gl_(gl), texture_(gl, Unit::Water) {}
    /// At time 0 it is always the same.
    void bind(double time);

private:
    Gl& gl_;
    GlTexture texture_;
    std::optional<Rain> rain_;
    long step_ = 0;
};

} // namespace corbel
