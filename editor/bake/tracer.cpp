#include "bake/tracer.h"

#if CORBEL_EMBREE >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <cstring>
#include <map>
#include <numeric>
#include <set>

namespace corbel {

namespace {

constexpr std::size_t packetSize = 8;

struct Lanes {
    alignas(32) std::array<int, packetSize> used{};
};

Lanes fill(RTCRay8& rays, std::span<const Segment> segments) {
    Lanes lanes;
    for (std::size_t lane = 0; lane < packetSize; ++lane) {
        const Segment& segment = segments[std::min(lane, segments.size() - 1)];
        lanes.used[lane] = lane < segments.size() ? -1 : 0;
        rays.org_x[lane] = segment.from.x;
        rays.org_y[lane] = segment.from.y;
        rays.org_z[lane] = segment.from.z;
        rays.dir_x[lane] = segment.way.x;
        rays.dir_y[lane] = segment.way.y;
        rays.dir_z[lane] = segment.way.z;
        rays.tfar[lane] = 1;
        rays.mask[lane] = ~0U;
    }
    return lanes;
}

#if CORBEL_EMBREE >= 4
void occlude(const Lanes& lanes, RTCScene scene, RTCRay8& rays) {
    RTCOccludedArguments arguments;
    rtcInitOccludedArguments(&arguments);
    arguments.flags = RTC_RAY_QUERY_FLAG_COHERENT;
    rtcOccluded8(lanes.used.data(), scene, &rays, &arguments);
}

void intersect(const Lanes& lanes, RTCScene scene, RTCRayHit8& rays) {
    rtcIntersect8(lanes.used.data(), scene, &rays);
}
#else
void occlude(const Lanes& lanes, RTCScene scene, RTCRay8& rays) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    context.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT;
    rtcOccluded8(lanes.used.data(), scene, &context, &rays);
}

void intersect(const Lanes& lanes, RTCScene scene, RTCRayHit8& rays) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect8(lanes.used.data(), scene, &context, &rays);
}
#endif

} // namespace

struct Tracer::State {
    // One thread builds the trees, so that they, and ties between two triangles, never depend on timing.
    RTCDevice device = rtcNewDevice("threads=1");
    RTCScene level = newScene();
    RTCScene props = newScene();
    std::vector<std::shared_ptr<const ClusterMesh>> meshes;
    std::map<ObjectId, unsigned> propIds;
    struct Prop {
        ObjectId id = 0;
        bool isThin = false;
    };
    std::vector<Prop> propOfGeometry;

    RTCScene newScene() const {
        RTCScene scene = rtcNewScene(device);
        // These give each geometry a tree of its own, so an edit builds only its clusters' again.
        rtcSetSceneFlags(scene, static_cast<RTCSceneFlags>(RTC_SCENE_FLAG_ROBUST | RTC_SCENE_FLAG_DYNAMIC));
        rtcSetSceneBuildQuality(scene, RTC_BUILD_QUALITY_LOW);
        return scene;
    }

    RTCGeometry newGeometry(const std::vector<glm::vec3>& points, std::span<const std::uint32_t> indices) const {
        RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
        std::memcpy(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, 12, points.size()),
                    &points[0].x, points.size() * 12);
        std::memcpy(
            rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 12, indices.size() / 3),
            indices.data(), indices.size() * 4);
        rtcCommitGeometry(geometry);
        return geometry;
    }

    void tracePacket(std::span<const Segment> segments, Blockers blockers, TraceHit* hits) const {
        RTCRayHit8 rays{};
        const Lanes lanes = fill(rays.ray, segments);
        const std::size_t count = std::min(segments.size(), packetSize);
        intersect(lanes, level, rays);
        for (std::size_t lane = 0; lane < count; ++lane) {
            TraceHit& hit = hits[lane];
            hit = {};
            if (rays.ray.tfar[lane] < 1) {
                const ClusterMesh& mesh = *meshes[rays.hit.geomID[lane]];
                hit = {&mesh.atlas->charts[mesh.chartOfTriangle[rays.hit.primID[lane]]],
                       static_cast<int>(rays.hit.geomID[lane]), rays.ray.tfar[lane]};
            }
        }
        if (blockers == Blockers::LevelAndProps && !propIds.empty()) {
            intersect(lanes, props, rays);
        }
        for (std::size_t lane = 0; lane < count; ++lane) {
            const glm::vec3 normal(rays.hit.Ng_x[lane], rays.hit.Ng_y[lane], rays.hit.Ng_z[lane]);
            bool isThin = false;
            if (rays.ray.tfar[lane] < hits[lane].along) {
                const Prop& prop = propOfGeometry[rays.hit.geomID[lane]];
                hits[lane] = {.along = rays.ray.tfar[lane], .prop = prop.id, .propNormal = normal};
                isThin = prop.isThin;
            }
            hits[lane].fromBehind = !isThin && glm::dot(normal, segments[lane].way) > 0;
        }
    }
};

