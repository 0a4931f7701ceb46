#include "play_window.h"

#include "core/terminal.h"
#include "core/text.h"

#include <QKeyEvent>
#include <QPainter>

namespace corbel {

PlayWindow::PlayWindow(Scene& scene, Walker walker, const DrawOptions& options)
    : scene_(scene), walker_(std::move(walker)), options_(options) {
    connect(this, &QOpenGLWindow::frameSwapped, this, qOverload<>(&QOpenGLWindow::update));
    clock_.start();
}

PlayWindow::~PlayWindow() {
    makeCurrent();
    renderer_.reset();
}

void PlayWindow::initializeGL() {
    if (Result<std::unique_ptr<Renderer>> renderer = Renderer::create()) {
        renderer_ = std::move(*renderer);
    } else {
        QCoreApplication::exit(report(renderer.error()));
    }
}

void PlayWindow::paintGL() {
    if (!renderer_) {
        return;
    }
    Input input = input_;
    input.jump = std::exchange(jumpTapped_, false) || input.jump;
    const double seconds = static_cast<double>(clock_.nsecsElapsed()) / 1e9;
    clock_.restart();
    walker_.advance(seconds, input);
    scene_.time += seconds;

    const QSize pixels = size() * devicePixelRatio();
    renderer_->draw(scene_, walker_.camera(), {}, {defaultFramebufferObject(), pixels.width(), pixels.height()},
                    options_);
    if (!captured_) {
        const QString hint = Text::tr("Click to look around  ·  WASD walks  ·  Space jumps  ·  Esc quits");
        QPainter painter(this);
        QRect box = painter.fontMetrics().boundingRect(hint).adjusted(-16, -8, 16, 8);
        box.moveCenter({width() / 2, height() - 48});
        painter.fillRect(box, QColor(0, 0, 0, 170));
        painter.setPen(Qt::white);
        painter.drawText(box, Qt::AlignCenter, hint);
    }
}

void PlayWindow::hold(const QKeyEvent& event, bool down) {
    static const std::map<int, bool Input::*> keys{
        {Qt::Key_W, &Input::forward}, {Qt::Key_Up, &Input::forward},  {Qt::Key_S, &Input::back},
        {Qt::Key_Down, &Input::back}, {Qt::Key_A, &Input::left},      {Qt::Key_Left, &Input::left},
        {Qt::Key_D, &Input::right},   {Qt::Key_Right, &Input::right}, {Qt::Key_Space, &Input::jump}};
    if (const auto key = keys.find(event.key()); key != keys.end() && !event.isAutoRepeat()) {
        input_.*key->second = down;
        jumpTapped_ = jumpTapped_ || input_.jump;
    }
}

void PlayWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) {
        hold(*event, true);
    } else if (captured_) {
        capture(false);
    } else if (!event->isAutoRepeat()) {
        close();
    }
}

void PlayWindow::keyReleaseEvent(QKeyEvent* event) {
    hold(*event, false);
}

void PlayWindow::capture(bool on) {
    captured_ = on;
    setMouseGrabEnabled(on);
    setCursor(on ? Qt::BlankCursor : Qt::ArrowCursor);
}

void PlayWindow::mousePressEvent(QMouseEvent* event) {
    capture(true);
    look_.begin(event->globalPosition().toPoint());
}

void PlayWindow::mouseMoveEvent(QMouseEvent* event) {
    if (captured_) {
        const Vec2 turn = look_.move(event->globalPosition().toPoint(), {mapToGlobal(QPoint()), size()});
        walker_.turn(turn.x, turn.y);
    }
}

void PlayWindow::focusOutEvent(QFocusEvent* /*event*/) {
    input_ = {};
    capture(false);
}

} // namespace corbel
