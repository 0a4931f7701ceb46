// The journal of unsaved work, and saves that fail.

#include "document/recovery.h"
#include "formats/world_file.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/random_world.h"
#include "support/scripted.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <QThread>
#include <atomic>
#include <csignal>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace corbel;

namespace {

std::atomic<int> flushesOnMainThread = 0;
std::atomic<qint64> flushedJournalSize = 0;

} // namespace

/// Takes the place of the system's, for Corbel's libraries too.
extern "C" int fsync(int file) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    const QFileInfo flushed(QFileInfo("/proc/self/fd/" + QString::number(file)).symLinkTarget());
    if (QThread::currentThread() == QCoreApplication::instance()->thread()) {
        ++flushesOnMainThread;
    } else if (flushed.suffix() == "journal") {
        flushedJournalSize = flushed.size();
    }
    return static_cast<int>(syscall(SYS_fsync, file));
}

namespace {

/// While `work` runs, no file can grow past that size, as on a full disk.
void withRoomFor(rlim_t bytes, const std::function<void()>& work) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    const rlimit tight{bytes, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    work();
    setrlimit(RLIMIT_FSIZE, &usual);
    QVERIFY(std::signal(SIGXFSZ, handler) != SIG_ERR);
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString at(const QString& name) const { return folder_.value().filePath(name); }
    QStringList journals() const { return QDir(at("recovery")).entryList({"*.journal"}); }
    QByteArray journal() const { return contentOf(at("recovery/" + journals().value(0))); }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void theJournalGivesTheWorldAfterEveryKindOfEdit() {
        Scripted scripted(randomWorld(3));
        const Recovery recovery(scripted.editor, at("recovery"));
        const auto verify = [&] {
            const World read = readJournal(journal(), {}).value().world;
            QCOMPARE(writeWorld(read), writeWorld(scripted.world()));
        };
        Random random(3);
        for (int step = 0; step < 40; ++step) {
            Transaction transaction(scripted.editor.document, {});
            editAtRandom(transaction.world(), random);
            transaction.world().editSettings().title = QString::number(step);
            transaction.commit();
            verify();
        }
        for (const QString& script : QStringList{
                 "set lamp [light add point 1 1 1]; entity add switch 2 0 2 -targets $lamp", "object delete $lamp",
                 "edit undo", "material add red -color {1 0 0}; cells open 0 0 9 9; cells paint 0 0 9 9 all red",
                 "material add blue", "edit undo", "level-code set {puts é}", "level-code set {}",
                 "patch make dome 2 0 2 1 1 1; shape arch 0 0 9 9 -span x -rise 1",
                 "set group [group add [patch list]]", "group dissolve $group", "edit undo", "object delete $group",
                 "world save {" + at("a.corbel") + "}; cells solid 0 0 20 20", "edit undo; edit undo",
                 "world resize 70 70", "cells open 60 60 3 3"}) {
            scripted.tcl(script);
            verify();
        }
        scripted.tcl("world save");
        QCOMPARE(journals(), QStringList());
    }

    void aJournalThatIsCutAnywhereGivesAnEarlierEditOrNothing() {
        Scripted scripted(World(4, 4));
        const Recovery recovery(scripted.editor, at("recovery"));
        std::map<qsizetype, int> openCellsAt;
        for (int width = 1; width <= 3; ++width) {
            scripted.tcl(QString("cells open 0 0 %1 1").arg(width));
            openCellsAt[journal().size()] = width;
        }
        const QByteArray whole = journal();
        for (qsizetype size = 0; size <= whole.size(); ++size) {
            const auto next = openCellsAt.upper_bound(size);
            QCOMPARE(readJournal(whole.first(size), {})
                         .map([](const Journal& read) { return read.world.openCells(); })
                         .value_or(0),
                     next == openCellsAt.begin() ? 0 : std::prev(next)->second);
        }
    }

    void everyEditReachesTheDiskWithoutTheWindowWaiting() {
        Scripted scripted;
        const Recovery recovery(scripted.editor, at("recovery"));
        flushesOnMainThread = 0;
        for (int width = 1; width <= 3; ++width) {
            scripted.tcl(QString("cells open 0 0 %1 1").arg(width));
            QTRY_COMPARE(flushedJournalSize.load(), journal().size());
        }
        QCOMPARE(flushesOnMainThread.load(), 0);
    }

    void recoveredWorkDoesNotReplaceALaterSaveUnasked() {
        Scripted crashed;
        const Recovery first(crashed.editor, at("recovery"));
        crashed.tcl("world save {" + at("a.corbel") + "}; cells open 0 0 5 1");
        QFile left(writeFile(at("crashed/a.journal"), journal()));
        QVERIFY(left.open(QIODevice::ReadWrite) &&
                left.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime));
        writeFile(at("a.corbel"), writeWorld(built("cells open 9 9 2 2")));

        Scripted next;
        const Recovery second(next.editor, at("crashed"));
        VERIFY_CONTAINS(next.failure("recovery restore; world save"), "Another program has changed");
    }

