// The GPU's copy of a page of light.
#pragma once

#include "lighting/baked_light.h"
#include "render/gl_objects.h"

namespace corbel {

/// The strongest of them flicker on a page. baked.glsl agrees.
inline constexpr std::size_t mostFlickers = 8;

struct GpuPage {
    explicit GpuPage(Gl& gl) : light(gl, Unit::Light), directions(gl, Unit::Directions) {}

    /// The directions go up only if they are wanted. `flickering` are the layers of lamps whose levels waver.
    void take(const std::shared_ptr<const LightPage>& page, bool withDirections, const LayerPages& flickering = {});

    GlTexture light; ///< The page, and under it that of each of `flickers`.
    GlTexture directions;
    std::vector<ObjectId> flickers;
    bool hasDirections = false;
    bool baked = true; ///< Otherwise it is the draft's.

private:
    void uploadLight(const LightPage& page);

    std::weak_ptr<const LightPage> source_;
    LayerPages flickering_;
};

/// Judged by a few of its texels.
glm::vec3 meanLightOf(const LightPage& page);

} // namespace corbel
