#pragma once
// The shadows of dynamic lights and key lights. Each light has one layer of a depth texture, and a key light a second
// for what moves. A layer is three units wide and two high: a cube's six faces take a unit each, and any other light
// four for its one. It is drawn again only when its light, or something that casts into it, has changed.

#include "render/dynamic_lights.h"

namespace corbel {

/// A map takes in a little more than it has to, so that filtering stays on it. lights.glsl agrees.
inline constexpr double shadowMargin = 0.96;

/// What turns the tangent of an angle, or for a directional light metres, into a place from -1 to 1 on its picture.
double projectionScale(const ActiveLight& light);

class ShadowMaps {
public:
    explicit ShadowMaps(Gl& gl) : gl_(gl), texture_(gl, Unit::ShadowMaps, GL_TEXTURE_2D_ARRAY), framebuffer_(gl) {}

    /// Gives the frame's lights their layers, and finds what casts their shadows.
    void prepare(Frame& frame);
    /// Draws those that changed, and binds the texture.
    void draw(Frame& frame);
    int unit() const { return unit_; }

private:
    /// One layer that the frame needs.
    struct Shadow {
        std::size_t light = 0;
        bool isOfMoving = false;
        std::vector<Draw> casters;
        int layer = -1;
    };
    struct Layer {
        std::pair<ObjectId, bool> owner; ///< A light's id, and whether it is for what moves.
        std::uint64_t content = 0;
        long usedAt = -1;
    };

    void resize(int wanted, Quality quality);
    void giveLayer(Frame& frame, Shadow& shadow, Layer& layer);

    Gl& gl_;
    GlTexture texture_;
    GlFramebuffer framebuffer_;
    int unit_ = 0;
    long frame_ = 0;
    std::vector<Layer> layers_;
    std::vector<Shadow> outdated_;
};

} // namespace corbel
