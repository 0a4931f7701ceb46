#include "bake/surface_bake.h"

#include "bake/bake_size.h"
#include "bake/surface_sites.h"
#include "core/parallel.h"

#include <unordered_map>

namespace corbel {
namespace {

constexpr double texelsToANode = 3;

/// The bounced light and the sky's that a site receives. Nothing inside something.
std::optional<glm::vec3> gathered(const BakeContext& context, const Illumination& illumination, const Site& site,
                                  std::uint64_t key) {
    const int rays = gatherRays(illumination.settings);
    const glm::mat2x3 across = planeAcross(site.normal);
    std::vector<Segment> segments;
    for (int ray = 0; ray < rays; ++ray) {
        const DiscPoint sample = spiralPoint(ray, rays, key);
        const float rise = std::sqrt(std::max(1 - sample.radius * sample.radius, 1e-6F));
        segments.push_back({site.point, (across * sample.xy() + site.normal * rise) * endless});
    }
    std::vector<TraceHit> hits;
    context.tracer.trace(segments, Blockers::LevelAndProps, hits);
    if (std::ranges::count_if(hits, [](const TraceHit& hit) { return hit.fromBehind || hit.along >= 1; }) > rays / 2) {
        return std::nullopt;
    }

    glm::vec3 sum;
    const auto addNode = [&](int cluster, int node) {
        for (const NodeLight& bounce : illumination.clusters[cluster].sent) {
            sum += glm::vec3(bounce[node]);
        }
    };
    for (int ray = 0; ray < rays; ++ray) {
        const TraceHit& hit = hits[ray];
        const glm::vec3 way = segments[ray].way * hit.along;
        if (hit.fromBehind) {
            continue;
        }
        if (hit.prop != 0) {
            if (const auto node = context.bouncePoints.find(hit, segments[ray]); node && node->index) {
                addNode(node->cluster, *node->index);
            }
        } else if (hit.chart && hit.chart->sky) {
            const glm::vec3 tint =
                context.tracer.hasGlass() ? context.tracer.tintAlong({site.point, way}) : glm::vec3(1);
            sum += illumination.sky[skyZoneOf(way)] * tint;
        } else if (hit.chart) {
            addNode(hit.cluster, hit.chart->nodes.nearest(hit.chart->uvOf(site.point + way)));
        }
    }
    return sum / static_cast<float>(rays);
}

/// Bounced light changes slowly, so it is gathered only at a node for each small cube of space and each way that the
/// surface faces there. A texel takes the mean of the nodes around it that face as it does, in whatever chart.
class SurfaceNodes {
public:
    explicit SurfaceNodes(const SurfaceSites& sites) : spacing_(static_cast<float>(sites.spacing * texelsToANode)) {
        std::map<std::uint64_t, std::vector<Site>> groups;
        for (const std::optional<Site>& site : sites.texels) {
            if (site) {
                const glm::ivec3 facing(glm::round(site->normal * 3.6F));
                groups[hashOf({facing.x, facing.y, facing.z}, keyOf(cubeOf(*site)))].push_back(*site);
            }
        }
        for (const auto& [key, members] : groups) {
            glm::vec3 middle;
            for (const Site& site : members) {
                middle += (site.point + site.normal * spacing_) / static_cast<float>(members.size());
            }
            const Site nearest = std::ranges::min(members, {}, [&](const Site& site) {
                return glm::distance(site.point + site.normal * spacing_, middle);
            });
            byCube_[keyOf(cubeOf(nearest))].push_back(nodes_.size());
            nodes_.push_back({nearest, key});
        }
    }

    void gather(const BakeContext& context, const Illumination& illumination, int threads) {
        inParallel(static_cast<int>(nodes_.size()), threads, [&](int index) {
            if (Node& node = nodes_[index]; !context.stopped()) {
                node.light = gathered(context, illumination, node.site, hashOf({context.seed}, node.key));
            }
        });
    }

    glm::vec3 at(const Site& site) const {
        constexpr float leastLikeness = 0.93F; // Nodes that are turned farther count only where there are no others.
        constexpr float reach = 1.6F;          // In spacings.
        glm::vec3 sum;
        float total = 1e-24F;
        for (int step = 0; step < 27; ++step) {
            const auto found = byCube_.find(keyOf(cubeOf(site) + glm::ivec3(step % 3, step / 3 % 3, step / 9) - 1));
            if (found == byCube_.end()) {
                continue;
            }
            for (const std::size_t index : found->second) {
                const Node& node = nodes_[index];
                const float facing = glm::dot(node.site.normal, site.normal);
                if (facing <= 0 || !node.light) {
                    continue;
                }
                const float likeness = std::max(facing - leastLikeness, 1e-4F * facing);
                const glm::vec3 way = (node.site.point - site.point) / (spacing_ * reach);
                const float offPlane = 3 * glm::dot(way, site.normal);
                const float nearness = std::max(1 - glm::dot(way, way) - offPlane * offPlane, 0.01F);
                const float weight = nearness * nearness * likeness * likeness;
                sum += *node.light * weight;
                total += weight;
            }
        }
        return sum / total;
    }

private:
    struct Node {
        Site site;
        std::uint64_t key = 0;
        std::optional<glm::vec3> light;
    };

    static std::uint64_t keyOf(const glm::ivec3& cube) { return hashOf({cube.x, cube.y, cube.z}); }
    glm::ivec3 cubeOf(const Site& site) const { return glm::floor(site.point / spacing_); }

    float spacing_;
    std::vector<Node> nodes_;
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> byCube_;
};

std::vector<const Emitter*> emittersOver(const Sources& sources, const std::vector<int>& clusters) {
    std::vector<const Emitter*> emitters;
    for (const int cluster : clusters) {
        for (const Reach& source : sources.at(cluster)) {
            if (std::ranges::count(emitters, source.emitter) == 0) {
                emitters.push_back(source.emitter);
            }
        }
    }
    return emitters;
}

} // namespace

ClusterResults resultsOf(const AllClusters& all, const std::vector<int>& clusters) {
    ClusterResults results;
    std::ranges::transform(clusters, std::back_inserter(results), [&](int index) { return all[index].result; });
    return results;
}

BakedSurface bakeSurface(const BakeContext& context, const Illumination& illumination, const SurfaceBake& bake,
                         int threads) {
    const SurfaceSites sites = sitesOf(bake.surface, illumination.settings.density);
    SurfaceNodes nodes(sites);
    nodes.gather(context, illumination, threads);
    const std::vector<const Emitter*> emitters = emittersOver(illumination.sources, bake.clusters);

    LightPage page{std::vector<std::uint32_t>(sites.texels.size()), sites.width,
                   std::vector<std::uint32_t>(sites.texels.size(), packDirection({}, {}))};
    inParallel(page.height(), threads, [&](int y) {
        for (int x = 0; x < page.width && !context.stopped(); ++x) {
            const int texel = y * page.width + x;
            if (const std::optional<Site>& site = sites.texels[texel]) {
                const DirectAt direct =
                    lightSite(context, *site, emitters, illumination.sun, hashOf({x, y}, context.seed));
                const glm::vec3 light = direct.light + nodes.at(*site);
                page.texels[texel] = packLight(light);
                page.directions[texel] = packDirection(direct.towards / (brightness(light) + 1e-9F), site->normal);
            }
        }
    });
    return {bake.shape, std::move(page)};
}

} // namespace corbel
