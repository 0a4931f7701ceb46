#include "render/gpu_page.h"

namespace corbel {

glm::vec3 meanLightOf(const LightPage& page) {
    constexpr std::size_t samples = 61;
    glm::vec3 sum;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        sum += unpackLight(page.texels[sample * page.texels.size() / samples]);
    }
    return sum / float{samples};
}

void GpuPage::uploadLight(const LightPage& page) {
    constexpr std::size_t tallestTexture = 8192; // A bake counts on as much.
    flickers.clear();
    for (const auto& [lamp, layer] : flickering_) {
        flickers.push_back(lamp);
    }
    std::ranges::stable_sort(flickers, std::greater(),
                             [&](ObjectId lamp) { return brightness(meanLightOf(*flickering_[lamp])); });
    flickers.resize(
        std::min({flickers.size(), mostFlickers, std::max<std::size_t>(tallestTexture / page.height(), 1) - 1}));

    std::vector<std::uint32_t> texels = page.texels;
    for (const ObjectId lamp : flickers) {
        texels.insert(texels.end(), flickering_[lamp]->texels.begin(), flickering_[lamp]->texels.end());
    }
    const glm::ivec3 size(page.width, page.height() * (flickers.size() + 1), 1);
    light.define(GL_RGB9_E5, size, GL_RGB, GL_UNSIGNED_INT_5_9_9_9_REV, texels.data());
}

void GpuPage::take(const std::shared_ptr<const LightPage>& page, bool withDirections, const LayerPages& flickering) {
    if (source_.lock() != page || flickering_ != flickering) {
        source_ = page;
        flickering_ = flickering;
        uploadLight(*page);
        hasDirections = false;
    }
    if (!withDirections || hasDirections) {
        return;
    }
    hasDirections = true;
    if (page->directions.empty()) {
        const std::uint32_t none = packDirection({}, {});
        directions.define(GL_RGBA8, glm::ivec3(1), GL_RGBA, GL_UNSIGNED_BYTE, &none);
    } else {
        directions.define(GL_RGBA8, {page->width, page->height(), 1}, GL_RGBA, GL_UNSIGNED_BYTE,
                          page->directions.data());
    }
}

} // namespace corbel
