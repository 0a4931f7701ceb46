// Draws the faces that are open to the sky: the sky itself, its clouds, the sun, and the land round the level.
#pragma once

#include "lighting/sky_image.h"
#include "render/gl_objects.h"

#include <memory>

namespace corbel {

struct Frame;
struct View;

class SkyPass {
public:
    explicit SkyPass(Gl& gl) : gl_(gl) {}

    void draw(Frame& frame, const View& view);

private:
    void bindImage(const std::shared_ptr<const SkyImage>& image);
    void bindClouds();

    Gl& gl_;
    GlTexture image_{gl_, Unit::SkyImage};
    std::weak_ptr<const SkyImage> source_;
    GlTexture clouds_{gl_, Unit::Clouds};
};

} // namespace corbel
