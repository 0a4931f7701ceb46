// Light probes for what moves. Godot blends the four at the corners of a tetrahedron, which it finds with a tree of
// planes. Here they stand on a lattice, each cube of which is six tetrahedra round its diagonal.
#include "godot/scene_writer.h"
#include "world/spans.h"

#include <bit>

namespace corbel::godot {
namespace {

using Spot = std::array<int, 3>; // On the lattice.

constexpr int noTetrahedron = INT32_MIN;

/// The nine coefficients by which Godot's shaders give what a surface receives.
std::array<glm::vec3, 9> harmonicsOf(const FillLight& light) {
    // Along each axis, a cube's light is its even part times the square of the normal, and its odd part times that.
    const auto even = [&](std::size_t axis) { return (light.cube[2 * axis] + light.cube[2 * axis + 1]) / 2.0F; };
    const auto odd = [&](std::size_t axis) { return (light.cube[2 * axis] - light.cube[2 * axis + 1]) / 2.0F; };
    // Each basis function's own factor, times that of the cosine lobe.
    constexpr float constant = 0.886227F;
    constexpr float linear = 1.023327F;
    constexpr float product = 0.858086F;
    constexpr float zonal = 0.247708F;
    constexpr float sectoral = 0.429043F;
    return {(even(0) + even(1) + even(2)) / 3.0F / constant,
            odd(1) / linear,
            odd(2) / linear,
            odd(0) / linear,
            light.crossed[0] / product,
            light.crossed[1] / product,
            (2.0F * even(2) - even(0) - even(1)) / 6.0F / zonal,
            light.crossed[2] / product,
            (even(0) - even(1)) / 2.0F / sectoral};
}

/// Those that hold air within reach of a floor.
std::vector<Spot> cubesOf(const Scene& scene, double spacing) {
    constexpr double highestOverFloor = 24;
    const World& world = scene.world();
    std::set<Spot> cubes;
    const int stride = std::max(static_cast<int>(spacing / 3 / world.cellSize()), 1);
    for (const CellPos pos : world.openBounds()) {
        if (pos.x % stride != 0 || pos.z % stride != 0) {
            continue;
        }
        const Box cell{atHeight(pos.point() * world.cellSize() + 1e-3, 0),
                       atHeight((pos.point() + 1.0) * world.cellSize() - 1e-3, 0)};
        const CellRect over =
            CellRect::spanning(cellHolding(ground(cell.min) / spacing), cellHolding(ground(cell.max) / spacing));
        for (const Gap& gap : gapsAt(world, ground(cell.centre()))) {
            const double top = std::min(gap.ceiling, gap.floor + highestOverFloor);
            for (auto y = static_cast<int>(std::floor(gap.floor / spacing)); y * spacing < top; ++y) {
                for (const CellPos square : over) {
                    cubes.insert({square.x, y, square.z});
                }
            }
        }
    }
    return {cubes.begin(), cubes.end()};
}

class ProbeLattice {
public:
    ProbeLattice(const Scene& scene, bool isFillOnly, double spacing)
        : scene_(scene), isFillOnly_(isFillOnly), spacing_(spacing) {}

    Variant run(std::vector<Spot> cubes) {
        Spot low = cubes[0];
        Spot high = cubes[0];
        for (const Spot& cube : cubes) {
            for (int axis = 0; axis < 3; ++axis) {
                low[axis] = std::min(low[axis], cube[axis]);
                high[axis] = std::max(high[axis], cube[axis] + 1);
            }
        }
        divide(cubes, low, high);
        return Variant::dictionary({{"baked_exposure", 1.0},
                                    {"bounds", Box{pointOf(low), pointOf(high)}},
                                    {"bsp", Variant::wholes(tree_)},
                                    {"interior", true},
                                    {"lightprobe_hash", 0},
                                    {"points", Variant::points(points_)},
                                    {"sh", Variant::floats("PackedColorArray", harmonics_)},
                                    {"tetrahedra", Variant::wholes(tetrahedra_)}});
    }

private:
    Vec3 pointOf(const Spot& spot) const { return Vec3(spot[0], spot[1], spot[2]) * spacing_; }

    bool isInAir(const Vec3& point) const {
        return gapAround(scene_.masonry().world(), point, 0) && !scene_.masonry().contains(point);
    }

    FillLight lightAt(const Vec3& point) const {
        const std::optional<FillLight> fill = isFillOnly_ ? scene_.fillAround(point) : std::nullopt;
        return fill ? *fill : FillLight{scene_.lightAround(point)};
    }

