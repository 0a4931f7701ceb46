#include "operations/flood.h"

#include <map>
#include <set>

namespace corbel {

namespace {

/// Faces of one class can join: the two main parts of a wall are one class.
FaceKind classOf(FaceKind kind) {
    return kind == FaceKind::Upper ? FaceKind::Lower : kind;
}

bool joined(const FacePolygon& a, const FacePolygon& b) {
    if (!a.face.isWall()) {
        return std::ranges::count_if(a.points, [&](const Vec3& point) {
                   return std::ranges::find(b.points, point) != b.points.end();
               }) >= 2;
    }
    // Walls join where both stand on one grid point and overlap in height there.
    const auto heightsAt = [](const GridPolygon& points, const Vec2& spot) {
        Vec2 range(infinity, -infinity);
        for (const Vec3& point : points) {
            if (ground(point) == spot) {
                range = {std::min(range.x, point.y), std::max(range.y, point.y)};
            }
        }
        return range;
    };
    return std::ranges::any_of(a.points, [&](const Vec3& point) {
        const Vec2 own = heightsAt(a.points, ground(point));
        const Vec2 other = heightsAt(b.points, ground(point));
        return std::max(own.x, other.x) < std::min(own.y, other.y);
    });
}

} // namespace

std::vector<Face> floodFaces(const World& world, const Face& start) {
    std::vector<FacePolygon> pending = polygonsOf(world, start);
    if (pending.empty()) {
        return {};
    }
    const FacePolygon first = pending[0];
    std::map<CellPos, std::vector<FacePolygon>> unreached;
    const auto candidatesAt = [&](CellPos pos) -> std::vector<FacePolygon>& {
        const auto [entry, fresh] = unreached.try_emplace(pos);
        if (fresh) {
            std::ranges::copy_if(
                facesAround(world, pos), std::back_inserter(entry->second), [&](const FacePolygon& polygon) {
                    return classOf(polygon.face.kind) == classOf(start.kind) && polygon.sky == first.sky &&
                           polygon.finish.material == first.finish.material;
                });
        }
        return entry->second;
    };
    std::set<Face> found{start};
    while (!pending.empty()) {
        const FacePolygon from = pending.back();
        pending.pop_back();
        for (const CellPos pos : CellRect::of(from.face.cell).grown(start.kind == FaceKind::SlabEdge ? 2 : 1)) {
            std::erase_if(candidatesAt(pos), [&](const FacePolygon& next) {
                if (!joined(from, next)) {
                    return false;
                }
                found.insert(next.face);
                pending.push_back(next);
                return true;
            });
        }
    }
    return {found.begin(), found.end()};
}

Region cellsShowing(const World& world, const QString& material) {
    const qsizetype id = world.materialNames().indexOf(material);
    std::vector<CellPos> cells;
    for (const CellPos pos : world.openBounds()) {
        bool carries = false;
        forEachFinish(world.cell(pos), [&](const Finish& finish) { carries = carries || finish.material == id; });
        // A cell also keeps paint for walls that it does not have just now.
        if (carries && std::ranges::any_of(facesAround(world, pos), [&](const FacePolygon& face) {
                return !face.sky && face.finish.material == id;
            })) {
            cells.push_back(pos);
        }
    }
    return Region(cells);
}

} // namespace corbel
