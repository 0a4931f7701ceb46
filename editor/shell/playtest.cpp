#include "shell/playtest.h"

#include "core/text.h"
#include "formats/files.h"
#include "formats/lightmap_file.h"
#include "formats/model_file.h"
#include "formats/world_file.h"
#include "game/motion/walker.h"
#include "game/trail_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSignalBlocker>

namespace corbel {

Playtest::Playtest(Workspace& workspace) : workspace_(workspace), editor_(workspace.editor) {
    editor_.commands.add(
        {.id = "play start",
         .title = Text::tr("Play"),
         .help =
             Text::tr("Runs the player on the level as it stands, saved or not. One that is running reloads in place."),
         .capability = Capability::File,
         .menu = "play/play",
         .key = "F9",
         .icon = "play",
         .run = [this](const Arguments&) { return start(false); }});
    editor_.commands.add({.id = "play here",
                          .title = Text::tr("Play from Camera"),
                          .help = Text::tr("Runs the player from where the camera is."),
                          .capability = Capability::File,
                          .menu = "play/play",
                          .key = "Ctrl+F9",
                          .run = [this](const Arguments&) { return start(true); }});
    connect(player_, &QProcess::readyReadStandardError, this, [this, &workspace] {
        Q_EMIT workspace.scripts.printed(QString::fromLocal8Bit(player_->readAllStandardError()), true);
    });
    connect(player_, &QProcess::readyReadStandardOutput, this, [this, &workspace] {
        Q_EMIT workspace.scripts.printed(QString::fromLocal8Bit(player_->readAllStandardOutput()), false);
    });
    connect(&trailTimer_, &QTimer::timeout, this, &Playtest::readTrail);
    connect(&editor_.document, &Document::replaced, &trailTimer_, &QTimer::stop);
    connect(player_, &QProcess::finished, this, [this](int status, QProcess::ExitStatus exit) {
        if (trailTimer_.isActive()) {
            readTrail();
        }
        trailTimer_.stop();
        if (status != 0 || exit != QProcess::NormalExit) {
            Q_EMIT editor_.notice(Text::tr("The player stopped with an error. The Console has what it said."));
        }
    });
}

Playtest::~Playtest() {
    stop();
}

void Playtest::stop() {
    const QSignalBlocker blocker(player_);
    player_->kill();
    player_->waitForFinished();
}

void Playtest::readTrail() {
    if (Result<Trail> trail = loadTrail(folder_->filePath("trail")); trail && *trail != workspace_.trail) {
        workspace_.trail = std::move(*trail);
        Q_EMIT editor_.viewChanged();
    }
}

Result<Value> Playtest::start(bool fromCamera) {
    CORBEL_TRY(Walker::spawn(editor_.world()));
    if (!folder_) {
        folder_.emplace();
    }
    const QString name = editor_.document.path().isEmpty() ? Text::tr("Untitled")
                                                           : QFileInfo(editor_.document.path()).completeBaseName();
    const QString path = folder_->filePath(name + ".corbel");
    CORBEL_TRY(saveWorld(editor_.world(), path));
    const QString unsavedModels = folder_->filePath("unsaved");
    QDir(unsavedModels).removeRecursively();
    for (const auto& [modelName, model] : editor_.modelFiles.unsaved(editor_.world())) {
        CORBEL_TRY(writeInside(unsavedModels, modelName + modelEnding, writeModel(*model)));
    }

    Scene scene = workspace_.scene();
    scene.show(editor_.world(), workspace_.bake.status().lightmap); // A script's edits are not shown yet.
    Lightmap light = scene.lightAsShown();
    light.finished = true; // The player has nothing to warn of: this is the light that was asked for.
    CORBEL_TRY(saveLightmap(light, editor_.world(), path, editor_.document.folder()));
    const QString camera = fromCamera ? cameraText(editor_.camera) : QString();
    QStringList arguments{path, "--assets=" + editor_.document.folder(), "--models=" + unsavedModels,
                          "--follow=" + folder_->filePath("request"), "--trail=" + folder_->filePath("trail")};
    const bool reloads =
        player_->state() == QProcess::Running && player_->arguments().mid(0, arguments.size()) == arguments;
    if (!reloads) {
        stop();
    }
    QFile::remove(folder_->filePath("trail"));
    trailTimer_.start(1000);
    CORBEL_TRY(writeBytes(folder_->filePath("request"), camera.toUtf8()));
    if (reloads) {
        return {};
    }
    if (fromCamera) {
        arguments.append("--camera=" + camera);
    }
    if (const std::optional<Quality> quality = workspace_.drawOptions.quality) {
        arguments.append("--quality=" + qualityWords()[static_cast<int>(*quality)]);
    }
    player_->start(QCoreApplication::applicationDirPath() + "/../bin/corbel-player", arguments);
    if (!player_->waitForStarted()) {
        return fail(Text::tr("“%1” cannot be started: %2.").arg(player_->program(), player_->errorString()));
    }
    return {};
}

} // namespace corbel
