#include "shell/level_guard.h"

#include "core/text.h"
#include "formats/files.h"
#include "formats/world_file.h"
#include "scene/used_assets.h"

#include <QFileInfo>
#include <QLocale>

namespace corbel {

LevelGuard::LevelGuard(Workspace& workspace, CommandRunner& runner, Banners& banners)
    : workspace_(workspace), document_(workspace.editor.document), runner_(runner), banners_(banners),
      recovery_(workspace.editor) {
    pause_.setSingleShot(true);
    pause_.setInterval(300);
    connect(&pause_, &QTimer::timeout, this, &LevelGuard::checkFile);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&recovery_, &Recovery::changed, this, &LevelGuard::showRecovery);
    connect(&document_, &Document::replaced, this, &LevelGuard::checkAssets);
    connect(&document_, &Document::replaced, this, &LevelGuard::settleFile);
    connect(&workspace.editor, &Editor::assetsChanged, this, &LevelGuard::checkAssets);
    connect(&document_, &Document::stateChanged, this, [this] {
        if (watched_ != document_.path()) {
            watchFile();
        }
        if (assetsMissing_) {
            checkAssets();
        }
    });
    showRecovery();
}

void LevelGuard::showRecovery() {
    QString trouble;
    if (!recovery_.trouble().isEmpty()) {
        trouble = Text::tr("Unsaved edits would not survive a crash, so save often. %1").arg(recovery_.trouble());
    }
    banners_.post("journal", trouble);
    if (recovery_.leftovers().empty()) {
        banners_.post("recovery", {});
        return;
    }
    const Recovery::Leftover& newest = recovery_.leftovers().front();
    const QString name =
        newest.journal.path.isEmpty() ? Text::tr("Untitled") : QFileInfo(newest.journal.path).fileName();
    QString sentence = Text::tr("There is unsaved work on “%1” from %2.");
    if (QFileInfo(newest.journal.path).lastModified() > newest.time) {
        sentence = Text::tr("There is unsaved work on “%1” from %2, but its file has been saved since.");
    }
    banners_.post("recovery", sentence.arg(name, QLocale().toString(newest.time, QLocale::ShortFormat)),
                  {{Text::tr("Recover"), [this] { runner_.invoke("recovery restore"); }},
                   {Text::tr("Discard"), [this] { runner_.invoke("recovery discard"); }},
                   {Text::tr("Later"), [this] { banners_.post("recovery", {}); }}});
}

void LevelGuard::watchFile() {
    watched_ = document_.path();
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        watcher_.removePath(path);
    }
    for (const QString& path : {watched_, document_.folder()}) { // A file that is replaced is no longer watched.
        if (QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
}

void LevelGuard::settleFile() {
    banners_.post("file", {});
}

void LevelGuard::checkFile() {
    if (workspace_.editor.jobs.busy()) {
        pause_.start();
        return;
    }
    watchFile();
    const QByteArray content = readBytes(watched_, worldSizeLimit).value_or(QByteArray());
    const QString name = QFileInfo(watched_).fileName();
    if (watched_.isEmpty() || content == document_.fileContent()) {
        settleFile();
        return;
    }
    const auto keep = [this, content] {
        document_.markUnsaved(content);
        settleFile();
    };
    if (!QFileInfo::exists(watched_)) {
        keep();
        banners_.post("file", Text::tr("“%1” is no longer on disk.").arg(name),
                      {{Text::tr("Save"), [this] { runner_.invoke("world save"); }}});
        return;
    }
    const bool dropsEdits = document_.modified();
    const auto reload = [this, dropsEdits] {
        const Camera camera = workspace_.editor.camera;
        if (dropsEdits) { // The banner has said what would be lost, so nothing more is asked.
            workspace_.trigger({"world open", {{"path", watched_}}});
        } else {
            runner_.invoke("world open", {{"path", watched_}});
        }
        workspace_.editor.camera = camera;
    };
    QString sentence = Text::tr("Another program changed “%1”.");
    if (dropsEdits) {
        sentence = Text::tr("Another program changed “%1”. Reloading drops your unsaved edits.");
    }
    banners_.post("file", sentence.arg(name), {{Text::tr("Reload"), reload}, {Text::tr("Keep Mine"), keep}});
}

void LevelGuard::checkAssets() {
    const MissingAssets missing = missingAssets(document_.committed(), workspace_.editor.models());
    const QStringList names = missing.models + missing.images;
    assetsMissing_ = !names.empty();
    const QString list = names.mid(0, 3).join(", ") + (names.size() > 3 ? QStringLiteral(", …") : QString());
    banners_.post("assets", assetsMissing_ ? Text::tr("Assets are missing: %1").arg(list) : QString(),
                  {{Text::tr("Relink…"), [this] { runner_.invoke("asset relink"); }}, {Text::tr("Later"), [this] {
                                                                                           assetsMissing_ = false;
                                                                                           banners_.post("assets", {});
                                                                                       }}});
}

} // namespace corbel
