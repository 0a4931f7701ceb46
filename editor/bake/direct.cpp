#include "bake/direct.h"
#include "bake/hot_spots.h"
#include "bake/shadow_rays.h"
#include <glm/gtc/packing.hpp>
#include <numeric>

namespace corbel {

namespace {

/// The steps of the most even two-dimensional sequence, as shares of 2^32.
constexpr std::uint32_t evenStepX = 0xC13FA9A9;
constexpr std::uint32_t evenStepY = 0x91E10DA5;

/// One source's shadow, while a cluster is being lit.
struct ShadowInHand {
    const Shadow* kept = nullptr;
    std::size_t nextRun = 0; ///< Of that.
    Shadow found;            ///< If none is kept.
};

/// Sums the direct light on one chart after another, light by light.
class ChartLighter {
public:
    ChartLighter(const BakeContext& context, int rays) : context_(context), rays_(rays), shadows_(context.tracer) {}

    void begin(const Chart& chart, int number) {
        number_ = number;
        chart_ = &chart;
        size_ = chart.texels.size;
        sites_.clear();
        bounds_ = {};
        for (const Vec3& point : chart.points) {
            bounds_.add(point);
        }
    }

    /// `cells` is all that the emitter can reach.
    template <typename Kind>
    void add(const Kind& whole, const CellRect& cells, ShadowInHand& shadow) {
        if (shadow.kept) {
            addAgain(whole, shadow);
            return;
        }
        const glm::vec2 low((cells.origin().point() - 0.5) * context_.cellSize);
        const glm::vec2 high((Vec2(cells.endX(), cells.endZ()) + 0.5) * context_.cellSize);
        const bool overlaps =
            bounds_.max.x >= low.x && bounds_.min.x <= high.x && bounds_.max.z >= low.y && bounds_.min.z <= high.y;
        const std::optional<Kind> emitter = overlaps ? whole.facing(*chart_) : std::nullopt;
        if (!emitter) {
            return;
        }
        placeTexels();
        lit_.clear();
        for (int index = 0; index < std::ssize(sites_); ++index) {
            const Site& site = sites_[index];
            if (site.point.x >= low.x && site.point.x <= high.x && site.point.z >= low.y && site.point.z <= high.y) {
                if (const glm::vec3 light = emitter->on(site.point, site.normal); light.x + light.y + light.z > 0) {
                    lit_.push_back({index, light});
                }
            }
        }
        if (emitter->shadows) {
            glance(*emitter);
            refine(*emitter);
        }
        for (const auto& [index, light] : lit_) {
            const glm::vec3 share = emitter->shadows ? seen_[index] : glm::vec3(1);
            take(*emitter, index, light * share);
            shadow.found.note(number_, index, share);
        }
    }

    void finish(DirectLight& result) const {
        if (sites_.empty()) {
            return;
        }
        for (const CellPos texel : CellRect{0, 0, size_.x, size_.y}) {
            const int site = texel.z * size_.x + texel.x;
            result.texels[chart_->texels.index(texel.x, texel.z)] = packLight(sums_[site]);
            result.directions[chart_->texels.index(texel.x, texel.z)] =
                glm::packSnorm4x8({directions_[site] / (brightness(sums_[site]) + 1e-9F), 0});
        }
        Lattice own = chart_->texels;
        own.start = 0;
        own.stride = size_.x;
        const Lattice& nodes = chart_->nodes;
        for (const CellPos node : CellRect{0, 0, nodes.size.x, nodes.size.y}) {
            const Vec2 low = glm::clamp(nodes.uvOf(node.x, node.z) - 0.5 / nodes.perMetre, chart_->low, chart_->high);
            const Vec2 high = glm::clamp(nodes.uvOf(node.x, node.z) + 0.5 / nodes.perMetre, chart_->low, chart_->high);
            const glm::ivec2 taps = glm::max(glm::ivec2((high - low) * own.perMetre / 2.0 + 0.99), 1);
            glm::vec3 sum;
            for (const CellPos tap : CellRect{0, 0, taps.x, taps.y}) {
                sum += own.blend(glm::mix(low, high, (tap.point() + 0.5) / Vec2(taps)),
                                 [&](int index) { return sums_[index]; });
            }
            result.nodes[nodes.index(node.x, node.z)] = sum / static_cast<float>(taps.x * taps.y);
        }
    }

private:
    enum State : std::uint8_t { Unlit, Glanced, Queued };

