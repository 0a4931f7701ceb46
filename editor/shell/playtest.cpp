#include "shell/playtest.h"

#include "core/text.h"
#include "formats/files.h"
#include "formats/journal_file.h"
#include "formats/lightmap_file.h"
#include "formats/model_file.h"
#include "formats/world_file.h"
#include "game/motion/walker.h"

#include <QCoreApplication>
#include <QDir>

namespace corbel {

Playtest::Playtest(Workspace& workspace) : workspace_(workspace), editor_(workspace.editor) {
    addCommands();
    writer_.setMaxThreadCount(1);
    connect(player_, &QProcess::readyReadStandardError, this, [this, &workspace] {
        Q_EMIT workspace.scripts.printed(QString::fromLocal8Bit(player_->readAllStandardError()), true);
    });
    connect(player_, &QProcess::readyReadStandardOutput, this, [this, &workspace] {
        Q_EMIT workspace.scripts.printed(QString::fromLocal8Bit(player_->readAllStandardOutput()), false);
    });
    connect(player_, &QProcess::finished, this, [this](int status, QProcess::ExitStatus exit) {
        if (status != 0 || exit != QProcess::NormalExit) {
            Q_EMIT editor_.notice(Text::tr("The player stopped with an error. The Console has what it said."));
        }
    });

    const auto whileFollowed = [this](Result<> (Playtest::*send)()) {
        return [this, send] {
            if (const Result<> sent = isFollowed() ? (this->*send)() : Result<>(); !sent) {
                Q_EMIT editor_.notice(sent.error().message);
            }
        };
    };
    connect(&editor_.document, &Document::aboutToBeReplaced, this, [this] { sent_.reset(); });
    connect(&editor_.document, &Document::stateChanged, this, whileFollowed(&Playtest::sendEdits));
    connect(&editor_, &Editor::assetsChanged, this, whileFollowed(&Playtest::sendAssets));
    connect(&editor_, &Editor::modelChanged, this, whileFollowed(&Playtest::sendAssets));
    connect(&workspace.bake, &LiveBake::changed, this, &Playtest::sendBakedLight);
}

Playtest::~Playtest() {
    stop();
}

void Playtest::addCommands() {
    editor_.commands.add(
        {.id = "play start",
         .title = Text::tr("Play"),
         .help =
             Text::tr("Runs the player on the level as it stands, saved or not. One that is running reloads in place."),
         .capability = Capability::File,
         .menu = "play/play",
         .key = "F9",
         .icon = "play",
         .run = [this](const Arguments&) { return start(From::Start); }});
    editor_.commands.add({.id = "play here",
                          .title = Text::tr("Play from Camera"),
                          .help = Text::tr("Runs the player from where the camera is."),
                          .capability = Capability::File,
                          .menu = "play/play",
                          .key = "Ctrl+F9",
                          .run = [this](const Arguments&) { return start(From::Camera); }});
    editor_.commands.add(
        {.id = "play resume",
         .title = Text::tr("Play On from Here"),
         .help = Text::tr("Runs the player from the moment under review, with the game as it then stood."),
         .capability = Capability::File,
         .menu = "play/trail",
         .enabled = [this] { return workspace_.playtests.moment().has_value(); },
         .run = [this](const Arguments&) { return start(From::Review); }});
}

void Playtest::stop() {
    const QSignalBlocker blocker(player_);
    player_->kill();
    player_->waitForFinished();
    writer_.waitForDone();
}

Result<> Playtest::sendEdits() {
    const World& world = editor_.world();
    if (world == *sent_) {
        return {};
    }
    const bool isEdit = world.bounds() == sent_->bounds() && world.numbersMaterialsLike(*sent_);
    const QByteArray record = isEdit ? journalChange(*sent_, world) : journalWorld(world);
    QFile file(folder_->filePath("edits"));
    if (!file.open(QIODevice::Append) || file.write(record) != record.size() || !file.flush()) {
        return fail(cannotWrite(file));
    }
    sent_ = world;
    return {};
}

Result<> Playtest::sendAssets() {
    const QString unsaved = folder_->filePath("unsaved");
    QDir(unsaved).removeRecursively();
    for (const auto& [name, model] : editor_.modelFiles.unsaved(editor_.world())) {
        CORBEL_TRY(writeInside(unsaved, name + modelEnding, writeModel(*model)));
    }
    return writeBytes(folder_->filePath("edits.assets"), {});
}

Result<> Playtest::sendShownLight() {
    Scene scene = workspace_.scene();
    scene.show(editor_.world(), workspace_.bake.status().lightmap); // A script's edits are not shown yet.
    Lightmap light = scene.lightAsShown();
    light.finished = true; // The player has nothing to warn of: this is the light that was asked for.
    writer_.waitForDone();
    sentLight_ = workspace_.bake.finishedLight();
    return saveLightmap(light, editor_.world(), playedPath_, editor_.document.folder());
}

void Playtest::sendBakedLight() {
    const std::shared_ptr<const Lightmap> light = isFollowed() ? workspace_.bake.finishedLight() : nullptr;
    if (!light || light == sentLight_.lock() || editor_.document.inTransaction()) {
        return;
    }
    sentLight_ = light;
    writer_.clear();
    writer_.start([light, world = *sent_, path = playedPath_, folder = editor_.document.folder()] {
        saveLightmap(*light, world, path, folder); // If that fails, the player keeps the light that it has.
    });
}

Result<Value> Playtest::start(From from) {
    const Playtests& playtests = workspace_.playtests;
    if (from == From::Review && !playtests.moment()) {
        return fail(Text::tr("Choose a run in the Playtests panel first."));
    }
    CORBEL_TRY(Walker::spawn(editor_.world()));
    if (!folder_) {
        folder_.emplace();
    }
    QStringList arguments{worldPath(),
                          "--assets=" + editor_.document.folder(),
                          "--models=" + folder_->filePath("unsaved"),
                          "--follow=" + folder_->filePath("request"),
                          "--edits=" + folder_->filePath("edits"),
                          "--runs=" + playtests.home()};
    const bool reloads =
        from != From::Review && isFollowed() && player_->arguments().mid(0, arguments.size()) == arguments;
    if (!reloads) {
        stop();
        playedPath_ = worldPath();
        CORBEL_TRY(saveWorld(editor_.world(), playedPath_));
        CORBEL_TRY(writeBytes(folder_->filePath("edits"), {}));
        sent_ = editor_.world();
    }
    CORBEL_TRY(sendEdits());
    CORBEL_TRY(sendAssets());
    CORBEL_TRY(sendShownLight());
    const QString camera = from == From::Camera ? cameraText(editor_.camera) : QString();
    CORBEL_TRY(writeBytes(folder_->filePath("request"), camera.toUtf8()));
    if (reloads) {
        return {};
    }

    if (from == From::Camera) {
        arguments.append("--camera=" + camera);
    } else if (from == From::Review) {
        arguments << "--resume=" + playtests.shownPath() << "--at=" + QString::number(*playtests.moment(), 'f', 3);
        workspace_.playtests.endReview();
    }
    if (const std::optional<Quality> quality = workspace_.drawOptions.quality) {
        arguments.append("--quality=" + qualityWords()[static_cast<int>(*quality)]);
    }
    player_->start(QCoreApplication::applicationDirPath() + "/../bin/corbel-player", arguments);
    if (!player_->waitForStarted()) {
        return fail(Text::tr("“%1” cannot be started: %2. Install Corbel again.")
                        .arg(player_->program(), player_->errorString()));
    }
    return {};
}

} // namespace corbel
