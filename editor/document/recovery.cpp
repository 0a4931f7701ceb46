#include "document/recovery.h"

#include "core/text.h"
#include "formats/files.h"
#include "formats/world_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace corbel {
namespace {

constexpr qint64 appendLimit = 32 * megabyte;
constexpr int daysToKeepJunk = 30; ///< It may be a newer Corbel's.

QString newJournalIn(const QString& folder) {
    return folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".journal";
}

} // namespace

QString Recovery::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

Recovery::Recovery(Editor& editor, QString folder)
    : editor_(editor), folder_(std::move(folder)), file_(newJournalIn(folder_)), lock_(file_ + ".lock") {
    flusher_.setMaxThreadCount(1);
    findLeftovers();
    addCommands();
    connect(&editor.document, &Document::aboutToBeReplaced, this, [this] {
        // A script may leave a level without asking, so its unsaved work is offered like that of a crash.
        const QString copy = newJournalIn(folder_);
        if (editor_.document.inTransaction() && editor_.document.modified() && QFile::copy(file_, copy)) {
            flushToDisk(copy);
            flushToDisk(folder_);
            findLeftovers();
            Q_EMIT changed();
        }
        kept_.reset();
    });
    connect(&editor.document, &Document::stateChanged, this, &Recovery::follow);
}

Recovery::~Recovery() {
    QFile::remove(file_);
}

void Recovery::findLeftovers() {
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*.journal"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_unique<QLockFile>(file.filePath() + ".lock");
        lock->setStaleLockTime(0); // Only its owner's death frees it.
        if (!lock->tryLock()) {
            continue;
        }
        const Result<Journal> journal =
            readBytes(file.filePath(), 2 * worldSizeLimit).and_then([&](const QByteArray& bytes) {
                return readJournal(bytes, file.fileName());
            });
        const Result<World> saved = journal && !journal->path.isEmpty() ? loadWorld(journal->path) : fail(Error());
        if (journal &&
            (!saved || !journal->unsavedModels.empty() || writeWorld(*saved) != writeWorld(journal->world))) {
            leftovers_.push_back({*journal, file.lastModified(), file.filePath(), std::move(lock)});
        } else if (journal || file.lastModified().daysTo(QDateTime::currentDateTime()) > daysToKeepJunk) {
            QFile::remove(file.filePath());
        }
    }
    std::ranges::stable_sort(leftovers_, std::greater(), &Leftover::time);
}

void Recovery::addCommands() {
    editor_.addQuery("recovery list", Text::tr("The paths of the levels whose unsaved work can be recovered."), {},
                     [this](const World&, const Arguments&) {
                         List paths;
                         for (const Leftover& leftover : leftovers_) {
                             paths.emplace_back(leftover.journal.path);
                         }
                         return Value(paths);
                     });
    editor_.commands.add({.id = "recovery restore",
                          .title = Text::tr("Recover"),
                          .help = Text::tr("Opens the newest unsaved work that an editor left behind."),
                          .capability = Capability::File,
                          .replacesWorld = true,
                          .run = [this](const Arguments&) { return settle(true); }});
    editor_.commands.add({.id = "recovery discard",
                          .title = Text::tr("Discard"),
                          .help = Text::tr("Deletes the newest unsaved work that an editor left behind."),
                          .capability = Capability::File,
                          .run = [this](const Arguments&) { return settle(false); }});
}

Result<Value> Recovery::settle(bool restores) {
    if (leftovers_.empty()) {
        return fail(Text::tr("There is no unsaved work to recover."));
    }
    const QString file = leftovers_.front().file;
    if (restores) {
        const Journal journal = leftovers_.front().journal;
        // A file that was saved after the journal holds work that these edits have not seen, so saving must ask.
        const bool fileIsKnown =
            !journal.path.isEmpty() && QFileInfo(journal.path).lastModified() <= leftovers_.front().time;
        World world = journal.world;
        world.setEditedModels(journal.unsavedModels);
        CORBEL_TRY(editor_.replaceWorld(world, journal.path));
        for (const auto& [name, model] : journal.unsavedModels) {
            editor_.modelFiles.trackRecovered(name, model, editor_.document.folder());
        }
        if (fileIsKnown) {
            editor_.document.markUnsaved(readBytes(journal.path, worldSizeLimit).value_or(QByteArray()));
        } else {
            editor_.document.markUnsaved(QByteArray());
        }
        Q_EMIT editor_.document.worldChanged();
        flusher_.waitForDone();
    }
    if (!restores || trouble_.isEmpty()) { // This editor's own journal has it now.
        QFile::remove(file);
    }
    leftovers_.erase(std::ranges::find(leftovers_, file, &Leftover::file));
    Q_EMIT changed();
    return {};
}

