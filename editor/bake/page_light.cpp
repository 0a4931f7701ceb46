#include "bake/page_light.h"

#include <glm/gtc/packing.hpp>

namespace corbel {

namespace {

/// Where a row or a column of texels lies between two of nodes.
struct Between {
    int before = 0;
    float share = 0; ///< Of the one after.
};

Between betweenNodes(const Chart& chart, int axis, int texel) {
    const double steps = chart.nodes.stepsTo(chart.texels.uvOf(texel, texel))[axis];
    const int before = std::min(static_cast<int>(steps), chart.nodes.size[axis] - 2);
    return {before, static_cast<float>(steps - before)};
}

} // namespace

void addBouncedLight(LightPage& page, const Chart& chart, std::span<const glm::vec3> nodes) {
    thread_local std::vector<Between> columns;
    thread_local std::vector<glm::vec3> row;
    columns.resize(chart.texels.size.x);
    row.resize(chart.nodes.size.x);
    for (int x = 0; x < chart.texels.size.x; ++x) {
        columns[x] = betweenNodes(chart, 0, x);
    }
    const glm::vec3 normal(chart.normal);
    const std::uint32_t fromAllRound = packDirection({}, normal);
    for (int y = 0; y < chart.texels.size.y; ++y) {
        const auto [above, downShare] = betweenNodes(chart, 1, y);
        for (int x = 0; x < chart.nodes.size.x; ++x) {
            row[x] = glm::mix(nodes[chart.nodes.index(x, above)], nodes[chart.nodes.index(x, above + 1)], downShare);
        }
        int index = chart.texels.index(0, y);
        for (const auto& [left, share] : columns) {
            const glm::vec3 straight = unpackLight(page.texels[index]);
            const glm::vec3 whole = straight + glm::mix(row[left], row[left + 1], share);
            page.texels[index] = packLight(whole);
            std::uint32_t& direction = page.directions[index];
            if (direction == 0) {
                direction = fromAllRound;
            } else {
                const float directShare = brightness(straight) / (brightness(whole) + 1e-9F);
                direction = packDirection(glm::vec3(glm::unpackSnorm4x8(direction)) * directShare, normal);
            }
            ++index;
        }
    }
}

} // namespace corbel
