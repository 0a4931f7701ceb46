#include "formats/world_file.h"
#include "support/checks.h"
#include "support/random_world.h"
#include "support/scripted.h"

#include <QSignalSpy>

using namespace corbel;

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoAndRedoGiveEachStepsBytesBack() {
        Document document;
        document.reset(randomWorld(1));
        Random random(1);
        QByteArrayList states{writeWorld(document.world())};
        while (states.size() < 30) {
            Transaction transaction(document, "Edit");
            editAtRandom(transaction.world(), random);
            transaction.commit();
            if (document.history().position() == states.size()) {
                states.append(writeWorld(document.world()));
            }
        }
        for (const int position : {0, 29, 7, 8, 3, 0}) {
            document.goToStep(position);
            QCOMPARE(writeWorld(document.world()), states[position]);
            QCOMPARE(document.modified(), position != 0);
        }
    }

    void aDroppedTransactionRollsBack() {
        Document document;
        {
            Transaction transaction(document, "Edit");
            transaction.world().setCell({1, 1}, Cell::open(0, 1000));
            transaction.preview();
            QCOMPARE(document.shown().openCells(), 1);
        }
        QCOMPARE(document.shown().openCells(), 0);
        QVERIFY(!document.history().canUndo());
    }

    void aScriptIsOneStepAndOneRedraw() {
        Scripted scripted;
        const QSignalSpy redraws(&scripted.editor.document, &Document::worldChanged);
        scripted.tcl("for {set x 0} {$x < 60} {incr x} {cells open $x 0 1 1}");
        QCOMPARE(redraws.size(), 1);
        QCOMPARE(scripted.editor.document.history().position(), 1);
    }

    void aScriptThatFailsChangesNothing() {
        Scripted scripted;
        VERIFY_CONTAINS(scripted.failure("cells open 0 0 9 9; selection set 0 0 2 2; light add point 1 1 1; error no"),
                        "no");
        QVERIFY(scripted.world() == World(64, 64));
        QVERIFY(scripted.editor.document.selection().empty());
    }

    void historyDropsItsOldestStepsToStayWithinItsBytes() {
        History history(100000);
        World world = built("cells open 0 0 64 64");
        for (int step = 1; step <= 200; ++step) {
            const World before = world;
            world.setCell({1, 1}, Cell::open(step, 3000));
            history.add({QString::number(step), before, world});
        }
        QVERIFY(history.steps().size() > 10 && history.steps().size() < 100000 / sizeof(Chunk));
        QVERIFY(history.steps().size() < 200);
        QCOMPARE(history.steps().back().title, "200");
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
