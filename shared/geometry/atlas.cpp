#include "geometry/atlas.h"

#include "core/hash.h"
#include "world/world.h"

#include <numeric>

namespace corbel {

namespace {

constexpr int texelsBetweenNodes = 4;
/// A wall so tall that it would have more texels in a row gets fewer to the metre.
constexpr int longestRow = 2048;
std::uint64_t hashOfPoint(const Vec3& point, double unit, std::uint64_t seed) {
    return hashOf({std::llround(point.x / unit), std::llround(point.y / unit), std::llround(point.z / unit)}, seed);
}

/// A flat one.
Chart chartOver(const Polygon& points, const Vec3& normal, const ChartAxes& axes) {
    Chart chart{.normal = normal, .axes = axes, .points = points, .low = Vec2(infinity), .high = Vec2(-infinity)};
    const double volume = glm::dot(glm::cross(axes[0], axes[1]), normal);
    const double offset = glm::dot(normal, points[0]);
    chart.origin = glm::cross(axes[0], axes[1]) * (offset / volume);
    chart.steps = {glm::cross(axes[1], normal) / volume, glm::cross(normal, axes[0]) / volume};
    for (const Vec3& point : points) {
        chart.low = glm::min(chart.low, chart.uvOf(point));
        chart.high = glm::max(chart.high, chart.uvOf(point));
    }
    chart.plane = hashOfPoint(axes[0], 1e-6, hashOfPoint(normal, 1e-6, std::llround(offset * 1e4)));
    chart.normals.fill(normal);
    return chart;
}

} // namespace

ChartAxes chartAxesOf(const Face& face, const Vec3& normal) {
    const glm::dmat3 world(1);
    if (!face.isWall()) {
        return {world[0], world[2]};
    }
    const bool facesAlongX = std::abs(normal.x) > 0.9;
    return {world[facesAlongX ? 2 : 0], world[1]};
}

ChartAxes chartAxesOf(const Polygon& points, const Vec3& normal) {
    constexpr double level = 1e-6;
    constexpr double mostWaste = 6;
    Vec3 first = glm::cross(normal, Vec3(0, 1, 0));
    if (glm::length(first) < level) {
        const Box box = boxAround(points);
        first = {1, 0, 0};
        if ((box.max.x - box.min.x) * (box.max.z - box.min.z) > mostWaste * glm::length(areaOf(points))) {
            first = {};
            for (qsizetype index = 0; index < points.size(); ++index) {
                const Vec3 edge = points[(index + 1) % points.size()] - points[index];
                first = glm::length(edge) > glm::length(first) ? edge : first;
            }
        }
    }
    first = glm::normalize(first);
    return {first, glm::cross(first, normal)};
}

Lattice latticeOver(const Chart& chart, double perMetre) {
    Lattice lattice;
    for (int axis = 0; axis < 2; ++axis) {
        // A steep face is longer than it looks along the world's axis.
        const double stretch = std::round(glm::length(chart.steps[axis]));
        const double extent = chart.high[axis] - chart.low[axis];
        double steps = perMetre * std::min(stretch, 32.0);
        while (extent * steps > longestRow) {
            steps /= 2;
        }
        if (chart.isFitted[axis]) {
            const double count = std::max(std::round(extent * steps), 1.0);
            lattice.perMetre[axis] = count / extent;
            lattice.origin[axis] = chart.low[axis];
            lattice.size[axis] = static_cast<int>(count) + 1;
            continue;
        }
        lattice.perMetre[axis] = steps;
        lattice.first[axis] = static_cast<int>(std::floor(chart.low[axis] * steps + 1e-6));
        lattice.size[axis] =
            std::max(static_cast<int>(std::ceil(chart.high[axis] * steps - 1e-6)) - lattice.first[axis] + 1, 2);
    }
    return lattice;
}

glm::ivec2 packLattices(std::vector<Lattice*> lattices, const glm::ivec2& least, int margin) {
    double area = 0;
    int width = least.x;
    for (const Lattice* lattice : lattices) {
        const glm::ivec2 size = lattice->size + 2 * margin;
        area += size.x * size.y;
        width = std::max(width, size.x);
    }
    width = std::max(width, static_cast<int>(std::sqrt(area) * 1.15));
    // They go on shelves, the tallest first.
    std::ranges::stable_sort(lattices, std::greater(), [](const Lattice* lattice) { return lattice->size.y; });
    glm::ivec2 at(0, least.y);
    int height = least.y;
    for (Lattice* lattice : lattices) {
        const glm::ivec2 size = lattice->size + 2 * margin;
        if (at.x + size.x > width) {
            at = {0, height};
        }
        lattice->stride = width;
        // A page too large to number is refused before it is used.
        lattice->start = static_cast<int>((std::int64_t{at.y} + margin) * width + at.x + margin);
        at.x += size.x;
        height = std::max(height, at.y + size.y);
    }
    return {width, std::max(height, 1)};
}

Chart Chart::of(const Facet& facet, const Polygon& piece, const ChartAxes& axes) {
    Chart chart = chartOver(piece, facet.plane.normal, axes);
    chart.curved = facet.isCurved();
    const FacetReader reader(facet);
    for (int corner = 0; corner < 4 && chart.curved; ++corner) {
        chart.normals[corner] =
            reader.normalAt(chart.pointAt(glm::mix(chart.low, chart.high, Vec2(corner & 1, corner >> 1))));
    }
    return chart;
}

Chart Chart::of(const World& world, const FacePolygon& face, const GridPolygon& shading, int layer) {
    Polygon points;
    for (const Vec3& point : face.points) {
        points.append(world.toWorld(point));
    }
    const Vec3 normal = normalOf(world, face.points);
    Chart chart = chartOver(points, normal, chartAxesOf(face.face, normal));
    chart.sky = face.sky;
    chart.material = {face.finish.material};
    chart.layer = layer;
    chart.curved = std::ranges::any_of(shading, [&](const Vec3& each) { return each != chart.normal; });
    if (!chart.curved) {
        return chart;
    }

    int missing = 0 + 1 + 2 + 3; // A triangle leaves out one corner of its rectangle.
    for (int index = 0; index < shading.size(); ++index) {
        const Vec2 uv = chart.uvOf(chart.points[index]);
        const int corner = (uv.x > chart.low.x ? 1 : 0) + (uv.y > chart.low.y ? 2 : 0);
        chart.normals[corner] = shading[index];
        missing -= corner;
    }
    if (shading.size() == 3) {
        chart.normals[missing] = chart.normals[missing ^ 1] + chart.normals[missing ^ 2] - chart.normals[missing ^ 3];
    }
    return chart;
}

glm::vec3 Chart::normalAt(const Vec2& uv) const {
    if (!curved) {
        return normals[0];
    }
    const glm::vec2 mix = glm::clamp((uv - low) / (high - low), 0.0, 1.0);
    return glm::normalize(
        glm::mix(glm::mix(normals[0], normals[1], mix.x), glm::mix(normals[2], normals[3], mix.x), mix.y));
}

Vec2 Chart::onPage(const Vec3& point) const {
    if (sky) {
        return {};
    }
    const glm::ivec2 firstTexel(texels.start % texels.stride, texels.start / texels.stride);
    return texels.stepsTo(uvOf(point)) + Vec2(firstTexel) + 0.5;
}

Atlas::Atlas(std::vector<Chart> unplaced, double cellSize, double density) : charts(std::move(unplaced)) {
    const double texelsToACell = std::max(std::round(density * cellSize), 1.0);
    const double nodesToACell = std::max(std::round(texelsToACell / texelsBetweenNodes), 1.0);
    for (Chart& chart : charts) {
        if (!chart.sky) {
            chart.texels = latticeOver(chart, texelsToACell / cellSize);
            chart.nodes = latticeOver(chart, nodesToACell / cellSize);
            chart.nodes.start = static_cast<int>(nodes);
            chart.nodes.stride = chart.nodes.size.x;
            nodes += chart.nodes.count();
            texels += chart.texels.count();
        }
    }
    std::vector<Lattice*> lattices;
    for (Chart& chart : charts) {
        if (!chart.sky) {
            lattices.push_back(&chart.texels);
        }
    }
    page = packLattices(std::move(lattices), {1, 0}, 1); // pad() fills the ring around each.
    hash = hashOf({page.x, page.y, nodes});
    for (const Chart& chart : charts) {
        hash =
            hashOf({chart.sky, chart.texels.start, chart.texels.size.x, chart.texels.size.y, chart.nodes.start}, hash);
        for (const Vec3& point : chart.points) {
            hash = hashOfPoint(point, 1e-4, hash);
        }
        for (int corner = 0; corner < 4 && chart.curved; ++corner) {
            hash = hashOfPoint(chart.normals[corner], 1e-3, hash);
        }
    }
}

void Atlas::pad(std::vector<std::uint32_t>& values) const {
    for (const Chart& chart : charts) {
        const Lattice& at = chart.texels;
        if (chart.sky) {
            continue;
        }
        for (int y = 0; y < at.size.y; ++y) {
            values[at.index(-1, y)] = values[at.index(0, y)];
            values[at.index(at.size.x, y)] = values[at.index(at.size.x - 1, y)];
        }
        std::copy_n(&values[at.index(-1, 0)], at.size.x + 2, &values[at.index(-1, -1)]);
        std::copy_n(&values[at.index(-1, at.size.y - 1)], at.size.x + 2, &values[at.index(-1, at.size.y)]);
    }
}

} // namespace corbel
