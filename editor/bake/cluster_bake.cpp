#include "bake/cluster_bake.h"

#include "bake/page_light.h"
#include "core/vectorised.h"

namespace corbel {

namespace {

constexpr Link nodeMask = (1U << nodeBits) - 1;

/// Finds the values that links point at, in one array of each cluster that is seen.
class LinkedValues {
public:
    template <typename Pick>
    LinkedValues(const AllClusters& all, const Links& links, Pick pick)
        : arrays_(links.sees.empty() ? 0 : links.sees.back() + 1) {
        for (const int cluster : links.sees) {
            arrays_[cluster] = all[cluster].mesh ? pick(all[cluster]).data() : nullptr;
        }
    }

    const glm::vec4& operator[](Link link) const { return arrays_[link >> nodeBits][link & nodeMask]; }

private:
    std::vector<const glm::vec4*> arrays_;
};

/// The mean over each node's rays, with its standard error.
void gatherBounce(const Links& links, const LinkedValues& sent, NodeLight& received) {
    const float share = 1 / static_cast<float>(links.rays);
    std::size_t target = 0;
    for (std::size_t node = 0; node < links.nodes.size(); ++node) {
        glm::vec4 sum;
        for (const std::size_t end = links.nodes[node].end; target < end; ++target) {
            sum += sent[links.targets[target]];
        }
        const glm::vec3 mean = sum * share;
        received[node] = {mean, std::sqrt(std::max(sum.w * share - toSend(mean).w, 0.0F) * share)};
    }
}

/// Neighbours count in opposite pairs, which leaves a steady gradient as it is. A pair that differs from the middle by
/// more than noise explains lies across an edge of the light, and is left out.
glm::vec3 filterNode(const Links::Node& node, const glm::vec4& own, const LinkedValues& indirect) {
    const auto usable = [&](Link link) { return link < skyLink && indirect[link].w >= 0; };
    glm::vec3 sum = node.buried ? glm::vec3() : glm::vec3(own);
    float total = node.buried ? 1e-9F : 1;
    for (std::size_t pair = 0; pair < node.neighbours.size(); pair += 2) {
        const Link a = node.neighbours[pair];
        const Link b = node.neighbours[pair + 1];
        if (node.buried) {
            for (const Link link : {a, b}) {
                if (usable(link)) {
                    sum += glm::vec3(indirect[link]);
                    total += 1;
                }
            }
        } else if (usable(a) && usable(b)) {
            const glm::vec4 mean = (indirect[a] + indirect[b]) / 2.0F;
            const float bend = brightness(glm::abs(glm::vec3(mean - own))) / (std::max(mean.w, own.w) * 1.5F + 1e-9F);
            const float weight = (pair < 4 ? 1.7F : 1.3F) / (1 + std::min(bend * bend * bend * bend, 1e9F));
            sum += glm::vec3(mean) * weight;
            total += weight;
        }
    }
    return sum / total;
}

/// For each of a probe's rays, how much it counts for each normal. The rest of a row only fills the vector units.
using ProbeWeights = std::array<std::array<float, 16>, probeRays>;

const ProbeWeights& probeWeights() {
    static const ProbeWeights all = [] {
        ProbeWeights weights{};
        for (int ray = 0; ray < probeRays; ++ray) {
            for (int face = 0; face < std::ssize(ProbeLight()); ++face) {
                weights[ray][face] = std::max(glm::dot(probeDirection(ray), probeNormal(face)), 0.0F) * 4 / probeRays;
            }
        }
        return weights;
    }();
    return all;
}

CORBEL_VECTORISED ProbeLight probeLightOf(std::span<const glm::vec3> arriving) {
    const ProbeWeights& weights = probeWeights();
    std::array<ProbeWeights::value_type, 3> sums{};
    for (int ray = 0; ray < probeRays; ++ray) {
        const glm::vec3& light = arriving[ray];
        for (std::size_t face = 0; face < sums[0].size(); ++face) {
            sums[0][face] += weights[ray][face] * light.r;
            sums[1][face] += weights[ray][face] * light.g;
            sums[2][face] += weights[ray][face] * light.b;
        }
    }
    ProbeLight light;
    for (std::size_t face = 0; face < light.size(); ++face) {
        light[face] = {sums[0][face], sums[1][face], sums[2][face]};
    }
    return light;
}

} // namespace

void ClusterBake::layOut(std::shared_ptr<const ClusterMesh> newMesh) {
    if (mesh) {
        setBouncePoints({});
    }
    const std::shared_ptr<const ClusterMesh> old = std::exchange(mesh, std::move(newMesh));
    const auto carry = [&]<typename T>(std::vector<T>& values) {
        const T mean =
            std::reduce(values.begin(), values.end()) / static_cast<float>(std::max<std::size_t>(values.size(), 1));
        std::vector<T> carried(atlas().nodes, mean);
        if (old) {
            carryOver(*old->atlas, values, atlas(), carried, &Chart::nodes, [](const Chart&) {});
        }
        values = std::move(carried);
    };
    std::ranges::for_each(sent, carry);
    carry(indirect);
    if (!filtered.empty()) {
        carry(filtered);
    }
    links = {};
    shadows.clear();
    probeIndirect.clear();
    splitFirstBounce();
}

void ClusterBake::setBounces(int count) {
    if (count != bounces()) {
        sent.resize(count, NodeLight(nodeCount()));
        splitFirstBounce();
    }
}

void ClusterBake::setBouncePoints(std::vector<BouncePoint> points) {
    if (points.empty() && bouncePoints.empty()) {
        return;
    }
    bouncePoints = std::move(points);
    const auto refit = [this](auto& values) {
        values.resize(atlas().nodes);
        values.resize(nodeCount());
    };
    std::ranges::for_each(sent, refit);
    refit(indirect);
    if (!filtered.empty()) {
        refit(filtered);
    }
    splitFirstBounce();
}

DirectLight ClusterBake::directLight(const BakeContext& context, const std::vector<Reach>& sources,
                                     const std::optional<SunEmitter>& sun, int rays) const {
    DirectLight light = lightDirectly(context, atlas(), probes, sources, sun, rays, shadows);
    std::vector<const Emitter*> emitters;
    for (const BouncePoint& point : bouncePoints) {
        if (context.stopped()) {
            break;
        }
        emitters.clear();
        for (const Reach& source : sources) {
            if (source.cells.contains(cellHolding(ground(point.site.point) / context.cellSize))) {
                emitters.push_back(source.emitter);
            }
        }
        light.nodes.push_back(lightSite(context, point.site, emitters, sun, hashOf({context.seed}, point.key)).light);
    }
    return light;
}

void ClusterBake::keepShadows(const std::vector<Reach>& sources) {
    KeptShadows current = std::exchange(direct.found, {});
    for (const Reach& source : sources) {
        current.insert(shadows.extract(source.shadowKey));
    }
    current.insert(shadows.extract(sunShadowKey));
    shadows = std::move(current);
}

void ClusterBake::splitFirstBounce() {
    hot = sent.empty() ? HotSpots() : findHotSpots(atlas(), sent[0]);
}

void ClusterBake::receive(const AllClusters& all, const Tracer& tracer, const SkyZones& sky) {
    received.resize(bounces() + 1);
    NodeLight& light = received[step];
    light.resize(nodeCount());
    if (step == 0) {
        for (std::size_t node = 0; node < light.size(); ++node) {
            light[node] = links.skylightOn(node, sky) + glm::vec4(direct.nodes[node], 0);
        }
        return;
    }

    const auto sentBy = [&](const ClusterBake& other) -> const NodeLight& {
        return step == 1 ? other.hot.rest : other.sent[step - 1];
    };
    gatherBounce(links, {all, links, sentBy}, light);
    if (step == 1) {
        std::vector<float> known(light.size());
        for (std::size_t node = 0; node < light.size(); ++node) {
            known[node] = brightness(received[0][node] + light[node]);
        }
        std::vector<const GlowEmitter*> patches;
        for (const int other : links.sees) {
            for (const GlowEmitter& patch : all[other].hot.patches) {
                patches.push_back(&patch);
            }
        }
        addHotSpots(tracer, links, patches, known, light);
    }
    for (std::size_t node = 0; node < light.size(); ++node) {
        if (const int twin = links.nodes[node].twin; twin >= 0) {
            light[node] = light[twin];
        }
    }
}

bool ClusterBake::gather(const AllClusters& all, const Tracer& tracer, const SkyZones& sky, float tolerance) {
    receive(all, tracer, sky);
    const NodeLight& light = received[step];
    const bool last = step == bounces();
    NodeLight& shared = last ? indirect : sent[step];
    NodeLight fresh(light.size());
    bool changed = false;
    const auto takeNode = [&](std::size_t node, const glm::vec3& albedo) {
        if (last) {
            fresh[node] = links.skylightOn(node, sky);
            for (int bounce = 1; bounce <= step; ++bounce) {
                fresh[node] += received[bounce][node];
            }
            if (links.nodes[node].buried) {
                fresh[node].w = -1; // The filter leaves it out.
            }
        } else {
            fresh[node] = toSend(glm::vec3(light[node]) * albedo);
        }
        const glm::vec3 share = last ? glm::vec3(1) : albedo;
        const float whole = brightness(share * (direct.nodes[node] + glm::vec3(indirect[node])));
        changed = changed || brightness(glm::abs(glm::vec3(fresh[node] - shared[node]))) > tolerance * (whole + 0.002F);
    };
    for (std::size_t chart = 0; chart < reflectances.size(); ++chart) {
        const Lattice& nodes = atlas().charts[chart].nodes;
        for (int node = nodes.start; node < nodes.start + nodes.count(); ++node) {
            takeNode(node, reflectances[chart].albedo);
        }
    }
    for (std::size_t point = 0; point < bouncePoints.size(); ++point) {
        takeNode(atlas().nodes + point, bouncePoints[point].albedo);
    }
    if (changed || last || tolerance == 0) {
        shared = std::move(fresh);
        if (step == 0) {
            splitFirstBounce();
        }
    }
    ++step;
    return changed;
}

void ClusterBake::filter(const AllClusters& all, const SkyZones& sky) {
    const LinkedValues around(all, links, [](const ClusterBake& other) -> const NodeLight& { return other.indirect; });
    filtered.resize(indirect.size());
    for (std::size_t node = 0; node < indirect.size(); ++node) {
        filtered[node] = filterNode(links.nodes[node], indirect[node], around);
    }
    std::array<glm::vec3, probeRays> skyAlong;
    for (int ray = 0; ray < probeRays; ++ray) {
        skyAlong[ray] = sky[skyZoneOf(probeDirection(ray))];
    }
    std::vector<glm::vec3> arriving(links.probeTargets.size());
    for (std::size_t ray = 0; ray < arriving.size(); ++ray) {
        if (links.probeTargets[ray] == skyLink) {
            arriving[ray] = skyAlong[ray % probeRays];
        }
    }
    for (int bounce = 0; bounce < bounces(); ++bounce) {
        const LinkedValues values(all, links,
                                  [&](const ClusterBake& other) -> const NodeLight& { return other.sent[bounce]; });
        for (std::size_t ray = 0; ray < arriving.size(); ++ray) {
            if (const Link target = links.probeTargets[ray]; target < skyLink) {
                arriving[ray] += glm::vec3(values[target]);
            }
        }
    }
    probeIndirect.assign(probes.size(), {});
    for (std::size_t probe = 0; probe < probes.size(); ++probe) {
        probeIndirect[probe] = probeLightOf(std::span(arriving).subspan(probe * probeRays, probeRays));
    }
    ++step;
}

void ClusterBake::compose() {
    BakedCluster made{atlas().hash, {direct.texels, atlas().page.x, direct.directions}};
    for (const Chart& chart : atlas().charts) {
        addBouncedLight(made.page, chart, filtered);
    }
    atlas().pad(made.page.texels);
    atlas().pad(made.page.directions);
    if (probeIndirect.size() != probes.size()) {
        made.probes = result->probes;
        made.fillLight = result->fillLight;
    }
    for (std::size_t index = 0; index < probeIndirect.size(); ++index) {
        Probe& probe = made.probes.emplace_back(Probe{probes[index]});
        PackedProbeLight& fill = made.fillLight.emplace_back();
        for (std::size_t face = 0; face < fill.size(); ++face) {
            const glm::vec3 light = probeIndirect[index][face] + direct.glowOnProbes[index][face];
            fill[face] = packLight(light);
            if (face < probe.light.size()) {
                probe.light[face] = packLight(light + direct.probes[index][face]);
            }
        }
    }
    // The checkpoint is the indirect light, what is sent at each bounce, and the clusters that are seen.
    const auto keep = [&](const NodeLight& lights) {
        for (std::size_t node = 0; node < lights.size(); ++node) {
            auto& kept = node < static_cast<std::size_t>(atlas().nodes) ? made.checkpoint : made.objectCheckpoint;
            kept.push_back(packLight(lights[node]));
        }
    };
    keep(indirect);
    std::ranges::for_each(sent, keep);
    made.checkpoint.insert(made.checkpoint.end(), links.sees.begin(), links.sees.end());
    result = std::make_shared<BakedCluster>(std::move(made));
}

bool ClusterBake::resume(const std::shared_ptr<const BakedCluster>& stored, int clusterCount) {
    const std::ptrdiff_t nodes = atlas().nodes;
    if (stored->layout != atlas().hash || stored->page.texels.size() != atlas().pageTexels() ||
        std::ssize(stored->checkpoint) < nodes * (bounces() + 1)) {
        return false;
    }
    const std::vector<int> sees(stored->checkpoint.begin() + nodes * (bounces() + 1), stored->checkpoint.end());
    if (!std::ranges::all_of(sees, [&](int cluster) { return cluster >= 0 && cluster < clusterCount; })) {
        return false;
    }
    // A lightmap of version 2 has nothing for the bounce points, which then stay dark until an edit reaches them.
    const bool hasPoints = stored->objectCheckpoint.size() == bouncePoints.size() * (bounces() + 1);
    auto ofCharts = stored->checkpoint.begin();
    auto ofPoints = stored->objectCheckpoint.begin();
    const auto restore = [&](NodeLight& lights, const auto& asValue) {
        const std::ptrdiff_t count = hasPoints ? std::ssize(lights) : nodes;
        for (std::ptrdiff_t node = 0; node < count; ++node) {
            auto& next = node < nodes ? ofCharts : ofPoints;
            lights[node] = asValue(unpackLight(*next));
            ++next;
        }
    };
    restore(indirect, [](const glm::vec3& light) { return glm::vec4(light, 0); });
    for (NodeLight& bounce : sent) {
        restore(bounce, toSend);
    }
    filtered.assign(indirect.begin(), indirect.end());
    splitFirstBounce();
    links.sees = sees;
    result = stored;
    return true;
}

} // namespace corbel
