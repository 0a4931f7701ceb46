// Rows, rings and repeats along curves.
#include "formats/world_file.h"
#include "support/checks.h"
#include "support/scripted.h"

#include <QTemporaryDir>
#include <QTest>

using namespace corbel;

class RepeatTest : public QObject {
    Q_OBJECT

    std::optional<Scripted> level_;

    QString tcl(const QString& script) { return level_.value().tcl(script); }
    const World& world() { return level_.value().world(); }

private Q_SLOTS:
    void init() {
        level_.emplace();
        tcl("cells open 0 0 60 60 -floor 0 -ceiling 6; set urn [entity add prop 4 0 4 -model models/urn]\n"
            "proc all {key} { lmap id [entity list] {dict get [entity get $id] $key} }");
    }

    void aRowFollowsItsSettingsAndItsOriginal() {
        tcl("set row [repeat add $urn -count 3 -step {2 0.5 0}]");
        QCOMPARE(tcl("all position"), "{4.0 0.0 4.0} {6.0 0.5 4.0} {8.0 1.0 4.0}");
        const QString ids = tcl("entity list");
        tcl("entity set $urn -scale 2; object move $urn {0 0 1}; repeat set $row -step {1 0 0}");
        QCOMPARE(tcl("concat [all position] [all scale]"), "{4.0 0.0 5.0} {5.0 0.0 5.0} {6.0 0.0 5.0} 2.0 2.0 2.0");
        QCOMPARE(tcl("entity list"), ids);
        QCOMPARE(tcl("repeat set $row -count 2; llength [entity list]"), "2");
        QCOMPARE(tcl("object delete $urn; concat [entity list] [repeat list]"), "");
    }

    void aRingSharesOutACircleAndAnArcEndsOnItsEnd() {
        tcl("set ring [repeat add $urn -pattern ring -count 4 -centre {6 0 4}]");
        QCOMPARE(tcl("all position"), "{4.0 0.0 4.0} {6.0 0.0 6.0} {8.0 0.0 4.0} {6.0 0.0 2.0}");
        QCOMPARE(tcl("all yaw"), "0.0 90.0 180.0 -90.0");
        tcl("repeat set $ring -count 3 -degrees 180 -turns 0 -step {0 1 0}");
        QCOMPARE(tcl("concat [all position] [all yaw]"), "{4.0 0.0 4.0} {6.0 1.0 6.0} {8.0 2.0 4.0} 0.0 0.0 0.0");
    }

    /// The copies are made again from the moved settings, so this shows that those have moved rightly.
    void theWholeMovesAsAGroupWould() {
        for (const char* pattern : {"row", "ring -degrees 100"}) {
            for (const char* change : {"rotate $it z 30", "turn $it 50", "mirror $it", "scale $it {-2 2 2}"}) {
                init();
                tcl(QString("set it [repeat add $urn -step {1 0.3 0.5} -pattern %1]").arg(pattern));
                Scripted group(world());
                group.tcl(QString("set it [repeat dissolve [repeat list]]; object ") + change);
                tcl(QString("object ") + change);
                QCOMPARE(world().all<Repeat>().size(), 1);
                for (const Entity& expected : group.world().all<Entity>()) {
                    COMPARE_NEAR(world().find<Entity>(expected.id)->position, expected.position, 1e-4);
                }
            }
        }
    }

    void copiesFollowTheirCurve() {
        tcl("set curve [curve add bezier {10 0 10  10 0 12  10 0 14  10 0 16}]; repeat add $urn -pattern curve -curve "
            "$curve "
            "-count 4");
        for (int index = 0; index < 4; ++index) {
            COMPARE_NEAR(world().all<Entity>()[index].position, Vec3(10, 0, 10 + 2 * index), 0.01);
        }
        tcl("object rotate $curve y 90 -about {10 0 10}");
        COMPARE_NEAR(world().all<Entity>()[3].position, Vec3(16, 0, 10), 0.01);
        QCOMPARE(tcl("object delete $curve; llength [entity list]"), "4");
    }

    void linksStayWithinEachCopyAndRepeatsNest() {
        tcl("set lamp [light add point 4 2 4]; entity link $urn $lamp; set row [repeat add [list $urn $lamp] -count "
            "3]\n"
            "set grid [repeat add $row -count 2 -step {0 0 3}]; repeat set $row -count 4; light set $lamp -power 5");
        QCOMPARE(world().all<Entity>().size(), 8);
        for (const Entity& urn : world().all<Entity>()) {
            const Light& lamp = *world().find<Light>(urn.targets.at(0));
            COMPARE_NEAR(lamp.position, urn.position + Vec3(0, 2, 0), 1e-6);
            QCOMPARE(lamp.power, 5);
        }
        QVERIFY(readWorld(writeWorld(world()), {}).value() == world());
    }

    void aChangeToOneCopyIsKeptByMakingAGroup() {
        tcl("repeat add $urn -count 3 -name Urns");
        tcl("entity set [lindex [entity list] 1] -scale 3");
        QCOMPARE(tcl("list [repeat list] [group get [group list]] [all scale]"), "{} {name Urns} {1.0 3.0 1.0}");
        tcl("edit undo; object delete [lindex [entity list] 1]");
        QCOMPARE(tcl("list [repeat list] [llength [entity list]]"), "{} 2");
    }

    void aRowOfLinkedPrefabsHasTheirCells() {
        const QTemporaryDir folder;
        tcl("cells open 10 10 2 2 -floor 1 -ceiling 6; light add point 5.5 2 5.5; selection set 10 10 2 2\n"
            "set post [prefab link {" +
            folder.filePath("post.cprefab") + "}]; set row [repeat add $post -count 3 -step {2 0 0}]");
        QCOMPARE(world().cell({19, 11}).halves[0].floor.base, 1000);
        tcl("repeat set $row -step {0 0 2}; instance open $post; light set [object children $post] -power 3; light add "
            "point 5.2 3 5.2");
        QCOMPARE(world().cell({19, 11}).halves[0].floor.base, 0);
        QCOMPARE(world().cell({11, 19}).halves[0].floor.base, 1000);
        QCOMPARE(std::ranges::count(world().all<Light>(), 3.0, &Light::power), 3);
        QCOMPARE(world().all<Light>().size(), 6);
        QCOMPARE(tcl("instance close; repeat set $row -count 4; llength [light list]"), "8");
    }

    void tooManyAreRefusedAtOnce() {
        tcl("set row [repeat add $urn -count 1000]");
        VERIFY_CONTAINS(level_.value().failure("repeat add $row -count 1000"), "100000");
    }
};

QTEST_GUILESS_MAIN(RepeatTest)
#include "repeat_test.moc"
