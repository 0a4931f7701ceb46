// The 3D view. It draws only when something has changed.
#pragma once

#include "input/mouse_look.h"
#include "render/renderer.h"
#include "views/editor_marks.h"
#include "views/navigator.h"
#include "views/render_view.h"

namespace corbel {

class Viewport : public RenderView {
public:
    explicit Viewport(Workspace& workspace);

    PointerInput& input() { return input_; }
    const Navigator& navigator() const { return navigator_; }
    /// Where a point of the world shows, unless it is behind the camera.
    std::optional<QPointF> project(const Vec3& point) const;
    /// `take` gets the next frame that is drawn, without the text on it.
    void takeNextFrame(std::function<void(const QImage&)> take);
    QSize sizeHint() const override { return {960, 540}; }

protected:
    void paintWith(Renderer& renderer, const Target& target) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void addCommands();
    /// A level's first picture waits neither for the shaders of what it does not show, nor for the baker. Both follow
    /// while the user takes it in.
    void prepareOnceShown();
    PickRay rayAt(QPointF position) const;
    /// Latches mouse look, or lets go of it and ends a walk.
    void latch(bool on);
    /// Whether the key is the game's, and so must do nothing else.
    bool passKeyToGame(const QKeyEvent& event);
    void passToGame(const QMouseEvent& event, bool down);
    void paintText(const Overlay& overlay, double milliseconds);

    Workspace& workspace_;
    bool latched_ = false; ///< Before the input, whose constructor already sends this widget events.
    PointerInput input_;
    Navigator navigator_;

    EditorMarks marks_;
    MouseLook look_;
    QPointF lastPosition_;
    std::function<void(const QImage&)> frameTaker_;
    std::optional<Quality> warmed_; ///< The quality that this level's shaders are ready for.
    bool hasShownLevel_ = false;
};

} // namespace corbel
