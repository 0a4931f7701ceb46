#include "formats/world_file.h"
#include "support/checks.h"
#include "support/scripted.h"

using namespace corbel;

class GroupTest : public QObject {
    Q_OBJECT

    std::optional<Scripted> level_;

    QString tcl(const QString& script) { return level_.value().tcl(script); }

private Q_SLOTS:
    void init() {
        level_.emplace();
        tcl("cells open 0 0 40 40 -floor 0 -ceiling 4\n"
            "set a [entity add prop 2 0 2 -size {2 1 2}]; set b [entity add prop 6 0 2 -size {2 3 2} -targets $a]\n"
            "set lamp [light add point 10 2 10]; set pair [group add [list $a $b] -name Pair]\n"
            "proc at {id} { dict get [entity get $id] position }");
    }

    void itsBoundsHoldItsMembers() {
        QCOMPARE(tcl("object bounds $pair"), "1.0 0.0 1.0 7.0 3.0 3.0");
        QCOMPARE(tcl("object bounds [group add $pair]"), "1.0 0.0 1.0 7.0 3.0 3.0");
    }

    void itMovesAndTurnsAsOne() {
        tcl("object move [list $pair $a] {0 1 4}"); // A member that is named too still moves once.
        QCOMPARE(tcl("list [at $a] [at $b]"), "{2.0 1.0 6.0} {6.0 1.0 6.0}");
        tcl("object turn $pair 90");
        QCOMPARE(tcl("list [at $a] [at $b] [dict get [entity get $a] yaw]"), "{4.0 1.0 8.0} {4.0 1.0 4.0} 90.0");
        tcl("object move $b {0 0.5 0}; object drop $pair");
        QCOMPARE(tcl("list [at $a] [at $b]"), "{4.0 0.0 8.0} {4.0 0.5 4.0}");
    }

    void aCloneHasMembersAndLinksOfItsOwn() {
        tcl("set copy [object clone $pair]; lassign [group members $copy] c d");
        QCOMPARE(tcl("list [llength [entity list]] [expr {[dict get [entity get $d] targets] == $c}]"), "4 1");
        QCOMPARE(tcl("group members $pair"), tcl("list $a $b"));
    }

    void deletingTakesTheMembersAndDissolvingLeavesThem() {
        tcl("set outer [group add [list $pair $lamp]]");
        QCOMPARE(tcl("group dissolve $pair"), tcl("list $a $b"));
        QCOMPARE(tcl("group members $outer"), tcl("list $a $b $lamp"));
        QCOMPARE(tcl("object delete $outer; concat [entity list] [light list] [group list]"), "");
    }

    void itGoesWithItsLastMember() {
        tcl("group add $pair; object delete $a");
        QCOMPARE(tcl("llength [group list]"), "2");
        QCOMPARE(tcl("object delete $b; group list"), "");
    }

    void aNewGroupStaysInTheOneThatItsMembersShare() {
        QCOMPARE(tcl("object parent [group add $a]"), tcl("set pair"));
        QCOMPARE(tcl("object parent [group add [list $b $lamp]]"), "");
    }

    void itCannotHoldItself() {
        tcl("set outer [group add $pair]");
        VERIFY_CONTAINS(level_->failure("group put $pair $outer"), "never inside themselves");
        VERIFY_CONTAINS(level_->failure("group put $pair $pair"), "never inside themselves");
        VERIFY_CONTAINS(level_->failure("for {set i 0} {$i < 40} {incr i} { set outer [group add $outer] }"), "32");
        VERIFY_CONTAINS(level_->failure("group add {}"), "at least one");
    }

    void cuttingSomeOfItsCellsLeavesTheRestOfIt() {
        tcl("selection set 0 0 8 8; edit cut");
        QCOMPARE(tcl("group members $pair"), tcl("set b"));
        VERIFY_OK(level_->editor.run({"piece put", {{"x", 0}, {"z", 20}, {"piece", level_->editor.clipboard}}}));
        QCOMPARE(tcl("group members $pair"), tcl("list $a $b"));
    }

    void aShapeStaysInItWhenItIsBuiltAgainAndIsUnbuiltWithIt() {
        tcl("set ramp [shape ramp 20 20 4 4 -from 0 -to 1]; group put $pair $ramp; shape set $ramp -kind arch");
        QCOMPARE(tcl("object parent $ramp"), tcl("set pair"));
        tcl("selection set-objects $pair; edit delete");
        QCOMPARE(writeWorld(level_->world()).count("\"id\""), 1);
        QVERIFY(level_->world().cell({20, 20}).plain());
    }
};

QTEST_GUILESS_MAIN(GroupTest)
#include "group_test.moc"
