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

/// Embree's filter for a geometry whose user data is its cut-outs.
void passThroughHoles(const RTCFilterFunctionNArguments* arguments) {
    const Films& films = *static_cast<const Films*>(arguments->geometryUserPtr);
    for (unsigned lane = 0; lane < arguments->N; ++lane) {
        if (arguments->valid[lane] == 0) {
            continue;
        }
        const unsigned triangle = RTCHitN_primID(arguments->hit, arguments->N, lane);
        const float u = RTCHitN_u(arguments->hit, arguments->N, lane);
        const float v = RTCHitN_v(arguments->hit, arguments->N, lane);
        if (const Film* film = films.on(triangle); film && film->hasHoleAt(films.texturePoint(triangle, u, v))) {
            arguments->valid[lane] = 0;
        }
    }
}

} // namespace

struct Tracer::State {
    /// The objects in one of Embree's scenes.
    struct Objects {
        struct Entry {
            ObjectId id = 0;
            bool isThin = false;
            std::unique_ptr<Films> films;
        };

        RTCScene scene;
        std::map<ObjectId, unsigned> numbers;
        std::vector<Entry> byNumber;
    };

    // One thread builds the trees, so that they, and ties between two triangles, never depend on timing.
    RTCDevice device = rtcNewDevice("threads=1");
    RTCScene level = newScene();
    std::vector<std::shared_ptr<const ClusterMesh>> meshes;
    std::map<int, Films> cutOutsOfClusters;
    Objects props{newScene()};
    Objects glass{newScene()};

    RTCScene newScene() const {
        RTCScene scene = rtcNewScene(device);
        // These give each geometry a tree of its own, so an edit builds only its clusters' again.
        rtcSetSceneFlags(scene, static_cast<RTCSceneFlags>(RTC_SCENE_FLAG_ROBUST | RTC_SCENE_FLAG_DYNAMIC));
        rtcSetSceneBuildQuality(scene, RTC_BUILD_QUALITY_LOW);
        return scene;
    }

