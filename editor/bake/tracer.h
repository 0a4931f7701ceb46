// Casts rays at the level and its static props. This is the only file that sees Embree, in version 3 or 4.
#pragma once

#include "bake/films.h"
#include "geometry/cluster_mesher.h"

#include <span>

namespace corbel {

/// From a point to that point plus `way`.
struct Segment {
    glm::vec3 from;
    glm::vec3 way;
};

struct FilmedTriangles {
    std::vector<glm::vec3> corners; ///< Three to a triangle.
    Films films;
};

/// The first thing along a segment, past glass and the holes of cut-outs.
struct TraceHit {
    const Chart* chart = nullptr; ///< Null for a prop, or for nothing.
    int cluster = 0;
    float along = 1; ///< The share of the segment. 1 if nothing was hit.
    ObjectId prop = 0;
    glm::vec3 propNormal; ///< Of any length.
    bool fromBehind = false;
};

enum class Blockers { Level, LevelAndProps };

/// Between a commit() and the next change, any number of threads may cast rays.
class Tracer {
public:
    Tracer();
    ~Tracer();
    Q_DISABLE_COPY_MOVE(Tracer)

    /// The mesh needs an atlas. Null takes the cluster away.
    void setCluster(int index, std::shared_ptr<const ClusterMesh> mesh, Films cutOuts = {});
    /// No triangles take the prop away. A thin one has no inside, and so is never hit from behind.
    void setProp(ObjectId id, const FilmedTriangles& triangles, bool thin = false);
    /// Likewise. Each triangle must have a film.
    void setGlass(ObjectId id, const FilmedTriangles& triangles, bool thin = false);
    void commit();

    /// Sets each of `clear` to 1 or 0. Quickest for segments that run side by side.
    void findClear(std::span<const Segment> segments, Blockers blockers, std::vector<float>& clear) const;
    void trace(std::span<const Segment> segments, Blockers blockers, std::vector<TraceHit>& hits) const;
    TraceHit trace(const Segment& segment) const;
    bool hasGlass() const;
    /// What the glass along a segment leaves of light.
    glm::vec3 tintAlong(const Segment& segment) const;
    /// Multiplies each of `shares` that is not 0 by that. It is quick for segments that meet no glass.
    void tint(std::span<const Segment> segments, std::span<glm::vec3> shares) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace corbel
