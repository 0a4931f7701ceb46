#include "geometry/patch.h"

#include "core/hash.h"
#include "world/cell.h"

namespace corbel {

namespace {

/// Whether a net's two ends along an axis meet, as a cylinder's do.
bool closesAlong(const Net& net, int axis) {
    constexpr double offTheMiddle = 0.4;
    Vec2 start(offTheMiddle);
    Vec2 end(offTheMiddle);
    start[axis] = 0;
    end[axis] = 1;
    return glm::distance(evaluate(net, start.x, start.y).position, evaluate(net, end.x, end.y).position) < 1e-4;
}

} // namespace

std::shared_ptr<const Patch> Patch::of(const Net& spline) {

    const Net net = spline.isCurve() ? sweptNet(spline) : spline;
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

TriangleMesh Patch::mesh() const {
    const glm::ivec2 count = segments();
    TriangleMesh made{.indices = indices()};
    for (const CellPos corner : CellRect{0, 0, count.x + 1, count.y + 1}) {
        const Vec2 at = corner.point() / Vec2(count);
        Vec2 share;
        for (int axis = 0; axis < 2; ++axis) {
            share[axis] = rulers[axis].distanceAt(at[axis]) / std::max(rulers[axis].length(), 1e-9);
        }
        made.positions.emplace_back(evaluate(net, at.x, at.y).position);
        made.normals.emplace_back(normalAt(net, at.x, at.y));
        made.texturePoints.emplace_back(share * repeats);
        made.lightPoints.emplace_back(share);
    }
    made.parts.push_back({.indexCount = static_cast<int>(made.indices.size())});
    return made;
}

std::uint64_t Patch::shape() const {
    std::uint64_t hash = hashOf({static_cast<int>(net.basis), net.columns, net.tessellation});
    for (const Vec3& point : net.points) {
        hash = hashOf({std::llround(point.x * 1e4), std::llround(point.y * 1e4), std::llround(point.z * 1e4)}, hash);
    }
    return hash;
}

} // namespace corbel
