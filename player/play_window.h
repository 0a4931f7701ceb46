// The window that a level is played in.
#pragma once

#include "game/walker.h"
#include "render/mouse_look.h"
#include "render/renderer.h"

#include <QElapsedTimer>
#include <QOpenGLWindow>

namespace corbel {

class PlayWindow : public QOpenGLWindow {
public:
    PlayWindow(Scene& scene, Walker walker, const DrawOptions& options);
    ~PlayWindow() override;

    const Walker& walker() const { return walker_; }

protected:
    void initializeGL() override;
    void paintGL() override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void hold(const QKeyEvent& event, bool down);
    void capture(bool on);

    Scene& scene_;
    Walker walker_;
    DrawOptions options_;
    std::unique_ptr<Renderer> renderer_;
    Input input_;
    bool jumpTapped_ = false; ///< A tap that is over before the next frame still counts.
    MouseLook look_;
    bool captured_ = false;
    QElapsedTimer clock_;
};

} // namespace corbel