    void placeTexels() {
        if (sites_.empty()) {
            placeSites(*chart_, chart_->texels, context_.tracer, sites_);
            sums_.assign(sites_.size(), {});
            directions_.assign(sites_.size(), {});
        }
    }

    template <typename Kind>
    void take(const Kind& emitter, int index, const glm::vec3& arrived) {
        if (arrived != glm::vec3()) {
            sums_[index] += arrived;
            directions_[index] += emitter.towards(sites_[index].point) * brightness(arrived);
        }
    }

    template <typename Kind>
    void addAgain(const Kind& whole, ShadowInHand& shadow) {
        const std::vector<Shadow::Run>& runs = shadow.kept->runs;
        const auto isOnThisChart = [&] {
            return shadow.nextRun < runs.size() && runs[shadow.nextRun].chart == number_;
        };
        if (!isOnThisChart()) {
            return;
        }
        const Kind emitter = whole.facing(*chart_).value_or(whole);
        placeTexels();
        for (; isOnThisChart(); ++shadow.nextRun) {
            const Shadow::Run& run = runs[shadow.nextRun];
            for (int index = run.first; index < run.first + run.count; ++index) {
                take(emitter, index, emitter.on(sites_[index].point, sites_[index].normal) * run.share);
            }
        }
    }

    /// By more than the rounding in a sum of tints.
    static bool differ(const glm::vec3& a, const glm::vec3& b) { return brightness(glm::abs(a - b)) > 1e-5F; }

    /// One ray for each texel, to a point on the light's rim that is far from those of its neighbours.
    template <typename Kind>
    void glance(const Kind& emitter) {
        const glm::vec3 normal(chart_->normal);
        shadows_.segments.resize(lit_.size());
        for (std::size_t ray = 0; ray < lit_.size(); ++ray) {
            const int index = lit_[ray].first;
            const glm::uvec2 texel(chart_->texels.first + glm::ivec2(index % size_.x, index / size_.x));
            const DiscPoint rim{texel.x * evenStepX + texel.y * evenStepY, 1};
            shadows_.segments[ray] = {sites_[index].point,
                                      aboveFace(emitter.aimFrom(sites_[index].point)(rim), normal)};
        }
        const std::vector<glm::vec3>& clear = shadows_.send<Kind>(Blockers::LevelAndProps);
        states_.assign(sites_.size(), Unlit);
        seen_.resize(sites_.size());
        for (std::size_t ray = 0; ray < lit_.size(); ++ray) {
            states_[lit_[ray].first] = Glanced;
            seen_[lit_[ray].first] = clear[ray];
        }
    }

    void enqueue(int index) {
        if (states_[index] == Glanced) {
            states_[index] = Queued;
            queue_.push_back(index);
        }
    }

    /// Samples fully wherever two neighbours disagree, and goes on around each texel that this changes.
    template <typename Kind>
    void refine(const Kind& emitter) {
        for (const auto& [index, light] : lit_) {
            for (const int next : {(index + 1) % size_.x == 0 ? index : index + 1, index + size_.x}) {
                if (next < std::ssize(states_) && states_[next] != Unlit && differ(seen_[next], seen_[index])) {
                    enqueue(index);
                    enqueue(next);
                }
            }
        }
        while (!queue_.empty()) {
            const int index = queue_.back();
            const CellPos texel{index % size_.x, index / size_.x};
            queue_.pop_back();
            if (queue_.size() % 64 == 63 && context_.stopped()) {
                queue_.clear();
            }
            if (const glm::vec3 share = sample(emitter, texel); differ(share, seen_[index])) {
                seen_[index] = share;
                for (const CellPos next : CellRect::of(texel).grown(1).intersected({0, 0, size_.x, size_.y})) {
                    enqueue(next.z * size_.x + next.x);
                }
            }
        }
    }

