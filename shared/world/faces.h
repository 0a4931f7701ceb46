// The visible faces of a cell as convex polygons. The mesher merges them, picking casts rays at them, and the
// editor highlights them.
#pragma once

#include "core/inline_list.h"
#include "world/spans.h"

namespace corbel {

enum class FaceKind : std::uint8_t { Floor, Ceiling, Lower, Upper, LowerTrim, UpperTrim, SlabEdge };

/// Names one face by where its finish is stored.
struct Face {
    CellPos cell;
    FaceKind kind = FaceKind::Floor;
    /// The half for a floor or a ceiling, otherwise the wall or the slab's edge.
    int part = 0;
    /// The slab whose top, underside or edge this is, or above which this wall stands. -1 for none.
    int slab = -1;

    bool isWall() const { return kind != FaceKind::Floor && kind != FaceKind::Ceiling; }
    auto operator<=>(const Face&) const = default;
};

/// Null if the cell has no such face to paint.
Finish* finishOf(Cell& cell, const Face& face);
const Finish* finishOf(const Cell& cell, const Face& face);

/// In cell units along X and Z and millimetres along Y, which keeps points at corners exact.
using GridPolygon = InlineList<Vec3, 6>;

struct FacePolygon {
    Face face;
    /// Anticlockwise as seen from the air. A wall with four points starts with its two lower ones.
    GridPolygon points;
    Finish finish;
    bool sky = false;
    /// For a wall, which of the cell's walls it stands on, counted as in Paint.
    int wall = 0;
    /// The span that it faces, counted from the floor; for a ceiling, counted from the top.
    int storey = 0;
};

/// Adds the floors and ceilings of a cell: a quad for a planar one, else two triangles.
void addFlats(const Cell& cell, CellPos pos, std::vector<FacePolygon>& polygons);
/// Adds what the cell's air meets at wall `wall`, counted as in Paint.
void addWalls(const World& world, CellPos pos, int wall, std::vector<FacePolygon>& polygons);
/// Every face that the cell's air touches. That includes the edges of its neighbours' slabs, but not of its own.
std::vector<FacePolygon> facesAround(const World& world, CellPos pos);
/// The polygons of one face.
std::vector<FacePolygon> polygonsOf(const World& world, const Face& face);

/// In metres, pointing into the air.
Vec3 normalOf(const World& world, const GridPolygon& points);

} // namespace corbel
