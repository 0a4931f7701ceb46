#include "world/faces.h"
#include "core/inline_list.h"

namespace corbel {

namespace {

/// How many values Face::part can have for this kind of face.
int partCount(const Cell& cell, const Face& face) {
    if (!face.isWall()) {
        return cell.halfCount();
    }
    return face.kind == FaceKind::SlabEdge ? 4 : cell.wallCount();
}

} // namespace

const Finish* finishOf(const Cell& cell, const Face& face) {
    if (cell.solid() || face.slab >= std::ssize(cell.slabs) || face.part >= partCount(cell, face)) {
        return nullptr;
    }
    const Paint& paint = cell.paintAbove(face.slab);
    switch (face.kind) {
    case FaceKind::Floor:
        return &paint.floor[face.part];
    case FaceKind::Ceiling:
        return &paint.ceiling[face.part];
    case FaceKind::Lower:
        return &paint.walls[face.part].lower;
    case FaceKind::Upper:
        return &paint.walls[face.part].upper;
    case FaceKind::LowerTrim:
        return &paint.walls[face.part].lowerTrim.finish;
    case FaceKind::UpperTrim:
        return &paint.walls[face.part].upperTrim.finish;
    case FaceKind::SlabEdge:
        return face.slab < 0 ? nullptr : &cell.slabs[face.slab].edges[face.part];
    }
    return nullptr;
}

Finish* finishOf(Cell& cell, const Face& face) {
    return const_cast<Finish*>(finishOf(std::as_const(cell), face));
}

namespace {

/// A height that runs straight along an edge, from one end to the other.
struct Line {
    std::int64_t start;
    std::int64_t end;
};

constexpr Line farBelow{-4 * heightLimitMm, -4 * heightLimitMm};
constexpr Line farAbove{4 * heightLimitMm, 4 * heightLimitMm};

/// The part of an edge's vertical plane between two lines.
struct Band {
    Line bottom;
    Line top;
};

/// A point of that plane: `along / scale` of the way along the edge, at height `height / scale`. Whole numbers keep
/// every comparison exact, and give the same bits whichever side of the edge works the point out.
struct EdgePoint {
    std::int64_t along;
    std::int64_t height;
    std::int64_t scale;
};

/// The corners of the convex region inside both bands, anticlockwise from the bottom of the edge's start.
InlineList<EdgePoint, 6> overlap(const Band& a, const Band& b) {
    InlineList<EdgePoint, 6> corners;
    const auto addIfInside = [&](const EdgePoint& point) {
        const auto over = [&](const Line& line) {
            return point.height - (line.start * point.scale + (line.end - line.start) * point.along);
        };
        const bool known = std::ranges::any_of(corners, [&](const EdgePoint& other) {
            return other.along * point.scale == point.along * other.scale &&
                   other.height * point.scale == point.height * other.scale;
        });
        if (over(a.bottom) >= 0 && over(b.bottom) >= 0 && over(a.top) <= 0 && over(b.top) <= 0 && !known) {
            corners.append(point);
        }
    };
    const Band both{{std::max(a.bottom.start, b.bottom.start), std::max(a.bottom.end, b.bottom.end)},
                    {std::min(a.top.start, b.top.start), std::min(a.top.end, b.top.end)}};
    const auto crosses = [](const Line& x, const Line& y) { return (x.start - y.start) * (x.end - y.end) < 0; };
    if (!crosses(a.bottom, b.bottom) && !crosses(a.top, b.top) && both.top.start > both.bottom.start &&
        both.top.end > both.bottom.end) {
        return {{0, both.bottom.start, 1}, {1, both.bottom.end, 1}, {1, both.top.end, 1}, {0, both.top.start, 1}};
    }
    // Where `first` starts below `second` and ends above it.
    const auto addCrossing = [&](const Line& first, const Line& second) {
        const std::int64_t along = second.start - first.start;
        const std::int64_t scale = along + first.end - second.end;
        if (along > 0 && scale > along) {
            addIfInside({along, first.start * scale + (first.end - first.start) * along, scale});
        }
    };
    addIfInside({0, both.bottom.start, 1});
    addCrossing(a.bottom, b.top); // The region opens part of the way along.
    addCrossing(b.bottom, a.top);
    addCrossing(a.top, b.bottom);
    addCrossing(b.top, a.bottom);
    addCrossing(a.bottom, b.bottom);
    addCrossing(b.bottom, a.bottom);
    addIfInside({1, both.bottom.end, 1});
    addIfInside({1, both.top.end, 1});
    addCrossing(a.top, b.top);
    addCrossing(b.top, a.top);
    addIfInside({0, both.top.start, 1});
    return corners;
}

/// Puts the corners of a convex region in order: along the bottom, then back along the top.
void orderAnticlockwise(InlineList<EdgePoint, 6>& corners) {
    const auto place = [](const EdgePoint& point) {
        return Vec2(static_cast<double>(point.along), static_cast<double>(point.height)) /
               static_cast<double>(point.scale);
    };
    const auto leftmost = std::ranges::min_element(
        corners, {}, [&](const EdgePoint& point) { return std::pair(place(point).x, place(point).y); });
    std::iter_swap(corners.begin(), leftmost);
    const Vec2 first = place(corners[0]);
    std::ranges::stable_sort(corners.begin() + 1, corners.end(), {}, [&](const EdgePoint& point) {
        const Vec2 step = place(point) - first;
        return step.x == 0 ? infinity : step.y / step.x;
    });
}

/// The edge that a wall stands on, and the half-cell beyond it.
struct Edge {
    int half = 0;
    std::array<int, 2> corners{};
    CellPos beyond;
    int halfBeyond = 0;
    std::array<int, 2> cornersBeyond{};
};

Edge edgeOf(const World& world, CellPos pos, int wall) {
    const Diagonal diagonal = world.cell(pos).diagonal;
    if (wall >= diagonalWall) {
        const int half = wall - diagonalWall;
        const std::array<int, 3> corners = halfCorners(diagonal, half);
        return {half, {corners[2], corners[0]}, pos, 1 - half, {corners[2], corners[0]}};
    }
    const CellPos beyond = pos + sideSteps[wall];
    return {halfAtSide(diagonal, wall),
            {wall, nextCorner(wall)},
            beyond,
            halfAtSide(world.cell(beyond).diagonal, opposite(wall)),
            {nextCorner(opposite(wall)), opposite(wall)}};
}

Line lineOf(const Corners& heights, const std::array<int, 2>& corners) {
    return {heights[corners[0]], heights[corners[1]]};
}

/// A span's wall, cut into the lower trim, the middle and the upper trim.
std::array<Band, 3> bandsOf(const Span& span, const Edge& edge, const WallPaint& wall, bool sky) {
    const Line floor = lineOf(span.floor, edge.corners);
    const Line ceiling = lineOf(span.ceiling, edge.corners);
    const Line foot{std::min(floor.start + wall.lowerTrim.height, ceiling.start),
                    std::min(floor.end + wall.lowerTrim.height, ceiling.end)};
    const int drop = sky ? 0 : wall.upperTrim.height;
    const Line head{std::max(ceiling.start - drop, foot.start), std::max(ceiling.end - drop, foot.end)};
    return {{{floor, foot}, {foot, head}, {head, ceiling}}};
}

bool hasArea(const Band& band) {
    return band.top.start > band.bottom.start || band.top.end > band.bottom.end;
}

GridPolygon wallPolygon(const Band& air, const Band& rock, CellPos pos, const Edge& edge) {
    GridPolygon points;

    InlineList<EdgePoint, 6> corners = overlap(air, rock);
    if (corners.size() < 3) {
        return points;
    }
    if (std::ranges::any_of(corners, [](const EdgePoint& point) { return point.scale != 1; })) {
        orderAnticlockwise(corners);
    }
    const CellPos start = pos + cornerSteps[edge.corners[0]];
    const CellPos step = pos + cornerSteps[edge.corners[1]] - start;
    for (const EdgePoint& point : corners) {
        points.append(Vec3(start.x * point.scale + step.x * point.along, point.height,
                           start.z * point.scale + step.z * point.along) /
                      static_cast<double>(point.scale));
    }
    return points;
}

/// Some of the rock that lies beyond an edge.
struct Rock {
    Band band;
    int slab = -1;         ///< The slab that it is, or -1 for the cell's own rock.
    bool overhead = false; ///< It lies over the last span, so it shows as an upper wall.
};

/// Piece 0 lies under the first of `spans`, the next ones between each two, and the last over them all.
Rock rockAt(const Spans& spans, int piece, const Edge& edge) {
    Rock rock{.band = {farBelow, farAbove}};
    if (piece > 0) {
        const Span& under = spans[piece - 1];
        rock.band.bottom = lineOf(under.ceiling, edge.cornersBeyond);
        rock.slab = under.above;
        rock.overhead = piece == spans.size();
    }
    if (piece < spans.size()) {
        const Span& over = spans[piece];
        rock.band.top = lineOf(over.floor, edge.cornersBeyond);
        rock.slab = over.below;
    }
    return rock;
}

bool overlaps(const Band& a, const Band& b) {
    return hasArea({a.bottom, b.top}) && hasArea({b.bottom, a.top});
}

} // namespace

void addWalls(const World& world, CellPos pos, int wall, std::vector<FacePolygon>& polygons) {
    const Cell& cell = world.cell(pos);
    const Edge edge = edgeOf(world, pos, wall);
    const Cell& other = world.cell(edge.beyond);
    const Spans spans = spansOf(cell, edge.half);
    const Spans beyond = spansOf(other, edge.halfBeyond);

    for (int piece = 0; piece <= beyond.size(); ++piece) {
        const Rock rock = rockAt(beyond, piece, edge);
        if (!hasArea(rock.band)) {
            continue;
        }
        const bool underSky = rock.overhead && rock.slab < 0 && other.sky;
        for (int storey = 0; storey < spans.size(); ++storey) {
            const Span& span = spans[storey];
            if (!overlaps({lineOf(span.floor, edge.corners), lineOf(span.ceiling, edge.corners)}, rock.band)) {
                continue;
            }
            const auto add = [&](const Band& air, const Face& face) {
                if (!hasArea(air) || !overlaps(air, rock.band)) {
                    return;
                }
                const GridPolygon points = wallPolygon(air, rock.band, pos, edge);
                if (points.empty()) {
                    return;
                }
                const Finish& finish = *finishOf(world.cell(face.cell), face);
                const bool sky = underSky || world.materialName(finish.material) == QLatin1String(skyMaterial);
                polygons.push_back(
                    {.face = face, .points = points, .finish = finish, .sky = sky, .wall = wall, .storey = storey});
            };
            if (rock.slab >= 0) {
                const int side = wall < diagonalWall ? opposite(wall) : 0;
                add(bandsOf(span, edge, {}, false)[1], {edge.beyond, FaceKind::SlabEdge, side, rock.slab});
                continue;
            }
            const auto [foot, middle, head] = bandsOf(span, edge, cell.paintAbove(span.below).walls[wall], underSky);
            add(foot, {pos, FaceKind::LowerTrim, wall, span.below});
            add(middle, {pos, rock.overhead ? FaceKind::Upper : FaceKind::Lower, wall, span.below});
            add(head, {pos, FaceKind::UpperTrim, wall, span.below});
        }
    }
}

void addFlats(const Cell& cell, CellPos pos, std::vector<FacePolygon>& polygons) {
    const auto addSurface = [&](const Face& face, const Corners& heights, int storey) {
        const bool ceiling = face.kind == FaceKind::Ceiling;
        const auto add = [&](const auto& clockwise) {
            const bool sky = ceiling && face.slab < 0 && cell.sky;
            FacePolygon& polygon = polygons.emplace_back(
                FacePolygon{.face = face, .finish = *finishOf(cell, face), .sky = sky, .storey = storey});
            for (const int corner : clockwise) {
                polygon.points.append(atHeight((pos + cornerSteps[corner]).point(), heights[corner]));
            }
            if (!ceiling) {
                std::ranges::reverse(polygon.points);
            }
        };
        if (cell.split()) {
            add(halfCorners(cell.diagonal, face.part));
        } else if (planar(heights)) {
            add(std::array{0, 1, 2, 3});
        } else {
            add(halfCorners(foldOf(cell, heights), 0));
            add(halfCorners(foldOf(cell, heights), 1));
        }
    };
    for (int half = 0; half < cell.halfCount(); ++half) {
        const Spans spans = spansOf(cell, half);
        const auto storeys = static_cast<int>(spans.size());
        for (int storey = 0; storey < storeys; ++storey) {
            const Span& span = spans[storey];
            addSurface({pos, FaceKind::Floor, half, span.below}, span.floor, storey);
            addSurface({pos, FaceKind::Ceiling, half, span.above}, span.ceiling, storeys - 1 - storey);
        }
    }
}

std::vector<FacePolygon> facesAround(const World& world, CellPos pos) {
    std::vector<FacePolygon> polygons;
    const Cell& cell = world.cell(pos);
    if (!cell.solid()) {
        addFlats(cell, pos, polygons);
        for (int wall = 0; wall < cell.wallCount(); ++wall) {
            addWalls(world, pos, wall, polygons);
        }
    }
    return polygons;
}

std::vector<FacePolygon> polygonsOf(const World& world, const Face& face) {
    std::vector<FacePolygon> polygons =
        facesAround(world, face.kind == FaceKind::SlabEdge ? face.cell + sideSteps[face.part] : face.cell);
    std::erase_if(polygons, [&](const FacePolygon& polygon) { return polygon.face != face; });
    return polygons;
}

Vec3 normalOf(const World& world, const GridPolygon& points) {
    Vec3 area;
    for (int index = 2; index < points.size(); ++index) {
        area += glm::cross(world.toWorld(points[index - 1] - points[0]), world.toWorld(points[index] - points[0]));
    }
    return glm::normalize(area);
}

} // namespace corbel
