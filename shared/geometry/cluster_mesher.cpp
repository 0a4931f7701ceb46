#include "geometry/cluster_mesher.h"

#include "geometry/lumel_layout.h"
#include "geometry/smoothing.h"

#include <numeric>

namespace corbel {

namespace {

/// An axis along which `step` moves: one on the ground if there is one.
int axisAlong(const Vec3& step) {
    if (step.x != 0) {
        return 0;
    }
    return step.z != 0 ? 2 : 1;
}

/// Every face corner in a cluster, filed under the grid point at or before it.
class CornerIndex {
public:
    struct OnEdge {
        double along;
        Vec3 point;
    };

    explicit CornerIndex(CellPos origin) : origin_(origin) { first_.fill(-1); }

    void add(const Vec3& point) {
        int& first = first_[indexOf(cellHolding(ground(point)))];
        for (int entry = first; entry >= 0; entry = entries_[entry].next) {
            if (entries_[entry].point == point) {
                return;
            }
        }
        entries_.push_back({point, first});
        first = static_cast<int>(entries_.size()) - 1;
    }

    /// Lists the corners strictly between `a` and `b`, in order.
    void findBetween(const Vec3& a, const Vec3& b, std::vector<OnEdge>& found) const {
        found.clear();
        const Vec3 step = b - a;
        const int axis = axisAlong(step);
        for (const CellPos node : CellRect::spanning(cellHolding(ground(a)), cellHolding(ground(b)))) {
            for (int entry = first_[indexOf(node)]; entry >= 0; entry = entries_[entry].next) {
                const Vec3& point = entries_[entry].point;
                if ((point[axis] - a[axis]) * (b[axis] - point[axis]) <= 0) {
                    continue;
                }
                const double along = (point[axis] - a[axis]) / step[axis];
                const Vec3 miss = glm::abs(a + step * along - point);
                if (miss.x + miss.z < 1e-9 && miss.y < 1e-6) {
                    found.push_back({along, point});
                }
            }
        }
        std::ranges::sort(found, {}, &OnEdge::along);
    }

private:
    struct Entry {
        Vec3 point;
        int next;
    };

    int indexOf(CellPos node) const { return (node.z - origin_.z) * pageWidth + node.x - origin_.x; }

    CellPos origin_;
    std::array<int, static_cast<std::size_t>(pageWidth) * pageWidth> first_{};
    std::vector<Entry> entries_;
};

/// Lays a texture on a face by position in the world, so that it runs on unbroken from cell to cell.
class TextureProjection {
public:
    TextureProjection(const FacePolygon& polygon, const Vec3& normal)
        : shift_(Vec2(polygon.finish.shiftU, polygon.finish.shiftV) / 1000.0),
          size_(textureSpan * polygon.finish.scale / 1000) {
        Vec3 right{normal.y < 0 ? -1 : 1, 0, 0};
        Vec3 down{0, 0, 1};
        if (std::abs(normal.y) < 0.6) { // From above, a face this steep would stretch its texture.
            const Vec3 axis = std::abs(normal.x) > std::abs(normal.z) ? Vec3(normal.x, 0, 0) : Vec3(0, 0, normal.z);
            down = {0, -1, 0};
            right = glm::normalize(glm::cross(polygon.face.isWall() ? normal : axis, down));
        }
        const double angle = glm::radians(polygon.finish.rotation / 10.0);
        const Vec2 turn = angle == 0 ? Vec2(1, 0) : Vec2(std::cos(angle), std::sin(angle));
        right_ = right * turn.x - down * turn.y;
        down_ = down * turn.x + right * turn.y;
    }

    glm::vec4 tangent(const Vec3& normal) const {
        return {right_ / size_, glm::dot(glm::cross(right_, normal), down_) < 0 ? -1 : 1};
    }

    Vec2 at(const Vec3& point) const {
        return (Vec2(glm::dot(point, right_), glm::dot(point, down_)) - shift_) / size_;
    }

private:
    Vec2 shift_;
    double size_;
    Vec3 right_;
    Vec3 down_;
};

class Triangulator {
public:
    Triangulator(const World& world, CellPos origin, const CornerIndex& corners, ClusterMesh& mesh)
        : world_(world), origin_(origin), corners_(corners), mesh_(mesh) {}

