#include "geometry/prop_charts.h"

#include "core/hash.h"

#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace corbel {
namespace {

constexpr std::size_t mostPropCharts = 4000;
constexpr double mostPropTexels = 400 * 400;
constexpr double longestPropChart = 500;
/// The cosine of the most that a triangle turns from the first of its chart.
constexpr double leastLikeness = 0.6;

using Corners3 = std::array<Vec3, 3>;

struct PropChart {
    std::vector<int> triangles;
    std::array<Vec3, 2> axes;
    Vec2 low;
    Vec2 high;
    glm::ivec2 size;
    glm::ivec2 corner; ///< On the page.

    Vec2 flat(const Vec3& point) const { return {glm::dot(point, axes[0]), glm::dot(point, axes[1])}; }
};

std::uint64_t hashOfPoint(const glm::vec3& point, double steps, std::uint64_t seed = 0) {
    const Vec3 rounded = Vec3(point) * steps;
    return hashOf({std::llround(rounded.x), std::llround(rounded.y), std::llround(rounded.z)}, seed);
}

/// The first triangle that has each edge, in the edge's own direction. `keys` says which vertices are the same.
std::unordered_map<std::uint64_t, int> edgesOf(const TriangleMesh& mesh, const std::vector<std::int64_t>& keys) {
    std::unordered_map<std::uint64_t, int> edges;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const std::size_t next = corner / 3 * 3 + (corner + 1) % 3;
        edges.try_emplace(hashOf({keys[mesh.indices[corner]], keys[mesh.indices[next]]}), corner / 3);
    }
    return edges;
}

/// For each corner, the triangle across the edge that starts there, or -1.
std::vector<int> neighboursIn(const TriangleMesh& mesh, bool endsAtCreases) {
    std::vector<std::int64_t> keys;
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const glm::vec3 normal = glm::normalize(mesh.normals[vertex] + 1e-12F);
        const std::uint64_t seed = endsAtCreases ? hashOfPoint(normal, 20.3) : 0;
        keys.push_back(static_cast<std::int64_t>(hashOfPoint(mesh.positions[vertex], 1e5, seed)));
    }
    const std::unordered_map<std::uint64_t, int> edges = edgesOf(mesh, keys);
    std::vector<int> neighbours;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const std::size_t next = corner / 3 * 3 + (corner + 1) % 3;
        const auto found = edges.find(hashOf({keys[mesh.indices[next]], keys[mesh.indices[corner]]}));
        neighbours.push_back(found == edges.end() ? -1 : found->second);
    }
    return neighbours;
}

/// Works in a space whose unit is a texel.
class ChartGrower {
public:
    ChartGrower(const TriangleMesh& mesh, const Vec3& texelsPerUnit)
        : neighbours_(neighboursIn(mesh, true)), isTaken_(mesh.indices.size() / 3) {
        Box bounds;
        double area = 0;
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            Corners3& corners = triangles_.emplace_back();
            for (int corner = 0; corner < 3; ++corner) {
                corners[corner] = Vec3(mesh.positions[mesh.indices[first + corner]]) * texelsPerUnit;
                bounds.add(corners[corner]);
            }
            area += glm::length(acrossOf(corners)) / 2;
        }
        const double shrink =
            std::min({1.0, std::sqrt(mostPropTexels / area), longestPropChart / glm::distance(bounds.min, bounds.max)});
        for (Corners3& corners : triangles_) {
            std::ranges::transform(corners, corners.begin(), [&](const Vec3& corner) { return corner * shrink; });
        }
    }

    const Corners3& cornersOf(int triangle) const { return triangles_[triangle]; }

    /// Each starts from the largest triangle that is left. It stops once there are too many.
    std::vector<PropChart> growAll() {
        std::vector<int> order(triangles_.size());
        std::iota(order.begin(), order.end(), 0);
        // Areas are rounded, so that the order is the same on every machine.
        std::ranges::stable_sort(order, std::greater(), [&](int triangle) {
            return std::llround(glm::length(acrossOf(triangles_[triangle])) * 997);
        });
        std::vector<PropChart> charts;
        for (const int seed : order) {
            if (!isTaken_[seed] && charts.size() <= mostPropCharts) {
                charts.push_back(grow(seed));
            }
        }
        return charts;
    }

