#include "play_window.h"

#include "core/text.h"
#include "formats/files.h"
#include "game/hud.h"
#include "input/key_layout.h"
#include "render/shader_cache.h"

#include <QCursor>
#include <QFocusEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

namespace corbel {

PlayWindow::PlayWindow(Playthrough& playthrough) : playthrough_(playthrough) {
    const PlayerOptions& options = playthrough.options();
    playthrough.listener = std::bind_front(&PlayConsole::write, &console_);
    connect(this, &QOpenGLWindow::frameSwapped, this, [this, limit = options.frameLimit] {
        if (++frames_ == limit) {
            QCoreApplication::exit(); // Closing here would destroy the window in the middle of its frame.
        } else if (!paused_) {
            update();
        }
    });
    connect(&saver_, &QTimer::timeout, this, [this] { playthrough_.writeFiles(); });
    saver_.start(2000);
    preferences_.recordsRuns = preferences_.recordsRuns || options.runs;
    connect(&poller_, &QTimer::timeout, this, [this] {
        const int revision = playthrough_.session().revision();
        playthrough_.followEditor();
        pollGamepad();
        if (playthrough_.session().revision() != revision) {
            update();
        }
    });
    poller_.start(8);
    connect(&followed_, &QFileSystemWatcher::fileChanged, this, &PlayWindow::follow);
    if (options.follow) {
        followed_.addPath(*options.follow);
    }
    if (playthrough.outdated()) { // Nothing watched while the driver started.
        QTimer::singleShot(0, this, &PlayWindow::follow);
    }
    clock_.start();
}

PlayWindow::~PlayWindow() {
    playthrough_.listener = {};
    makeCurrent();
    renderer_.reset();
}

PauseMenu::Actions PlayWindow::menuActions() {
    return {.resume = [this] { pause(false); },
            .restart =
                [this] {
                    restart(playthrough_.options().camera);
                    pause(false);
                },
            .quit = [this] { close(); },
            .flies = [this] { return playthrough_.session().game().state.flight.has_value(); },
            .toggleNoclip = [this] { playthrough_.session().run("player noclip"); }};
}

void PlayWindow::showError(const QString& message) {
    report({message});
    console_.write(message + '\n', true);
}

void PlayWindow::restart(const std::optional<Camera>& camera) {
    if (const Result<> started = playthrough_.start(camera); !started) {
        showError(started.error().message);
    }
    clock_.start();
}

void PlayWindow::follow() {
    const QString& path = *playthrough_.options().follow;
    followed_.addPath(path); // A file that was replaced is no longer watched.
    const Result<Camera> camera = readText(path, megabyte).and_then(parseCamera);
    restart(camera ? std::optional(*camera) : std::nullopt);
    paused_ = false;
    raise();
    requestActivate();
    update();
}

void PlayWindow::initializeGL() {
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    if (!renderer) {
        QCoreApplication::exit(report(renderer.error()));
        return;
    }
    renderer_ = std::move(*renderer);
    preferences_.quality =
        playthrough_.options().draw.quality.value_or(preferences_.quality.value_or(renderer_->suggestedQuality()));
}

void PlayWindow::paintGL() {
    if (!renderer_) {
        return;
    }
    const auto milliseconds = [this] { return static_cast<double>(clock_.nsecsElapsed()) / 1e6; };
    const double elapsed = frames_ == 0 ? 0 : milliseconds();
    clock_.start();
    Session& session = playthrough_.session();
    const double seconds = isHalted() ? 0 : elapsed / 1000;
    playthrough_.recordsRuns = preferences_.recordsRuns;
    session.turn(pad_.turn * preferences_.sensitivity * std::min(seconds, 0.1));
    session.advance(seconds, isHalted() ? Input() : input_.joined(pad_.held));
    if (session.fault()) {
        QCoreApplication::exit(Failed);
        return;
    }
    frameMs_ += (std::min(elapsed, 500.0) - frameMs_) * 0.1;
    gameMs_ += (milliseconds() - gameMs_) * 0.1;

    Camera camera = session.camera();
    camera.fieldOfView = preferences_.fieldOfView;
    DrawOptions options = playthrough_.options().draw;
    options.quality = preferences_.quality;
    const QSize pixels = size() * devicePixelRatio();
    const Target target{defaultFramebufferObject(), pixels.width(), pixels.height()};
    const Scene& scene = playthrough_.scene();
    if (const std::pair now(scene.assetRevision, *options.quality); now != warmed_) {
        warmed_ = now;
        renderer_->warm(scene, target, options);
        clock_.start();
    }
    paintText(renderer_->draw(scene, camera, {}, target, options));
    if (const QString error = renderer_->shaders().error();
        std::exchange(shaderError_, error) != error && !error.isEmpty()) {
        showError(error);
    }
    playSounds(scene, camera, elapsed / 1000);
    if (const QString name = Text::tr("%1 – Corbel Player").arg(playthrough_.title()); name != title()) {
        setTitle(name);
    }
}

void PlayWindow::playSounds(const Scene& scene, const Camera& camera, double seconds) {
    if (frames_ == 0) {
        return;
    }
    if (!mixer_) {
        mixer_.emplace(SoundOutput::Speakers, std::bind_front(&PlayWindow::showError, this));
    }
    if (std::exchange(heardVisit_, playthrough_.visit()) != playthrough_.visit()) {
        mixer_->silence();
    }
    const Game& game = playthrough_.session().game();
    Camera ear = camera;
    if (game.state.viewFrom == 0) { // From behind, it is still the player who hears.
        ear.eye = game.camera().eye;
    }
    mixer_->volumes = preferences_.volumes;
    mixer_->update(scene, scene.stage()->soundscape, ear, seconds);
}

void PlayWindow::pollGamepad() {
    if (frames_ == 0) {
        return;
    }
    if (!gamepad_) {
        gamepad_.emplace();
    }
    using enum Gamepad::Press;
    static const std::map<Gamepad::Press, int> menuKeys{{Menu, Qt::Key_Escape}, {Accept, Qt::Key_Return},
                                                        {Up, Qt::Key_Up},       {Down, Qt::Key_Down},
                                                        {Left, Qt::Key_Left},   {Right, Qt::Key_Right}};
    pad_ = gamepad_->poll();
    if (!isActive()) {
        pad_ = {};
    }
    for (const Gamepad::Press press : pad_.pressed) {
        if (press == Menu || (menuKeys.contains(press) && isHalted() && !menu_.awaitsKey())) {
            QKeyEvent event(QEvent::KeyPress, menuKeys.at(press), {});
            keyPressEvent(&event);
        } else if (!isHalted() && (press == Torch || press == Note)) {
            act(press == Torch ? GameAction::Torch : GameAction::Note);
        }
    }
}

void PlayWindow::act(GameAction action) {
    if (action == GameAction::Torch) {
        playthrough_.session().run("player torch");
    } else if (action == GameAction::Note) {
        makeCurrent();
        paintGL(); // What has been swapped to the screen cannot be read back.
        note_.emplace(grabFramebuffer(), playthrough_.session().camera());
        input_ = {};
    } else {
        hold(GameKeys::inputOf(action), true);
    }
}

void PlayWindow::keyInNote(const QKeyEvent& event) {
    look_.begin(QCursor::pos());
    if (event.key() == Qt::Key_Escape) {
        note_.reset();
        return;
    }
    if (event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter) {
        note_->type(event);
    } else if (const Result<> saved = note_->save(playthrough_.runsFolder())) {
        note_.reset();
    } else {
        showError(saved.error().message); // The pad stays open, so its text is not lost.
    }
}

void PlayWindow::paintText(const FrameStats& frame) {
    const Session& session = playthrough_.session();
    QPainter painter(this);
    paintHud(painter, size(), hudOf(session, preferences_.keys.keyText(GameAction::Use)));
    const auto paintNote = [&](const QString& text, Qt::Alignment corner) {
        const QRect box =
            painter.boundingRect(QRect(QPoint(), size()).adjusted(30, 24, -30, -28), static_cast<int>(corner), text);
        painter.fillRect(box.adjusted(-10, -6, 10, 6), QColor(14, 16, 20, 170));
        painter.setPen(Qt::white);
        painter.drawText(box, text);
    };
    if (preferences_.statistics) {
        const Vec3 feet = snapped(session.game().player().entity.position, 0.01);
        paintNote(QStringList{Text::tr("Frame: %1 ms").arg(frameMs_, 0, 'f', 1),
                              Text::tr("Game: %1 ms").arg(gameMs_, 0, 'f', 2),
                              Text::tr("Draw calls: %1").arg(frame.drawCalls),
                              Text::tr("Triangles: %1").arg(frame.triangles),
                              Text::tr("Entities: %1 of %2").arg(frame.entities).arg(session.game().things.size() - 1),
                              Text::tr("At: %1 %2 %3").arg(feet.x).arg(feet.y).arg(feet.z)}
                      .join('\n'),
                  Qt::AlignTop | Qt::AlignLeft);
    }
    if (note_) {
        note_->paint(painter, size());
    } else if (paused_) {
        menu_.paint(painter, size());
    } else if (!captured_ && !session.watching()) {
        paintNote(Text::tr("Click to look around  ·  Esc: menu and keys"), Qt::AlignBottom | Qt::AlignRight);
    }
    console_.paint(painter, size());
}

void PlayWindow::hold(bool Input::*key, bool down) {
    if (key) {
        input_.*key = down;
        playthrough_.session().advance(0, input_); // A tap that is over before the next frame still counts.
    }
}

void PlayWindow::capture(bool on) {
    captured_ = on;
    if (!on) {
        input_ = {};
    }
    setMouseGrabEnabled(on);
    setCursor(on ? Qt::BlankCursor : Qt::ArrowCursor);
    look_.begin(QCursor::pos());
}

void PlayWindow::pause(bool on) {
    paused_ = on;
    capture(!on);
    clock_.start();
    update();
}

void PlayWindow::keyPressEvent(QKeyEvent* event) {
    const int key = latinKey(*event);
    const bool once = !event->isAutoRepeat();
    const std::optional<GameAction> action = preferences_.keys.actionOf(*event);
    const bool isReserved = key == Qt::Key_QuoteLeft || key == Qt::Key_F1 || key == Qt::Key_F3 || key == Qt::Key_F11;
    if (note_) {
        keyInNote(*event);
    } else if (paused_ && !console_.open && !isReserved && menu_.key(key)) {
        // The menu has taken it.
    } else if (key == Qt::Key_QuoteLeft || key == Qt::Key_F1 || (key == Qt::Key_Escape && console_.open)) {
        console_.open = console_.open != once;
        capture(!console_.open && !paused_);
    } else if (console_.open) {
        console_.key(*event, playthrough_.session());
    } else if (key == Qt::Key_Escape && once) {
        pause(!paused_);
    } else if (key == Qt::Key_F3 && once) {
        preferences_.statistics = !preferences_.statistics;
    } else if (key == Qt::Key_F11 && once) {
        setVisibility(visibility() == FullScreen ? Windowed : FullScreen);
    } else if (action && once && !paused_) {
        act(*action);
    } else if (key == Qt::Key_N && once) {
        menuActions().toggleNoclip();
    }
    update();
}

void PlayWindow::keyReleaseEvent(QKeyEvent* event) {
    if (const std::optional<GameAction> action = preferences_.keys.actionOf(*event); action && !event->isAutoRepeat()) {
        hold(GameKeys::inputOf(*action), false);
    }
}

void PlayWindow::mousePressEvent(QMouseEvent* event) {
    if (note_) {
        return;
    }
    if (paused_) {
        menu_.point(event->position().toPoint(), true);
        update();
    } else if (captured_) {
        hold(event->button() == Qt::LeftButton ? &Input::fire : &Input::use, true);
    } else if (!console_.open) {
        capture(true);
        look_.begin(event->globalPosition().toPoint());
    }
}

void PlayWindow::mouseReleaseEvent(QMouseEvent* event) {
    hold(event->button() == Qt::LeftButton ? &Input::fire : &Input::use, false);
}

void PlayWindow::mouseMoveEvent(QMouseEvent* event) {
    if (captured_ && !note_) {
        playthrough_.session().turn(look_.move(event->globalPosition().toPoint(), {mapToGlobal(QPoint()), size()}) *
                                    preferences_.sensitivity);
    } else if (paused_) {
        menu_.point(event->position().toPoint(), false);
        update();
    }
}

void PlayWindow::focusOutEvent(QFocusEvent* /*event*/) {
    if (captured_) {
        pause(true);
    }
    input_ = {};
}

} // namespace corbel
