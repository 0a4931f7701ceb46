#include "geometry/cluster_mesher.h"

#include "geometry/cell_texture.h"
#include "geometry/coat_mesher.h"
#include "geometry/corner_index.h"

#include <numeric>

namespace corbel {

namespace {

/// A whole face, or one piece of a cut one.
struct MeshPiece {
    const MergedFace* ofCells = nullptr;
    const CutFace* cut = nullptr;
    const GridPolygon* points = nullptr;
    int detail = -1;

    bool isSky() const { return ofCells ? ofCells->polygon.sky : cut->facet.material == QLatin1String(skyMaterial); }
    ObjectId owner() const { return cut ? cut->owner : 0; }

    MaterialRef material() const {
        if (isSky()) {
            return {};
        }
        if (!ofCells) {
            return {.name = cut->facet.material};
        }
        return {ofCells->polygon.finish.material};
    }
};

bool isDrawnBefore(const MeshPiece& a, const MeshPiece& b) {
    if (a.isSky() != b.isSky()) {
        return b.isSky();
    }
    if (a.ofCells && b.ofCells) {
        return !a.isSky() && a.ofCells->polygon.finish.material < b.ofCells->polygon.finish.material;
    }
    return a.ofCells || (!b.ofCells && a.cut->facet.material < b.cut->facet.material);
}

class Triangulator {
public:
    Triangulator(const World& world, CellPos cluster, ClusterFaces faces, double density)
        : world_(world), cluster_(cluster), faces_(std::move(faces)), density_(density),
          corners_(world, cluster, faces_.isNearMasonry) {}

    ClusterMesh run(const std::vector<Vec3>& nearby) {
        listPieces();
        for (const Vec3& point : nearby) {
            corners_.add(point);
        }
        layOutDetails();
        if (density_ > 0) {
            layOutCharts();
        }
        std::vector<int> order(pieces_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, [&](int a, int b) { return isDrawnBefore(pieces_[a], pieces_[b]); });
        mesh_.vertices.reserve(pieces_.size() * 5);
        mesh_.indices.reserve(pieces_.size() * 9);
        CoatMesher coats(world_, cluster_);
        for (const int index : order) {
            const MeshPiece& piece = pieces_[index];
            const std::size_t firstIndex = mesh_.indices.size();
            addToBatches(piece, index);
            if (piece.ofCells && piece.ofCells->polygon.face.kind == FaceKind::Floor) {
                coats.cover(mesh_, firstIndex, atlas_ ? &atlas_->charts[index] : nullptr);
            }
        }
        coats.finish(mesh_);
        mesh_.atlas = std::move(atlas_);
        return std::move(mesh_);
    }

private:
    void listPieces() {
        for (const MergedFace& face : faces_.whole) {
            pieces_.push_back({.ofCells = &face, .points = &face.polygon.points});
            for (const Vec3& point : face.polygon.points) {
                corners_.add(point);
            }
        }
        for (CutFace& face : faces_.cut) {
            for (GridPolygon& points : face.pieces) {
                std::ranges::transform(points, points.begin(), [&](const Vec3& point) { return corners_.add(point); });
                points.erase(std::unique(points.begin(), points.end()), points.end());
                if (points.size() > 1 && points.front() == points.back()) {
                    points.pop_back();
                }
                if (hasArea(points, face.facet)) {
                    pieces_.push_back(
                        {.ofCells = face.ofCells ? &*face.ofCells : nullptr, .cut = &face, .points = &points});
                }
            }
        }
    }

    Polygon inMetres(GridPolygon points) const {
        std::ranges::transform(points, points.begin(), [&](const Vec3& point) { return world_.toWorld(point); });
        return points;
    }

    /// Joining its corners to those of others may have flattened a sliver.
    bool hasArea(const GridPolygon& points, const Facet& facet) const {
        const Polygon polygon = inMetres(points);
        const Box box = boxAround(polygon);
        return points.size() >= 3 &&
               glm::dot(areaOf(polygon), facet.plane.normal) > glm::distance(box.min, box.max) * planeTolerance / 8;
    }

    Chart chartOfCut(const MeshPiece& piece) const {
        const Polygon points = inMetres(*piece.points);
        const Facet& facet = piece.cut->facet;
        const Vec3& normal = facet.plane.normal;
        Chart chart =
            Chart::of(facet, points,
                      piece.ofCells ? chartAxesOf(piece.ofCells->polygon.face, normal) : chartAxesOf(points, normal));
        chart.sky = piece.isSky();
        chart.material = piece.material();
        if (piece.ofCells) {
            chart.layer = piece.ofCells->layer;
        } else {
            constexpr float straight = 1e-5F;
            chart.isFitted = {glm::distance(chart.normals[0], chart.normals[1]) > straight,
                              glm::distance(chart.normals[0], chart.normals[2]) > straight};
        }
        return chart;
    }

    void layOutDetails() {
        const double cellsToALumel = std::max(std::round(masonryLumelGap / world_.cellSize()), 1.0);
        mesh_.details.reserve(pieces_.size() - faces_.whole.size());
        for (MeshPiece& piece : pieces_) {
            if (!piece.cut || piece.isSky()) {
                continue;
            }
            piece.detail = static_cast<int>(mesh_.details.size());
            Detail& detail = mesh_.details.emplace_back(Detail{chartOfCut(piece)});
            detail.chart.detail = piece.detail;
            detail.chart.texels =
                latticeOver(detail.chart, 1 / world_.cellSize() / (piece.ofCells ? 1 : cellsToALumel));
            if (piece.ofCells) {
                detail.wholeFace = boxAround(piece.cut->facet.points);
            }
        }
        if (!mesh_.details.empty()) {
            std::vector<Lattice*> lattices;
            std::ranges::transform(mesh_.details, std::back_inserter(lattices),
                                   [](Detail& detail) { return &detail.chart.texels; });
            mesh_.draftPage = packLattices(std::move(lattices), {pageWidth, layerRowsOf(world_.chunk(cluster_))}, 0);
        }
    }

