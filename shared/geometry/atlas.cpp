#include "geometry/atlas.h"

#include "core/hash.h"
#include "world/world.h"

#include <numeric>

namespace corbel {

namespace {

constexpr int texelsBetweenNodes = 4;
/// A wall so tall that it would have more texels in a row gets fewer to the metre.
constexpr int longestRow = 2048;
/// Each chart has a free ring of one texel around it on the page.
constexpr int padding = 2;

/// The two of the world's axes that serve as a face's u and v.
glm::ivec2 axesOf(const Face& face, const Vec3& normal) {
    if (!face.isWall()) {
        return {0, 2};
    }
    const bool facesAlongX = std::abs(normal.x) > 0.9;
    return {facesAlongX ? 2 : 0, 1};
}

std::uint64_t hashOfPoint(const Vec3& point, double unit, std::uint64_t seed) {
    return hashOf({std::llround(point.x / unit), std::llround(point.y / unit), std::llround(point.z / unit)}, seed);
}

Lattice latticeOver(const Chart& chart, double perMetre) {
    Lattice lattice;
    const double across = chart.normal[3 - chart.axes.x - chart.axes.y];
    for (int axis = 0; axis < 2; ++axis) {
        // A steep face is longer than it looks along the world's axis.
        const double stretch = std::round(std::hypot(1.0, chart.normal[chart.axes[axis]] / across));
        double steps = perMetre * std::min(stretch, 32.0);
        while ((chart.high[axis] - chart.low[axis]) * steps > longestRow) {
            steps /= 2;
        }
        lattice.perMetre[axis] = steps;
        lattice.first[axis] = static_cast<int>(std::floor(chart.low[axis] * steps + 1e-6));
        lattice.size[axis] =
            std::max(static_cast<int>(std::ceil(chart.high[axis] * steps - 1e-6)) - lattice.first[axis] + 1, 2);
    }
    return lattice;
}

/// Puts the charts on shelves, tallest first, and gives the page's size.
glm::ivec2 pack(std::vector<Chart>& charts) {
    std::vector<Lattice*> order;
    double area = 0;
    int width = 1;
    for (Chart& chart : charts) {
        if (!chart.sky) {
            order.push_back(&chart.texels);
            const glm::ivec2 size = chart.texels.size + padding;
            area += size.x * size.y;
            width = std::max(width, size.x);
        }
    }
    width = std::max(width, static_cast<int>(std::sqrt(area) * 1.15));
    std::ranges::stable_sort(order, std::greater(), [](const Lattice* lattice) { return lattice->size.y; });
    glm::ivec2 at;
    int height = 0;
    for (Lattice* lattice : order) {
        if (at.x + lattice->size.x + padding > width) {
            at = {0, height};
        }
        lattice->stride = width;
        // A page too large to number is refused before it is used.
        lattice->start = static_cast<int>((std::int64_t{at.y} + 1) * width + at.x + 1);
        at.x += lattice->size.x + padding;
        height = std::max(height, at.y + lattice->size.y + padding);
    }
    return {width, std::max(height, 1)};
}

} // namespace

Chart Chart::of(const World& world, const FacePolygon& face, const GridPolygon& shading, int layer) {
    Chart chart{.normal = normalOf(world, face.points),
                .sky = face.sky,
                .material = face.finish.material,
                .layer = layer,
                .low = Vec2(infinity),
                .high = Vec2(-infinity)};
    chart.axes = axesOf(face.face, chart.normal);
    for (const Vec3& point : face.points) {
        chart.points.append(world.toWorld(point));
        chart.low = glm::min(chart.low, chart.uvOf(chart.points.back()));
        chart.high = glm::max(chart.high, chart.uvOf(chart.points.back()));
    }
    chart.plane = hashOfPoint(chart.normal, 1e-6, std::llround(glm::dot(chart.normal, chart.points[0]) * 1e4));
    chart.normals.fill(chart.normal);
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

Vec3 Chart::pointAt(const Vec2& uv) const {
    const int third = 3 - axes.x - axes.y;
    Vec3 point;
    point[axes.x] = uv.x;
    point[axes.y] = uv.y;
    point[third] = glm::dot(normal, points[0] - point) / normal[third];
    return point;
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

double Chart::outsideBy(const Vec3& point) const {
    double farthest = -infinity;
    Vec3 from = points.back();
    for (const Vec3& to : points) {
        farthest = std::max(farthest, glm::dot(point - from, glm::normalize(glm::cross(to - from, normal))));
        from = to;
    }
    return farthest;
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
    page = pack(charts);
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
