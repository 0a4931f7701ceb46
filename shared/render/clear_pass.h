// All that can be seen through: glass, water, particles, and materials that blend. Each piece is drawn, from the
// farthest to the nearest, with a copy of the picture so far to look into. So what one has bent and tinted, the next
// bends and tints again, to any depth.
#pragma once

#include "render/glass.h"
#include "render/light_target.h"

namespace corbel {

class ClearPass {
public:
    explicit ClearPass(Gl& gl) : gl_(gl) {}

    /// Over the view's solid things.
    void draw(Frame& frame, const View& view, std::vector<Draw> pieces);

private:
    void drawGlass(Frame& frame, const View& view, const Draw& piece, const QRect& rect);
    void drawBlended(Frame& frame, const View& view, std::span<const Draw> pieces);

    Gl& gl_;
    LightTarget behind_{gl_};
    GlassBack back_{gl_};
};

} // namespace corbel
