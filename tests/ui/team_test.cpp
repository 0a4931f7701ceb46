// Two people share a level in git: the real programs merge it, and the window settles and compares.

#include "support/checks.h"
#include "support/mapper.h"
#include "support/programs.h"

#include <QDockWidget>
#include <QJsonArray>
#include <QJsonObject>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>
#include <QTreeWidget>

using namespace corbel;

class TeamTest : public QObject {
    Q_OBJECT

    static int git(const QString& folder, const QStringList& words) {
        QProcess process;
        process.setWorkingDirectory(folder);
        process.start("git", QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.invalid"} + words);
        process.waitForFinished();
        return process.exitCode();
    }

    /// Runs the script on the level, and commits that with a lightmap that no other commit has.
    static void commit(const QString& path, const QString& script) {
        const QString folder = QFileInfo(path).absolutePath();
        QCOMPARE(runProgram("corbel", {"run", path, "--save", "-e", script}).err, "");
        writeFile(folder + "/other.lightmap", '\0' + script.toUtf8());
        QCOMPARE(git(folder, {"add", "."}), 0);
        QCOMPARE(git(folder, {"commit", "-m", "Edit"}), 0);
    }

    /// Gives the path of a level in a new repository, whose one light has the id 1.
    static QString startRepository(const QString& folder) {
        QString path = folder + "/it's a level.corbel";
        runProgram("corbel", {"new", path, "--solid"});
        git(folder, {"init", "-b", "main"});
        commit(path, "object next-id 1; cells open 4 4 12 12 -floor 0 -ceiling 4; light add point 5 2 5\n"
                     "entity add player-start 4 0 7");
        return path;
    }

    static void clickFix(Mapper& mapper, const QTreeWidget* problems, int row, const QString& title) {
        const QWidget* fixes = problems->itemWidget(problems->topLevelItem(row), 1);
        QTRY_VERIFY(fixes->isVisible() && fixes->geometry() == problems->visualRect(problems->model()->index(row, 1)));
        const QList<QPushButton*> buttons = fixes->findChildren<QPushButton*>();
        mapper.click(mapper.on(*std::ranges::find(buttons, title, &QPushButton::text)));
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void gitMergesWithCorbelAndProblemsSettlesTheRest() {
        Mapper mapper;
        const QString folder = mapper.folder.path();
        const QString path = startRepository(folder);
        writeFile(folder + "/.gitattributes", "*.png binary");
        QVERIFY(QDir::setCurrent(folder));
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(runProgram("corbel", {"merge", "--install"}).status, 0);
        }
        QVERIFY(QDir::setCurrent(QCoreApplication::applicationDirPath()));
        QCOMPARE(contentOf(folder + "/.gitattributes"),
                 "*.png binary\n*.corbel merge=corbel\n*.lightmap merge=corbel-light\n");
        commit(path, "world set title Shared");
        git(folder, {"checkout", "-b", "other"});
        commit(path, "cells raise 4 4 2 2 floor 0.25; cells raise 14 4 2 2 floor 0.25; light set 1 -power 50");
        git(folder, {"branch", "clean", "main"});
        git(folder, {"checkout", "clean"});
        commit(path, "cells raise 8 4 2 2 floor 0.25");
        QCOMPARE(git(folder, {"merge", "--no-edit", "other"}), 0);

        git(folder, {"checkout", "main"});
        commit(path, "cells raise 4 4 2 2 floor 0.1; light set 1 -power 200");
        QCOMPARE(git(folder, {"merge", "--no-edit", "other"}), 1);
        QCOMPARE(runProgram("corbel", {"check", path}).status, 1);
        QVERIFY(mapper.workspace.trigger({"world open", {{"path", path}}}));
        mapper.key(Qt::Key_F4);
        const auto* problems = mapper.window.findChild<QDockWidget*>("problems")->findChild<QTreeWidget*>();
        QTRY_COMPARE(problems->topLevelItemCount(), 2);
        mapper.click(mapper.on(problems->viewport(), problems->visualItemRect(problems->topLevelItem(0)).topLeft()));
        QVERIFY(mapper.workspace.editor.document.selection().cells == Region(CellRect{4, 4, 2, 2}));
        mapper.picture("conflicts");
        clickFix(mapper, problems, 1, "Keep mine");
        QTRY_COMPARE(problems->topLevelItemCount(), 1);
        clickFix(mapper, problems, 0, "Take theirs");
        QTRY_COMPARE(problems->topLevelItemCount(), 0);
        QCOMPARE(mapper.tcl("list [dict get [cell get 4 4] floor] [dict get [cell get 14 4] floor] "
                            "[dict get [light get 1] power]"),
                 "0.25 0.25 200.0");
    }

    void aDamagedSideLeavesOursAsItIs() {
        const QTemporaryDir folder;
        const QString path = startRepository(folder.path());
        const QByteArray before = contentOf(path);
        const Outcome outcome = runProgram("corbel", {"merge", path, path, writeFile(folder.filePath("cut"), "{")});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "cut");
        QCOMPARE(contentOf(path), before);
    }

    void theCommandLineSaysWhatDiffers() {
        const QTemporaryDir folder;
        const QString path = startRepository(folder.path());
        const QString old = writeFile(folder.filePath("old.corbel"), contentOf(path));
        QCOMPARE(runProgram("corbel", {"diff", old, path}).status, 0);
        commit(path, "cells open 20 4 3 2");
        const Outcome outcome = runProgram("corbel", {"diff", old, path, "--json"});
        QCOMPARE(outcome.status, 1);
        const QJsonObject difference = outcome.json().value("differences").toArray().at(0).toObject();
        QCOMPARE(difference["change"].toString(), "added");
        QCOMPARE(difference["area"].toArray(), (QJsonArray{20, 4, 3, 2}));
    }

    void compareWithFollowsTheEdits() {
        Mapper mapper;
        const QString path = startRepository(mapper.folder.path());
        commit(path, "cells open 16 6 6 4 -floor 0 -ceiling 3; cells solid 4 4 2 2; object move 1 1 0 0");
        QVERIFY(mapper.workspace.trigger({"world open", {{"path", path}}}));
        Comparison& comparison = mapper.workspace.comparison;
        VERIFY_CONTAINS(errorOf(mapper.workspace.editor.run({"compare revision", {{"revision", "--help"}}})), "--help");
        QVERIFY(mapper.workspace.trigger({"compare revision", {{"revision", "HEAD~1"}}}));
        const auto* list = mapper.window.findChild<QDockWidget*>("changes")->findChild<QListWidget*>();
        QTRY_VERIFY(list->isVisible());
        QTRY_COMPARE(list->count(), 3);
        QVERIFY(!comparison.overlay().fills.empty());

        mapper.click(mapper.on(list->viewport(), list->visualItemRect(list->item(1)).center()));
        QVERIFY(mapper.workspace.editor.document.selection().cells == Region(CellRect{16, 6, 6, 4}));
        mapper.tcl("selection clear; camera set 4.5 3 7.8 -yaw -12 -pitch -22");
        mapper.picture("compare");
        mapper.tcl("object move 1 -1 0 0");
        QTRY_COMPARE(list->count(), 2);
        mapper.pickFromMenu("file", "Stop Comparing");
        QTRY_COMPARE(list->count(), 0);
        QVERIFY(comparison.overlay().lines.empty());
    }
};

QTEST_MAIN(TeamTest)
#include "team_test.moc"
