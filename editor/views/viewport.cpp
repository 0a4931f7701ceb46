#include "views/viewport.h"

#include "core/text.h"
#include "game/hud.h"
#include "input/key_layout.h"
#include "render/renderer.h"
#include "render/tone_curve.h"
#include "tools/highlights.h"
#include "views/annotations.h"

#include <QCursor>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QWheelEvent>

namespace corbel {

namespace {

/// A reminder of what the view leaves out, or nothing.
QString hiddenText(const Workspace& workspace) {
    const Hiding& hiding = workspace.editor.hiding();
    QStringList parts;
    if (!hiding.objects.empty()) {
        parts.append(Text::tr("Hidden objects: %1").arg(hiding.objects.size()));
    }
    if (!hiding.cells.empty()) {
        parts.append(Text::tr("Hidden cells: %1").arg(hiding.cells.count()));
    }
    if (hiding.cut < infinity) {
        parts.append(Text::tr("Cut at %1").arg(metresText(hiding.cut)));
    }
    if (const QString key = workspace.keymap.keyText("view show-all"); !parts.empty() && !key.isEmpty()) {
        parts.append(Text::tr("%1: show all").arg(key));
    }
    return parts.join(QStringLiteral("  ·  "));
}

void addBrightnessLegend(std::vector<std::pair<Rgba, QString>>& card) {
    const int middle = static_cast<int>(brightnessBands.size()) / 2;
    for (int band = middle; band >= -middle; --band) {
        const QString stops = QLocale().toString(std::abs(band) * stopsToABand);
        QString text = Text::tr("Middle grey");
        if (band != 0) {
            text = band > 0 ? Text::tr("%1 stops brighter").arg(stops) : Text::tr("%1 stops darker").arg(stops);
        }
        card.emplace_back(Rgba(brightnessBands[middle + band], 1), text);
    }
}

} // namespace

Viewport::Viewport(Workspace& workspace)
    : workspace_(workspace), input_(*this, workspace, std::bind_front(&Viewport::rayAt, this)),
      navigator_(workspace, input_, *this) {
    navigator_.whenWalkMustEnd = [this] { latch(false); };

    setAccessibleName(Text::tr("3D View"));
    addCommands();
    const Editor& editor = workspace.editor;
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&editor, &Editor::viewChanged, this, repaint);
    connect(&editor, &Editor::assetsChanged, this, repaint);
    connect(&editor.document, &Document::replaced, this, [this] { hasShownLevel_ = false; });
    connect(this, &QOpenGLWidget::frameSwapped, this, &Viewport::prepareOnceShown);
    connect(&editor.document, &Document::selectionChanged, this, repaint);
    connect(&editor.document, &Document::worldChanged, this, [this] {
        if (navigator_.isWalkOutdated()) {
            latch(false);
        }
        update();
    });
    connect(&workspace.bake, &LiveBake::changed, this, [this] {
        if (workspace_.hasNewLight()) {
            update();
        }
    });
    connect(&workspace.survey, &Survey::finished, this, [this] {
        if (workspace_.showsWalkability) {
            update();
        }
    });
}

void Viewport::prepareOnceShown() {
    if (hasShownLevel_ || workspace_.lastFrame.hasDeferred) {
        return;
    }
    hasShownLevel_ = true;
    workspace_.bake.prepareForEdits();
    warmed_.reset();
    update();
}

void Viewport::addCommands() {
    Registry& commands = workspace_.editor.commands;
    commands.add({.id = "camera look",
                  .title = Text::tr("Mouse Look"),
                  .help = Text::tr("Steers the camera with the mouse, and edits at the crosshair."),
                  .menu = "view/camera",
                  .key = "Tab",
                  .scope = KeyScope::View,
                  .checked = [this] { return latched_ && !navigator_.walking(); },
                  .run =
                      [this](const Arguments&) {
                          latch(!latched_);
                          return Value();
                      }});
    commands.add(
        {.id = "play walk",
         .title = Text::tr("Walk Here"),
         .help = Text::tr("Plays the level in the viewport, from where the camera is or from the moment under review."),
         .menu = "play/play",
         .key = "E",
         .scope = KeyScope::View,
         .icon = "walk",
         .checked = [this] { return navigator_.walking(); },
         .run = [this](const Arguments&) -> Result<Value> {
             const bool starts = !navigator_.walking();
             if (starts) {
                 CORBEL_TRY(navigator_.startWalking());
             }
             latch(starts);
             return {};
         }});
}

