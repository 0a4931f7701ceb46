// The 2D view: the plan with the objects, the selection, the camera and the tool's overlay on it.
#pragma once

#include "views/plan.h"
#include "views/pointer_input.h"

#include <QWidget>

namespace corbel {

class GridView : public QWidget {
public:
    explicit GridView(Workspace& workspace);

    PointerInput& input() { return input_; }
    void setPlanStyle(const PlanStyle& style);
    /// Pans and zooms so that these cells fill the view.
    void showCells(const CellRect& cells);
    QPointF project(const Vec3& point) const;
    QSize sizeHint() const override { return {340, 300}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    PickRay rayAt(QPointF position) const;
    void pan(const Vec2& pixels);
    void zoom(const QPointF& about, double factor);
    void paintArea(QPainter& painter, const Region& area, const QColor& colour) const;
    void paintObjects(QPainter& painter) const;
    /// `isBox` also holds for the marker of an unseen box.
    void paintThing(QPainter& painter, const ObjectSurface& surface, bool isBox) const;

    void paintSectionLine(QPainter& painter) const;
    void paintCamera(QPainter& painter) const;
    void paintOverlay(QPainter& painter, const Overlay& overlay) const;

    Workspace& workspace_;
    PointerInput input_;
    Plan plan_;
    QSize lastSize_{0, 0};
    PlanStyle style_;
    PlanFrame frame_;
    std::optional<CellRect> fitted_; ///< What stays in view on a resize, until the user pans or zooms.
    QPointF lastPosition_;
};

} // namespace corbel
