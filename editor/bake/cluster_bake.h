// One cluster's light on its way from direct, through each bounce, to a finished page.
#pragma once

#include "bake/hot_spots.h"

namespace corbel {

/// What a chart's material does with light: the share that it sends back, and what it gives off itself.
struct Reflectance {
    glm::vec3 albedo;
    glm::vec3 glow;

    bool operator==(const Reflectance&) const = default;
};

struct ClusterBake;
using AllClusters = std::vector<ClusterBake>; ///< By World::clusterIndex.

/// Step 0 takes in the direct light and the sky's, step N gathers bounce N from what all clusters sent at step N - 1,
/// and the step after the last bounce filters their sum. A step writes nothing that the same step reads elsewhere, so
/// clusters can take it side by side.
struct ClusterBake {
    std::shared_ptr<const ClusterMesh> mesh; ///< Null for rock.
    std::vector<Reflectance> reflectances;   ///< For each chart.
    std::size_t cutOuts = 0;                 ///< Films::hash() of those among its faces.
    std::vector<BouncePoint> bouncePoints;   ///< Their nodes come after the atlas's.
    std::vector<glm::vec3> probes;

    Links links;
    DirectLight direct;
    KeptShadows shadows;
    std::vector<NodeLight> received; ///< For each step, with its standard error.
    std::vector<NodeLight> sent;     ///< For each bounce, with its brightness squared.
    HotSpots hot;                    ///< The first of those, split.
    NodeLight indirect;              ///< The sky's light and all bounces, with the standard error.
    std::vector<glm::vec3> filtered; ///< Empty until it has been baked once.
    std::vector<ProbeLight> probeIndirect;
    std::shared_ptr<const BakedCluster> result;

    // What is left to do.
    bool wantsGlimpse = false; ///< Rough direct light, to show an edit at once.
    bool linked = false;
    bool lit = false;
    int step = 0;

    const Atlas& atlas() const { return *mesh->atlas; }
    std::size_t nodeCount() const { return atlas().nodes + bouncePoints.size(); }
    int bounces() const { return static_cast<int>(sent.size()); }
    bool finished() const { return !mesh || step > bounces() + 1; }

    /// Takes a mesh with another atlas, and keeps what light it can for the faces that are still there.
    void layOut(std::shared_ptr<const ClusterMesh> newMesh);
    void setBounces(int count);
    /// They start dark.
    void setBouncePoints(std::vector<BouncePoint> points);
    /// On its texels, its probes and its bounce points. `rays` is how many a texel in a penumbra sends.
    DirectLight directLight(const BakeContext& context, const std::vector<Reach>& sources,
                            const std::optional<SunEmitter>& sun, int rays) const;
    /// Keeps the shadows that `direct` was found with, and drops those of any source but these and the sun.
    void keepShadows(const std::vector<Reach>& sources);
    /// Takes the step in hand, up to the last bounce. What other clusters read is replaced only if some node changed
    /// by more than `tolerance` of its light; says whether it was.
    bool gather(const AllClusters& all, const Tracer& tracer, const SkyZones& sky, float tolerance);
    /// Takes the last step.
    void filter(const AllClusters& all, const SkyZones& sky);
    /// Makes the result from the direct and the filtered light as they stand.
    void compose();
    /// Takes a stored result as finished, if it fits. Its rays are cast again only when something near it changes.
    bool resume(const std::shared_ptr<const BakedCluster>& stored, int clusterCount);

private:
    void receive(const AllClusters& all, const Tracer& tracer, const SkyZones& sky);
    void splitFirstBounce();
};

} // namespace corbel