private:
    static Vec3 acrossOf(const Corners3& corners) {
        return glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    }

    /// Takes the texels whose middles a triangle covers, unless another has one of them: a spiral would lie on itself.
    bool claimTexels(const PropChart& chart, const Corners3& corners) {
        const std::array<Vec2, 3> flat{chart.flat(corners[0]), chart.flat(corners[1]), chart.flat(corners[2])};
        const glm::ivec2 low(glm::floor(glm::min(flat[0], glm::min(flat[1], flat[2]))));
        const glm::ivec2 high(glm::max(flat[0], glm::max(flat[1], flat[2])));
        std::vector<std::uint64_t> covered;
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const Vec2 middle(x + 0.4871, y + 0.5213); // Off the lines that edges of round numbers run along.
                const auto isLeftOf = [&](int edge) {
                    return cross(flat[(edge + 1) % 3] - flat[edge], middle - flat[edge]) > 0;
                };
                if (isLeftOf(0) && isLeftOf(1) && isLeftOf(2)) {
                    covered.push_back(hashOf({x, y}));
                }
            }
        }
        if (std::ranges::any_of(covered, [&](std::uint64_t texel) { return claimed_.contains(texel); })) {
            return false;
        }
        claimed_.insert(covered.begin(), covered.end());
        return true;
    }

    PropChart grow(int seed) {
        const Corners3& first = triangles_[seed];
        const bool hasArea = glm::length(acrossOf(first)) > 1e-12;
        const Vec3 normal = hasArea ? glm::normalize(acrossOf(first)) : Vec3(0, 0, 1);
        const auto edge = [&](int corner) { return first[(corner + 1) % 3] - first[corner]; };
        // Half of a rectangle has its shortest side along one of the rectangle's.
        const int shortest =
            std::ranges::min({0, 1, 2}, {}, [&](int corner) { return std::llround(glm::length(edge(corner)) * 997); });
        const Vec3 right = hasArea ? glm::normalize(edge(shortest)) : Vec3(1, 0, 0);
        PropChart chart{.triangles = {seed},
                        .axes = {right, glm::cross(normal, right)},
                        .low = Vec2(infinity),
                        .high = Vec2(-infinity)};
        isTaken_[seed] = true;
        claimed_ = {};
        claimTexels(chart, first);

        bool isCurved = false;
        for (std::size_t done = 0; done < chart.triangles.size(); ++done) {
            const int triangle = chart.triangles[done];
            for (int corner = 0; corner < 3; ++corner) {
                chart.low = glm::min(chart.low, chart.flat(triangles_[triangle][corner]));
                chart.high = glm::max(chart.high, chart.flat(triangles_[triangle][corner]));
                const int next = neighbours_[3 * triangle + corner];
                if (next < 0 || isTaken_[next]) {
                    continue;
                }
                const Vec3 across = acrossOf(triangles_[next]);
                const double facing = glm::dot(across, normal);
                if (facing >= leastLikeness * glm::length(across) && claimTexels(chart, triangles_[next])) {
                    isTaken_[next] = true;
                    isCurved = isCurved || facing < 0.99 * glm::length(across);
                    chart.triangles.push_back(next);
                }
            }
        }
        // However thin a pole is, the light changes round it.
        chart.size = glm::max(glm::ivec2(chart.high - chart.low + 1.91), isCurved ? 4 : 2);
        return chart;
    }

    std::vector<Corners3> triangles_;
    std::vector<int> neighbours_;
    std::vector<bool> isTaken_;
    std::unordered_set<std::uint64_t> claimed_; ///< By the chart in hand.
};

/// In rows, the tallest first. Returns the page's size.
glm::ivec2 packCharts(std::vector<PropChart>& charts) {
    std::ranges::stable_sort(charts, std::greater(), [](const PropChart& chart) { return chart.size.y; });
    glm::ivec2 page;
    double area = 0;
    for (const PropChart& chart : charts) {
        area += chart.size.x * chart.size.y;
        page.x = std::max({page.x, chart.size.x, static_cast<int>(std::sqrt(area * 1.1))});
    }
    glm::ivec2 next;
    for (PropChart& chart : charts) {
        if (next.x + chart.size.x > page.x) {
            next = {0, page.y};
        }
        chart.corner = next;
        page.y = std::max(page.y, next.y + chart.size.y);
        next.x += chart.size.x;
    }
    return page;
}

void copyVertex(const TriangleMesh& from, std::uint32_t vertex, TriangleMesh& to) {
    to.positions.push_back(from.positions[vertex]);
    to.normals.push_back(from.normals[vertex]);
    to.texturePoints.push_back(from.texturePoints[vertex]);
    if (!from.tangents.empty()) {
        to.tangents.push_back(from.tangents[vertex]);
    }
    if (!from.paints.empty()) {
        to.paints.push_back(from.paints[vertex]);
    }
}

} // namespace

std::optional<ChartedMesh> chartsOf(const TriangleMesh& mesh, const Vec3& texelsPerUnit) {
    ChartGrower grower(mesh, texelsPerUnit);
    std::vector<PropChart> charts = grower.growAll();
    if (charts.empty() || charts.size() > mostPropCharts) {
        return std::nullopt;
    }
    ChartedMesh made{.mesh = {.indices = mesh.indices, .parts = mesh.parts},
                     .page = packCharts(charts),
                     .isClosed = std::ranges::count(neighboursIn(mesh, false), -1) == 0};
    for (const PropChart& chart : charts) {
        std::unordered_map<std::uint32_t, std::uint32_t> numbers;
        for (const int triangle : chart.triangles) {
            for (int corner = 0; corner < 3; ++corner) {
                const std::uint32_t vertex = mesh.indices[3 * triangle + corner];
                const auto [number, isNew] = numbers.try_emplace(vertex, made.mesh.positions.size());
                made.mesh.indices[3 * triangle + corner] = number->second;
                if (!isNew) {
                    continue;
                }
                const Vec2 share = (chart.flat(grower.cornersOf(triangle)[corner]) - chart.low) /
                                   glm::max(chart.high - chart.low, 1e-9);
                copyVertex(mesh, vertex, made.mesh);
                made.mesh.lightPoints.emplace_back((Vec2(chart.corner) + 0.5 + share * Vec2(chart.size - 1)) /
                                                   Vec2(made.page));
            }
        }
    }
    return made;
}

} // namespace corbel