void Viewport::latch(bool on) {
    if (!on && navigator_.walking()) {
        navigator_.stopWalking();
    }
    latched_ = on;
    input_.suspended = navigator_.walking();
    input_.fixedPosition = on ? std::optional(QRectF(rect()).center()) : std::nullopt;
    if (on) {
        setFocus();
        look_.begin(QCursor::pos());
        grabMouse(Qt::BlankCursor);
    } else {
        releaseMouse();
    }
    workspace_.toolbox.leave();
    input_.refresh();
}

PickRay Viewport::rayAt(QPointF position) const {
    const Camera camera = navigator_.camera();
    return {camera.rayThrough({position.x(), position.y()}, {width(), height()}), 0, camera.pixelSpread(height())};
}

std::optional<QPointF> Viewport::project(const Vec3& point) const {
    const std::optional<Vec2> pixel = navigator_.camera().pixelOf(point, {width(), height()});
    if (!pixel) {
        return std::nullopt;
    }
    return QPointF(pixel->x, pixel->y);
}

void Viewport::paintWith(Renderer& renderer, const Target& target) {
    QElapsedTimer clock;
    clock.start();
    const Scene& scene = workspace_.scene();
    Overlay overlay;
    if (workspace_.showsWalkability) {
        workspace_.survey.wantWalkability();
        overlay = partBelow(workspace_.survey.walkability(), navigator_.walking() ? infinity : workspace_.editor.cut);
    }
    if (!navigator_.walking()) {
        overlay.add(workspace_.playOverlay());
    }
    if (!navigator_.walking() && !workspace_.playtests.review() && !workspace_.scripts.running()) {
        marks_.addTo(overlay, workspace_.editor, workspace_.lastFrame.clusters);
        overlay.add(workspace_.comparison.overlay());
        overlay.add(workspace_.toolbox.overlay(rayAt({})));
    }

    if (!workspace_.drawOptions.quality) { // It is the first frame of all.
        workspace_.drawOptions.quality = renderer.suggestedQuality();
        warmed_ = workspace_.drawOptions.quality;
    }
    if (warmed_ != workspace_.drawOptions.quality) {
        warmed_ = workspace_.drawOptions.quality;
        renderer.warm(scene, target, workspace_.drawOptions);
    }
    workspace_.viewportAspect = static_cast<double>(width()) / height();
    DrawOptions options = workspace_.drawOptions;
    if (!navigator_.walking()) {
        options.hiding = workspace_.editor.hiding();
    }
    workspace_.lastFrame = renderer.draw(scene, navigator_.camera(), overlay, target, options);
    if ((workspace_.isAnimated() && workspace_.lastFrame.moving) || workspace_.lastFrame.hasDeferred) {
        QTimer::singleShot(10, this, qOverload<>(&QWidget::update));
    }
    workspace_.bake.focusOn(workspace_.lastFrame.clusters);
    if (const auto take = std::exchange(frameTaker_, {})) {
        QImage frame(target.width, target.height, QImage::Format_RGBX8888);
        context()->functions()->glReadPixels(0, 0, target.width, target.height, GL_RGBA, GL_UNSIGNED_BYTE,
                                             frame.bits());
        take(frame.mirrored());
    }
    if (workspace_.showsStatistics) {
        context()->functions()->glFinish();
    }
    paintText(overlay, static_cast<double>(clock.nsecsElapsed()) / 1e6);
}

void Viewport::takeNextFrame(std::function<void(const QImage&)> take) {
    frameTaker_ = std::move(take);
    update();
}

