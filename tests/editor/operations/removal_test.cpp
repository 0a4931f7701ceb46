// The commands that take something away leave the level as if it had never been added.
#include "formats/world_file.h"
#include "support/checks.h"
#include "support/scripted.h"

using namespace corbel;

class RemovalTest : public QObject {
    Q_OBJECT

    static World room(const QString& script) { return built("cells open 4 4 8 8 -floor 0 -ceiling 4\n" + script); }

private Q_SLOTS:
    void aRemovedShapeLeavesPlainCells_data() {
        QTest::addColumn<QString>("shape");
        QTest::newRow("ramp") << "ramp 6 6 4 3 -along x -from 0 -to 1";
        QTest::newRow("stairs") << "stairs 6 6 4 3 -along z -from 1 -to 0";
        QTest::newRow("arch") << "arch 4 6 8 2 -rise 1";
        QTest::newRow("dome") << "dome 4 4 8 8 -rise 1";
        QTest::newRow("pillar") << "pillar 6 6 4 4";
        QTest::newRow("bridge") << "bridge 4 6 8 2 -from 2 -to 2";
    }

    void aRemovedShapeLeavesPlainCells() {
        QFETCH(QString, shape);
        const World plain = room({});
        QVERIFY(!room("shape " + shape).cellsChangedSince(plain).empty());
        const World removed = room("shape remove [shape " + shape + ']');
        QVERIFY(removed.cellsChangedSince(plain).empty());
        QVERIFY(removed.all<Shape>().empty());
    }

    void slabsAreRemovedByNumberOrAllAtOnce() {
        const QString lower = "slab add 5 5 3 3 -bottom 1 -top 1.25\n";
        const QString upper = "slab add 5 5 3 3 -bottom 2 -top 2.25\n";
        QCOMPARE(writeWorld(room(upper + lower + "slab remove 5 5 3 3 -slab 0")), writeWorld(room(upper)));
        QCOMPARE(writeWorld(room(upper + lower + "slab remove 5 5 3 3 -slab 1")), writeWorld(room(lower)));
        QCOMPARE(writeWorld(room(lower + "slab remove 5 5 3 3 -slab 1")), writeWorld(room(lower)));
        QCOMPARE(writeWorld(room(upper + lower + "slab remove 4 4 8 8")), writeWorld(room({})));
    }

    void aRemovedMaterialIsItsImageAgainAndStaysOnItsFaces() {
        const QString painted = "cells paint 4 4 8 8 floor brick/red; material add other\n";
        QCOMPARE(writeWorld(room(painted + "material set brick/red -glow 2; material remove brick/red")),
                 writeWorld(room(painted)));
    }

    void unlinkingTakesOnlyThatLink() {
        Scripted level(room({}));
        level.tcl("foreach name {a b c} { set $name [entity add marker 3 0 3] }\n"
                  "set first [entity add switch 3 0 3 -targets [list $a $b $c]]\n"
                  "set second [entity add switch 3 0 3 -targets $b]\n"
                  "entity unlink $first $b");
        QCOMPARE(level.tcl("dict get [entity get $first] targets"), level.tcl("list $a $c"));
        QCOMPARE(level.tcl("dict get [entity get $second] targets"), level.tcl("set b"));
    }
};

QTEST_GUILESS_MAIN(RemovalTest)
#include "removal_test.moc"
