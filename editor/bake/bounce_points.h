#pragma once
// Where patches and static props take light in and send it back in their own colour. They have no nodes, so each gets
// a point for every cube of space that it passes through and every way that it faces there. A cube is a cell wide. The
// points over a cluster join its nodes, after those of its charts, and go through the bounces as any node does.

#include "bake/sites.h"
#include "bake/tracer.h"

#include <set>
#include <unordered_map>

namespace corbel {

struct BouncePoint {
    std::uint64_t key = 0; ///< Of its cube and the way that it faces.
    Site site;
    glm::vec3 albedo;
};

/// An object's triangles as the baker takes them.
struct Occluder {
    FilmedTriangles opaque;
    FilmedTriangles glass;
    std::vector<glm::vec3> albedos; ///< One for each opaque triangle.
    bool isThin = false;            ///< It has no inside, so both of its sides count.
};

class BouncePoints {
public:
    struct Node {
        int cluster = 0;
        /// Among the cluster's nodes. Nothing if the object has no point near there.
        std::optional<int> index;
    };

    BouncePoints() = default;
    explicit BouncePoints(const World& world) : world_(world), byCluster_(world.clusterCount()) {}

    /// One with no triangles takes the object's points away. Each cluster under it must then be settled.
    void set(ObjectId owner, const Occluder& occluder);
    /// Numbers the points over a cluster from `firstNode` on, and gives as many of them as there is `room` for.
    std::vector<BouncePoint> settle(int cluster, int firstNode, int room);

    /// For a ray that hit a prop. Nothing off the grid. Any thread may call it.
    std::optional<Node> find(const TraceHit& hit, const Segment& segment) const;

private:
    struct Cluster {
        std::map<ObjectId, std::vector<BouncePoint>> byOwner;
        std::unordered_map<std::uint64_t, int> nodes; ///< By a hash of owner and key.
    };

    glm::ivec3 cubeOf(const glm::vec3& point) const;
    /// Nothing off the grid.
    std::optional<int> clusterUnder(const glm::ivec3& cube) const;

    World world_{1, 1}; ///< Only its grid counts.
    std::vector<Cluster> byCluster_;
    std::map<ObjectId, std::set<int>> clustersOf_;
};

} // namespace corbel
