#include "views/navigator.h"

#include "core/text.h"
#include "formats/files.h"
#include <QWidget>

namespace corbel {

namespace {

struct Flight {
    const char* id;
    QString title;
    const char* key;
    Vec3 way; ///< Right, up and forward.
};

std::array<Flight, 6> flights() {
    return {{{"fly forward", Text::tr("Fly Forward"), "W", {0, 0, 1}},
             {"fly back", Text::tr("Fly Back"), "S", {0, 0, -1}},
             {"fly left", Text::tr("Fly Left"), "A", {-1, 0, 0}},
             {"fly right", Text::tr("Fly Right"), "D", {1, 0, 0}},
             {"fly up", Text::tr("Fly Up"), "Space", {0, 1, 0}},
             {"fly down", Text::tr("Fly Down"), "C", {0, -1, 0}}}};
}

void fly(Camera& camera, const Vec3& way) {
    camera.eye += camera.right() * way.x + Vec3(0, way.y, 0) + camera.forward() * way.z;
}

} // namespace

Navigator::Navigator(Workspace& workspace, PointerInput& input, QWidget& view)
    : workspace_(workspace), editor_(workspace.editor), input_(input), view_(view) {
    for (const Flight& flight : flights()) {
        editor_.commands.add({.id = flight.id,
                              .title = flight.title,
                              .help = Text::tr("Moves the camera while its key is held, or a metre from a script."),
                              .menu = "/",
                              .key = flight.key,
                              .scope = KeyScope::Held,
                              .run = [this, way = flight.way](const Arguments&) {
                                  fly(editor_.camera, way);
                                  moved();
                                  return Value();
                              }});
    }
    editor_.commands.add({.id = "hold corner",
                          .title = Text::tr("Wheel Moves a Corner"),
                          .help = Text::tr("While its key is held, the wheel moves the nearest corner."),
                          .parameters = {flagField("held", {}).optional(true)},
                          .menu = "/",
                          .key = "Q",
                          .scope = KeyScope::Held,
                          .run = [&workspace](const Arguments& arguments) {
                              workspace.toolbox.setCornerKey(arguments["held"].flag());
                              return Value();
                          }});
    timer_.setInterval(8);
    connect(&timer_, &QTimer::timeout, this, &Navigator::tick);
    connect(&input, &PointerInput::heldChanged, this, [this] {
        if (!timer_.isActive()) {
            clock_.start();
            timer_.start();
        }
    });
}

Result<> Navigator::startWalking() {
    const Print print = [this](const QString& text, bool isError) {
        Q_EMIT workspace_.scripts.printed(text, isError);
        if (isError) {
            Q_EMIT editor_.notice(text);
        }
    };
    GameBeginning beginning{editor_.camera};
    if (const std::optional<double> moment = workspace_.playtests.moment()) {
        const Result<QByteArray> run = readBytes(workspace_.playtests.shownPath(), 256 * megabyte);
        CORBEL_TRY(run);
        beginning = {.run = *run, .moment = *moment};
        workspace_.playtests.endReview();
    }
    Result<RemoteGame> game = RemoteGame::start(editor_.world(), editor_.models(), beginning, print);
    if (!game) {
        Q_EMIT workspace_.scripts.printed(game.error().message + '\n', true);
        return fail(game.error());
    }
    workspace_.walk = std::move(*game);
    walkedIn_ = editor_.world();
    keys_ = {};
    workspace_.walk->useKey = keys_.keyText(GameAction::Use);
    workspace_.listening.restart();
    if (!gamepad_) {
        gamepad_.emplace();
    }
    held_ = {};
    clock_.start();
    timer_.start();
    return {};
}

void Navigator::hold(bool Input::*key, bool down) {
    held_.*key = down;
    if (down) {
        workspace_.walk->tap(key);
    }
}

void Navigator::stopWalking() {
    editor_.camera = workspace_.walk->playerCamera();
    if (const Result<Run> run = workspace_.walk->recordedRun(); run && run->isWorthKeeping()) {
        workspace_.playtests.keep(*run);
    }
    workspace_.walk.reset();
    workspace_.listening.restart();
    moved();
}

void Navigator::tick() {
    const double seconds = static_cast<double>(clock_.nsecsElapsed()) / 1e9;
    clock_.start();
    Vec3 way;
    for (const Flight& flight : flights()) {
        if (input_.holds(flight.id)) {
            way += flight.way;
        }
    }
    if (walking()) {
        advanceGame(seconds);
    } else if (way == Vec3()) {
        timer_.stop();
    } else {
        fly(editor_.camera, way * speed_ * std::min(seconds, 0.25) * (input_.holdsShift() ? 3.0 : 1.0));
        moved();
    }
}

void Navigator::advanceGame(double seconds) {
    const Gamepad::State pad = gamepad_->poll();
    if (std::ranges::count(pad.pressed, Gamepad::Press::Menu) > 0) {
        whenWalkMustEnd();
        return;
    }
    if (std::ranges::count(pad.pressed, Gamepad::Press::Torch) > 0) {
        workspace_.walk->run("player torch");
    }
    workspace_.walk->turn(pad.turn * std::min(seconds, 0.1));
    const Input input = held_.joined(pad.held);
    const Camera before = camera();
    if (const Result<> advanced = workspace_.walk->advance(seconds, input); !advanced) {
        whenWalkMustEnd();
        Q_EMIT workspace_.scripts.printed(advanced.error().message + '\n', true);
        Q_EMIT editor_.notice(advanced.error().message);
        return;
    }
    view_.update();
    if (camera() != before) {
        moved();
    }
}

void Navigator::moved() {
    editor_.camera = camera();
    input_.refresh();
    Q_EMIT editor_.viewChanged();
}

void Navigator::grab() {
    if (editor_.aim.cell) {
        pivot_ = editor_.aim.point;
    } else {
        pivot_ = editor_.camera.eye + editor_.camera.forward() * 8.0;
    }
}

void Navigator::look(const Vec2& degrees) {
    if (walking()) {
        workspace_.walk->turn(degrees);
        return;
    }
    editor_.camera.turn(degrees.x, degrees.y);
    moved();
}

void Navigator::orbit(const Vec2& degrees) {
    Camera& camera = editor_.camera;
    const auto axes = [&] { return glm::dmat3(camera.right(), camera.up(), camera.forward()); };
    const Vec3 seen = (pivot_ - camera.eye) * axes(); // The pivot keeps its place in the picture.
    camera.turn(degrees.x, degrees.y);
    camera.eye = pivot_ - axes() * seen;
    moved();
}

void Navigator::pan(const Vec2& radians) {
    Camera& camera = editor_.camera;
    camera.eye += (camera.up() * radians.y - camera.right() * radians.x) *
                  std::max(glm::dot(pivot_ - camera.eye, camera.forward()), 1.0);
    moved();
}

void Navigator::approach(double share) {
    grab();
    editor_.camera.eye = glm::mix(editor_.camera.eye, pivot_, share);
    moved();
}

void Navigator::changeSpeed(double notches) {
    speed_ = std::clamp(speed_ * std::pow(1.25, notches), 0.5, 200.0);
    Q_EMIT editor_.notice(Text::tr("Flying at %1 m/s").arg(speed_, 0, 'f', 1));
}

} // namespace corbel
