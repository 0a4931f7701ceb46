#pragma once
// The level from the side, cut open along the editor's section line. Floors, ceilings and masonry are dragged in it.

#include "views/pointer_input.h"
#include "views/section.h"

#include <QWidget>

namespace corbel {

class SectionView : public QWidget {
public:
    /// Registers the commands that choose the line.
    explicit SectionView(Workspace& workspace);

    PointerInput& input() { return input_; }
    /// There must be a line.
    QPointF project(const Vec3& point) const;
    QSize sizeHint() const override { return {340, 260}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void addCommands();
    Result<Value> cutAlong(const Vec2& from, const Vec2& to);
    /// Through the selection, or else the camera, and right across the level.
    Result<Value> cutThroughSelection(int axis);

    QPointF toPixel(const Vec2& place) const { return {origin_.x + place.x * scale_, origin_.y - place.y * scale_}; }
    Vec2 toPlace(const QPointF& pixel) const { return Vec2(pixel.x() - origin_.x, origin_.y - pixel.y()) / scale_; }
    QPolygonF toPixels(const std::vector<Vec2>& places) const;
    PickRay rayAt(QPointF position) const;
    /// Of the level as it is shown.
    const Section& section();
    void fit();

    /// Null if none is near the pointer.
    const Section::Edge* edgeAt(const Vec2& pixel);
    std::optional<Gesture> press(const Pointer& pointer);

    void paintParts(QPainter& painter);
    void paintThings(QPainter& painter) const;
    void paintHeights(QPainter& painter);

    Workspace& workspace_;
    PointerInput input_;
    std::optional<Section> section_; ///< Nothing once it is out of date.
    Vec2 origin_;                    ///< The pixel of the start of the line, at the height 0.
    double scale_ = 20;              ///< Pixels to a metre.
    bool isFitted_ = true;           ///< Until the user pans or zooms.
    QPointF lastPosition_;
};

} // namespace corbel
