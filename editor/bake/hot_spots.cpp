#include "bake/hot_spots.h"

#include "core/vectorised.h"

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

namespace {

/// Nodes that follow each other, and so lie close together.
struct NodeRun {
    static constexpr std::size_t length = 32;

    std::size_t first = 0;
    Box bounds;
    std::array<std::uint32_t, length> lucks{};
    std::array<float, length> leasts{}; ///< A patch that gives a node less gets its ray only by chance.
};

/// For each node, the brightness that a patch with this key must give it to win a ray. Returns the lowest.
CORBEL_VECTORISED float drawLots(const NodeRun& run, std::uint32_t key, std::array<float, NodeRun::length>& bars) {
    std::array<float, NodeRun::length> drawn{};
    for (std::size_t node = 0; node < NodeRun::length; ++node) {
        const auto lot = static_cast<std::int32_t>((key + run.lucks[node]) >> 8);
        drawn[node] = (static_cast<float>(lot) + 0.5F) * (1.0F / (1 << 24)) * run.leasts[node];
    }
    bars = drawn;
    std::int32_t lowest = INT32_MAX; // Positive floats are in the order of their bits.
    for (const float bar : drawn) {
        lowest = std::min(lowest, std::bit_cast<std::int32_t>(bar));
    }
    return std::bit_cast<float>(lowest);
}

std::vector<NodeRun> runsOf(const Links& links, std::span<const float> known) {
    // A patch that would add less than this share gets its ray only by chance, and then counts for that much. So the
    // mean stays true, and most of the rays to far patches are spared.
    constexpr float leastShare = 0.002F;
    std::vector<NodeRun> runs;
    for (std::size_t index = 0; index < links.nodes.size(); ++index) {
        if (index % NodeRun::length == 0) {
            runs.emplace_back(NodeRun{index}).leasts.fill(std::numeric_limits<float>::infinity());
        }
        if (const Links::Node& node = links.nodes[index]; node.twin < 0) {
            runs.back().bounds.add(Vec3(node.site.point));
            runs.back().lucks[index % NodeRun::length] = node.luck;
            runs.back().leasts[index % NodeRun::length] = leastShare * known[index] + 1e-12F;
        }
    }
    std::erase_if(runs, [](const NodeRun& run) { return run.bounds.empty(); });
    return runs;
}

} // namespace

void addHotSpots(const Tracer& tracer, const Links& links, std::span<const GlowEmitter* const> patches,
                 std::span<const float> known, NodeLight& received) {
    const std::vector<NodeRun> runs = runsOf(links, known);
    std::vector<Segment> segments;
    std::vector<std::pair<std::size_t, glm::vec3>> arriving;
    std::vector<float> clear;
    std::array<float, NodeRun::length> bars{};
    for (const GlowEmitter* patch : patches) {
        const glm::vec3 middle = patch->aimFrom({})({});
        const glm::ivec3 place(middle * 97.0F);
        const auto key = static_cast<std::uint32_t>(hashOf({place.x, place.y, place.z}));
        segments.clear();
        arriving.clear();
        for (const NodeRun& run : runs) {
            const float most = patch->mostOn(run.bounds);
            if (most == 0 || most <= drawLots(run, key, bars)) {
                continue;
            }
            for (std::size_t node = 0; node < NodeRun::length; ++node) {
                if (most <= bars[node]) {
                    continue;
                }
                const Site& site = links.nodes[run.first + node].site;
                const glm::vec3 light = patch->roughlyOn(site.point, site.normal);
                if (brightness(light) > bars[node]) {
                    segments.push_back({site.point, middle - site.point});
                    arriving.emplace_back(run.first + node,
                                          light * std::max(run.leasts[node] / brightness(light), 1.0F));
                }
            }
        }
        tracer.findClear(segments, Blockers::LevelAndProps, clear);
        for (std::size_t ray = 0; ray < arriving.size(); ++ray) {
            received[arriving[ray].first] += glm::vec4(arriving[ray].second * clear[ray], 0);
        }
    }
}

} // namespace corbel
