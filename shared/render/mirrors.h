#pragma once
// Planar reflection: the scene is drawn again for each of the few reflecting planes that fill most of the picture.

#include "render/draws.h"

namespace corbel {

struct View;

class Mirrors {
public:
    explicit Mirrors(Gl& gl)
        : pictures_(gl, Unit::Extra, GL_TEXTURE_2D_ARRAY), depth_(gl, Unit::Extra), framebuffer_(gl) {}

    /// The views in the mirrors that `main` sees. It notes their planes in the frame.
    static std::vector<View> find(Frame& frame, const View& main);
    /// Leaves their pictures bound.
    void draw(Frame& frame, std::span<View> views);

private:
    GlTexture pictures_;
    GlTexture depth_;
    GlFramebuffer framebuffer_;
};

} // namespace corbel
