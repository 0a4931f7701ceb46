#include "bake/bounce_points.h"

#include "core/hash.h"

namespace corbel {

namespace {

/// Metres between a point and its surface, so that its rays do not start in that.
constexpr float bounceLift = 0.015F;

/// The face of a cube, counted as in AmbientCube, that a normal is nearest to. The weights settle which that is at 45
/// degrees, where the baker's normal and Embree's could otherwise fall on different sides.
int faceNearest(const glm::vec3& normal) {
    const glm::vec3 weighed = glm::abs(normal) * glm::vec3(1, 1.02F, 1.01F);
    const int axis = std::ranges::max({0, 1, 2}, {}, [&](int each) { return weighed[each]; });
    return 2 * axis + (normal[axis] < 0 ? 1 : 0);
}

std::uint64_t bounceKey(const glm::ivec3& cube, int face) {
    return hashOf({cube.x, cube.y, cube.z, face});
}

/// Calls `visit(point, area)` for points that are spread over a triangle, no more than `spacing` apart.
void spreadOver(std::span<const glm::vec3, 3> corners, float spacing, const auto& visit) {
    // Rows run from the shortest side to the corner across from it, so a long sliver takes few points.
    const auto lengthAcross = [&](int corner) {
        return glm::distance(corners[(corner + 1) % 3], corners[(corner + 2) % 3]);
    };
    const int tip = std::ranges::min({0, 1, 2}, {}, lengthAcross);
    const glm::vec3 toLeft = corners[(tip + 1) % 3] - corners[tip];
    const glm::vec3 toRight = corners[(tip + 2) % 3] - corners[tip];
    const float area = glm::length(glm::cross(toLeft, toRight)) / 2;
    const auto stepsOver = [&](float length) {
        constexpr float mostSteps = 1024;
        return static_cast<int>(std::clamp(std::ceil(length / spacing), 1.0F, mostSteps));
    };

    const int rows = stepsOver(std::max(glm::length(toLeft), glm::length(toRight)));
    for (int row = 0; row < rows; ++row) {
        const float along = (static_cast<float>(row) + 0.6F) / static_cast<float>(rows);
        const int count = stepsOver(lengthAcross(tip) * along);
        const float rowShare = static_cast<float>(2 * row + 1) / static_cast<float>(rows * rows);
        for (int step = 0; step < count; ++step) {
            const float across = (static_cast<float>(step) + 0.5F) / static_cast<float>(count);
            visit(corners[tip] + glm::mix(toLeft, toRight, across) * along,
                  area * rowShare / static_cast<float>(count));
        }
    }
}

} // namespace

glm::ivec3 BouncePoints::cubeOf(const glm::vec3& point) const {
    return glm::floor(glm::clamp(Vec3(point) / world_.cellSize(), -1e6, 1e6));
}

std::optional<int> BouncePoints::clusterUnder(const glm::ivec3& cube) const {
    if (!world_.bounds().contains(CellPos{cube.x, cube.z})) {
        return std::nullopt;
    }
    return world_.clusterIndex(clusterOf({cube.x, cube.z}));
}

void BouncePoints::set(ObjectId owner, const Occluder& occluder) {
    for (const int cluster : std::exchange(clustersOf_[owner], {})) {
        byCluster_[cluster].byOwner.erase(owner);
    }

    // The samples in one cube become one point, with their mean colour. It lies on the sample that is nearest to their
    // middle, since the middle itself may be inside the object.
    struct Gathered {
        int cluster = 0;
        float area = 0;
        glm::vec3 weighedPoint;
        glm::vec3 weighedAlbedo;
        float miss = std::numeric_limits<float>::max();
        Site site;
    };
    std::map<std::uint64_t, Gathered> cubes;
    const auto forEachSample = [&](const auto& visit) {
        const auto spacing = static_cast<float>(world_.cellSize() / 2);
        for (std::size_t triangle = 0; triangle < occluder.albedos.size(); ++triangle) {
            const std::span<const glm::vec3, 3> corners(&occluder.opaque.corners[3 * triangle], 3);
            const glm::vec3 across = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
            const int sides = occluder.isThin ? 2 : 1;
            for (int side = 0; side < sides && glm::length(across) > 0; ++side) {
                const glm::vec3 normal = glm::normalize(side == 0 ? across : -across);
                spreadOver(corners, spacing, [&](const glm::vec3& point, float area) {
                    const Site site{point + normal * bounceLift, normal};
                    const glm::ivec3 cube = cubeOf(site.point);
                    if (const std::optional<int> cluster = clusterUnder(cube)) {
                        Gathered& gathered = cubes[bounceKey(cube, faceNearest(normal))];
                        gathered.cluster = *cluster;
                        visit(gathered, site, area, occluder.albedos[triangle]);
                    }
                });
            }
        }
    };
    forEachSample([](Gathered& gathered, const Site& site, float area, const glm::vec3& albedo) {
        gathered.area += area;
        gathered.weighedPoint += site.point * area;
        gathered.weighedAlbedo += albedo * area;
    });
    forEachSample([](Gathered& gathered, const Site& site, float /*area*/, const glm::vec3& /*albedo*/) {
        if (const float miss = glm::distance(site.point, gathered.weighedPoint / gathered.area); miss < gathered.miss) {
            gathered.miss = miss;
            gathered.site = site;
        }
    });

    for (const auto& [key, gathered] : cubes) {
        if (gathered.area > 0) {
            byCluster_[gathered.cluster].byOwner[owner].push_back(
                {key, gathered.site, gathered.weighedAlbedo / gathered.area});
            clustersOf_[owner].insert(gathered.cluster);
        }
    }
}

std::vector<BouncePoint> BouncePoints::settle(int cluster, int firstNode, int room) {
    Cluster& settled = byCluster_[cluster];
    settled.nodes.clear();
    std::vector<BouncePoint> all;
    for (const auto& [owner, points] : settled.byOwner) {
        for (const BouncePoint& point : points) {
            if (std::ssize(all) < room) {
                settled.nodes[hashOf({owner}, point.key)] = firstNode + static_cast<int>(all.size());
                all.push_back(point);
            }
        }
    }
    return all;
}

std::optional<BouncePoints::Node> BouncePoints::find(const TraceHit& hit, const Segment& segment) const {
    const glm::vec3 normal = glm::normalize(glm::faceforward(hit.propNormal, segment.way, hit.propNormal));
    const glm::ivec3 cube = cubeOf(segment.from + segment.way * hit.along + normal * bounceLift);
    const int face = faceNearest(normal);
    const std::optional<int> own = clusterUnder(cube);
    if (!own) {
        return std::nullopt;
    }
    // A cube that the surface only grazes may hold no sample, and then one next to it stands in.
    static const std::array<glm::ivec3, 7> steps{
        {{0, 0, 0}, {0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};
    for (const glm::ivec3& step : steps) {
        if (const std::optional<int> cluster = clusterUnder(cube + step)) {
            const auto& nodes = byCluster_[*cluster].nodes;
            if (const auto found = nodes.find(hashOf({hit.prop}, bounceKey(cube + step, face))); found != nodes.end()) {
                return Node{*cluster, found->second};
            }
        }
    }
    return Node{*own};
}

} // namespace corbel