void Viewport::paintText(const Overlay& overlay, double milliseconds) {
    std::vector<std::pair<Rgba, QString>> card;
    if (workspace_.showsWalkability) {
        card = Survey::legend();
    }
    if (workspace_.drawOptions.shading == Shading::Brightness) {
        addBrightnessLegend(card);
    }
    if (!navigator_.walking()) {
        std::ranges::copy(workspace_.playtests.legend(), std::back_inserter(card));
    }
    if (latched_ && navigator_.walking()) {
        const auto key = [this](GameAction action) { return navigator_.keys().keyText(action); };
        card.emplace_back(Rgba(0), Text::tr("%1: use  ·  %2: run  ·  %3: crouch  ·  Esc: back to editing")
                                       .arg(key(GameAction::Use), key(GameAction::Run), key(GameAction::Crouch)));
    } else if (latched_) {
        card.emplace_back(Rgba(0), Text::tr("Mouse look. Esc lets go."));
    }
    if (const QString hidden = hiddenText(workspace_); !hidden.isEmpty() && !navigator_.walking()) {
        card.emplace_back(Rgba(0), hidden);
    }
    if (workspace_.showsStatistics) {
        const FrameStats& frame = workspace_.lastFrame;
        for (const QString& line :
             {Text::tr("Frame: %1 ms").arg(milliseconds, 0, 'f', 1), Text::tr("Draw calls: %1").arg(frame.drawCalls),
              Text::tr("Triangles: %1").arg(frame.triangles), Text::tr("Entities: %1").arg(frame.entities),
              Text::tr("Dynamic lights: %1").arg(frame.lights),
              Text::tr("Clusters: %1 of %2")
                  .arg(frame.clusters.size())
                  .arg(workspace_.editor.world().clusterCount())}) {
            card.emplace_back(Rgba(0), line);
        }
    }
    if (card.empty() && overlay.labels.empty()) {
        return;
    }
    QPainter painter(this);
    paintLabels(painter, overlay, std::bind_front(&Viewport::project, this));
    if (workspace_.walk) {
        paintHud(painter, size(), workspace_.walk->hud());
    }
    if (!card.empty()) {
        paintCard(painter, {10, 10}, card);
    }
    if (latched_ && !navigator_.walking()) {
        painter.fillRect(width() / 2 - 6, height() / 2 - 1, 12, 2, Qt::white);
        painter.fillRect(width() / 2 - 1, height() / 2 - 6, 2, 12, Qt::white);
    }
}

bool Viewport::passKeyToGame(const QKeyEvent& event) {
    const bool isDown = event.type() == QEvent::KeyPress;
    const bool counts = event.type() != QEvent::ShortcutOverride && !event.isAutoRepeat();
    const std::optional<GameAction> action = navigator_.keys().actionOf(event);
    if (!action) {
        return false;
    }
    if (bool Input::*key = GameKeys::inputOf(*action); key && counts) {
        navigator_.hold(key, isDown);
    } else if (action == GameAction::Torch && isDown && counts) {
        workspace_.walk->run("player torch");
    }
    return true;
}

bool Viewport::event(QEvent* event) {
    if (const std::optional<double> pinch = pinchOf(*event); pinch && !navigator_.walking()) {
        navigator_.approach(*pinch);
        return true;
    }
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease ||
                       event->type() == QEvent::ShortcutOverride;
    if (isKey && navigator_.walking() && passKeyToGame(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (latched_ && (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress)) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool escapes = key.key() == Qt::Key_Escape && !workspace_.toolbox.inGesture();
        const bool togglesWalk = workspace_.keymap.keysOf(*workspace_.editor.commands.find("play walk"))
                                     .contains(QKeyCombination(key.modifiers(), static_cast<Qt::Key>(latinKey(key))));
        if (escapes || (navigator_.walking() && !togglesWalk)) { // No key edits during a walk.
            event->accept();
            if (escapes && event->type() == QEvent::KeyPress) {
                latch(false);
            }
            return true;
        }
    }
    if (latched_ && event->type() == QEvent::FocusOut) {
        latch(false);
    }
    return QOpenGLWidget::event(event);
}

void Viewport::passToGame(const QMouseEvent& event, bool down) {
    if (navigator_.walking()) {
        navigator_.hold(event.button() == Qt::LeftButton ? &Input::fire : &Input::use, down);
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    passToGame(*event, false);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    passToGame(*event, true);
    lastPosition_ = event->position();
    navigator_.grab();
    if (!latched_) {
        look_.begin(event->globalPosition().toPoint());
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(lastPosition_, event->position());
    if (latched_ || event->buttons().testFlag(Qt::RightButton)) {
        const Vec2 turn = look_.move(event->globalPosition().toPoint(), {mapToGlobal(QPoint()), size()});
        if (!latched_ && event->modifiers().testFlag(Qt::AltModifier)) {
            navigator_.orbit(turn * 2.0);
        } else {
            navigator_.look(turn);
        }
    } else if (event->buttons().testFlag(Qt::MiddleButton)) {
        navigator_.pan(Vec2(moved.x(), moved.y()) * navigator_.camera().pixelSpread(height()));
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (event->buttons().testFlag(Qt::RightButton)) { // Flying never edits.
        navigator_.changeSpeed(notchesOf(*event));
    } else if (const std::optional<Vec2> swipe = input_.swipeOf(*event)) {
        constexpr double degreesToAPixel = 0.15;
        navigator_.grab();
        if (event->modifiers().testFlag(Qt::ShiftModifier)) {
            navigator_.pan(*swipe * navigator_.camera().pixelSpread(height()));
        } else {
            navigator_.look(*swipe * degreesToAPixel);
        }
    } else {
        input_.sendWheel(*event);
    }
}

} // namespace corbel
