#include "geometry/face_merger.h"

#include "geometry/lumel_layout.h"
#include "geometry/smoothing.h"

#include <bit>

namespace corbel {

namespace {

/// The whole cells of a cluster that share one plane and one finish.
struct Sheet {
    MergedFace sample;
    HeightPlane plane; ///< Over the whole grid.
    std::array<std::uint32_t, clusterSize> rows{};
};

bool lookAlike(const MergedFace& a, const MergedFace& b) {
    return a.layer == b.layer && a.polygon.sky == b.polygon.sky &&
           (a.polygon.sky || a.polygon.finish == b.polygon.finish);
}

Corners cornersOf(const FacePolygon& quad) {
    Corners heights{};
    for (int corner = 0; corner < 4; ++corner) {
        heights[corner] = static_cast<Mm>(quad.points[quad.face.kind == FaceKind::Ceiling ? corner : 3 - corner].y);
    }
    return heights;
}

bool isUprightQuad(const GridPolygon& points) {
    return points.size() == 4 && ground(points[0]) == ground(points[3]) && ground(points[1]) == ground(points[2]);
}

/// Whether wall `next` starts where `wall` ends and carries on its lower and upper edges.
bool continues(const GridPolygon& wall, const GridPolygon& next) {
    return wall[1] == next[0] && wall[2] == next[3] && glm::cross(wall[1] - wall[0], next[1] - next[0]) == Vec3() &&
           glm::cross(wall[2] - wall[3], next[2] - next[3]) == Vec3();
}

class Merger {
public:
    Merger(const World& world, CellPos cluster) : world_(world), cells_(cellsOf(cluster)) {}

    std::vector<MergedFace> run() {
        const Cell* previous = nullptr;
        for (const CellPos pos : cells_) {
            const Cell& cell = world_.cell(pos);
            if (cell.solid()) {
                continue;
            }
            const bool plain = cell.plain();
            if (!plain || &cell != previous) {
                takeFlats(cell, pos);
            }
            previous = &cell;
            for (const std::size_t sheet : latestSheets_) {
                sheets_[sheet].rows[pos.z - cells_.z] |= 1U << (pos.x - cells_.x);
            }
            for (int wall = 0; wall < cell.wallCount(); ++wall) {
                if (!plain || &world_.cell(pos + sideSteps[wall]) != &cell) {
                    takeWalls(pos, wall);
                }
            }
        }
        for (Sheet& sheet : sheets_) {
            cutIntoRectangles(sheet);
        }
        return std::move(faces_);
    }

private:
    void takeFlats(const Cell& cell, CellPos pos) {
        scratch_.clear();
        latestSheets_.clear();
        addFlats(cell, pos, scratch_);
        for (const FacePolygon& polygon : scratch_) {
            const bool ceiling = polygon.face.kind == FaceKind::Ceiling;
            const bool level =
                std::ranges::all_of(polygon.points, [&](const Vec3& point) { return point.y == polygon.points[0].y; });
            const bool quad = polygon.points.size() == 4;
            const bool straight = quad && !level && isStraightSlope(world_, {pos, ceiling}, cornersOf(polygon));
            const MergedFace face{polygon, flatLayer(ceiling, straight, polygon.storey), !level && !straight};
            if (!quad || (face.curved && !isExtruded(world_, pos, cornersOf(polygon)))) {
                faces_.push_back(face);
                continue;
            }
            HeightPlane plane = planeOf(cornersOf(polygon), Diagonal::Main, 0);
            plane.origin -= glm::dot(plane.slope, pos.point());
            const auto sheet = std::ranges::find_if(sheets_, [&](const Sheet& each) {
                return each.plane.origin == plane.origin && each.plane.slope == plane.slope &&
                       lookAlike(each.sample, face);
            });
            latestSheets_.push_back(sheet - sheets_.begin());
            if (sheet == sheets_.end()) {
                sheets_.push_back({face, plane});
            }
        }
    }

    void takeWalls(CellPos pos, int wall) {
        scratch_.clear();
        addWalls(world_, pos, wall, scratch_);
        for (const FacePolygon& polygon : scratch_) {
            const MergedFace face{polygon, wallLayer(wall, polygon.storey)};
            if (wall < diagonalWall && isUprightQuad(polygon.points)) {
                std::vector<std::size_t>& line = wallLines_[wall][wall % 2 == 0 ? pos.z - cells_.z : pos.x - cells_.x];
                if (std::ranges::any_of(line, [&](std::size_t index) { return extend(faces_[index], face); })) {
                    continue;
                }
                line.push_back(faces_.size());
            }
            faces_.push_back(face);
        }
    }

    static bool extend(MergedFace& wall, const MergedFace& piece) {
        GridPolygon& points = wall.polygon.points;
        const GridPolygon& added = piece.polygon.points;
        if (!lookAlike(wall, piece)) {
            return false;
        }
        if (continues(points, added)) {
            points = {points[0], added[1], added[2], points[3]};
            return true;
        }
        if (continues(added, points)) {
            points = {added[0], points[1], points[2], added[3]};
            return true;
        }
        return false;
    }

    void cutIntoRectangles(Sheet& sheet) {
        for (int row = 0; row < clusterSize; ++row) {
            while (sheet.rows[row] != 0) {
                const int x = std::countr_zero(sheet.rows[row]);
                const int width = std::countr_one(sheet.rows[row] >> x);
                const std::uint32_t mask = ((1U << width) - 1) << x;
                int depth = 0;
                for (; row + depth < clusterSize && (sheet.rows[row + depth] & mask) == mask; ++depth) {
                    sheet.rows[row + depth] &= ~mask;
                }
                FacePolygon& polygon = faces_.emplace_back(sheet.sample).polygon;
                for (int corner = 0; corner < 4; ++corner) {
                    const Vec2 point(cells_.x + x + cornerSteps[corner].x * width,
                                     cells_.z + row + cornerSteps[corner].z * depth);
                    polygon.points[polygon.face.kind == FaceKind::Ceiling ? corner : 3 - corner] =
                        atHeight(point, sheet.plane.at(point));
                }
            }
        }
    }

    const World& world_;
    CellRect cells_;
    std::vector<MergedFace> faces_;
    std::vector<FacePolygon> scratch_;
    std::vector<Sheet> sheets_;
    std::vector<std::size_t> latestSheets_;
    /// For each direction and grid line, the quads on it so far.
    std::array<std::array<std::vector<std::size_t>, clusterSize>, 4> wallLines_;
};

} // namespace

GridPolygon shadingOf(const World& world, const MergedFace& face, const Vec3& normal) {
    GridPolygon normals;
    for (const Vec3& point : face.polygon.points) {
        const FlatRef corner{cellHolding(ground(point)), face.polygon.face.kind == FaceKind::Ceiling};
        normals.append(face.curved ? smoothNormal(world, corner, static_cast<Mm>(point.y), normal) : normal);
    }
    return normals;
}

std::vector<MergedFace> mergeFaces(const World& world, CellPos cluster) {
    if (world.chunk(cluster).openCells() == 0) {
        return {};
    }
    return Merger(world, cluster).run();
}

} // namespace corbel
