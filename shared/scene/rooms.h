// Finds the room around a point, as a box, for a reflection probe. Nothing is set up for that: rays are sent along each
// axis, and a side lies where most of them end, so pillars, doorways and furniture do not count.
#pragma once

#include "scene/scene.h"

#include <map>

namespace corbel {

struct Room {
    Box box;  ///< Under the open sky it ends far away.
    Vec3 eye; ///< Where its picture is taken from.

    bool operator==(const Room& other) const { return box.min == other.box.min && box.max == other.box.max; }
};

/// Remembers what it has found until the level changes there.
class Rooms {
public:
    /// Call before each use, if the scene may have changed.
    void update(const Scene& scene);

    /// Nothing inside rock.
    std::optional<Room> around(const Scene& scene, const Vec3& point);
    /// Those that a batch of a cluster's faces looks into, the one with the most of it first.
    const std::vector<Room>& before(const Scene& scene, int cluster, const MeshBatch& batch);

private:
    std::uint64_t revision_ = 0;
    std::vector<std::shared_ptr<const ClusterMesh>> meshes_;
    std::map<std::array<int, 3>, std::optional<Room>> byPlace_;
    std::map<std::pair<int, int>, std::vector<Room>> byBatch_; ///< By cluster and first index.
};

} // namespace corbel
