#pragma once
// A material on a ball, a pane and the floor, under a moving lamp. Dragging orbits, and the wheel zooms.

#include "render/renderer.h"
#include "scene/scene.h"
#include "views/render_view.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <QPointF>
#include <QSize>
#include <QWheelEvent>

namespace corbel {

class MaterialView : public RenderView {
public:
    /// `level` has the stored materials, and `folder` the images.
    void showMaterial(const QString& name, const World& level, const QString& folder);
    void reloadImages();
    QSize sizeHint() const override { return {520, 460}; }

protected:
    void paintWith(Renderer& renderer, const Target& target) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Scene scene_{World(1, 1)};
    Camera orbit_{.yaw = -12, .pitch = -16, .fieldOfView = 45};
    double distance_ = 3.4;
    QPointF lastPosition_;
    QElapsedTimer clock_;
};

} // namespace corbel
