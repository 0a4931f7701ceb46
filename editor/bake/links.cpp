#include "bake/links.h"

#include "core/hash.h"
#include "core/inline_list.h"
#include "geometry/inner_polygon.h"

#include <bitset>
#include <numeric>
#include <unordered_map>

namespace corbel {

glm::vec3 probeDirection(int ray) {
    const float y = 1 - (2 * static_cast<float>(ray) + 1) / probeRays;
    const glm::vec2 around = DiscPoint{spiralPoint(ray, probeRays, 0).turn, std::sqrt(1 - y * y)}.xy();
    return {around.x, y, around.y};
}

glm::vec4 Links::skylightOn(std::size_t node, const SkyZones& sky) const {
    if (nodes[node].sky < 0) {
        return {};
    }
    const SkyView& view = skyViews[nodes[node].sky];
    glm::vec3 light;
    float share = 0;
    for (int zone = 0; zone < skyZoneCount; ++zone) {
        const float shareOfZone = static_cast<float>(view.rays[zone]) / static_cast<float>(rays);
        light += sky[zone] * view.tint * shareOfZone;
        share += shareOfZone;
    }
    return {light, brightness(light) * std::sqrt(std::max(1 - share, 0.0F) / (share * static_cast<float>(rays)))};
}

namespace {

class Linker {
public:
    Linker(const BakeContext& context, int cluster) : context_(context), cluster_(cluster) { seen_[cluster] = true; }

    /// After the probes, and before the nodes. It goes by the probes' rays, since a choice by the nodes' own would
    /// favour those that happened to miss the sky.
    void chooseRays(const Atlas& atlas, int most) {
        constexpr int fewest = 64;
        const bool isEnclosed = !links_.probeTargets.empty() && std::ranges::count(links_.probeTargets, skyLink) == 0;
        links_.rays = isEnclosed ? std::max(most / 16 * 8, std::min(most, fewest)) : most;
        links_.nodes.reserve(atlas.nodes);
        links_.targets.reserve(atlas.nodes * links_.rays);
    }

