#include "bake/hot_spots.h"

namespace corbel {

HotSpots findHotSpots(const Atlas& atlas, const NodeLight& sent) {
    constexpr std::size_t mostPatches = 24;
    HotSpots found{{}, sent};
    if (sent.size() <= mostPatches) {
        return found;
    }
    std::vector<float> levels(sent.size());
    std::ranges::transform(sent, levels.begin(), [](const glm::vec4& light) { return brightness(light); });
    const float mean = std::accumulate(levels.begin(), levels.end(), 0.0F) / static_cast<float>(levels.size());
    std::ranges::nth_element(levels, levels.begin() + mostPatches, std::greater());
    const float limit = std::max(8 * mean, levels[mostPatches]);
    for (const Chart& chart : atlas.charts) {
        for (const CellPos at : CellRect{0, 0, chart.nodes.size.x, chart.nodes.size.y}) {
            glm::vec4& light = found.rest[chart.nodes.index(at.x, at.z)];
            if (brightness(light) <= limit) {
                continue;
            }
            const glm::vec3 kept = glm::vec3(light) * (limit / brightness(light));
            // The part of the chart that is nearest to this node.
            std::optional<GlowEmitter> patch = GlowEmitter(chart, glm::vec3(light) - kept);
            for (int side = 0; side < 4 && patch; ++side) {
                const Vec2 outward = sideSteps[side].point();
                const Vec2 edge = chart.nodes.uvOf(at.x, at.z) + outward * 0.5 / chart.nodes.perMetre;
                const Vec3 inward = -(chart.axes[0] * outward.x + chart.axes[1] * outward.y);
                patch = patch->beyond(chart.pointAt(edge), inward);
            }
            if (patch) {
                found.patches.push_back(*patch);
                light = toSend(kept);
            }
        }
    }
    return found;
}

void addHotSpots(const Tracer& tracer, const Links& links, std::span<const GlowEmitter> patches, NodeLight& received) {
    std::vector<Segment> segments;
    std::vector<std::pair<std::size_t, glm::vec3>> arriving;
    std::vector<float> clear;
    for (const GlowEmitter& patch : patches) {
        const glm::vec3 middle = patch.aimFrom({})({});
        segments.clear();
        arriving.clear();
        for (std::size_t node = 0; node < links.nodes.size(); ++node) {
            if (links.nodes[node].twin >= 0) {
                continue;
            }
            const Site& site = links.nodes[node].site;
            if (const glm::vec3 light = patch.roughlyOn(site.point, site.normal); light != glm::vec3()) {
                segments.push_back({site.point, middle - site.point});
                arriving.emplace_back(node, light);
            }
        }
        tracer.findClear(segments, Blockers::LevelAndProps, clear);
        for (std::size_t ray = 0; ray < arriving.size(); ++ray) {
            received[arriving[ray].first] += glm::vec4(arriving[ray].second * clear[ray], 0);
        }
    }
}

} // namespace corbel
