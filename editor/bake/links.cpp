#include "bake/links.h"

#include "core/hash.h"

#include <bitset>

namespace corbel {

glm::vec3 probeDirection(int ray) {
    const float y = 1 - (2 * static_cast<float>(ray) + 1) / probeRays;
    const glm::vec2 around = DiscPoint{spiralPoint(ray, probeRays, 0).turn, std::sqrt(1 - y * y)}.xy();
    return {around.x, y, around.y};
}

namespace {

class Linker {
public:
    Linker(const BakeContext& context, int cluster, const Atlas& atlas, int rays)
        : context_(context), cluster_(cluster) {
        links_.rays = rays;
        seen_[cluster] = true;
        links_.nodes.reserve(atlas.nodes);
        links_.targets.reserve(atlas.nodes * rays);
    }

    void addChart(const Chart& chart) {
        placeSites(chart, chart.nodes, context_.tracer, sites_);
        for (const CellPos node : CellRect{0, 0, chart.nodes.size.x, chart.nodes.size.y}) {
            if (context_.stopped()) {
                return;
            }
            const Site& site = sites_[node.z * chart.nodes.size.x + node.x];
            Links::Node& made = links_.nodes.emplace_back(
                gather(site, chart.normal, keyOf(chart, chart.nodes, node.x, node.z, context_.seed)));
            constexpr std::array<CellPos, 8> steps{
                {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};
            std::ranges::transform(steps, made.neighbours.begin(),
                                   [&](CellPos step) { return neighbour(chart, node, step, site); });
        }
    }

    void addBouncePoint(const BouncePoint& point) {
        Links::Node& made =
            links_.nodes.emplace_back(gather(point.site, point.site.normal, hashOf({context_.seed}, point.key)));
        made.neighbours.fill(noLink);
    }

    void addProbe(const glm::vec3& probe) {
        segments_.resize(probeRays);
        for (int ray = 0; ray < probeRays; ++ray) {
            segments_[ray] = {probe, probeDirection(ray) * endless};
        }
        context_.tracer.trace(segments_, Blockers::Level, hits_);
        for (int ray = 0; ray < probeRays; ++ray) {
            links_.probeTargets.push_back(linkTo(hits_[ray], segments_[ray]));
        }
    }

    Links finish() {
        for (int cluster = 0; cluster < std::ssize(seen_); ++cluster) {
            if (seen_[cluster]) {
                links_.sees.push_back(cluster);
            }
        }
        return std::move(links_);
    }

private:
    Link linkTo(const TraceHit& hit, const Segment& segment) {
        if (!hit.chart) {
            return noLink;
        }
        seen_[hit.cluster] = true;
        const Chart& chart = *hit.chart;
        if (hit.fromBehind) {
            return noLink;
        }
        if (chart.sky) {
            return skyLink;
        }
        const Vec2 uv = chart.uvOf(segment.from + segment.way * hit.along);
        return static_cast<Link>(hit.cluster) << nodeBits | chart.nodes.nearest(uv);
    }

    /// Where the prop has no bounce point, it is taken to be as bright as the node that sees it, so that it makes no
    /// black halo.
    Link linkToProp(const TraceHit& hit, const Segment& segment) {
        const std::optional<BouncePoints::Node> node = context_.bouncePoints.find(hit, segment);
        if (node) {
            seen_[node->cluster] = true;
        }
        if (hit.fromBehind) {
            return noLink;
        }
        if (node && node->index) {
            return static_cast<Link>(node->cluster) << nodeBits | *node->index;
        }
        return static_cast<Link>(cluster_) << nodeBits | static_cast<Link>(links_.nodes.size());
    }

    Link own(const Chart& chart, CellPos node) const {
        return static_cast<Link>(cluster_) << nodeBits | chart.nodes.index(node.x, node.z);
    }

    /// The rays are spread by the cosine, so each brings an equal share.
    /// `normal` is that of the flat face, and `key` turns the pattern.
    Links::Node gather(const Site& site, const glm::vec3& normal, std::uint64_t key) {
        const glm::mat2x3 across = planeAcross(site.normal);
        segments_.resize(links_.rays);
        for (int ray = 0; ray < links_.rays; ++ray) {
            const DiscPoint sample = spiralPoint(ray, links_.rays, key);
            const float rise = std::sqrt(std::max(1 - sample.radius * sample.radius, 1e-6F));
            segments_[ray] = {site.point, aboveFace(across * sample.xy() + site.normal * rise, normal) * endless};
        }
        context_.tracer.trace(segments_, Blockers::LevelAndProps, hits_);
        int sky = 0;
        int behind = 0;
        for (int ray = 0; ray < links_.rays; ++ray) {
            const TraceHit& hit = hits_[ray];
            const Link link = hit.prop != 0 ? linkToProp(hit, segments_[ray]) : linkTo(hit, segments_[ray]);
            sky += link == skyLink ? 1 : 0;
            behind += hit.fromBehind ? 1 : 0;
            if (link < skyLink) {
                links_.targets.push_back(link);
            }
        }
        return {.site = site,
                .end = links_.targets.size(),
                .sky = static_cast<float>(sky) / static_cast<float>(links_.rays),
                .buried = behind > links_.rays / 2};
    }

    /// Beyond the chart a neighbour is found as a foot would find it: forward, and then down.
    Link neighbour(const Chart& chart, CellPos node, CellPos step, const Site& site) {
        const Lattice& nodes = chart.nodes;
        if (const CellPos next = node + step; CellRect{0, 0, nodes.size.x, nodes.size.y}.contains(next)) {
            return own(chart, next);
        }
        const glm::vec3 stride((chart.pointAt(nodes.uvOf(step.x, step.z)) - chart.pointAt(nodes.uvOf(0, 0))) * 0.8);
        const glm::vec3 normal(chart.normal);
        const float rise = chart.curved ? 0.6F * glm::length(stride) : 0;
        Segment segment{site.point, stride + normal * rise};
        TraceHit hit = context_.tracer.trace(segment);
        if (!hit.chart) {
            segment = {segment.from + segment.way, -normal * (2 * rise + 0.01F)};
            hit = context_.tracer.trace(segment);
        }
        const bool smooth = hit.chart && glm::dot(hit.chart->normal, chart.normal) > (chart.curved ? 0.75 : 0.95);
        return smooth ? linkTo(hit, segment) : noLink;
    }

    const BakeContext& context_;
    int cluster_;
    Links links_;
    std::bitset<std::size_t{1} << (32 - nodeBits)> seen_;
    std::vector<Site> sites_;
    std::vector<Segment> segments_;
    std::vector<TraceHit> hits_;
};

} // namespace

Links findLinks(const BakeContext& context, int cluster, const Atlas& atlas, std::span<const BouncePoint> bouncePoints,
                std::span<const glm::vec3> probes, int rays) {
    Linker linker(context, cluster, atlas, rays);
    for (const Chart& chart : atlas.charts) {
        if (!chart.sky) {
            linker.addChart(chart);
        }
    }
    for (const BouncePoint& point : bouncePoints) {
        if (!context.stopped()) {
            linker.addBouncePoint(point);
        }
    }
    for (const glm::vec3& probe : probes) {
        linker.addProbe(probe);
    }
    return linker.finish();
}

} // namespace corbel
