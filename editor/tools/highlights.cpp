#include "tools/highlights.h"

#include "core/text.h"
#include "operations/objects.h"

namespace corbel {

namespace {

/// A larger area is only outlined, so that marking it stays cheap.
constexpr int tintLimit = 4096;

void tintCell(Overlay& overlay, const World& world, CellPos pos, const Level& level, const Rgba& colour) {
    std::vector<FacePolygon> polygons;
    const bool rock = world.cell(pos).solid();
    addFlats(world.cell(pos), pos, polygons);
    for (int side = 0; side < 4 && rock; ++side) {
        addWalls(world, pos + sideSteps[side], opposite(side), polygons);
    }
    for (const FacePolygon& polygon : polygons) {
        const Face& face = polygon.face;
        if (rock || ((face.kind == FaceKind::Ceiling) == level.ceiling && face.slab == level.slab &&
                     (level.half < 0 || level.half == face.part))) {
            fillPolygon(overlay, world, polygon.points, colour);
        }
    }
}

} // namespace

void fillPolygon(Overlay& overlay, const World& world, const GridPolygon& points, const Rgba& colour) {
    for (int index = 2; index < points.size(); ++index) {
        overlay.fills.push_back(
            {{world.toWorld(points[0]), world.toWorld(points[index - 1]), world.toWorld(points[index])}, colour});
    }
}

void markFace(Overlay& overlay, const World& world, const Face& face, const Rgba& colour) {
    for (const FacePolygon& polygon : polygonsOf(world, face)) {
        fillPolygon(overlay, world, polygon.points, faded(colour, 0.15F));
        Vec3 from = polygon.points.back();
        for (const Vec3& to : polygon.points) {
            overlay.lines.push_back({world.toWorld(from), world.toWorld(to), colour});
            from = to;
        }
    }
}

void markArea(Overlay& overlay, const World& world, const Region& area, const Level& level, const Rgba& colour,
              double rockAt) {
    if (area.count() <= tintLimit) {
        for (const CellPos pos : area.cells()) {
            tintCell(overlay, world, pos, level, faded(colour, 0.2F));
        }
    }
    for (int side = 0; side < 4; ++side) {
        for (const CellPos pos : area.without(area.moved(sideSteps[opposite(side)])).cells()) {
            const Surface* surface = level.in(world.cell(pos));
            if (!surface) { // The cell lacks that slab or half, so its own floor or ceiling stands in.
                surface = Level{level.ceiling}.in(world.cell(pos));
            }
            const auto corner = [&](int index) {
                return world.toWorld(
                    atHeight((pos + cornerSteps[index]).point(), surface ? surface->at(index) : rockAt * 1000));
            };
            overlay.lines.push_back({corner(side), corner(nextCorner(side)), colour, 2});
        }
    }
}

void markBox(Overlay& overlay, const Box& box, const Rgba& colour, const glm::dmat4& matrix) {
    const auto corner = [&](int index, double y) {
        const Vec2 spot = glm::mix(ground(box.min), ground(box.max), cornerSteps[index].point());
        return Vec3(matrix * glm::dvec4(atHeight(spot, y), 1));
    };
    for (int index = 0; index < 4; ++index) {
        overlay.lines.push_back({corner(index, box.min.y), corner(nextCorner(index), box.min.y), colour});
        overlay.lines.push_back({corner(index, box.max.y), corner(nextCorner(index), box.max.y), colour});
        overlay.lines.push_back({corner(index, box.min.y), corner(index, box.max.y), colour});
    }
}

namespace {

void fillFacet(Overlay& overlay, const Facet& facet, const Rgba& colour) {
    for (qsizetype last = 2; last < facet.points.size(); ++last) {
        overlay.fills.push_back({{facet.points[0], facet.points[last - 1], facet.points[last]}, colour});
    }
}

void outlineFacet(Overlay& overlay, const Facet& facet, const Rgba& colour) {
    for (qsizetype index = 0; index < facet.points.size(); ++index) {
        overlay.lines.push_back({facet.points[index], facet.points[(index + 1) % facet.points.size()], colour});
    }
}

} // namespace

void markFacet(Overlay& overlay, const Facet& facet, const Rgba& colour) {
    fillFacet(overlay, facet, faded(colour, 0.22F));
    outlineFacet(overlay, facet, colour);
}

void outlineBody(Overlay& overlay, const Body& body, const Rgba& colour) {
    for (const Mass* mass : body.masses()) {
        for (const Facet& facet : mass->facets()) {
            outlineFacet(overlay, facet, colour);
        }
    }
}

void markBody(Overlay& overlay, const Body& body, const Rgba& colour) {
    for (const Mass* mass : body.masses()) {
        for (const Facet& facet : mass->facets()) {
            if (facet.slot >= 0 || body.carved.empty()) { // Otherwise it is the rock round an opening.
                fillFacet(overlay, facet, faded(colour, 0.13F));
            }
            if (mass->blocks().size() == 1 && !facet.isCurved()) {
                outlineFacet(overlay, facet, colour);
            }
        }
    }
}

void markAround(Overlay& overlay, const Editor& editor, ObjectId id, const Rgba& colour) {
    constexpr double margin = 0.05; // So that it does not lie on its members' own faces.
    if (const Box box = boundsOf(editor, editor.world(), {id}, Fit::Rough); !box.empty()) {
        markBox(overlay, {box.min - margin, box.max + margin}, colour);
    }
}

std::vector<Vec3> circlePoints(const Vec3& centre, const Vec3& u, const Vec3& v) {
    constexpr int sides = 48;
    std::vector<Vec3> points;
    for (int step = 0; step <= sides; ++step) {
        const double angle = glm::radians(step * 360.0 / sides);
        points.push_back(centre + u * std::cos(angle) + v * std::sin(angle));
    }
    return points;
}

void markCircle(Overlay& overlay, const Vec3& centre, const Vec3& u, const Vec3& v, const Rgba& colour) {
    const std::vector<Vec3> points = circlePoints(centre, u, v);
    for (std::size_t index = 1; index < points.size(); ++index) {
        overlay.lines.push_back({points[index - 1], points[index], colour});
    }
}

void labelSize(Overlay& overlay, const World& world, const CellRect& area, double height) {
    overlay.labels.push_back({atHeight(area.centre() * world.cellSize(), height),
                              Text::tr("%1 × %2").arg(metresText(area.width * world.cellSize()),
                                                      metresText(area.depth * world.cellSize()))});
}

} // namespace corbel
