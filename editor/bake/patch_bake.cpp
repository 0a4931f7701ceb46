#include "bake/patch_bake.h"

#include "bake/bake_scene.h"
#include "core/parallel.h"

namespace corbel {

namespace {

constexpr int longestPatchRow = 256;
constexpr int texelsToANode = 3;

/// The triangles, which are what rays meet.
class PatchSurface {
public:
    explicit PatchSurface(const Patch& patch) : patch_(patch), grid_(patch.grid()), segments_(patch.segments()) {}

    /// `share` is of its length each way. `side` is 1 for the front and -1 for the back.
    Site siteAt(const Vec2& share, double side) const {
        const Vec2 inside = glm::clamp(share, 0.004, 0.996);
        const Vec2 at(patch_.rulers[0].parameterAt(inside.x * patch_.rulers[0].length()),
                      patch_.rulers[1].parameterAt(inside.y * patch_.rulers[1].length()));
        const glm::ivec2 quad = glm::min(glm::ivec2(at * Vec2(segments_)), segments_ - 1);
        const Vec2 local = at * Vec2(segments_) - Vec2(quad);
        const auto corner = [&](int x, int y) { return grid_[(quad.y + y) * (segments_.x + 1) + quad.x + x]; };
        const Vec3 tip = local.x > local.y ? corner(1, 0) : corner(0, 1);
        const Vec3 point = corner(0, 0) + (tip - corner(0, 0)) * std::max(local.x, local.y) +
                           (corner(1, 1) - tip) * std::min(local.x, local.y);
        const Vec3 normal = normalAt(patch_.net, at.x, at.y) * side;
        return {point + normal * 0.015, normal};
    }

private:
    const Patch& patch_;
    std::vector<Vec3> grid_;
    glm::ivec2 segments_;
};

glm::vec3 gathered(const BakeContext& context, const BakeScene& scene, const Site& site, std::uint64_t key) {
    const int rays = gatherRays(scene.input().settings);
    const glm::mat2x3 across = planeAcross(site.normal);
    std::vector<Segment> segments;
    for (int ray = 0; ray < rays; ++ray) {
        const DiscPoint sample = spiralPoint(ray, rays, key);
        segments.push_back({site.point, (across * sample.xy() +
                                         site.normal * std::sqrt(std::max(1 - sample.radius * sample.radius, 1e-6F))) *
                                            endless});
    }
    std::vector<TraceHit> hits;
    context.tracer.trace(segments, Blockers::LevelAndProps, hits);
    glm::vec3 sum;
    const auto addNode = [&](int cluster, int node) {
        for (const NodeLight& bounce : scene.clusters[cluster].sent) {
            sum += glm::vec3(bounce[node]);
        }
    };
    for (int ray = 0; ray < rays; ++ray) {
        const TraceHit& hit = hits[ray];
        if (hit.fromBehind) {
            continue;
        }
        if (hit.prop != 0) {
            if (const auto node = context.bouncePoints.find(hit, segments[ray]); node && node->index) {
                addNode(node->cluster, *node->index);
            }
        } else if (hit.chart && hit.chart->sky) {
            sum += scene.input().world.settings().sky;
        } else if (hit.chart) {
            addNode(hit.cluster, hit.chart->nodes.nearest(hit.chart->uvOf(site.point + segments[ray].way * hit.along)));
        }
    }
    return sum / static_cast<float>(rays);
}

/// Bounced light and the sky's, at every few texels and smoothed.
std::vector<glm::vec3> indirectOn(const BakeContext& context, const BakeScene& scene, const PatchSurface& surface,
                                  const Lattice& nodes, double side, int threads) {
    std::vector<glm::vec3> rough(nodes.count());
    inParallel(nodes.size.y, threads, [&](int y) {
        for (int x = 0; x < nodes.size.x && !context.stopped(); ++x) {
            rough[nodes.index(x, y)] =
                gathered(context, scene, surface.siteAt(nodes.uvOf(x, y), side), hashOf({x, y}, context.seed));
        }
    });
    std::vector<glm::vec3> smooth;
    for (const CellPos node : CellRect{0, 0, nodes.size.x, nodes.size.y}) {
        glm::vec3& sum = smooth.emplace_back();
        for (const CellPos corner : cornerSteps) {
            sum += nodes.blend((node.point() + corner.point() - 0.5) / nodes.perMetre, [&](int index) {
                return rough[index];
            }) / 4.0F;
        }
    }
    return smooth;
}

} // namespace

std::vector<std::shared_ptr<const BakedCluster>> PatchBake::resultsAround(const AllClusters& all) const {
    std::vector<std::shared_ptr<const BakedCluster>> results;
    std::ranges::transform(clusters, std::back_inserter(results), [&](int index) { return all[index].result; });
    return results;
}

BakedPatch bakePatch(const BakeContext& context, const BakeScene& scene, const PatchBake& bake, int threads) {
    const PatchSurface surface(*bake.patch);
    const Vec2 lengths(bake.patch->rulers[0].length(), bake.patch->rulers[1].length());
    const glm::ivec2 size(glm::clamp(lengths * scene.input().settings.density + 2.0, 13.0, double{longestPatchRow}));
    const glm::ivec2 nodeCount = size / texelsToANode + 2;
    const Lattice nodes{.perMetre = Vec2(nodeCount - 1), .size = nodeCount, .stride = nodeCount.x};
    std::vector<const Emitter*> emitters;
    for (const int cluster : bake.clusters) {
        for (const Reach& source : scene.sources().at(cluster)) {
            if (std::ranges::count(emitters, source.emitter) == 0) {
                emitters.push_back(source.emitter);
            }
        }
    }

    const std::size_t texels = std::size_t{2} * size.x * size.y;
    BakedPatch made{bake.shape, {std::vector<std::uint32_t>(texels), size.x, std::vector<std::uint32_t>(texels)}};
    for (const int back : {0, 1}) {
        const double side = back == 0 ? 1 : -1;
        const std::vector<glm::vec3> indirect = indirectOn(context, scene, surface, nodes, side, threads);
        inParallel(size.y, threads, [&](int y) {
            for (int x = 0; x < size.x && !context.stopped(); ++x) {
                const Vec2 share = Vec2(x, y) / Vec2(size - 1);
                const Site site = surface.siteAt(share, side);
                const DirectAt direct = lightSite(context, site, emitters, scene.sun(), hashOf({x, y}, context.seed));
                const glm::vec3 light = direct.light + nodes.blend(share, [&](int index) { return indirect[index]; });
                const int texel = (back * size.y + y) * size.x + x;
                made.page.texels[texel] = packLight(light);
                made.page.directions[texel] = packDirection(direct.towards / (brightness(light) + 1e-9F), site.normal);
            }
        });
    }
    return made;
}

} // namespace corbel