    /// A texel's width along one axis. Zero on the chart's edge, where the texel must match the next chart's.
    glm::vec3 widthAt(int index, int step, bool onEdge) const {
        if (onEdge) {
            return {};
        }
        const glm::vec3 before = sites_[index].point - sites_[index - step].point;
        const glm::vec3 after = sites_[index + step].point - sites_[index].point;
        return glm::distance(before, after) < 3 * siteInset ? (before + after) / 2.0F : glm::vec3();
    }

    /// The share of the light that a texel sees, over its whole area.
    template <typename Kind>
    glm::vec3 sample(const Kind& emitter, CellPos texel) {
        const int index = texel.z * size_.x + texel.x;
        const Site& site = sites_[index];
        const glm::vec3 normal(chart_->normal);
        const glm::mat2x3 area(widthAt(index, 1, texel.x == 0 || texel.x == size_.x - 1),
                               widthAt(index, size_.x, texel.z == 0 || texel.z == size_.y - 1));
        const std::uint64_t key = keyOf(*chart_, chart_->texels, texel.x, texel.z, context_.seed);
        const auto aim = emitter.aimFrom(site.point);
        shadows_.segments.resize(rays_);
        for (int ray = 0; ray < rays_; ++ray) {
            const glm::uvec2 spot =
                glm::uvec2(evenStepX, evenStepY) * static_cast<unsigned>(ray) + static_cast<unsigned>(key >> 16);
            const glm::vec3 shift = area * (glm::vec2(spot) / 4294967296.0F - 0.5F);
            shadows_.segments[ray] = {site.point + shift, aboveFace(aim(spiralPoint(ray, rays_, key)), normal) - shift};
        }
        const std::vector<glm::vec3>& clear = shadows_.send<Kind>(Blockers::LevelAndProps);
        glm::vec3 seen;
        float total = 0;
        for (int ray = 0; ray < rays_; ++ray) {
            float weight = 1;
            if constexpr (std::is_same_v<Kind, GlowEmitter>) {
                weight = emitter.weightOf(shadows_.segments[ray].way, site.normal);
            }
            seen += clear[ray] * weight;
            total += weight;
        }
        return seen / total;
    }