    void layOutCharts() {
        std::vector<Chart> charts;
        charts.reserve(pieces_.size());
        for (const MeshPiece& piece : pieces_) {
            if (piece.cut) {
                charts.push_back(piece.detail < 0 ? chartOfCut(piece) : mesh_.details[piece.detail].chart);
                continue;
            }
            const MergedFace& face = *piece.ofCells;
            const GridPolygon normals = shadingOf(world_, face, normalOf(world_, face.polygon.points));
            charts.push_back(Chart::of(world_, face.polygon, normals, face.layer));
        }
        atlas_ = std::make_shared<Atlas>(std::move(charts), world_.cellSize(), density_);
    }

    void addToBatches(const MeshPiece& piece, int index) {
        const auto firstIndex = static_cast<int>(mesh_.indices.size());
        const MaterialRef material = piece.material();
        if (mesh_.batches.empty() || mesh_.batches.back().sky != piece.isSky() ||
            mesh_.batches.back().material != material) {
            mesh_.batches.push_back({material, piece.isSky(), firstIndex});
        }
        MeshBatch& batch = mesh_.batches.back();
        if (piece.owner() != 0 && (batch.shares.empty() || batch.shares.back().owner != piece.owner())) {
            batch.shares.push_back({piece.owner(), firstIndex});
        }
        const std::size_t firstVertex = mesh_.vertices.size();
        if (piece.cut) {
            addCut(piece);
        } else {
            addWhole(*piece.ofCells);
        }
        for (MeshVertex& vertex : std::span(mesh_.vertices).subspan(firstVertex)) {
            batch.bounds.add(vertex.position);
            if (atlas_) {
                vertex.texel = atlas_->charts[index].onPage(vertex.position);
            }
        }
        mesh_.bounds.add(batch.bounds);
        batch.indexCount = static_cast<int>(mesh_.indices.size()) - batch.firstIndex;
        if (atlas_) {
            mesh_.chartOfTriangle.resize(mesh_.indices.size() / 3, index);
        }
    }

    void addWhole(const MergedFace& face) {
        const Vec3 normal = normalOf(world_, face.polygon.points);
        const TextureProjection projection(face.polygon, normal);
        const glm::vec4 tangent = projection.tangent(normal);
        const Vec2 origin = cellsOf(cluster_).origin().point();
        addPolygon(face.polygon.points, shadingOf(world_, face, normal), [&](const Vec3& point, const Vec3& shading) {
            const Vec3 position = world_.toWorld(point);
            return MeshVertex{.position = position,
                              .normal = shading,
                              .texture = projection.at(position),
                              .lumel = pageTexel(ground(point) - origin, face.layer),
                              .tangent = tangent};
        });
    }

    void addCut(const MeshPiece& piece) {
        const FacetReader reader(piece.cut->facet);
        const glm::vec4 tangent = reader.tangent();
        GridPolygon normals;
        for (const Vec3& point : *piece.points) {
            normals.append(glm::normalize(reader.normalAt(world_.toWorld(point))));
        }
        addPolygon(*piece.points, normals, [&](const Vec3& point, const Vec3& shading) {
            const Vec3 position = world_.toWorld(point);
            return MeshVertex{.position = position,
                              .normal = shading,
                              .texture = reader.textureAt(position),
                              .lumel = piece.detail < 0 ? Vec2() : mesh_.details[piece.detail].chart.onPage(position),
                              .tangent = tangent};
        });
    }

    void addPolygon(const GridPolygon& points, const GridPolygon& normals, const auto& vertexAt) {
        std::vector<MeshVertex>& vertices = mesh_.vertices;
        const auto first = static_cast<std::uint32_t>(vertices.size());
        for (int index = 0; index < points.size(); ++index) {
            const qsizetype next = (index + 1) % points.size();
            vertices.push_back(vertexAt(points[index], normals[index]));
            corners_.findBetween(points[index], points[next], onEdge_);
            for (const CornerIndex::OnEdge& extra : onEdge_) {
                vertices.push_back(vertexAt(extra.point, glm::mix(normals[index], normals[next], extra.along)));
            }
        }
        const auto end = static_cast<std::uint32_t>(vertices.size());
        if (static_cast<int>(end - first) == points.size()) {
            for (std::uint32_t index = first + 2; index < end; ++index) {
                mesh_.indices.insert(mesh_.indices.end(), {first, index - 1, index});
            }
            return;
        }
        // With vertices in a row, a fan from a corner would have flat triangles. One from the middle has none.
        vertices.push_back(vertexAt(middleOf(points), glm::normalize(middleOf(normals))));
        for (std::uint32_t index = first; index < end; ++index) {
            mesh_.indices.insert(mesh_.indices.end(), {end, index, index + 1 < end ? index + 1 : first});
        }
    }

    const World& world_;
    CellPos cluster_;
    ClusterFaces faces_;
    double density_;
    CornerIndex corners_;
    std::vector<MeshPiece> pieces_; ///< In the order of their charts.
    std::shared_ptr<Atlas> atlas_;
    ClusterMesh mesh_;
    std::vector<CornerIndex::OnEdge> onEdge_;
};

} // namespace

ClusterMesh triangulate(const World& world, CellPos cluster, ClusterFaces faces, const std::vector<Vec3>& nearby,
                        double density) {
    return Triangulator(world, cluster, std::move(faces), density).run(nearby);
}

} // namespace corbel
