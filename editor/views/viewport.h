// The 3D view. It draws only when something has changed.
#pragma once

#include "render/mouse_look.h"
#include "views/navigator.h"

#include <QOpenGLWidget>

namespace corbel {

class Renderer;

class Viewport : public QOpenGLWidget {
public:
    explicit Viewport(Workspace& workspace);
    ~Viewport() override;

    PointerInput& input() { return input_; }
    const Navigator& navigator() const { return navigator_; }
    /// Where a point of the world shows, unless it is behind the camera.
    std::optional<QPointF> project(const Vec3& point) const;
    QSize sizeHint() const override { return {960, 540}; }

protected:
    void initializeGL() override;
    void paintGL() override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void addCommands();
    PickRay rayAt(QPointF position) const;
    /// Latches mouse look, or lets go of it and ends a walk.
    void latch(bool on);
    void paintText(const Overlay& overlay, double milliseconds);
    void dropRenderer();

    Workspace& workspace_;
    PointerInput input_;
    Navigator navigator_;
    std::unique_ptr<Renderer> renderer_;
    QString failure_; ///< Why there is no renderer.
    MouseLook look_;
    QPointF lastPosition_;
    bool latched_ = false;
};

} // namespace corbel
