#include "geometry/coat_mesher.h"

#include "geometry/cell_texture.h"

namespace corbel {

namespace {

MeshVertex vertexWithin(const std::array<MeshVertex, 3>& triangle, const Vec3& point) {
    const auto& [a, b, c] = triangle;
    const Vec2 toB = ground(b.position - a.position);
    const Vec2 toC = ground(c.position - a.position);
    const Vec2 way = ground(point - Vec3(a.position));
    const glm::vec2 shares = Vec2(cross(way, toC), cross(toB, way)) / cross(toB, toC);
    const auto mixed = [&](auto member) {
        return a.*member + (b.*member - a.*member) * shares.x + (c.*member - a.*member) * shares.y;
    };
    return {.position = point,
            .normal = mixed(&MeshVertex::normal),
            .lumel = mixed(&MeshVertex::lumel),
            .texel = mixed(&MeshVertex::texel)};
}

float coverAt(const Coat& coat, const Vec2& local) {
    const auto along = [&](int from, int to) { return glm::mix<double>(coat.cover[from], coat.cover[to], local.x); };
    return static_cast<float>(glm::mix(along(0, 1), along(3, 2), local.y) / Coat::whole);
}

} // namespace

CoatMesher::CoatMesher(const World& world, CellPos cluster) : world_(world) {
    world.chunk(cluster).forEachKind([&](const Cell& cell, int) { hasCoats_ = hasCoats_ || !cell.coats.empty(); });
}

void CoatMesher::cover(const ClusterMesh& mesh, std::size_t firstIndex, Chart* chart) {
    std::map<Key, double> areas;
    for (std::size_t index = firstIndex; hasCoats_ && index < mesh.indices.size(); index += 3) {
        std::array<MeshVertex, 3> triangle;
        Box box;
        for (int corner = 0; corner < 3; ++corner) {
            triangle[corner] = mesh.vertices[mesh.indices[index + corner]];
            box.add(triangle[corner].position);
        }
        for (const CellPos pos : world_.cellsUnder(box)) {
            if (!world_.cell(pos).coats.empty()) {
                coverPart(triangle, pos, areas);
            }
        }
    }
    for (auto area = areas.begin(); chart && area != areas.end(); ++area) {
        chart->coats.emplace_back(area->first.second, std::min(area->second / glm::length(areaOf(chart->points)), 1.0));
    }
}

void CoatMesher::coverPart(const std::array<MeshVertex, 3>& triangle, CellPos pos, std::map<Key, double>& areas) {
    const Polygon whole{triangle[0].position, triangle[1].position, triangle[2].position};
    const Volume column = Volume::of({world_.toWorld({pos.x, -2 * heightLimitMm, pos.z}),
                                      world_.toWorld({pos.x + 1, 2 * heightLimitMm, pos.z + 1})});
    const Polygon part = partInside(whole, {0, 1, 0}, column, Tie::PolygonStays);
    const Vec3 area = areaOf(part);
    constexpr double leastArea = 1e-7;
    if (area.y < leastArea) {
        return;
    }
    const std::optional<Gap> gap = nearestGap(world_, middleOf(part));
    if (!gap || gap->below >= 0) { // It is the top of a slab.
        return;
    }
    const std::vector<Coat>& coats = world_.cell(pos).coats;
    const Vec3 normal = glm::normalize(area);
    for (int level = 0; level < std::ssize(coats); ++level) {
        const Coat& coat = coats[level];
        const TextureProjection projection({.finish = coat.finish}, normal);
        const auto coverOf = [&](const Vec3& point) {
            return coverAt(coat, ground(point) / world_.cellSize() - pos.point());
        };
        const Key key(level, coat.finish.material);
        for (qsizetype last = 2; last < part.size(); ++last) {
            for (const Vec3& point : {part[0], part[last - 1], part[last]}) {
                MeshVertex& vertex = triangles_[key].emplace_back(vertexWithin(triangle, point));
                vertex.texture = projection.at(point);
                vertex.tangent = projection.tangent(normal);
                vertex.cover = coverOf(point);
            }
        }
        areas[key] += glm::length(area) * coverOf(middleOf(part));
    }
}

void CoatMesher::finish(ClusterMesh& mesh) const {
    for (const auto& [key, vertices] : triangles_) {
        MeshBatch& batch = mesh.coats.emplace_back(MeshBatch{.material = {key.second},
                                                             .firstIndex = static_cast<int>(mesh.indices.size()),
                                                             .indexCount = static_cast<int>(vertices.size())});
        for (const MeshVertex& vertex : vertices) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back(vertex);
            batch.bounds.add(vertex.position);
        }
    }
}

} // namespace corbel