void Recovery::follow() {
    const Document& document = editor_.document;
    Result<> written;
    if (!document.modified()) {
        kept_.reset();
        QFile::remove(file_);
    } else if (!kept_ || keptPath_ != document.path() || kept_->bounds() != document.committed().bounds() ||
               appended_ > appendLimit || !QFileInfo::exists(file_)) {
        written = rewrite();
    } else if (!(*kept_ == document.committed())) {
        written = append(journalChange(*kept_, document.committed()) + modelRecords());
    } else if (const QByteArray records = modelRecords(); !records.isEmpty()) {
        written = append(records);
    }
    kept_ = written && document.modified() ? std::optional(document.committed()) : std::nullopt;
    setTrouble(written ? QString() : written.error().message);
}

void Recovery::setTrouble(const QString& trouble) {
    if (trouble != trouble_) {
        trouble_ = trouble;
        Q_EMIT changed();
    }
}

QByteArray Recovery::modelRecords() {
    const ModelTable unsaved = editor_.modelFiles.unsaved(editor_.document.committed());
    ModelTable kept = std::exchange(keptModels_, unsaved);
    QByteArray records;
    for (const auto& [name, model] : kept) {
        if (!unsaved.contains(name)) {
            records += journalModel(name, nullptr);
        }
    }
    for (const auto& [name, model] : unsaved) {
        if (kept[name] != model) {
            records += journalModel(name, model.get());
        }
    }
    return records;
}

void Recovery::flushSoon() {
    if (flushWaits_.exchange(true)) {
        return; // The one that has not started yet will cover this write too.
    }
    flusher_.start([this] {
        flushWaits_ = false;
        const bool flushed = flushToDisk(file_);
        flushToDisk(folder_);
        if (!flushed && QFileInfo::exists(file_)) {
            QMetaObject::invokeMethod(this, [this] {
                kept_.reset();
                setTrouble(Text::tr("The disk did not take “%1”.").arg(QDir::toNativeSeparators(file_)));
            });
        }
    });
}

Result<> Recovery::rewrite() {
    const Document& document = editor_.document;
    const World& world = document.committed();
    if (!QDir().mkpath(folder_) || !(lock_.isLocked() || lock_.tryLock())) {
        return fail(Text::tr("No file can be made in “%1”. Check that the disk has room, and that you may write there.")
                        .arg(QDir::toNativeSeparators(folder_)));
    }
    keptPath_ = document.path();
    keptModels_.clear();
    // The bytes of the level's file spare a large level the time of writing it out.
    const std::optional<World>& saved = document.saved();
    const bool fromFile = saved && saved->bounds() == world.bounds() && world.numbersMaterialsLike(*saved) &&
                          !document.fileContent().isEmpty();
    QByteArray records = journalStart(keptPath_, fromFile ? document.fileContent() : writeWorld(world));
    if (fromFile) {
        records += journalChange(*saved, world);
    }
    records += modelRecords();

    // Only to replace a journal is it worth waiting for the disk: the old one must last until the new one is whole.
    Result<> written = QFileInfo::exists(file_) ? writeBytes(file_, records) : append(records);
    appended_ = 0;
    return written;
}

Result<> Recovery::append(const QByteArray& records) {
    appended_ += records.size();
    QFile file(file_);
    if (!file.open(QIODevice::Append) || file.write(records) != records.size() || !file.flush()) {
        return fail(cannotWrite(file));
    }
    flushSoon();
    return {};
}

} // namespace corbel

#include "moc_recovery.cpp"
