#include "geometry/patch.h"

#include "core/hash.h"
#include "world/cell.h"

#include <glm/gtx/intersect.hpp>

namespace corbel {

namespace {

/// Whether a net's two ends along an axis meet, as a cylinder's do.
bool closesAlong(const Spline& net, int axis) {
    constexpr double offTheMiddle = 0.4;
    Vec2 start(offTheMiddle);
    Vec2 end(offTheMiddle);
    start[axis] = 0;
    end[axis] = 1;
    return glm::distance(evaluate(net, start.x, start.y).position, evaluate(net, end.x, end.y).position) < 1e-4;
}

/// The distance along a ray to one cubic piece of a net, or infinity.
double intersectPiece(const Ray& ray, const Spline& net, CellPos piece) {
    Box hull;
    for (const CellPos at : CellRect{piece.x * strideOf(net.basis), piece.z * strideOf(net.basis), 4, 4}) {
        hull.add(net.points[at.z * net.columns + at.x]);
    }
    if (!intersect(ray, hull)) {
        return infinity;
    }

    constexpr int mostSteps = 8;
    const int steps = std::min(net.tessellation, mostSteps);
    const Vec2 pieces(piecesOf(net, 0), piecesOf(net, 1));
    double nearest = infinity;
    for (const CellPos quad : CellRect{0, 0, steps, steps}) {
        std::array<Vec3, 4> corners;
        std::ranges::transform(cornerSteps, corners.begin(), [&](CellPos step) {
            const Vec2 at = (piece.point() + (quad + step).point() / static_cast<double>(steps)) / pieces;
            return evaluate(net, at.x, at.y).position;
        });
        for (const int tip : {1, 3}) {
            Vec2 unused;
            double distance = 0;
            const bool hits = glm::intersectRayTriangle(ray.origin, ray.direction, corners[0], corners[tip], corners[2],
                                                        unused, distance);
            if (hits && distance > 0) {
                nearest = std::min(nearest, distance);
            }
        }
    }
    return nearest;
}

} // namespace

std::shared_ptr<const Patch> Patch::of(const Spline& spline) {
    if (spline.isCurve() && spline.sweep == Sweep::None) {
        return nullptr;
    }
    const Spline net = spline.isCurve() ? sweptNet(spline) : spline;
    Patch patch{.source = spline,
                .net = net,
                .bounds = hullOf(net),
                .rulers = {Ruler(net, 0, rulerMarks), Ruler(net, 1, rulerMarks)}};
    for (int axis = 0; axis < 2; ++axis) {
        constexpr double fewestToRound = 0.6;
        const double tiles = patch.rulers[axis].length() / (textureSpan * spline.textureScale);
        const bool needsWholeTiles = closesAlong(net, axis) && tiles > fewestToRound;
        patch.repeats[axis] = needsWholeTiles ? std::round(tiles) : tiles;
    }
    return std::make_shared<Patch>(std::move(patch));
}

glm::ivec2 Patch::segments() const {
    return {piecesOf(net, 0) * stepsOf(net, 0), piecesOf(net, 1) * stepsOf(net, 1)};
}

std::vector<Vec3> Patch::grid() const {
    const glm::ivec2 count = segments();
    std::vector<Vec3> corners;
    for (const CellPos at : CellRect{0, 0, count.x + 1, count.y + 1}) {
        corners.push_back(evaluate(net, at.point().x / count.x, at.point().y / count.y).position);
    }
    return corners;
}

std::vector<std::uint32_t> Patch::indices() const {
    const glm::ivec2 count = segments();
    std::vector<std::uint32_t> all;
    for (const CellPos quad : CellRect{0, 0, count.x, count.y}) {
        for (const int corner : {0, 3, 2, 0, 2, 1}) {
            all.push_back((quad + cornerSteps[corner]).z * (count.x + 1) + (quad + cornerSteps[corner]).x);
        }
    }
    return all;
}

std::vector<glm::vec3> Patch::triangles() const {
    const std::vector<Vec3> corners = grid();
    std::vector<glm::vec3> all;
    for (const std::uint32_t index : indices()) {
        all.emplace_back(corners[index]);
    }
    return all;
}

std::uint64_t Patch::shape() const {
    std::uint64_t hash = hashOf({static_cast<int>(net.basis), net.columns, net.tessellation});
    for (const Vec3& point : net.points) {
        hash = hashOf({std::llround(point.x * 1e4), std::llround(point.y * 1e4), std::llround(point.z * 1e4)}, hash);
    }
    return hash;
}

Patches patchesOf(const World& world, const Patches& old) {
    Patches patches;
    for (const Spline& spline : world.all<Spline>()) {
        const auto known = old.find(spline.id);
        const bool unchanged = known != old.end() && known->second->source == spline;
        if (std::shared_ptr<const Patch> patch = unchanged ? known->second : Patch::of(spline)) {
            patches.emplace_hint(patches.end(), spline.id, std::move(patch));
        }
    }
    return patches;
}

std::optional<double> intersectNet(const Ray& ray, const Spline& net) {
    double nearest = infinity;
    for (const CellPos piece : CellRect{0, 0, piecesOf(net, 0), piecesOf(net, 1)}) {
        nearest = std::min(nearest, intersectPiece(ray, net, piece));
    }
    if (nearest == infinity) {
        return std::nullopt;
    }
    return nearest;
}

} // namespace corbel
