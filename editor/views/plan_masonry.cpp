#include "views/plan_masonry.h"

#include <QPainter>

#include "world/spans.h"

namespace corbel {

namespace {

struct PlanShape {
    double height = 0;
    QPolygonF pixels;
    QColor colour;
    std::optional<Region> seenIn; ///< The rest of its cells, if in some a floor or a slab lies over it.
    bool isRail = false;          ///< It is outlined, or a fence would be thinner than a pixel.
};

class MasonryPlanner {
public:
    MasonryPlanner(const Editor& editor, const PlanFrame& frame, const Plan::MaterialColours& colours)
        : editor_(editor), frame_(frame), colours_(colours), cellSize_(editor.world().cellSize()),
          cut_{{0, 1, 0}, std::min(editor.cut, 2 * heightLimit)} {}

    void add(const Body& body) {
        const bool isRoof = body.cuts.attic.has_value();
        const bool isRail = editor_.document.shown().find<Moulding>(body.owner) != nullptr;
        const Vec3 toLight = glm::normalize(Vec3(-1, 2, -1.4));
        for (const Facet& facet : body.opaque.facets()) {
            const Polygon part = facet.plane.normal.y > 0.05 ? partBehind(facet.points, cut_) : Polygon();
            if (part.empty() || facet.material == skyMaterial) {
                continue;
            }
            // What is higher is brighter, so that a wall stands out from its floor.
            const double height = middleOf(part).y;
            const double rise = (height - body.bounds.min.y) / std::max(body.bounds.max.y - body.bounds.min.y, 1.0);
            const double light = (0.35 + 0.75 * glm::dot(facet.plane.normal, toLight)) * (0.85 + 0.6 * rise);
            QColor colour = colourOf(facet.material).lighter(static_cast<int>(std::max(light, 0.3) * 100));
            colour.setAlpha(isRoof ? 120 : 255);
            shapes_.push_back({.height = height,
                               .pixels = pixelsOf(part),
                               .colour = colour,
                               .seenIn = facet.plane.normal.y > 0.99 ? cellsShowing(part) : std::nullopt,
                               .isRail = isRail});
        }
        if (body.bounds.max.y > cut_.offset) {
            addCut(body);
        }
    }

    void paint(QPainter& painter) {
        std::ranges::stable_sort(shapes_, {}, &PlanShape::height);
        painter.setRenderHint(QPainter::Antialiasing, false); // Or the seams between facets would show.
        for (const PlanShape& shape : shapes_) {
            painter.setPen(shape.isRail ? QPen(shape.colour.darker(160), 2) : Qt::NoPen);
            painter.setBrush(shape.colour);
            if (!shape.seenIn) {
                painter.drawConvexPolygon(shape.pixels);
                continue;
            }
            for (const CellRect& cells : shape.seenIn->rects()) {
                painter.drawPolygon(shape.pixels.intersected(frame_.toPixels(cells)));
            }
        }
    }

private:
    /// Those whose highest floor under the cut is not above a level polygon. Nothing if that is all of them.
    std::optional<Region> cellsShowing(const Polygon& polygon) const {
        constexpr double justAbove = 0.02;
        const World& world = editor_.document.shown();
        Box bounds;
        for (const Vec3& point : polygon) {
            bounds.add(point);
        }
        const double height = bounds.max.y + justAbove;
        const auto covers = [&](const Gap& gap) { return gap.floor > height && gap.floor <= cut_.offset; };
        std::vector<CellPos> cells;
        const CellRect under = world.cellsUnder(bounds).intersected(world.bounds());
        for (const CellPos pos : under) {
            const Cell& cell = world.cell(pos);
            const bool isLow = cell.plain() && toMetres(cell.halves[0].floor.base) <= height;
            if (!isLow && std::ranges::any_of(gapsIn(cell, cell.openHalf(), Vec2(0.5)), covers)) {
                cells.push_back(pos);
            }
        }
        if (cells.empty()) {
            return std::nullopt;
        }
        return Region(under).without(Region(cells));
    }

    QColor colourOf(const QString& material) {
        const auto known = known_.find(material);
        return known != known_.end() ? *known : *known_.insert(material, colours_(material));
    }

    QPolygonF pixelsOf(const Polygon& polygon) const {
        QPolygonF pixels;
        for (const Vec3& point : polygon) {
            pixels.append(frame_.toPixel(ground(point) / cellSize_));
        }
        return pixels;
    }

    void addCut(const Body& body) {
        const Box& box = body.bounds;
        const double y = editor_.cut;
        const Polygon sheet{
            {box.min.x, y, box.min.z}, {box.min.x, y, box.max.z}, {box.max.x, y, box.max.z}, {box.max.x, y, box.min.z}};
        for (const Block& block : body.opaque.blocks()) {
            if (const Polygon part = partInside(sheet, {0, 1, 0}, block, Tie::PolygonStays); !part.empty()) {
                shapes_.push_back({y, pixelsOf(part), QColor(228, 226, 220)});
            }
        }
    }

    const Editor& editor_;
    const PlanFrame& frame_;
    const Plan::MaterialColours& colours_;
    double cellSize_;
    Plane cut_;
    QHash<QString, QColor> known_;
    std::vector<PlanShape> shapes_;
};

} // namespace

void paintMasonryFromAbove(QPainter& painter, const Editor& editor, const PlanFrame& frame, const QRectF& area,
                           const Plan::MaterialColours& colours) {
    const World& world = editor.document.shown();
    const Box seen{atHeight(frame.toGrid(area.topLeft()) * world.cellSize(), -infinity),
                   atHeight(frame.toGrid(area.bottomRight()) * world.cellSize(), infinity)};
    MasonryPlanner planner(editor, frame, colours);
    for (const std::shared_ptr<const Body>& body : editor.masonryOf(world).bodies()) {
        // The plan has the cells of shapes and of the rock round openings already.
        if (body->bounds.overlaps(seen) && body->carved.empty() && !editor.hiding().hides(body->owner, body->bounds)) {
            planner.add(*body);
        }
    }
    planner.paint(painter);
}

} // namespace corbel
