#include "scene/rooms.h"

#include "world/ray_cast.h"
#include "world/spans.h"

#include <set>

namespace corbel {
namespace {

/// Points are taken to be in the middle of cubes this many metres wide, and sides to lie on a grid half as fine.
constexpr double roomStep = 0.5;
/// A side that is farther than this is open.
constexpr double roomReach = 32;
/// Open land is shared out in squares of this size.
constexpr double landStep = 12;

double middleOfLand(double coordinate) {
    return (std::floor(coordinate / landStep) + 0.5) * landStep;
}

bool isAir(const Scene& scene, const Vec3& point) {
    return gapAround(scene.masonry().world(), point) && !scene.masonry().contains(point);
}

/// Infinite for the sky, and past the reach.
double distanceToLevel(const Scene& scene, const Ray& ray) {
    const std::optional<Hit> hit = castRay(scene.masonry().world(), ray, roomReach);
    double far = hit ? hit->distance : roomReach;
    if (!scene.masonry().blocks(ray.origin, ray.at(far))) {
        return hit && !hit->sky ? far : infinity;
    }
    double near = 0;
    while (far - near > roomStep / 16) {
        const double half = (near + far) / 2;
        if (scene.masonry().blocks(ray.at(near), ray.at(half))) {
            far = half;
        } else {
            near = half;
        }
    }
    return far;
}

/// Along one axis, from nine points that are spread over the cross-section of `guess`.
double sideOf(const Scene& scene, const Vec3& point, const Box& guess, int axis, double sign) {
    std::vector<double> distances;
    for (const CellPos spot : CellRect{0, 0, 3, 3}) {
        Vec3 share;
        share[(axis + 1) % 3] = 0.15 + 0.35 * spot.x;
        share[(axis + 2) % 3] = 0.15 + 0.35 * spot.z;
        Vec3 start = glm::mix(guess.min, guess.max, share);
        start[axis] = point[axis];
        Vec3 way;
        way[axis] = sign;
        if (scene.light().inSight(point, start)) {
            distances.push_back(distanceToLevel(scene, {start, way}));
        }
    }
    std::ranges::sort(distances);
    if (distances.empty() || distances[distances.size() / 2] == infinity) {
        return middleOfLand(point[axis]) + sign * (roomReach + landStep);
    }
    return snapped(point[axis] + sign * distances[distances.size() / 2], roomStep / 2);
}

Room roomAround(const Scene& scene, const Vec3& point) {
    constexpr int rounds = 3;
    constexpr double eyeHeight = 1.75;
    Box box = Box{point, point}.grown(roomStep / 4);
    for (int round = 0; round < rounds; ++round) {
        const Box guess{glm::max(box.min, point - landStep / 2), glm::min(box.max, point + landStep / 2)};
        for (int axis = 0; axis < 3; ++axis) {
            box.min[axis] = sideOf(scene, point, guess, axis, -1);
            box.max[axis] = std::max(sideOf(scene, point, guess, axis, 1), box.min[axis] + roomStep / 2);
        }
    }

    Vec3 middle = box.centre();
    for (const int axis : {0, 2}) {
        if (std::max(box.max[axis] - point[axis], point[axis] - box.min[axis]) > roomReach) {
            middle[axis] =
                std::clamp(middleOfLand(point[axis]), box.min[axis] + roomStep / 4, box.max[axis] - roomStep / 4);
        }
    }
    middle.y = std::min(middle.y, box.min.y + eyeHeight);

    // The middle may hold a pillar or a house, or lie over a pit.
    const Vec3 stride = glm::min(box.max - box.min, landStep) / 7.0;
    for (const Vec3& shift : {Vec3(), Vec3(1, 0, 1), Vec3(-1, 0, -1), Vec3(1, 0, -1), Vec3(-1, 0, 1)}) {
        const Vec3 eye = middle + shift * stride;
        const bool isSheltered = distanceToLevel(scene, {eye, {0, 1, 0}}) < infinity;
        const double floor = eye.y - distanceToLevel(scene, {eye, {0, -1, 0}});
        if (isAir(scene, eye) && isSheltered == (box.max.y - point.y < roomReach) && std::abs(floor - box.min.y) < 1) {
            return {box, eye};
        }
    }
    return {box, point};
}

} // namespace

void Rooms::update(const Scene& scene) {
    if (revision_ == scene.revision()) {
        return;
    }
    revision_ = scene.revision();
    const World& world = scene.world();
    if (std::ssize(meshes_) != world.clusterCount()) {
        meshes_.assign(world.clusterCount(), nullptr);
        byPlace_.clear();
        byBatch_.clear();
    }
    std::set<int> changed;
    Box where;
    for (int index = 0; index < world.clusterCount(); ++index) {
        const std::shared_ptr<const ClusterMesh>& mesh = scene.meshes().meshSoFar(index);
        if (mesh == meshes_[index]) {
            continue;
        }
        changed.insert(index);
        where.add(mesh ? mesh->bounds : Box());
        where.add(meshes_[index] ? meshes_[index]->bounds : Box());
        meshes_[index] = mesh;
    }
    if (changed.empty()) {
        return;
    }
    const auto isTouched = [&](const Room& room) { return room.box.overlaps(where); };
    std::erase_if(byPlace_, [&](const auto& entry) { return !entry.second || isTouched(*entry.second); });
    std::erase_if(byBatch_, [&](const auto& entry) {
        return changed.contains(entry.first.first) || std::ranges::any_of(entry.second, isTouched);
    });
}

std::optional<Room> Rooms::around(const Scene& scene, const Vec3& point) {
    const glm::ivec3 cube(glm::floor(point / roomStep));
    const auto [entry, isNew] = byPlace_.try_emplace({cube.x, cube.y, cube.z});
    for (const Vec3& start : {(Vec3(cube) + 0.5) * roomStep, point}) {
        if (isNew && !entry->second && isAir(scene, start)) {
            entry->second = roomAround(scene, start);
        }
    }
    return entry->second;
}

const std::vector<Room>& Rooms::before(const Scene& scene, int cluster, const MeshBatch& batch) {
    constexpr int samples = 6;
    const auto [entry, isNew] = byBatch_.try_emplace({cluster, batch.firstIndex});
    if (!isNew) {
        return entry->second;
    }
    const ClusterMesh& mesh = *scene.meshes().mesh(cluster);
    const auto corner = [&](int index) { return Vec3(mesh.vertices[mesh.indices[batch.firstIndex + index]].position); };
    const auto across = [&](int first) {
        return glm::cross(corner(first + 1) - corner(first), corner(first + 2) - corner(first));
    };
    std::vector<double> areas; // Up to the end of each triangle.
    for (int first = 0; first < batch.indexCount; first += 3) {
        areas.push_back((areas.empty() ? 0 : areas.back()) + glm::length(across(first)));
    }

    std::vector<Room> found;
    for (int sample = 0; sample < samples && !areas.empty() && areas.back() > 0; ++sample) {
        const int first =
            3 *
            static_cast<int>(std::ranges::lower_bound(areas, areas.back() * (sample + 0.5) / samples) - areas.begin());
        const Vec3 middle = (corner(first) + corner(first + 1) + corner(first + 2)) / 3.0;
        if (const std::optional<Room> room = around(scene, middle + glm::normalize(across(first)) * (roomStep / 2))) {
            found.push_back(*room);
        }
    }
    std::vector<Room>& rooms = entry->second;
    for (const Room& room : found) {
        if (std::ranges::count(rooms, room) == 0) {
            rooms.push_back(room);
        }
    }
    std::ranges::stable_sort(rooms, std::greater(), [&](const Room& room) { return std::ranges::count(found, room); });
    return rooms;
}

} // namespace corbel
