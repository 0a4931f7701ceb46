#include "lighting/layered_light.h"

#include <glm/gtc/packing.hpp>

#include <span>

namespace corbel {
namespace {

void addPage(LightPage& sum, const LightPage& layer, const glm::vec3& level) {
    if (level == glm::vec3() || sum.texels.size() != layer.texels.size()) {
        return;
    }
    const bool hasDirections = !sum.directions.empty() && !layer.directions.empty();
    for (std::size_t texel = 0; texel < sum.texels.size(); ++texel) {
        const glm::vec3 added = unpackLight(layer.texels[texel]) * level;
        if (added == glm::vec3()) {
            continue;
        }
        const glm::vec3 whole = unpackLight(sum.texels[texel]) + added;
        sum.texels[texel] = packLight(whole);
        if (hasDirections) {
            const glm::vec4 own = glm::unpackUnorm4x8(sum.directions[texel]);
            const float share = brightness(added) / brightness(whole);
            sum.directions[texel] =
                glm::packUnorm4x8(glm::mix(own, glm::unpackUnorm4x8(layer.directions[texel]), share));
        }
    }
}

void addCube(std::span<std::uint32_t> sum, std::span<const std::uint32_t> layer, const glm::vec3& level) {
    for (std::size_t face = 0; face < sum.size(); ++face) {
        sum[face] = packLight(unpackLight(sum[face]) + unpackLight(layer[face]) * level);
    }
}

} // namespace

void addLayer(BakedCluster& sum, const BakedCluster& layer, const glm::vec3& level) {
    if (sum.layout != layer.layout) {
        return;
    }
    addPage(sum.page, layer.page, level);
    for (std::size_t probe = 0; probe < sum.probes.size() && sum.probes.size() == layer.probes.size(); ++probe) {
        addCube(sum.probes[probe].light, layer.probes[probe].light, level);
        if (!sum.fillLight.empty() && !layer.fillLight.empty()) {
            addCube(sum.fillLight[probe], layer.fillLight[probe], level);
        }
    }
}

void addLayer(BakedSurface& sum, const BakedSurface& layer, const glm::vec3& level) {
    if (sum.shape == layer.shape) {
        addPage(sum.page, layer.page, level);
    }
}

} // namespace corbel