    /// Also describes the face in `chart`, if there is one.
    void add(const MergedFace& face, Chart* chart) {
        const GridPolygon& points = face.polygon.points;
        const Vec3 normal = normalOf(world_, points);
        const TextureProjection projection(face.polygon, normal);
        const glm::vec4 tangent = projection.tangent(normal);
        const auto addVertex = [&](const Vec3& point, const Vec3& shading) {
            const Vec3 position = world_.toWorld(point);
            mesh_.bounds.add(position);
            mesh_.batches.back().bounds.add(position);
            mesh_.vertices.push_back({.position = position,
                                      .normal = shading,
                                      .texture = projection.at(position),
                                      .lumel = pageTexel(ground(point) - origin_.point(), face.layer),
                                      .tangent = tangent});
        };
        GridPolygon normals;
        for (const Vec3& point : points) {
            const FlatRef corner{cellHolding(ground(point)), face.polygon.face.kind == FaceKind::Ceiling};
            if (face.curved) {
                normals.append(smoothNormal(world_, corner, static_cast<Mm>(point.y), normal));
            } else {
                normals.append(normal);
            }
        }

        if (chart) {
            *chart = Chart::of(world_, face.polygon, normals, face.layer);
        }
        const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
        for (int index = 0; index < points.size(); ++index) {
            const qsizetype next = (index + 1) % points.size();
            addVertex(points[index], normals[index]);
            corners_.findBetween(points[index], points[next], onEdge_);
            for (const CornerIndex::OnEdge& extra : onEdge_) {
                addVertex(extra.point, glm::mix(normals[index], normals[next], extra.along));
            }
        }
        const auto end = static_cast<std::uint32_t>(mesh_.vertices.size());
        if (static_cast<int>(end - first) == points.size()) {
            for (std::uint32_t index = first + 2; index < end; ++index) {
                mesh_.indices.insert(mesh_.indices.end(), {first, index - 1, index});
            }
            return;
        }
        // With vertices in a row, a fan from a corner would have flat triangles. One from the middle has none.
        addVertex(std::reduce(points.begin(), points.end()) / static_cast<double>(points.size()),
                  glm::normalize(std::reduce(normals.begin(), normals.end())));
        for (std::uint32_t index = first; index < end; ++index) {
            mesh_.indices.insert(mesh_.indices.end(), {end, index, index + 1 < end ? index + 1 : first});
        }
    }

private:
    const World& world_;
    CellPos origin_;
    const CornerIndex& corners_;
    ClusterMesh& mesh_;
    std::vector<CornerIndex::OnEdge> onEdge_;
};

} // namespace

ClusterMesh triangulate(const World& world, CellPos cluster, const std::vector<MergedFace>& faces,
                        const std::vector<Vec3>& nearby, double density) {
    const CellPos origin = cellsOf(cluster).origin();
    CornerIndex corners(origin);
    std::vector<const MergedFace*> order;
    for (const MergedFace& face : faces) {
        order.push_back(&face);
        for (const Vec3& point : face.polygon.points) {
            corners.add(point);
        }
    }
    for (const Vec3& point : nearby) {
        corners.add(point);
    }
    const auto batchOf = [](const MergedFace* face) {
        return std::pair(face->polygon.sky, face->polygon.sky ? MaterialId{} : face->polygon.finish.material);
    };
    std::ranges::stable_sort(order, {}, batchOf);

    ClusterMesh mesh;
    mesh.vertices.reserve(faces.size() * 5);
    mesh.indices.reserve(faces.size() * 9);
    Triangulator triangulator(world, origin, corners, mesh);
    std::vector<Chart> charts(density > 0 ? faces.size() : 0);
    for (const MergedFace* face : order) {
        const auto [sky, material] = batchOf(face);
        if (mesh.batches.empty() || mesh.batches.back().sky != sky || mesh.batches.back().material != material) {
            mesh.batches.push_back({material, sky, static_cast<int>(mesh.indices.size())});
        }
        if (density > 0) {
            const auto chart = static_cast<std::uint32_t>(face - faces.data());
            triangulator.add(*face, &charts[chart]);
            mesh.chartOfTriangle.resize(mesh.indices.size() / 3, chart);
        } else {
            triangulator.add(*face, nullptr);
        }
        mesh.batches.back().indexCount = static_cast<int>(mesh.indices.size()) - mesh.batches.back().firstIndex;
    }
    if (density > 0) {
        mesh.atlas = std::make_shared<Atlas>(std::move(charts), world.cellSize(), density);
        for (std::size_t index = 0; index < mesh.indices.size(); ++index) {
            MeshVertex& vertex = mesh.vertices[mesh.indices[index]];
            vertex.texel = mesh.atlas->charts[mesh.chartOfTriangle[index / 3]].onPage(vertex.position);
        }
    }
    return mesh;
}

} // namespace corbel