    void addChart(const Chart& chart) {
        placeSites(chart, chart.nodes, context_.tracer, sites_);
        for (const CellPos node : CellRect{0, 0, chart.nodes.size.x, chart.nodes.size.y}) {
            if (context_.stopped()) {
                return;
            }
            const Site& site = sites_[node.z * chart.nodes.size.x + node.x];
            std::optional<Links::Node> made = twinAt(site);
            if (!made) {
                made = gather(site, chart.normal, keyOf(chart, chart.nodes, node.x, node.z, context_.seed));
            }
            made->neighbours = neighboursOf(chart, node, site);
            links_.nodes.push_back(*made);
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
    /// Charts in one plane each have nodes along their border, and masonry has many small ones. Only the first node at
    /// a place casts rays.
    std::optional<Links::Node> twinAt(const Site& site) {
        const glm::ivec3 place(glm::round(site.point * 11.0F + 0.25F)); // Lattice points lie well within its steps.
        const glm::ivec3 facing(glm::round(site.normal * 3.0F));
        const std::uint64_t key = hashOf({place.x, place.y, place.z, facing.x, facing.y, facing.z});
        const auto [entry, isNew] = nodesByPlace_.try_emplace(key, static_cast<int>(links_.nodes.size()));
        if (isNew) {
            return std::nullopt;
        }
        const Links::Node& other = links_.nodes[entry->second];
        const glm::vec3 way = other.site.point - site.point;
        if (glm::length(way) > 3 * siteInset || glm::dot(other.site.normal, site.normal) < 0.9999 ||
            (way != glm::vec3() && context_.tracer.trace({site.point, way}).chart)) {
            return std::nullopt;
        }
        return Links::Node{site, links_.targets.size(), other.sky, other.buried, entry->second};
    }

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

    /// Of the rays in hand. Returns its place, or -1 if none left by the sky.
    int noteSkyView() {
        SkyView view;
        toSky_.clear();
        for (std::size_t ray = 0; ray < hits_.size(); ++ray) {
            const Segment& segment = segments_[ray];
            if (const TraceHit& hit = hits_[ray]; hit.chart && hit.chart->sky && !hit.fromBehind) {
                ++view.rays[skyZoneOf(segment.way)];
                toSky_.push_back({segment.from, segment.way * hit.along});
            }
        }
        if (toSky_.empty()) {
            return -1;
        }
        tints_.assign(toSky_.size(), glm::vec3(1));
        context_.tracer.tint(toSky_, tints_);
        view.tint = std::reduce(tints_.begin(), tints_.end()) / static_cast<float>(tints_.size());
        links_.skyViews.push_back(view);
        return static_cast<int>(links_.skyViews.size()) - 1;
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
        int behind = 0;
        for (int ray = 0; ray < links_.rays; ++ray) {
            const TraceHit& hit = hits_[ray];
            const Link link = hit.prop != 0 ? linkToProp(hit, segments_[ray]) : linkTo(hit, segments_[ray]);

            behind += hit.fromBehind ? 1 : 0;
            if (link < skyLink) {
                links_.targets.push_back(link);
            }
        }
        return {.site = site,
                .end = links_.targets.size(),
                .sky = noteSkyView(),
                .buried = behind > links_.rays / 2,
                .luck = static_cast<std::uint32_t>(key >> 16)};
    }

    /// Beyond the chart each is found as a foot would find it: forward, and then down.
    std::array<Link, 8> neighboursOf(const Chart& chart, CellPos node, const Site& site) {
        constexpr std::array<CellPos, 8> steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};
        const Lattice& nodes = chart.nodes;
        const glm::vec3 normal(chart.normal);
        std::array<Link, 8> found{};
        InlineList<Link*, 8> sought;
        segments_.clear();
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const CellPos step = steps[index];
            if (const CellPos next = node + step; CellRect{0, 0, nodes.size.x, nodes.size.y}.contains(next)) {
                found[index] = own(chart, next);
                continue;
            }
            const glm::vec3 stride((chart.pointAt(nodes.uvOf(step.x, step.z)) - chart.pointAt(nodes.uvOf(0, 0))) * 0.8);
            segments_.push_back({site.point, stride + normal * (chart.curved ? 0.6F * glm::length(stride) : 0)});
            sought.append(&found[index]);
        }
        context_.tracer.trace(segments_, Blockers::Level, hits_);
        for (std::size_t ray = 0; ray < segments_.size(); ++ray) {
            Segment& segment = segments_[ray];
            if (!hits_[ray].chart) {
                segment = {segment.from + segment.way, -normal * (2 * glm::dot(segment.way, normal) + 0.01F)};
            }
        }
        context_.tracer.trace(segments_, Blockers::Level, hits_);
        for (int ray = 0; ray < sought.size(); ++ray) {
            const TraceHit& hit = hits_[ray];
            const bool smooth = hit.chart && glm::dot(hit.chart->normal, chart.normal) > (chart.curved ? 0.75 : 0.95);
            *sought[ray] = smooth ? linkTo(hit, segments_[ray]) : noLink;
        }
        return found;
    }

    const BakeContext& context_;
    int cluster_;
    Links links_;
    std::bitset<std::size_t{1} << (32 - nodeBits)> seen_;
    std::unordered_map<std::uint64_t, int> nodesByPlace_;
    std::vector<Site> sites_;
    std::vector<Segment> segments_;
    std::vector<TraceHit> hits_;
    std::vector<Segment> toSky_;
    std::vector<glm::vec3> tints_;
};

} // namespace

Links findLinks(const BakeContext& context, int cluster, const Atlas& atlas, std::span<const BouncePoint> bouncePoints,
                std::span<const glm::vec3> probes, int rays) {
    Linker linker(context, cluster);
    for (const glm::vec3& probe : probes) {
        linker.addProbe(probe);
    }
    linker.chooseRays(atlas, rays);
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
    return linker.finish();
}

} // namespace corbel
