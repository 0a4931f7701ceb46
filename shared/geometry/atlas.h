// Where each face finds its baked light. A cluster has one page, and each merged face a chart on it. A chart's texels
// lie on a lattice that is fixed in the world and takes in the chart's edges, so two charts that meet have texels at
// the same points along their border and no seam shows. A coarser lattice of nodes carries bounced light.
#pragma once

#include "world/faces.h"

#include <unordered_map>

namespace corbel {

/// Points in rows over a chart, and where their values are kept in an array that the whole cluster shares.
struct Lattice {
    Vec2 perMetre;
    glm::ivec2 first; ///< The first point's number, counted from the world's origin.
    glm::ivec2 size;  ///< At least 2 each way, or 0 for the sky.
    int start = 0;
    int stride = 0;

    int count() const { return size.x * size.y; }
    int index(int x, int y) const { return start + y * stride + x; }
    Vec2 uvOf(int x, int y) const { return Vec2(first.x + x, first.y + y) / perMetre; }
    /// In steps from the first point, held within the lattice.
    Vec2 stepsTo(const Vec2& uv) const { return glm::clamp(uv * perMetre - Vec2(first), Vec2(0), Vec2(size - 1)); }
    int nearest(const Vec2& uv) const {
        const glm::ivec2 point(stepsTo(uv) + 0.5);
        return index(point.x, point.y);
    }
    /// Filters as the GPU does. `valueAt` takes an index.
    template <typename ValueAt>
    auto blend(const Vec2& uv, ValueAt valueAt) const {
        const Vec2 steps = stepsTo(uv);
        const glm::ivec2 low = glm::min(glm::ivec2(steps), size - 2);
        const glm::vec2 mix(steps - Vec2(low));
        const int at = index(low.x, low.y);
        return glm::mix(glm::mix(valueAt(at), valueAt(at + 1), mix.x),
                        glm::mix(valueAt(at + stride), valueAt(at + stride + 1), mix.x), mix.y);
    }
};

/// A flat, convex face. Its u and v are two of the world's coordinates.
struct Chart {
    Vec3 normal;
    glm::ivec2 axes;
    bool sky = false;
    bool curved = false;
    Lattice nodes;
    Lattice texels;
    MaterialId material = 0;
    int layer = 0;      ///< Of its draft light.
    GridPolygon points; ///< In metres.
    Vec2 low;
    Vec2 high;
    /// The shading normals at the corners of the rectangle from `low` to `high`, row by row.
    std::array<glm::vec3, 4> normals;
    std::uint64_t plane = 0; ///< Equal for charts in one plane.

    /// `shading` has a normal for each of the face's points.
    static Chart of(const World& world, const FacePolygon& face, const GridPolygon& shading, int layer);

    Vec2 uvOf(const Vec3& point) const { return {point[axes.x], point[axes.y]}; }
    Vec3 pointAt(const Vec2& uv) const;
    glm::vec3 normalAt(const Vec2& uv) const;
    /// In texels from the page's corner.
    Vec2 onPage(const Vec3& point) const;
    /// How far a point of its plane lies outside it. Negative inside.
    double outsideBy(const Vec3& point) const;
};

struct Atlas {
    Atlas(std::vector<Chart> unplaced, double cellSize, double density);

    std::vector<Chart> charts;
    glm::ivec2 page;        ///< Its width and height.
    std::int64_t nodes = 0; ///< How many there are.
    std::int64_t texels = 0;
    /// Equal for atlases of the same faces at the same density, whatever their materials.
    std::uint64_t hash = 0;

    std::size_t pageTexels() const { return static_cast<std::size_t>(page.x) * page.y; }
    /// Repeats each chart's edge in the free ring around it, where filtering strays at a distance.
    void pad(std::vector<std::uint32_t>& values) const;
};

/// Copies values from one layout of a cluster to another, wherever both have a face in the same plane. `lattice` picks
/// the texels or the nodes. `fill` is first called with each chart that no single old one covers.
template <typename T, typename Fill>
void carryOver(const Atlas& from, const std::vector<T>& old, const Atlas& to, std::vector<T>& values,
               Lattice Chart::*lattice, Fill fill) {
    std::unordered_multimap<std::uint64_t, const Chart*> byPlane;
    for (const Chart& chart : from.charts) {
        if (!chart.sky) {
            byPlane.emplace(chart.plane, &chart);
        }
    }
    for (const Chart& chart : to.charts) {
        const Lattice& target = chart.*lattice;
        const auto copyFrom = [&](const Chart& other, const glm::ivec2& first, const glm::ivec2& last) {
            const Lattice& source = other.*lattice;
            for (int y = first.y; y <= last.y && first.x <= last.x; ++y) {
                if (source.perMetre == target.perMetre &&
                    glm::max(source.first, target.first + first) == target.first + first &&
                    glm::min(source.first + source.size - 1, target.first + last) == target.first + last) {
                    const glm::ivec2 at = target.first + glm::ivec2(first.x, y) - source.first;
                    std::copy_n(&old[source.index(at.x, at.y)], last.x - first.x + 1,
                                &values[target.index(first.x, y)]);
                    continue;
                }
                for (int x = first.x; x <= last.x; ++x) {
                    values[target.index(x, y)] = old[source.nearest(target.uvOf(x, y))];
                }
            }
        };
        if (chart.sky) {
            continue;
        }
        const auto [begin, end] = byPlane.equal_range(chart.plane);
        const auto whole = std::find_if(begin, end, [&](const auto& entry) {
            return std::ranges::all_of(chart.points,
                                       [&](const Vec3& point) { return entry.second->outsideBy(point) < 1e-6; });
        });
        if (whole != end) {
            copyFrom(*whole->second, {}, target.size - 1);
            continue;
        }
        fill(chart);
        for (auto entry = begin; entry != end; ++entry) {
            const Chart& other = *entry->second;
            if (glm::all(glm::lessThan(glm::max(other.low, chart.low), glm::min(other.high, chart.high)))) {
                copyFrom(other, glm::floor(target.stepsTo(other.low) + 1e-6),
                         glm::ceil(target.stepsTo(other.high) - 1e-6));
            }
        }
    }
}

} // namespace corbel