    void onlyADeadEditorsWorkIsOfferedAndToOneEditorAtATime() {
        Scripted living;
        const Recovery first(living.editor, at("recovery"));
        living.tcl("cells open 0 0 5 1");
        writeFile(at("recovery/dead.journal"), journal());
        writeFile(at("recovery/junk.journal"), "\xFF\xFF\xFF junk");
        writeFile(at("recovery/empty.journal"), {});

        Scripted next;
        const Recovery second(next.editor, at("recovery"));
        Scripted other;
        QCOMPARE(second.leftovers().size(), 1U);
        QCOMPARE(Recovery(other.editor, at("recovery")).leftovers().size(), 0U);
        VERIFY_OK(next.editor.run({"recovery restore"}));
        QVERIFY(next.world() == living.world() && next.editor.document.modified());
        QCOMPARE(journals().size(), 4);
        QVERIFY(!journals().contains("dead.journal"));
    }

    void workThatAScriptLeavesIsOffered() {
        Scripted scripted;
        const Recovery recovery(scripted.editor, at("recovery"));
        scripted.tcl("cells open 0 0 7 1");
        scripted.tcl("world new");
        scripted.tcl("recovery restore");
        QCOMPARE(scripted.world().openCells(), 7);
    }

    void aMaterialIdThatUndoFreedIsNotMistakenForTheSavedOne() {
        Scripted scripted;
        const Recovery recovery(scripted.editor, at("recovery"));
        for (const QString& script : QStringList{"cells open 0 0 2 2", "cells paint 0 0 2 2 all first",
                                                 "world save {" + at("a.corbel") + '}', "edit undo"}) {
            scripted.tcl(script);
        }
        QVERIFY(QFile::remove(at("recovery/" + journals().value(0)))); // So that it is written afresh.
        scripted.tcl("cells paint 0 0 2 2 all second");
        QCOMPARE(readJournal(journal(), {}).value().world.usedMaterials(), QStringList{"second"});
    }

    void aFullDiskIsReportedAndTheJournalCatchesUp() {
        Scripted scripted;
        const Recovery recovery(scripted.editor, at("recovery"));
        scripted.tcl("cells open 0 0 1 1");
        withRoomFor(journal().size() + 20, [&] { scripted.tcl("cells open 0 0 2 1"); });
        VERIFY_CONTAINS(recovery.trouble(), "cannot be written");
        scripted.tcl("cells open 0 1 2 1");
        QCOMPARE(recovery.trouble(), QString());
        QCOMPARE(readJournal(journal(), {}).value().world.openCells(), 4);
    }

    void aSaveThatFailsLeavesTheOldFileAndTheLevelUnsaved() {
        Scripted scripted;
        scripted.tcl("world save {" + at("a.corbel") + '}');
        const QByteArray before = contentOf(at("a.corbel"));
        scripted.tcl("cells open 0 0 9 9");
        QString failure;
        withRoomFor(100, [&] { failure = scripted.failure("world save"); });
        VERIFY_CONTAINS(failure, "a.corbel” cannot be written");
        QCOMPARE(contentOf(at("a.corbel")), before);
        VERIFY_CONTAINS(scripted.failure("world save /proc/a.corbel"), "cannot be written"); // Read-only even for root.
        QVERIFY(scripted.editor.document.modified());
        QCOMPARE(scripted.editor.document.path(), at("a.corbel"));
    }

    void anEditDuringASaveStaysUnsaved() {
        Scripted scripted;
        scripted.tcl("cells open 0 0 2 1");
        scripted.editor.jobs.returnsEarly = true;
        VERIFY_OK(scripted.editor.run({"world save", {{"path", at("a.corbel")}}}));
        scripted.tcl("cells open 0 0 3 1");
        QTRY_VERIFY(!scripted.editor.jobs.busy());
        QCOMPARE(loadWorld(at("a.corbel")).value().openCells(), 2);
        QVERIFY(scripted.editor.document.modified());
    }
};

QTEST_GUILESS_MAIN(RecoveryTest)
#include "recovery_test.moc"
