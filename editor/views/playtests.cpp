#include "views/playtests.h"

#include "core/text.h"
#include "formats/files.h"

#include <QDir>
#include <QDirIterator>

namespace corbel {

Playtests::Playtests(Editor& editor) : editor_(editor) {
    addCommands();
    pause_.setSingleShot(true);
    pause_.setInterval(100);
    connect(&pause_, &QTimer::timeout, this, &Playtests::scan);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&seeking_, &QTimer::timeout, this, &Playtests::catchUp);
    connect(&editor.document, &Document::worldChanged, this, [this] {
        if (review_ && !(editor_.document.shown() == reviewedIn_)) {
            endReview();
        }
    });
    connect(&editor.document, &Document::stateChanged, this, &Playtests::followDocument);
    connect(&editor.document, &Document::aboutToBeReplaced, this, [this] { unsaved_.emplace(); });
    connect(&editor.document, &Document::replaced, this, &Playtests::followDocument);
    followDocument();
}

QString Playtests::worldName() const {
    const QString& path = editor_.document.path();
    return (path.isEmpty() ? Text::tr("Untitled") : QFileInfo(path).completeBaseName()) + ".corbel";
}

QString Playtests::home() const {
    return editor_.document.path().isEmpty() ? unsaved_->path() : editor_.document.folder();
}

void Playtests::followDocument() {
    const QString before = std::exchange(folder_, runsFolderOf(worldName(), home()));
    if (folder_ == before) {
        return;
    }
    if (before.startsWith(unsaved_->path() + '/')) { // It has been saved for the first time, and they go with it.
        for (const QFileInfo& file : QDir(before).entryInfoList(QDir::Files | QDir::Hidden)) {
            QDir().mkpath(folder_);
            QFile::copy(file.filePath(), folder_ + '/' + file.fileName());
        }
    }
    endReview();
    runs_.clear();
    readAt_.clear();
    if (!watcher_.directories().empty()) {
        watcher_.removePaths(watcher_.directories());
    }
    shown_.clear();
    scan();
    if (!before.startsWith(unsaved_->path() + '/')) { // A level opens without an old run all over it.
        shown_.clear();
    }
    refresh();
}

void Playtests::scan() {
    for (const QString& folder : {home(), folder_}) {
        if (QFileInfo::exists(folder) && !watcher_.directories().contains(folder)) {
            watcher_.addPath(folder);
        }
    }
    const std::map<QString, QDateTime> before = std::exchange(readAt_, {});
    for (const QFileInfo& file : QDir(folder_).entryInfoList({QString('*') + runEnding}, QDir::Files, QDir::Name)) {
        const QString name = file.completeBaseName();
        readAt_[name] = file.lastModified();
        if (before.contains(name) && before.at(name) == file.lastModified()) {
            continue;
        }
        Result<Run> run = loadRun(file.filePath());
        if (!run) {
            Q_EMIT editor_.notice(run.error().message);
            continue;
        }
        run->level.clear();
        run->replay.clear();
        if (runs_.insert_or_assign(name, *run).second && !review_) {
            shown_ = name;
        }
    }
    std::erase_if(runs_, [this](const auto& entry) { return !readAt_.contains(entry.first); });
    const std::vector<Note> notes = std::exchange(notes_, notesIn(folder_));
    if (readAt_ != before || !std::ranges::equal(notes, notes_, {}, &Note::path, &Note::path)) {
        refresh();
    }
}

void Playtests::refresh() {
    path_ = {};
    if (const Run* run = shown()) {
        path_ = pathOverlay(run->path);
        path_.add(mishapOverlay(run->mishaps));
    }
    heat_.clear();
    std::vector<Mishap> mishaps;
    for (const auto& [name, run] : runs_) {
        addHeat(heat_, run);
        mishaps.insert(mishaps.end(), run.mishaps.begin(), run.mishaps.end());
    }
    heatMap_ = heatOverlay(heat_);
    heatMap_.handles = mishapOverlay(mishaps).handles;
    Q_EMIT changed();
    Q_EMIT editor_.viewChanged();
}

void Playtests::keep(const Run& run) {
    if (const Result<QString> saved = saveRun(run, folder_); !saved) {
        Q_EMIT editor_.notice(saved.error().message);
    }
    scan();
}

const Run* Playtests::shown() const {
    return runs_.contains(shown_) ? &runs_.at(shown_) : nullptr;
}

Overlay Playtests::overlay() const {
    Overlay all = showsHeat ? heatMap_ : Overlay();
    if (showsPath) {
        all.add(path_);
    }
    if (const Run* run = shown(); run && review_) {
        all.handles.push_back({run->sampleAt(moment_).feet, Rgba(1), 6});
    }
    return all;
}

std::vector<std::pair<Rgba, QString>> Playtests::legend() const {
    std::vector<std::pair<Rgba, QString>> lines = heatLegend(showsHeat ? heat_ : Heat());
    if (review_) {
        lines.emplace_back(Rgba(0), Text::tr("Reviewing a run, at %1").arg(clockText(moment_)));
    }
    return lines;
}

Result<> Playtests::choose(const QString& name) {
    if (!name.isEmpty() && !runs_.contains(name)) {
        return fail(Text::tr("There is no run “%1”. “playtest list” names the runs, and “playtest notes” the notes.")
                        .arg(name));
    }
    if (name != shown_) {
        endReview();
        shown_ = name;
        refresh();
    }
    return {};
}

Result<> Playtests::seek(double moment) {
    if (!shown()) {
        return fail(Text::tr("Choose a run in the Playtests panel first."));
    }
    if (!review_) {
        const Result<QByteArray> run = readBytes(shownPath(), 256 * megabyte);
        CORBEL_TRY(run);
        Result<RemoteGame> game = RemoteGame::start(editor_.world(), editor_.models(), {.run = *run, .isReview = true},
                                                    [](const QString&, bool) {});
        CORBEL_TRY(game);
        review_ = std::move(*game);
        reviewedIn_ = editor_.world();
    }
    moment_ = std::clamp(moment, 0.0, std::max(shown()->seconds - tick, 0.0));
    review_->seek(moment_);
    seeking_.start(5);
    Q_EMIT changed();
    Q_EMIT editor_.viewChanged();
    return {};
}

void Playtests::catchUp() {
    if (const Result<> advanced = review_->advance(0, {}); !advanced) {
        Q_EMIT editor_.notice(advanced.error().message);
        endReview();
    } else if (review_->isAtMoment()) {
        seeking_.stop();
        editor_.camera = review_->view();
        Q_EMIT editor_.viewChanged();
    }
}

void Playtests::endReview() {
    if (review_) {
        seeking_.stop();
        review_.reset();
        Q_EMIT changed();
        Q_EMIT editor_.viewChanged();
    }
}

Result<> Playtests::remove(const QString& name) {
    CORBEL_TRY(choose(name));
    endReview();
    if (shown() && !QFile::remove(shownPath())) {
        return fail(Text::tr("“%1” cannot be deleted. Check that the disk has room, and that you may write there.")
                        .arg(QDir::toNativeSeparators(shownPath())));
    }
    scan();
    return {};
}

} // namespace corbel

#include "moc_playtests.cpp"