    /// One that is in a wall takes the light of the nearest air.
    std::array<glm::vec3, 9> harmonicsAt(const Vec3& point) const {
        for (const double reach : {0.05, 0.3, 0.6, 0.9}) {
            std::array<glm::vec3, 9> sum{};
            float count = 0;
            for (int corner = 0; corner < 8; ++corner) {
                const Vec3 beside = Box{point, point}.grown(reach * spacing_).corner(corner);
                if (isInAir(beside) && (count == 0 || reach > 0.05)) {
                    std::ranges::transform(sum, harmonicsOf(lightAt(beside)), sum.begin(), std::plus());
                    ++count;
                }
            }
            if (count > 0) {
                std::ranges::for_each(sum, [&](glm::vec3& each) { each /= count; });
                return sum;
            }
        }
        return harmonicsOf({evenLight(scene_.world().settings().ambient)});
    }

    int probeAt(const Spot& spot) {
        const auto [entry, isNew] = numbers_.try_emplace(spot, static_cast<int>(points_.size()));
        if (isNew) {
            points_.emplace_back(pointOf(spot));
            for (const glm::vec3& part : harmonicsAt(pointOf(spot))) {
                const glm::vec3 rounded = snapped(part, 0.001);
                harmonics_.insert(harmonics_.end(), {rounded.x, rounded.y, rounded.z, 1});
            }
        }
        return entry->second;
    }

    /// That of the points of a cube which are farthest along the first of these axes, and least far along the last.
    int addTetrahedron(Spot spot, const std::array<int, 3>& order) {
        tetrahedra_.push_back(probeAt(spot));
        for (const int axis : order) {
            ++spot[axis];
            tetrahedra_.push_back(probeAt(spot));
        }
        return -static_cast<int>(tetrahedra_.size() / 4);
    }

    /// A branch is a plane as four floats, and then what lies over it and under it.
    int addBranch(const Vec3& normal, const Vec3& point, const std::function<int()>& over,
                  const std::function<int()>& under) {
        constexpr int branchSize = 6;
        const std::size_t first = tree_.size();
        const glm::vec4 plane(glm::normalize(normal), glm::dot(glm::normalize(normal), point));
        for (int part = 0; part < branchSize; ++part) {
            tree_.push_back(part < 4 ? std::bit_cast<int>(plane[part]) : 0);
        }
        const std::array sides{over(), under()};
        std::ranges::copy(sides, &tree_[first + 4]);
        return static_cast<int>(first / branchSize);
    }

    /// Sorts the three axes by comparing them in pairs.
    int divideCube(const Spot& cube) {
        const auto compare = [&](int a, int b, const std::function<int()>& ifGreater,
                                 const std::function<int()>& otherwise) {
            return addBranch(glm::dmat3(1)[a] - glm::dmat3(1)[b], pointOf(cube), ifGreater, otherwise);
        };
        const auto placeZ = [&](int greater, int lesser) {
            return compare(
                lesser, 2,
                [&] {
                    return addTetrahedron(cube, {greater, lesser, 2});
                },
                [&] {
                    return compare(
                        greater, 2,
                        [&] {
                            return addTetrahedron(cube, {greater, 2, lesser});
                        },
                        [&] {
                            return addTetrahedron(cube, {2, greater, lesser});
                        });
                });
        };
        return compare(
            0, 1, [&] { return placeZ(0, 1); }, [&] { return placeZ(1, 0); });
    }

    int divide(std::span<Spot> cubes, const Spot& low, const Spot& high) {
        if (cubes.empty()) {
            return noTetrahedron;
        }
        const Vec3 size = pointOf(high) - pointOf(low);
        const int axis = longestAxisOf(size);
        if (high[axis] - low[axis] == 1) {
            return divideCube(low);
        }
        Spot overLow = low;
        Spot underHigh = high;
        overLow[axis] = low[axis] + (high[axis] - low[axis]) / 2;
        underHigh[axis] = overLow[axis];
        const auto over = std::ranges::partition(cubes, [&](const Spot& cube) { return cube[axis] < overLow[axis]; });
        return addBranch(
            glm::dmat3(1)[axis], pointOf(overLow), [&] { return divide(over, overLow, high); },
            [&] { return divide(cubes.first(cubes.size() - over.size()), low, underHigh); });
    }

    const Scene& scene_;
    bool isFillOnly_;
    double spacing_;
    std::map<Spot, int> numbers_;
    std::vector<glm::vec3> points_;
    std::vector<float> harmonics_;
    std::vector<int> tetrahedra_;
    std::vector<int> tree_;
};

} // namespace

std::optional<Variant> probesOf(const Scene& scene, bool isFillOnly) {
    constexpr std::size_t mostCubes = 20000;
    const World& world = scene.world();
    // No finer than the ground alone allows, so that a huge level is not tried at every spacing.
    double spacing = std::max(1.0, snapped(std::sqrt(world.openCells() / double{mostCubes}) * world.cellSize(), 0.5));
    std::vector<Spot> cubes = cubesOf(scene, spacing);
    while (cubes.size() > mostCubes) {
        spacing = std::ceil(spacing * 1.2 * 2) / 2;
        cubes = cubesOf(scene, spacing);
    }
    if (cubes.empty()) {
        return std::nullopt;
    }
    return ProbeLattice(scene, isFillOnly, spacing).run(std::move(cubes));
}

} // namespace corbel::godot