    const BakeContext& context_;
    int rays_;
    ShadowRays shadows_;
    // The chart in hand.
    const Chart* chart_ = nullptr;
    int number_ = 0;
    glm::ivec2 size_;
    Box bounds_;
    std::vector<Site> sites_; ///< Placed when the first light needs them.
    std::vector<glm::vec3> sums_;
    std::vector<glm::vec3> directions_;
    // The light in hand.
    std::vector<std::pair<int, glm::vec3>> lit_;
    std::vector<State> states_;
    std::vector<glm::vec3> seen_;
    std::vector<int> queue_;
};

/// Props are left out, or one would stand in its own shadow.
template <typename Kind>
void lightProbes(const Kind& emitter, std::span<const glm::vec3> probes, ShadowRays& shadows, ShadowInHand& shadow,
                 std::vector<ProbeLight>& cubes) {
    constexpr int rays = 8;
    for (std::size_t probe = 0; probe < probes.size(); ++probe) {
        if (shadow.kept && shadow.kept->probes[probe] == glm::vec3()) {
            continue;
        }
        ProbeLight cube;
        for (int face = 0; face < std::ssize(cube); ++face) {
            cube[face] = emitter.on(probes[probe], probeNormal(face));
        }
        glm::vec3 share(cube == ProbeLight{} ? 0 : 1);
        if (shadow.kept) {
            share = shadow.kept->probes[probe];
        } else if (emitter.shadows && cube != ProbeLight{}) {
            const auto aim = emitter.aimFrom(probes[probe]);
            shadows.segments.resize(rays);
            for (int ray = 0; ray < rays; ++ray) {
                shadows.segments[ray] = {probes[probe], aim(spiralPoint(ray, rays, std::uint64_t{1} << 63))};
            }
            share = shadows.meanShare<Kind>(Blockers::Level);
        }
        if (!shadow.kept) {
            shadow.found.probes.push_back(share);
        }
        for (int face = 0; face < std::ssize(cube); ++face) {
            cubes[probe][face] += cube[face] * share;
        }
    }
}

} // namespace

DirectAt lightSite(const BakeContext& context, const Site& site, std::span<const Emitter* const> emitters,
                   const std::optional<SunEmitter>& sun, std::uint64_t key) {
    DirectAt sum;
    ShadowRays shadows(context.tracer);
    const auto shareSeen = [&]<typename Kind>(const Kind& emitter, int rays) {
        const auto aim = emitter.aimFrom(site.point);
        shadows.segments.resize(rays);
        for (int ray = 0; ray < rays; ++ray) {
            shadows.segments[ray] = {site.point, aboveFace(aim(spiralPoint(ray, rays, key)), site.normal)};
        }
        return shadows.meanShare<Kind>(Blockers::LevelAndProps);
    };
    const auto add = [&](const auto& emitter) {
        constexpr int firstRays = 8;
        constexpr int penumbraRays = 32;
        const glm::vec3 light = emitter.on(site.point, site.normal);
        if (light == glm::vec3()) {
            return;
        }
        glm::vec3 share = emitter.shadows ? shareSeen(emitter, firstRays) : glm::vec3(1);
        if (share != glm::vec3() && share != glm::vec3(1)) {
            share = shareSeen(emitter, penumbraRays);
        }
        sum.light += light * share;
        sum.towards += emitter.towards(site.point) * brightness(light * share);
    };
    for (const Emitter* emitter : emitters) {
        std::visit(add, *emitter);
    }
    if (sun) {
        add(*sun);
    }
    return sum;
}

DirectLight lightDirectly(const BakeContext& context, const Atlas& atlas, std::span<const glm::vec3> probes,
                          const std::vector<Reach>& sources, const std::optional<SunEmitter>& sun, int rays,
                          const KeptShadows& kept) {
    std::vector<ShadowKey> keys;
    std::ranges::transform(sources, std::back_inserter(keys), &Reach::shadowKey);
    if (sun) {
        keys.push_back(sunShadowKey);
    }
    std::vector<ShadowInHand> inHand(keys.size());
    for (std::size_t index = 0; index < keys.size(); ++index) {
        inHand[index].kept = kept.contains(keys[index]) ? &kept.at(keys[index]) : nullptr;
    }
    const auto forEachEmitter = [&](const auto& visit) {
        for (std::size_t index = 0; index < sources.size() && (inHand[index].kept || !context.stopped()); ++index) {
            std::visit([&](const auto& emitter) { visit(emitter, sources[index].cells, inHand[index]); },
                       *sources[index].emitter);
        }
        if (sun && !context.stopped()) {
            visit(*sun, CellRect{0, 0, gridLimit, gridLimit}, inHand.back());
        }
    };
    DirectLight result{.texels = std::vector<std::uint32_t>(atlas.pageTexels()),
                       .nodes = std::vector<glm::vec3>(atlas.nodes),
                       .probes = std::vector<ProbeLight>(probes.size()),
                       .glowOnProbes = std::vector<ProbeLight>(probes.size()),
                       .directions = std::vector<std::uint32_t>(atlas.pageTexels())};
    ChartLighter lighter(context, rays);
    for (const Chart& chart : atlas.charts) {
        if (!chart.sky) {
            lighter.begin(chart, static_cast<int>(&chart - atlas.charts.data()));
            forEachEmitter([&](const auto& emitter, const CellRect& cells, ShadowInHand& shadow) {
                lighter.add(emitter, cells, shadow);
            });
            lighter.finish(result);
        }
    }
    ShadowRays shadows(context.tracer);
    forEachEmitter([&]<typename Kind>(const Kind& emitter, const CellRect&, ShadowInHand& shadow) {
        lightProbes(emitter, probes, shadows, shadow,
                    std::is_same_v<Kind, GlowEmitter> ? result.glowOnProbes : result.probes);
    });
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (!inHand[index].kept) {
            inHand[index].found.runs.shrink_to_fit();
            result.found[keys[index]] = std::move(inHand[index].found);
        }
    }
    return result;
}

} // namespace corbel
