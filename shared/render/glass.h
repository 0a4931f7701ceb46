#pragma once
// Glass and rainy glass. Each piece is drawn, from the farthest to the nearest, with a copy of the picture so far to
// look into. So what one piece has bent and tinted, the next bends and tints again, to any depth.

#include "assets/rain.h"
#include "render/draws.h"

#include <QRect>

namespace corbel {

struct View;

class GlassPass {
public:
    explicit GlassPass(Gl& gl) : gl_(gl) {}

    /// Over the view's solid things.
    void draw(Frame& frame, View& view);

private:
    /// Notes where a ray leaves the piece, and the normal there.
    void drawBack(Frame& frame, const View& view, const Draw& piece, const QRect& rect);

    Gl& gl_;
    GlTexture behind_{gl_, Unit::Behind};
    GlTexture behindDepth_{gl_, Unit::BehindDepth};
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