Tracer::Tracer() : state_(std::make_unique<State>()) {}

Tracer::~Tracer() {
    rtcReleaseScene(state_->level);
    rtcReleaseScene(state_->props);
    rtcReleaseDevice(state_->device);
}

void Tracer::setCluster(int index, std::shared_ptr<const ClusterMesh> mesh) {
    auto& meshes = state_->meshes;
    meshes.resize(std::max<std::size_t>(meshes.size(), index + 1));
    if (meshes[index]) {
        rtcDetachGeometry(state_->level, index);
    }
    if (mesh) {
        std::vector<glm::vec3> points;
        std::ranges::transform(mesh->vertices, std::back_inserter(points), &MeshVertex::position);
        RTCGeometry geometry =
            state_->newGeometry(points, std::span(mesh->indices).first(mesh->chartOfTriangle.size() * 3));
        rtcAttachGeometryByID(state_->level, geometry, index);
        rtcReleaseGeometry(geometry);
    }
    meshes[index] = std::move(mesh);
}

void Tracer::setProp(ObjectId id, const std::vector<glm::vec3>& triangles, bool thin) {
    if (const auto old = state_->propIds.extract(id)) {
        rtcDetachGeometry(state_->props, old.mapped());
    }
    if (!triangles.empty()) {
        std::vector<std::uint32_t> indices(triangles.size());
        std::iota(indices.begin(), indices.end(), 0);
        RTCGeometry geometry = state_->newGeometry(triangles, indices);
        const unsigned number = rtcAttachGeometry(state_->props, geometry);
        state_->propIds[id] = number;
        state_->propOfGeometry.resize(std::max<std::size_t>(state_->propOfGeometry.size(), number + 1));
        state_->propOfGeometry[number] = {id, thin};
        rtcReleaseGeometry(geometry);
    }
}

void Tracer::commit() {
    rtcCommitScene(state_->level);
    rtcCommitScene(state_->props);
}

void Tracer::findClear(std::span<const Segment> segments, Blockers blockers, std::vector<float>& clear) const {
    clear.resize(segments.size());
    RTCRay8 rays{};
    for (std::size_t first = 0; first < segments.size(); first += packetSize) {
        const Lanes lanes = fill(rays, segments.subspan(first));
        occlude(lanes, state_->level, rays);
        if (blockers == Blockers::LevelAndProps && !state_->propIds.empty()) {
            occlude(lanes, state_->props, rays);
        }
        for (std::size_t lane = 0; lane < std::min(packetSize, segments.size() - first); ++lane) {
            clear[first + lane] = rays.tfar[lane] < 0 ? 0 : 1;
        }
    }
}

void Tracer::trace(std::span<const Segment> segments, Blockers blockers, std::vector<TraceHit>& hits) const {
    hits.resize(segments.size());
    for (std::size_t first = 0; first < segments.size(); first += packetSize) {
        state_->tracePacket(segments.subspan(first), blockers, &hits[first]);
    }
}

TraceHit Tracer::trace(const Segment& segment) const {
    TraceHit hit;
    state_->tracePacket({&segment, 1}, Blockers::Level, &hit);
    return hit;
}

} // namespace corbel
