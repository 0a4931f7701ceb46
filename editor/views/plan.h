// The level seen from above: a picture with one pixel a cell, and the lines and marks that go over it.
#pragma once

#include "lighting/draft_lightmap.h"

#include <QImage>
#include <QPainter>

namespace corbel {

enum class PlanColours { Height, Material, Light };

struct PlanStyle {
    PlanColours colours = PlanColours::Height;
    /// Floors above this height are left out, which shows what lies under slabs.
    double cut = infinity;
    bool ceilings = false;

    bool operator==(const PlanStyle&) const = default;
};

/// Where the grid lies in a widget.
struct PlanFrame {
    Vec2 origin;      ///< The pixel of grid point 0, 0.
    double scale = 8; ///< Pixels to a cell.

    QPointF toPixel(const Vec2& grid) const { return {origin.x + grid.x * scale, origin.y + grid.y * scale}; }
    QRectF toPixels(const CellRect& cells) const {
        return {toPixel(cells.origin().point()), QSizeF(cells.width, cells.depth) * scale};
    }
    Vec2 toGrid(const QPointF& pixel) const { return (Vec2(pixel.x(), pixel.y()) - origin) / scale; }
    /// One that centres `cells` in `size`.
    static PlanFrame fitting(const CellRect& cells, const QSizeF& size);
};

class Plan {
public:
    using MaterialColours = std::function<QColor(const QString&)>;

    /// Paints again only the clusters that changed. `light` is needed for PlanColours::Light.
    void update(const World& world, const PlanStyle& style, const MaterialColours& materialColours,
                const DraftLightmap* light);
    /// Makes the next update start over.
    void forget() { world_.reset(); }
    /// The cells, and at a large enough scale their walls, steps, slopes, diagonals and slabs.
    void paint(QPainter& painter, const PlanFrame& frame, const QRectF& area) const;
    /// The faint lines between cells. They go over masonry too, so that cells can be counted on its floors.
    void paintGrid(QPainter& painter, const PlanFrame& frame, const QRectF& area) const;

private:
    struct Strokes;

    std::optional<Gap> shownGap(const Cell& cell, int half, const Vec2& local) const;
    CellRect cellsIn(const PlanFrame& frame, const QRectF& area) const;
    /// With the paths and patches that are painted onto a floor of that colour.
    QRgb coated(QRgb colour, const Cell& cell, const Gap& gap) const;
    QRgb colourOf(CellPos pos, int half, const DraftLightmap* light) const;
    void addStrokes(CellPos pos, const PlanFrame& frame, Strokes& strokes) const;

    std::optional<World> world_;
    PlanStyle style_;
    QImage image_;
    std::vector<QRgb> materials_;
    std::vector<std::weak_ptr<const LightPage>> pages_;
};

} // namespace corbel
