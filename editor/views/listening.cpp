#include "views/listening.h"

#include "core/text.h"
#include "views/workspace.h"

namespace corbel {

Listening::Listening(Workspace& workspace) : workspace_(workspace) {
    Registry& commands = workspace.editor.commands;
    commands.add({.id = "view sounds",
                  .title = Text::tr("Listen"),
                  .help = Text::tr("Plays the level's sounds as they are heard from the camera."),
                  .parameters = {flagField("on", {}).optional()},
                  .menu = "play/sound",
                  .key = "Ctrl+Shift+M",
                  .icon = "sound",
                  .checked = [this] { return listens_; },
                  .run =
                      [this](const Arguments& arguments) {
                          listens_ = arguments.has("on") ? arguments["on"].flag() : !listens_;
                          restart();
                          Q_EMIT workspace_.editor.viewChanged();
                          return Value(listens_);
                      }});
    commands.add({.id = "sound try",
                  .help = Text::tr("Plays a sound once, or stops it if it is still playing."),
                  .parameters = {typedField("sound", {}, FieldType::Sound)},
                  .run = [this](const Arguments& arguments) {
                      const bool stops = !tried_.empty() && arguments["sound"] == tried_[0].name && !listens_;
                      restart();
                      if (!stops) {
                          tried_ = {{.name = arguments["sound"].text(), .isEverywhere = true, .serial = 1}};
                      }
                      return Value();
                  }});
    timer_.setInterval(20);
    connect(&timer_, &QTimer::timeout, this, &Listening::tick);
}

SoundMixer& Listening::mixer() {
    if (!mixer_) {
        mixer_.emplace(output, [this](const QString& text) { Q_EMIT workspace_.editor.notice(text); });
    }
    return *mixer_;
}

void Listening::restart() {
    tried_.clear();
    mixer().silence();
    mixer().volumes = Volumes::load();
    clock_.start();
    timer_.start();
}

void Listening::tick() {
    const double seconds = static_cast<double>(clock_.restart()) / 1000;
    if (workspace_.scripts.running()) {
        return;
    }
    const Scene& scene = workspace_.scene();
    if (const std::optional<RemoteGame>& walk = workspace_.walk) {
        mixer().update(scene, walk->stage().soundscape, walk->playerCamera(), seconds);
        return;
    }
    Soundscape soundscape = listens_ ? soundscapeOf(scene.masonry().world()) : Soundscape();
    soundscape.cues = tried_;
    mixer().update(scene, soundscape, workspace_.editor.camera, seconds);
    if (!listens_ && !mixer().isBusy()) {
        tried_.clear();
        timer_.stop();
    }
}

} // namespace corbel
