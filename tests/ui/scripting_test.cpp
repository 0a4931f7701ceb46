// The console, the script editor and the Scripts menu.
#include "commands/reference.h"
#include "game/game.h"
#include "support/checks.h"
#include "support/mapper.h"
#include "support/programs.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>

#include <span>

using namespace corbel;

class ScriptingTest : public QObject {
    Q_OBJECT

    static void type(QWidget* widget, const QString& text) {
        QTest::keyClicks(widget, QString(text).replace('\n', '\r'));
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void anEditThatWaitsForTheEventLoopSurvivesASlowStartScript() {
        const QString script = Scripts::userFolder() + "/slow.tcl";
        writeFile(script, "for {set turn 0} {$turn < 1000000} {incr turn} {}");
        const auto tidyUp = qScopeGuard([&] { QFile::remove(script); });
        Workspace workspace;
        QTimer::singleShot(0, &workspace.editor, [&] {
            VERIFY_OK(workspace.editor.run({"world set", {{"name", "title"}, {"value", "Early"}}}));
        });

        const MainWindow window(workspace);

        QTRY_COMPARE(workspace.editor.world().settings().title, "Early");
    }
    void aTypedScriptAddsMenuEntriesAndEachRunIsOneUndo() {
        Mapper mapper;
        type(mapper.inPanel<QPlainTextEdit>("script", "code"),
             "menu add Scatter {\n"
             "  lassign [lindex [selection get] 0] x z w d\n"
             "foreach n {1 2 3 4 5} {light add point [random real [expr {$x / 2.0}] [expr {($x + $w) / 2.0}]] 2 "
             "[random real [expr {$z / 2.0}] [expr {($z + $d) / 2.0}]]}\n"
             "}\n"
             "menu add Lift -ask {by 1.0} {cells raise [selection get] floor $by}");
        mapper.click(mapper.on(mapper.inPanel<QPushButton>("script", "run")));
        mapper.drag(mapper.inGrid({57, 57}), mapper.inGrid({61, 60}));
        const World before = mapper.world();

        mapper.pickFromMenu("scripts", "Scatter");
        QCOMPARE(mapper.world().all<Light>().size(), 1U + 5);
        for (const Light& light : std::span(mapper.world().all<Light>()).subspan(1)) {
            QVERIFY(CellRect(57, 57, 5, 4).contains(mapper.world().cellAt(light.position)));
        }
        mapper.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(mapper.world() == before);

        mapper.expectDialog([](QWidget* dialog) {
            dialog->findChild<QDoubleSpinBox*>()->selectAll();
            type(dialog->findChild<QDoubleSpinBox*>(), "0.75\n");
        });
        mapper.pickFromMenu("scripts", "Lift");
        QCOMPARE(mapper.tcl("dict get [cell get 58 58] floor"), "0.75");
    }

    void theConsoleCompletesRemembersAndReports() {
        Mapper mapper;
        mapper.key(Qt::Key_QuoteLeft);
        auto* line = mapper.inPanel<QLineEdit>("console");
        const auto* log = mapper.inPanel<QPlainTextEdit>("console");
        QVERIFY(line->hasFocus());
        type(line, "cells sol\t56 56 2 2\nnonsense\n");
        QCOMPARE(mapper.world().openCells(), 252);
        QTRY_VERIFY(log->toPlainText().contains("line 1: invalid command name"));
        mapper.key(Qt::Key_Up);
        mapper.key(Qt::Key_Up);
        QCOMPARE(line->text(), "cells solid 56 56 2 2");
        mapper.key(Qt::Key_F); // Letter keys never act from a text field.
        QCOMPARE(mapper.world().openCells(), 252);
    }

    void stopEndsAnEndlessScriptAndOtherInputWaits() {
        Mapper mapper;
        const World before = mapper.world();
        type(mapper.inPanel<QPlainTextEdit>("script", "code"), "cells solid 56 56 4 4; while 1 {}");
        const QPoint run = mapper.on(mapper.inPanel<QPushButton>("script", "run"));
        const QPoint stop = mapper.on(mapper.inPanel<QPushButton>("script", "stop"));
        bool wasRunning = false;
        QTimer::singleShot(200, this, [&] {
            wasRunning = mapper.workspace.scripts.running();
            mapper.click(mapper.inGrid({64, 60}), Qt::MiddleButton);
            mapper.click(stop);
        });
        mapper.click(run);
        QVERIFY(wasRunning);
        QVERIFY(mapper.world() == before);
    }

    /// With CORBEL_UPDATE_MANUAL set, it writes the page.
    void theCommandReferenceIsCurrent() {
        const Mapper mapper;
        const auto game = Game::start(mapper.world(), {}, {}, {}).value();
        for (const auto& [name, page] :
             {std::pair("commands.md", commandReference(mapper.workspace.editor.commands, "Command reference")),
              {"game-commands.md", commandReference(game->script.commands(), "Game commands")}}) {
            const QString path = QString(CORBEL_SOURCE "/resources/docs/") + name;
            if (qEnvironmentVariableIsSet("CORBEL_UPDATE_MANUAL")) {
                writeFile(path, page.toUtf8());
            }
            QVERIFY2(contentOf(path) == page.toUtf8(), "Run CORBEL_UPDATE_MANUAL=1 tests/run -R scripting");
        }
    }
};

QTEST_MAIN(ScriptingTest)
#include "scripting_test.moc"
