// Where each face finds its baked light. A cluster has one page, and each merged face a chart on it. A chart's texels
// lie on a lattice that is fixed in the world and takes in the chart's edges, so two charts that meet have texels at
// the same points along their border and no seam shows. A coarser lattice of nodes carries bounced light.
#pragma once

#include "world/faces.h"
#include "world/masonry/facet.h"

#include <unordered_map>

namespace corbel {

/// Points in rows over a chart, and where their values are kept in an array that the whole cluster shares.
struct Lattice {
    Vec2 perMetre;
    Vec2 origin;      ///< The u and v of the point numbered 0. It is 0 unless the lattice is fitted to its chart.
    glm::ivec2 first; ///< The first point's number.
    glm::ivec2 size;  ///< At least 2 each way, or 0 for the sky.
    int start = 0;
    int stride = 0;

    int count() const { return size.x * size.y; }
    int index(int x, int y) const { return start + y * stride + x; }
    Vec2 uvOf(int x, int y) const { return origin + Vec2(first.x + x, first.y + y) / perMetre; }
    /// In steps from the first point, held within the lattice.
    Vec2 stepsTo(const Vec2& uv) const {
        return glm::clamp((uv - origin) * perMetre - Vec2(first), Vec2(0), Vec2(size - 1));
    }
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

/// A cell's material by its id, which outlasts a change of its name, or that of masonry by its name.
struct MaterialRef {
    MaterialId id = 0;
    QString name;

    const QString& nameIn(const World& world) const { return name.isEmpty() ? world.materialName(id) : name; }

    bool operator==(const MaterialRef&) const = default;
    bool operator<(const MaterialRef& other) const { return std::tie(id, name) < std::tie(other.id, other.name); }
};

/// The directions along which a chart's u and v are measured from the world's origin.
using ChartAxes = std::array<Vec3, 2>;

/// Two of the world's own.
ChartAxes chartAxesOf(const Face& face, const Vec3& normal);
/// For a piece of masonry: level and downhill within its plane, unless it is a narrow strip on the level.
ChartAxes chartAxesOf(const Polygon& points, const Vec3& normal);

/// A flat, convex face.
struct Chart {
    Vec3 normal;
    ChartAxes axes;
    /// The point of its plane where u and v are 0, and how far that moves with each.
    Vec3 origin;
    std::array<Vec3, 2> steps;
    bool sky = false;
    bool curved = false;
    /// Along each axis on which curved masonry bends, a lattice has points on both its edges, as the next chart has.
    glm::bvec2 isFitted{false};
    Lattice nodes;
    Lattice texels;
    MaterialRef material;
    /// The coats over it, from the lowest up, each with the share of it that it covers.
    std::vector<std::pair<MaterialId, double>> coats;
    int layer = 0;      ///< Of its draft light.
    int detail = -1;    ///< Its place among its mesh's details, if its draft light is there instead.
    GridPolygon points; ///< In metres.
    Vec2 low;
    Vec2 high;
    /// The shading normals at the corners of the rectangle from `low` to `high`, row by row.
    std::array<glm::vec3, 4> normals;
    std::uint64_t plane = 0; ///< Equal for charts in one plane that have the same axes.

    /// `shading` has a normal for each of the face's points.
    static Chart of(const World& world, const FacePolygon& face, const GridPolygon& shading, int layer);

    /// For a piece of a facet.
    static Chart of(const Facet& facet, const Polygon& piece, const ChartAxes& axes);

    Vec2 uvOf(const Vec3& point) const { return {glm::dot(point, axes[0]), glm::dot(point, axes[1])}; }
    Vec3 pointAt(const Vec2& uv) const { return origin + steps[0] * uv.x + steps[1] * uv.y; }
    glm::vec3 normalAt(const Vec2& uv) const;
    /// In texels from the page's corner.
    Vec2 onPage(const Vec3& point) const;
    /// Whether a point of its plane lies in the rectangle around it.
    bool mayHold(const Vec3& point) const {
        const Vec2 uv = uvOf(point);
        return glm::all(glm::lessThan(glm::max(low - uv, uv - high), Vec2(planeTolerance)));
    }
    /// How far a point of its plane lies outside it. Negative inside.
    double outsideBy(const Vec3& point) const { return distanceOutside(points, normal, point); }
};

/// With no place in an array yet.
Lattice latticeOver(const Chart& chart, double perMetre);
/// Gives each lattice a place on a page that is at least `least` wide, under its first `least.y` rows. `margin` texels
/// stay free around each. Returns the page's size.
glm::ivec2 packLattices(std::vector<Lattice*> lattices, const glm::ivec2& least, int margin);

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
                if (source.perMetre == target.perMetre && source.origin == target.origin &&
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