    RTCGeometry newGeometry(const std::vector<glm::vec3>& points, std::span<const std::uint32_t> indices,
                            Films* cutOuts) const {
        RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
        std::memcpy(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, 12, points.size()),
                    &points[0].x, points.size() * 12);
        std::memcpy(
            rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 12, indices.size() / 3),
            indices.data(), indices.size() * 4);
        if (cutOuts && !cutOuts->empty()) {
            rtcSetGeometryUserData(geometry, cutOuts);
            rtcSetGeometryIntersectFilterFunction(geometry, passThroughHoles);
            rtcSetGeometryOccludedFilterFunction(geometry, passThroughHoles);
        }
        rtcCommitGeometry(geometry);
        return geometry;
    }

    void put(Objects& objects, ObjectId id, const FilmedTriangles& triangles, bool isThin) const {
        if (const auto old = objects.numbers.extract(id)) {
            rtcDetachGeometry(objects.scene, old.mapped());
        }
        if (triangles.corners.empty()) {
            return;
        }
        std::vector<std::uint32_t> indices(triangles.corners.size());
        std::iota(indices.begin(), indices.end(), 0);
        auto films = std::make_unique<Films>(triangles.films);
        RTCGeometry geometry = newGeometry(triangles.corners, indices, &objects == &props ? films.get() : nullptr);
        const unsigned number = rtcAttachGeometry(objects.scene, geometry);
        objects.numbers[id] = number;
        objects.byNumber.resize(std::max<std::size_t>(objects.byNumber.size(), number + 1));
        objects.byNumber[number] = {id, isThin, std::move(films)};
        rtcReleaseGeometry(geometry);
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
        if (blockers == Blockers::LevelAndProps && !props.numbers.empty()) {
            intersect(lanes, props.scene, rays);
        }
        for (std::size_t lane = 0; lane < count; ++lane) {
            const glm::vec3 normal(rays.hit.Ng_x[lane], rays.hit.Ng_y[lane], rays.hit.Ng_z[lane]);
            bool isThin = false;
            if (rays.ray.tfar[lane] < hits[lane].along) {
                const Objects::Entry& prop = props.byNumber[rays.hit.geomID[lane]];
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
    rtcReleaseScene(state_->props.scene);
    rtcReleaseScene(state_->glass.scene);
    rtcReleaseDevice(state_->device);
}

void Tracer::setCluster(int index, std::shared_ptr<const ClusterMesh> mesh, Films cutOuts) {
    auto& meshes = state_->meshes;
    meshes.resize(std::max<std::size_t>(meshes.size(), index + 1));
    if (meshes[index]) {
        rtcDetachGeometry(state_->level, index);
    }
    if (mesh) {
        std::vector<glm::vec3> points;
        std::ranges::transform(mesh->vertices, std::back_inserter(points), &MeshVertex::position);
        Films& kept = state_->cutOutsOfClusters[index];
        kept = std::move(cutOuts);
        RTCGeometry geometry =
            state_->newGeometry(points, std::span(mesh->indices).first(mesh->chartOfTriangle.size() * 3), &kept);
        rtcAttachGeometryByID(state_->level, geometry, index);
        rtcReleaseGeometry(geometry);
    }
    meshes[index] = std::move(mesh);
}

void Tracer::setProp(ObjectId id, const FilmedTriangles& triangles, bool thin) {
    state_->put(state_->props, id, triangles, thin);
}

void Tracer::setGlass(ObjectId id, const FilmedTriangles& triangles, bool thin) {
    state_->put(state_->glass, id, triangles, thin);
}

bool Tracer::hasGlass() const {
    return !state_->glass.numbers.empty();
}

glm::vec3 Tracer::tintAlong(const Segment& segment) const {
    constexpr int mostFaces = 32;
    constexpr float onward = 0.0005F; // Metres past a face from which the next is looked for.
    glm::vec3 tint(1);
    float from = 0;
    std::optional<ObjectId> inside;
    for (int face = 0; face < mostFaces && from < 1; ++face) {
        RTCRayHit8 rays{};
        const Lanes lanes = fill(rays.ray, {&segment, 1});
        rays.ray.tnear[0] = from;
        intersect(lanes, state_->glass.scene, rays);
        if (rays.ray.tfar[0] >= 1) {
            break;
        }
        const State::Objects::Entry& piece = state_->glass.byNumber[rays.hit.geomID[0]];
        const bool leaves = glm::dot(glm::vec3(rays.hit.Ng_x[0], rays.hit.Ng_y[0], rays.hit.Ng_z[0]), segment.way) > 0;
        if (piece.isThin || !leaves || inside != piece.id) { // A piece tints once, as it does in the picture.
            const unsigned triangle = rays.hit.primID[0];
            tint *=
                piece.films->on(triangle)->tintAt(piece.films->texturePoint(triangle, rays.hit.u[0], rays.hit.v[0]));
        }
        inside = leaves ? std::nullopt : std::optional(piece.id);
        from = rays.ray.tfar[0] + onward / glm::length(segment.way);
    }
    return tint;
}

void Tracer::tint(std::span<const Segment> segments, std::span<glm::vec3> shares) const {
    RTCRay8 rays{};
    for (std::size_t first = 0; hasGlass() && first < segments.size(); first += packetSize) {
        Lanes lanes = fill(rays, segments.subspan(first));
        const std::size_t count = std::min(packetSize, segments.size() - first);
        for (std::size_t lane = 0; lane < count; ++lane) {
            lanes.used[lane] = shares[first + lane] == glm::vec3() ? 0 : -1;
        }
        if (lanes.used == Lanes().used) {
            continue;
        }
        occlude(lanes, state_->glass.scene, rays);
        for (std::size_t lane = 0; lane < count; ++lane) {
            if (rays.tfar[lane] < 0) {
                shares[first + lane] *= tintAlong(segments[first + lane]);
            }
        }
    }
}

void Tracer::commit() {
    rtcCommitScene(state_->level);
    rtcCommitScene(state_->props.scene);
    rtcCommitScene(state_->glass.scene);
}

void Tracer::findClear(std::span<const Segment> segments, Blockers blockers, std::vector<float>& clear) const {
    clear.resize(segments.size());
    RTCRay8 rays{};
    for (std::size_t first = 0; first < segments.size(); first += packetSize) {
        const Lanes lanes = fill(rays, segments.subspan(first));
        occlude(lanes, state_->level, rays);
        if (blockers == Blockers::LevelAndProps && !state_->props.numbers.empty()) {
            occlude(lanes, state_->props.scene, rays);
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
