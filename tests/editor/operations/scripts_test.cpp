#include "assets/resources.h"
#include "formats/world_file.h"
#include "operations/problems.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QStandardPaths>
#include <QTemporaryDir>

using namespace corbel;

class ScriptsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }
    void cleanup() { QDir(Scripts::userFolder()).removeRecursively(); }

    void aLevelsScriptCanOnlyReadAndEdit() {
        Scripted scripted;
        for (const Command& command : scripted.editor.commands.all()) {
            if (command.capability != Capability::Query && command.capability != Capability::Edit) {
                VERIFY_CONTAINS(scripted.failure(QString::fromStdString(command.id), Trust::Level), "not allowed");
            }
        }
        QCOMPARE(scripted.failure("proc planted {} {}; cells open 0 0 2 2", Trust::Level), "");
        QCOMPARE(scripted.tcl("info procs planted"), "");
    }

    void openingALevelListsItsScriptsWithoutRunningThem() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("scripts/dig.tcl"), "cells open 0 0 2 2");
        writeFile(folder.filePath("scripts/keep.tcl"), "world save");
        Scripted scripted;
        VERIFY_OK(scripted.editor.run(
            {"world open", {{"path", writeFile(folder.filePath("w.corbel"), writeWorld(World()))}}}));
        scripted.scripts.listLevelScripts();
        QCOMPARE(scripted.world().openCells(), 0);
        VERIFY_OK(scripted.editor.run({"level-script dig"}));
        QCOMPARE(scripted.world().openCells(), 4);
        VERIFY_CONTAINS(errorOf(scripted.editor.run({"level-script keep"})), "not allowed");
    }

    void aSavedStretchOfHistoryIsAMenuToolAtTheNextStart() {
        Scripted first;
        first.tcl("cells open 0 0 2 2");
        first.tcl("cells open 8 8 3 3");
        first.tcl("menu save {Dig $ [here]} [history script 2 2]");
        Scripted second;
        second.scripts.loadStartScripts();
        VERIFY_OK(second.editor.run({"script dig-$-[here]"}));
        QVERIFY(second.world().openBounds() == CellRect(8, 8, 3, 3));
    }

    void theExamplesBuildWhatThePlayerCanWalk() {
        for (const char* example :
             {"script maze", "script cave",
              "cells open 4 4 40 20 -floor 0 -ceiling 4; selection set 8 8 32 12; script colonnade"}) {
            Scripted scripted;
            scripted.scripts.loadStartScripts();
            scripted.tcl(QString("selection set 4 4 40 30; ") + example);
            QVERIFY(scripted.world().openCells() > 200 && scripted.world().openCells() < 1200);
            QVERIFY(CellRect(4, 4, 40, 30).contains(scripted.world().openBounds()));
            VERIFY_OK(
                scripted.editor.run(findProblems(scripted.world(), {}, {}).at(0).fixes.at(0).call)); // Adds a start.
            QCOMPARE(scripted.tcl("script random-lights -count 5; world check"), "");
            QCOMPARE(scripted.world().all<Light>().size(), 5U);
        }
    }

    void eachSampleIsWhatItsScriptBuildsAndHasNoProblems() {
        const QFileInfoList samples = QDir(CORBEL_SOURCE "/resources/samples").entryInfoList({"*.corbel"});
        QVERIFY(!samples.empty());
        for (const QFileInfo& file : samples) {
            const CellRect grid = loadWorld(file.filePath()).value().bounds();
            Scripted scripted(World(grid.width, grid.depth));
            const QString script = contentOf(file.path() + '/' + file.completeBaseName() + ".tcl");
            QCOMPARE(scripted.failure("object next-id 1; " + script, Trust::Level), "");
            QCOMPARE(writeWorld(scripted.world()), contentOf(file.filePath()));
            QCOMPARE(scripted.tcl("world check"), "");
        }
    }
};

QTEST_GUILESS_MAIN(ScriptsTest)
#include "scripts_test.moc"
