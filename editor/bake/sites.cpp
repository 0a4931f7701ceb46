#include "bake/sites.h"

#include "lighting/lightmap.h"
#include "world/spans.h"

namespace corbel {

namespace {

/// Where a lattice point goes that lies outside the inner polygon. `inside` is the nearest point that does not.
Vec3 settle(const Chart& chart, const Vec3& inside, const Vec3& wanted, const Vec3& lift, const Tracer& tracer) {
    // An axis along which the point is only on the edge keeps its inset, or it would end up in the wall there.
    const Vec2 beyond = chart.uvOf(wanted) - chart.uvOf(inside);
    const Vec2 move = glm::mix(Vec2(), beyond, glm::greaterThan(glm::abs(beyond), Vec2(3 * siteInset)));
    if (move == Vec2()) {
        return inside;
    }
    const Vec3 way = chart.pointAt(chart.uvOf(inside) + move) - inside;
    const double length = glm::length(way);
    const double margin = 2 * siteInset;
    const TraceHit hit = tracer.trace({inside + lift, way * (1 + margin / length)});
    return inside + way * std::clamp((hit.along * (length + margin) - margin) / length, 0.0, 1.0);
}

} // namespace

void placeSites(const Chart& chart, const Lattice& lattice, const Tracer& tracer, std::vector<Site>& sites) {
    const InnerPolygon inner(chart);
    const Vec3 first = chart.pointAt(lattice.uvOf(0, 0));
    const Vec3 right = chart.pointAt(lattice.uvOf(1, 0)) - first;
    const Vec3 down = chart.pointAt(lattice.uvOf(0, 1)) - first;
    // Far from the origin a float is coarser.
    const Vec3 lift = chart.normal * std::max(0.001, glm::length(first) * 5e-7);
    sites.resize(lattice.count());
    for (int y = 0; y < lattice.size.y; ++y) {
        for (int x = 0; x < lattice.size.x; ++x) {
            const Vec3 wanted = first + right * static_cast<double>(x) + down * static_cast<double>(y);
            const Vec3 inside = inner.nearest(wanted);
            const Vec3 point = inside == wanted ? inside : settle(chart, inside, wanted, lift, tracer);
            sites[y * lattice.size.x + x] = {point + lift,
                                             chart.curved ? chart.normalAt(lattice.uvOf(x, y)) : chart.normals[0]};
        }
    }
}

std::vector<glm::vec3> placeProbes(const Masonry& masonry, CellPos cluster) {
    const World& world = masonry.world();
    constexpr int mostInAColumn = 12;
    const int stride = probeStride(world.cellSize());
    const double spacing = std::max(stride * world.cellSize(), 1.0);
    std::vector<glm::vec3> probes;
    for (const CellPos block : CellRect{0, 0, clusterSize / stride, clusterSize / stride}) {
        const CellRect cells =
            CellRect{block.x * stride, block.z * stride, stride, stride}.moved(cellsOf(cluster).origin());
        std::optional<Vec2> spot; // In the open cell that is nearest to the block's middle.
        for (const CellPos pos : cells) {
            const Vec2 middle = pos.point() + centreOf(world.cell(pos), world.cell(pos).openHalf());
            if (!world.cell(pos).solid() &&
                (!spot || glm::distance(middle, cells.centre()) < glm::distance(*spot, cells.centre()))) {
                spot = middle;
            }
        }
        if (!spot) {
            continue;
        }
        for (const Gap& gap : gapsAt(world, *spot * world.cellSize())) {
            const double height = std::min(gap.ceiling - gap.floor, mostInAColumn * spacing * 1.5);
            const int count = height < 0.05 ? 0 : std::clamp(static_cast<int>(height / spacing), 1, mostInAColumn);
            for (int index = 0; index < count; ++index) {
                probes.emplace_back(atHeight(*spot * world.cellSize(), gap.floor + height * (index + 0.5) / count));
            }
        }
    }
    constexpr double clearance = 0.01;
    std::erase_if(probes, [&](const Vec3& probe) { return masonry.touches(Box{probe, probe}.grown(clearance)); });
    return probes;
}

} // namespace corbel
