#include "bake/surface_sites.h"

namespace corbel {
namespace {

/// `share` is of the patch's length each way. `side` is 1 for the front and -1 for the back. The site is on the
/// triangles of `grid`, which are what rays meet.
Site siteOnPatch(const Patch& patch, const std::vector<Vec3>& grid, const Vec2& share, double side) {
    const glm::ivec2 segments = patch.segments();
    const Vec2 inside = glm::clamp(share, 0.004, 0.996);
    const Vec2 at(patch.rulers[0].parameterAt(inside.x * patch.rulers[0].length()),
                  patch.rulers[1].parameterAt(inside.y * patch.rulers[1].length()));
    const glm::ivec2 quad = glm::min(glm::ivec2(at * Vec2(segments)), segments - 1);
    const Vec2 local = at * Vec2(segments) - Vec2(quad);
    const auto corner = [&](int x, int y) { return grid[(quad.y + y) * (segments.x + 1) + quad.x + x]; };
    const Vec3 tip = local.x > local.y ? corner(1, 0) : corner(0, 1);
    const Vec3 point = corner(0, 0) + (tip - corner(0, 0)) * std::max(local.x, local.y) +
                       (corner(1, 1) - tip) * std::min(local.x, local.y);
    const Vec3 normal = normalAt(patch.net, at.x, at.y) * side;
    return {point + normal * 0.015, normal};
}

SurfaceSites sitesOfPatch(const Patch& patch, double density) {
    constexpr double shortestRow = 13;
    constexpr double longestRow = 256;
    const Vec2 lengths(patch.rulers[0].length(), patch.rulers[1].length());
    const glm::ivec2 size(glm::clamp(lengths * density + 2.0, shortestRow, longestRow));
    const std::vector<Vec3> grid = patch.grid();
    SurfaceSites sites{.width = size.x, .spacing = std::max({lengths.x / size.x, lengths.y / size.y, 0.01})};
    for (const double side : {1.0, -1.0}) {
        for (const CellPos texel : CellRect{0, 0, size.x, size.y}) {
            sites.texels.emplace_back(siteOnPatch(patch, grid, texel.point() / Vec2(size - 1), side));
        }
    }
    return sites;
}

/// One of a prop's triangles, in the level and on its page.
struct PageTriangle {
    glm::dmat3 corners;
    glm::dmat3 normals;
    std::array<Vec2, 3> texels;

    /// The weights of its corners at its point that is nearest to a texel.
    Vec3 nearestTo(const Vec2& texel) const {
        Vec3 weights;
        for (int corner = 0; corner < 3; ++corner) {
            weights[corner] = cross(texels[(corner + 1) % 3] - texel, texels[(corner + 2) % 3] - texel);
        }
        if (const double total = weights.x + weights.y + weights.z;
            total != 0 && glm::all(glm::greaterThanEqual(weights / total, Vec3()))) {
            return weights / total;
        }
        double least = infinity;
        for (int corner = 0; corner < 3; ++corner) {
            const Vec2& from = texels[corner];
            const Vec2& to = texels[(corner + 1) % 3];
            const Vec2 onEdge = from == to ? from : closestOnSegment(texel, from, to);
            if (glm::distance(onEdge, texel) < least) {
                least = glm::distance(onEdge, texel);
                const double along = glm::distance(from, onEdge) / std::max(glm::distance(from, to), 1e-12);
                weights = {};
                weights[corner] = 1 - along;
                weights[(corner + 1) % 3] = along;
            }
        }
        return weights;
    }

    Vec2 texelAt(const Vec3& weights) const {
        return texels[0] * weights.x + texels[1] * weights.y + texels[2] * weights.z;
    }

    /// It lies on the curve that the normals describe, or a ball of few faces would shadow itself in steps.
    Site siteAt(const Vec3& weights) const {
        constexpr double lift = 0.003; // Metres, as is the next.
        constexpr double inset = 0.004;
        const Vec3 flat = corners * weights;
        const Vec3 toMiddle = corners * Vec3(1.0 / 3) - flat;
        Vec3 point = flat + toMiddle * std::min(inset / std::max(glm::length(toMiddle), 1e-9), 1.0);
        for (int corner = 0; corner < 3; ++corner) {
            point += normals[corner] *
                     (weights[corner] * std::max(glm::dot(corners[corner] - flat, normals[corner]), 0.0) / 2);
        }
        const Vec3 normal = glm::normalize(normals * weights + 1e-12);
        return {point + normal * lift, normal};
    }
};

SurfaceSites sitesOfProp(const ChartedMesh& charts, const glm::dmat4& matrix) {
    constexpr double farthestOff = 1.42; // No point of a triangle is filtered from a texel that is farther.
    constexpr double rounding = 1e-3;
    const TriangleMesh& mesh = charts.mesh;
    const glm::dmat3 turn = glm::transpose(glm::inverse(glm::dmat3(matrix)));
    SurfaceSites sites{charts.page.x,
                       std::vector<std::optional<Site>>(static_cast<std::size_t>(charts.page.x) * charts.page.y)};
    std::vector<double> misses(sites.texels.size(), farthestOff);
    double area = 0;
    double areaOnPage = 1;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        PageTriangle triangle;
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint32_t vertex = mesh.indices[first + corner];
            triangle.corners[corner] = matrix * glm::dvec4(mesh.positions[vertex], 1);
            triangle.normals[corner] = glm::normalize(turn * Vec3(mesh.normals[vertex]) + 1e-12);
            triangle.texels[corner] = Vec2(mesh.lightPoints[vertex]) * Vec2(charts.page) - 0.5;
        }
        const auto& [a, b, c] = triangle.texels;
        area += glm::length(
            glm::cross(triangle.corners[1] - triangle.corners[0], triangle.corners[2] - triangle.corners[0]));
        areaOnPage += std::abs(cross(b - a, c - a));
        const CellPos low = cellHolding(glm::min(a, glm::min(b, c)) + rounding);
        const CellPos high = cellHolding(glm::max(a, glm::max(b, c)) + (1 - rounding));
        for (const CellPos texel : CellRect::spanning(low, high).intersected({0, 0, charts.page.x, charts.page.y})) {
            const Vec3 weights = triangle.nearestTo(texel.point());
            const int index = texel.z * charts.page.x + texel.x;
            if (const double miss = glm::distance(triangle.texelAt(weights), texel.point()); miss < misses[index]) {
                misses[index] = miss;
                sites.texels[index] = triangle.siteAt(weights);
            }
        }
    }
    sites.spacing = std::max(std::sqrt(area / areaOnPage), 0.01);
    return sites;
}

} // namespace

SurfaceSites sitesOf(const ObjectSurface& surface, double density) {
    if (surface.form->patch) {
        return sitesOfPatch(*surface.form->patch, density);
    }
    return sitesOfProp(*surface.charts(density), surface.matrix);
}

} // namespace corbel
