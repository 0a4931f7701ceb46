// Linked prefabs: placing, following, overriding, nesting, and their files.
#include "core/random.h"
#include "formats/prefab_file.h"
#include "formats/world_file.h"
#include "operations/merging/diff.h"
#include "operations/merging/merge.h"
#include "prefabs/instance_following.h"
#include "prefabs/instance_refresh.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QTemporaryDir>
#include <QTest>

using namespace corbel;

class InstanceTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    std::optional<Scripted> level_;

    QString path(const QString& name) const { return folder_.value().filePath(name); }
    Scripted& level() { return level_.value(); }
    QString tcl(const QString& script) { return level().tcl(script); }
    const World& world() { return level().world(); }

    static QString procs() {
        return "proc member {copy name} {\n"
               "  foreach id [object children $copy] {\n"
               "    foreach kind {light entity instance} {\n"
               "      if {$id in [$kind list] && [dict get [$kind get $id] name] eq $name} { return $id } } } }\n"
               "proc lamp {copy key} { dict get [light get [member $copy Lamp]] $key }\n"
               "proc door {copy key} { dict get [entity get [member $copy Door]] $key }\n";
    }

    /// Writes a room of 6 x 4 cells as another mapper would, with the same ids each time. `more` changes it first.
    void writeRoom(const QString& more = {}) {
        Scripted maker;
        maker.tcl("object next-id 1; cells open 0 0 6 4 -floor 0 -ceiling 3; cells open 0 0 1 1 -floor 0.5 -ceiling 3\n"
                  "set lamp [light add point 0.5 2 1.5 -name Lamp -power 40]\n"
                  "set door [entity add door 2.5 0 0.5 -name Door -size {0.2 2 1} -attributes {key red speed 2}]\n"
                  "set switch [entity add switch 1.5 0 1 -name Switch -targets $door]\n"
                  "cells open 20 20 2 2; entity link $switch [entity add marker 10.5 0 10.5]\n" +
                  more + "\nselection set 0 0 6 4; prefab save {" + path("room.cprefab") + "} -replace 1");
    }

    void placeTwo() {
        tcl("set a [instance add room.cprefab 10 10]; set b [instance add room.cprefab 30 10 -quarters 1]");
    }

private Q_SLOTS:
    void init() {
        folder_.emplace();
        writeRoom();
        level_.emplace();
        tcl("world save {" + path("level.corbel") + "}\n" + procs());
    }

    void aCopyIsWhatPastingGives() {
        for (int turn = 0; turn < 8; ++turn) {
            const QString options = QString("-quarters %1 -mirror %2 -rise 1.5").arg(turn % 4).arg(turn / 4);
            Scripted pasted;
            pasted.tcl("piece put 11 7 [prefab load {" + path("room.cprefab") + "}] " + options);
            tcl("instance add room.cprefab 11 7 " + options);
            for (const CellPos pos : world().bounds()) {
                QVERIFY(world().cell(pos) == pasted.world().cell(pos));
            }
            for (const char* query : {"lmap id [light list] {light get $id}",
                                      "lmap id [entity list] {dict remove [entity get $id] targets}"}) {
                QCOMPARE(tcl(query), pasted.tcl(query));
            }
            tcl("edit undo");
        }
    }

    void linksInsideACopyStayInsideIt() {
        placeTwo();
        for (const char* copy : {"$a", "$b"}) {
            QCOMPARE(tcl(QString("dict get [entity get [member %1 Switch]] targets").arg(copy)),
                     tcl(QString("member %1 Door").arg(copy)));
        }
    }

    void copiesFollowTheFileAndKeepTheirOverrides() {
        placeTwo();
        tcl("light set [member $a Lamp] -color {1 0 0}; entity property [member $a Door] key blue\n"
            "object delete [member $a Switch]; cells open 12 12 1 1 -floor -1 -ceiling 3");
        const QString lamp = tcl("member $b Lamp");
        writeRoom("light set $lamp -power 90 -color {0 1 0} -position {1 2 1.5}; entity property $door speed 5\n"
                  "cells open 1 1 5 3 -floor 0 -ceiling 4; light add point 2 1 1 -name New");
        tcl("instance refresh");
        QCOMPARE(tcl("list [lamp $a power] [lamp $a color] [lamp $a position]"), "90.0 {1.0 0.0 0.0} {6.0 2.0 6.5}");
        // A quarter clockwise takes x, z in a room 2 m deep to 2 - z, x.
        QCOMPARE(tcl("list [lamp $b power] [lamp $b color] [lamp $b position]"), "90.0 {0.0 1.0 0.0} {15.5 2.0 6.0}");
        QCOMPARE(tcl("list [door $a attributes] [door $b attributes]"), "{key blue speed 5.0} {key red speed 5.0}");
        QCOMPARE(tcl("member $b Lamp"), lamp);
        QCOMPARE(tcl("list [llength [object children $a]] [llength [object children $b]]"), "3 4");
        QCOMPARE(world().cell({12, 12}).halves[0].floor.base, -1000);
        QCOMPARE(world().cell({12, 12}).halves[0].ceiling.base, 4000);
        QCOMPARE(tcl("dict values [dict get [instance overrides $a] changed]"), "color attributes");
        QCOMPARE(tcl("instance overrides $b"), "changed {} added {} removed 0 cells {}");

        tcl("instance revert [member $a Lamp]");
        QCOMPARE(tcl("list [lamp $a color] [door $a attributes]"), "{0.0 1.0 0.0} {key blue speed 5.0}");
        QCOMPARE(tcl("instance revert $a; instance overrides $a"), "changed {} added {} removed 0 cells {}");
        writeRoom("object delete $door");
        QCOMPARE(tcl("instance refresh; llength [entity list]"), "2");
    }

    void anEditInPlaceReachesAllCopiesAndItsOverridesDoNot() {
        placeTwo();
        const QByteArray file = contentOf(path("room.cprefab"));
        tcl("light set [member $b Lamp] -range 3; instance open $b\n"
            "light set [member $b Lamp] -power 7; object move [member $b Lamp] {0 0 1}\n"
            "entity add prop 16 0 7 -name Urn; object delete [member $b Switch]; cells open 31 13 1 1 -floor 1 "
            "-ceiling 3");
        QCOMPARE(tcl("list [lamp $a power] [lamp $a position] [lamp $a range] [lamp $b range]"),
                 "7.0 {6.5 2.0 6.5} 12.0 3.0");
        QCOMPARE(tcl("dict get [entity get [member $a Urn]] position"), "7.0 0.0 6.0");
        QCOMPARE(tcl("list [member $a Switch] [llength [entity list]]"), "{} 4");
        QCOMPARE(world().cell({13, 12}).halves[0].floor.base, 1000);
        QCOMPARE(contentOf(path("room.cprefab")), file);
        tcl("instance refresh; instance close; light set [member $b Lamp] -power 8");
        QCOMPARE(tcl("lamp $a power"), "7.0");
        QCOMPARE(tcl("instance apply $b; list [lamp $a power] [lamp $a range]"), "8.0 3.0");
    }

    /// Whatever is done to the open copy, each of the others ends up as what turning that one would give.
    void randomEditsInPlaceLeaveAllCopiesAlike() {
        const QStringList edits{"cells open %1 %2 2 1 -floor 0.%3 -ceiling 4",
                                "cells solid %1 %2 1 1",
                                "cells paint %1 %2 1 2 walls brick/red",
                                "shape ramp %1 %2 2 2 -from 0 -to 0.%3",
                                "light add spot [expr {%1 / 2.0}] 2 [expr {%2 / 2.0}] -pitch -%30",
                                "object rotate [any] x %3",
                                "object move [any] {0.%3 0 0}",
                                "object clone [any]",
                                "object delete [any]",
                                "group add [list [any] [any]]",
                                "repeat add [any] -count 2 -step {0 0.%3 0}",
                                "entity link [entity add marker 6 0 6] [any]"};
        for (int seed = 0; seed < 12; ++seed) {
            init();
            Random random(seed);
            tcl(QString("expr {srand(%1)}; set a [instance add room.cprefab 10 10 -quarters %1 -rise 0.25]\n")
                    .arg(seed) +
                "set b [instance add room.cprefab 30 30 -quarters 1 -mirror 1]; instance open $a\n"
                "proc any {} { set all [object children $::a]; lindex $all [expr {int(rand() * [llength $all])}] }");
            for (int step = 0; step < 12; ++step) {
                const QString x = QString::number(random.integer(9, 12));
                const QString z = QString::number(random.integer(10, 12));
                const QString digit = QString::number(random.integer(1, 8));
                level().failure(
                    QString(edits[random.integer(0, 11)]).replace("%1", x).replace("%2", z).replace("%3", digit));
            }
            Pieces pieces;
            for (const Instance& copy : world().all<Instance>()) {
                QVERIFY2(overridesOf(world(), copy.id, pieces).empty(),
                         qPrintable(QString("%1: ").arg(seed) +
                                    tcl("list [instance overrides $a] [instance overrides $b]")));
            }
            QCOMPARE(tcl("llength [object children $a]"), tcl("llength [object children $b]"));
            QVERIFY(readWorld(writeWorld(world()), {}).value() == world());
        }
    }

    void aPrefabThatGrowsWestwardsLeavesItsCopiesWhereTheyAre() {
        placeTwo();
        tcl("instance open $a; cells open 8 11 2 1 -floor 0 -ceiling 2; instance close");
        QCOMPARE(tcl("list [lamp $a position] [lamp $b position]"), "{5.5 2.0 6.5} {15.5 2.0 5.5}");
        QVERIFY(!world().cell({8, 11}).solid() && !world().cell({32, 8}).solid() && !world().cell({32, 9}).solid());
        QCOMPARE(world().openCells(), 52);
        tcl("object delete [list $a $b]");
        QCOMPARE(world().openCells(), 0);
    }

    void savingWritesTheEditAndOtherLevelsTakeItWhenTheyOpen() {
        placeTwo();
        tcl("world save {" + path("other.corbel") + "}; world save {" + path("level.corbel") + "} -replace 1");
        const QByteArray before = contentOf(path("level.corbel"));
        tcl("instance open $a; light set [member $a Lamp] -power 7");
        tcl("world save");
        QVERIFY(!level().editor.document.modified());
        QVERIFY(!contentOf(path("level.corbel")).contains("edited-from"));
        QCOMPARE(openWorld(path("other.corbel")).value().all<Light>()[1].power, 7);
        const Outcome other = runProgram(
            "corbel", {"run", path("other.corbel"), "-e", "puts [dict get [light get [lindex [light list] 0]] power]"});
        QCOMPARE(other.out.trimmed(), "7.0");

        tcl("edit undo");
        tcl("world save");
        QCOMPARE(contentOf(path("level.corbel")), before);
        QCOMPARE(loadPrefab(path("room.cprefab")).value().world.all<Light>()[0].power, 40);
    }

    void aColleaguesChangeIsNotSavedOver() {
        placeTwo();
        tcl("instance open $a; light set [member $a Lamp] -power 7");
        writeRoom("light set $lamp -power 99");
        QCOMPARE(tcl("instance refresh; lamp $b power"), "7.0");
        VERIFY_CONTAINS(tcl("world check"), "prefab-conflict");
        VERIFY_CONTAINS(level().failure("world save"), "room.cprefab");
        QCOMPARE(tcl("instance refresh -discard room.cprefab; lamp $b power"), "99.0");
        tcl("edit undo; edit undo; world save"); // Undoing the refresh is no reason to write the old version back.
        QCOMPARE(loadPrefab(path("room.cprefab")).value().world.all<Light>()[0].power, 99);
    }

    void aLevelOpensWholeWithoutTheFile() {
        placeTwo();
        tcl("world save");
        const World saved = world();
        QCOMPARE(contentOf(path("level.corbel")).count("corbel-prefab"), 1);
        QVERIFY(QFile::remove(path("room.cprefab")));
        tcl("world open {" + path("level.corbel") + "}; instance refresh");
        QVERIFY(world() == saved);
        VERIFY_CONTAINS(tcl("world check"), "missing-prefab");

        writeFile(path("room.cprefab"), "<<<<<<< ours");
        QVERIFY(openWorld(path("level.corbel")).value() == saved);
        VERIFY_CONTAINS(level().failure("instance refresh"), "room.cprefab");
        VERIFY_CONTAINS(level().failure("instance add none.cprefab 1 1"), "none.cprefab");
        VERIFY_CONTAINS(level().failure("instance relink $a none.cprefab"), "none.cprefab");
    }

    void movingACopyTakesItsCellsAndPutsBackWhatTheyCovered() {
        tcl("cells open 0 0 20 20 -floor -1 -ceiling 5");
        const World bare = world();
        tcl("set a [instance add room.cprefab 10 10]; light set [member $a Lamp] -power 1");
        tcl("object move $a {-1.1 0.5 0}");
        QCOMPARE(tcl("list [dict get [instance get $a] area] [lamp $a position]"), "{{8 10 6 4}} {4.5 2.5 6.5}");
        QCOMPARE(world().cell({8, 10}).halves[0].floor.base, 1000);
        QVERIFY(world().cell({15, 10}) == bare.cell({15, 10}));
        const QByteArray moved = writeWorld(world());
        for (int turn = 0; turn < 4; ++turn) {
            QCOMPARE(tcl("object turn $a 90; dict values [dict get [instance overrides $a] changed]"), "power");
            QCOMPARE(tcl("dict get [instance overrides $a] cells"), "");
        }
        QCOMPARE(writeWorld(world()), moved);
        QCOMPARE(tcl("object mirror $a; dict values [dict get [instance overrides $a] changed]"), "power");
        VERIFY_CONTAINS(level().failure("object rotate $a x 10"), "quarters");
        VERIFY_CONTAINS(level().failure("object move $a {100 0 0}"), "grid");
        tcl("set b [object clone $a]; object move $b {0 0 -3}");
        QCOMPARE(tcl("list [dict get [instance overrides $a] cells] [dict get [instance overrides $b] cells]"),
                 "{} {}");
        tcl("object delete $b; object delete $a");
        QVERIFY(world() == bare);
    }

    void aCopyOfOnlyObjectsIsPlacedFreely() {
        tcl("cells open 0 0 40 40; selection set-objects [list [light add point 1 2 1 -name Lamp] [entity add prop 2 0 "
            "1 -model models/urn]]\n"
            "set a [prefab link {" +
            path("post.cprefab") +
            "}]; set b [instance add post.cprefab 20 20]\n"
            "object rotate $b z 20; object turn $b 33; object scale $b {2 2 2}; object move $b {0.123 0 0}");
        QCOMPARE(tcl("dict get [instance overrides $b] changed"), "");
        const Vec3 before = world().all<Light>()[1].position;
        tcl("instance open $a; object move [member $a Lamp] {0 1 0}");
        const Vec3 tiltedUp = rotationAbout({0, 1, 0}, 33) * rotationAbout({0, 0, 1}, 20) * Vec3(0, 1, 0);
        COMPARE_NEAR(world().all<Light>()[1].position, before + 2.0 * tiltedUp, 1e-4);
    }

    void aDetachedCopyNoLongerFollows() {
        placeTwo();
        tcl("set a [instance detach $a]");
        writeRoom("light set $lamp -power 90");
        QCOMPARE(tcl("instance refresh; list [lamp $a power] [lamp $b power]"), "40.0 90.0");
    }

    void prefabsNest() {
        tcl("instance add room.cprefab 2 2 -name Left; instance add room.cprefab 9 2 -mirror 1 -name Right\n"
            "cells open 8 3 1 1; selection set 2 2 13 4; set first [prefab link {" +
            path("wing.cprefab") +
            "}]\n"
            "set second [instance add wing.cprefab 30 20 -quarters 3]; set lone [instance add room.cprefab 2 40]\n"
            "proc powers {} { lmap id [light list] {dict get [light get $id] power} }");
        writeRoom("light set $lamp -power 90");
        QCOMPARE(tcl("instance refresh; powers"), "90.0 90.0 90.0 90.0 90.0");

        // An override inside the outer prefab holds for its copies alone.
        tcl("instance open $first; light set [member [member $first Left] Lamp] -power 5");
        QCOMPARE(tcl("powers"), "5.0 90.0 5.0 90.0 90.0");
        tcl("set inner [member $second Right]; instance open $inner; light set [member $inner Lamp] -power 6\n"
            "entity add prop 16 0 11 -name Urn; instance close");
        QCOMPARE(tcl("powers"), "5.0 6.0 5.0 6.0 6.0");
        QCOMPARE(tcl("llength [entity list]"), "15");
        for (const char* copy : {"$first", "$second", "$lone"}) {
            QCOMPARE(tcl(QString("instance overrides ") + copy), "changed {} added {} removed 0 cells {}");
        }
        tcl("world save");
        QVERIFY(openWorld(path("level.corbel")).value() == world());

        tcl("instance detach $second; instance open $lone; light set [member $lone Lamp] -range 4");
        QCOMPARE(tcl("lsort -unique [lmap id [light list] {dict get [light get $id] range}]"), "4.0");
    }

    void aCycleIsRefusedByName() {
        tcl("set a [instance add room.cprefab 2 2]; selection set 2 2 6 4; prefab save {" + path("wing.cprefab") +
            "}\n"
            "set b [instance add wing.cprefab 20 2]; selection set 20 2 6 4");
        const char* circle = "room.cprefab → wing.cprefab → room.cprefab";
        VERIFY_CONTAINS(level().failure("prefab save {" + path("room.cprefab") + "} -replace 1"), circle);
        tcl("prefab save {" + path("third.cprefab") + "}");
        writeFile(path("room.cprefab"), contentOf(path("third.cprefab")));
        VERIFY_CONTAINS(level().failure("instance refresh"), circle);
        VERIFY_CONTAINS(level().failure("instance add room.cprefab 40 40"), circle);
        VERIFY_CONTAINS(tcl("world check"), circle);

        writeRoom();
        tcl("instance open $a");
        VERIFY_CONTAINS(level().failure("instance add room.cprefab 3 6"), "room.cprefab → room.cprefab");
    }

    void aCloneOfAMemberIsAnAddition() {
        placeTwo();
        tcl("set twin [object clone [member $a Lamp]]; light set $twin -name Twin");
        writeRoom("light set $lamp -power 90");
        QCOMPARE(tcl("instance refresh; list [lamp $a power] [dict get [light get $twin] power]"), "90.0 40.0");
        QCOMPARE(tcl("dict get [instance overrides $a] added"), tcl("set twin"));
    }

    void branchesThatBothRefreshMergeWithoutTwins() {
        placeTwo();
        tcl("world save");
        const World base = world();
        tcl("instance add room.cprefab 40 40");
        const World withOldCopy = world();
        writeRoom("light add point 2 1 1 -name New; light set $lamp -power 90");
        const auto refreshed = [&](World state) {
            state.setNextId(leapFrom(state.highestId() + 1));
            PrefabUpdater(newestPrefabs(state, path(""))).update(state);
            return state;
        };
        const World both = mergeWorlds(base, refreshed(base), refreshed(base)).value();
        QCOMPARE(both.all<Light>().size(), 4);
        QVERIFY(both.conflicts().empty());

        // The copy that the other branch placed from the old version catches up, and has no false overrides.
        const World merged = refreshed(mergeWorlds(base, refreshed(base), withOldCopy).value());
        QCOMPARE(std::ranges::count(merged.all<Light>(), 90.0, &Light::power), 3);
        const Diff diff = diffWorlds(base, both).value();
        QVERIFY(!diff.differences.empty());
        for (const Difference& difference : diff.differences) {
            QVERIFY2(!difference.sentence.contains('{'), qPrintable(difference.sentence));
        }
    }

    void saveAsTakesThePrefabAlongAndAPackNeedsNone() {
        placeTwo();
        QVERIFY(QDir(path("")).mkdir("moved"));
        tcl("entity add player-start 6 0 6; world save-as {" + path("moved/level.corbel") + "}");
        QCOMPARE(contentOf(path("moved/room.cprefab")), contentOf(path("room.cprefab")));
        writeFile(path("taken/room.cprefab"), "another");
        tcl("world save-as {" + path("taken/level.corbel") + "}");
        QCOMPARE(tcl("dict get [instance get $a] prefab"), "../moved/room.cprefab");

        tcl("world pack {" + path("pack") + "}");
        QVERIFY(!contentOf(path("pack/level.corbel")).contains("prefab"));
        QCOMPARE(loadWorld(path("pack/level.corbel")).value().all<Light>().size(), 2);
    }

    void aLevelFromElsewhereCannotHaveSaveMakeJustAnyFile() {
        placeTwo();
        const QByteArray file = writeWorld(world());
        for (const char* name : {"run.sh", "../outside.cprefab"}) {
            const QByteArray link = "\"edited-from\":\"missing\",\"prefab\":\"" + QByteArray(name) + '"';
            tcl("world open {" +
                writeFile(path("inner/bad.corbel"), QByteArray(file).replace("\"prefab\":\"room.cprefab\"", link)) +
                '}');
            QCOMPARE(tcl("world save"), "");
            VERIFY_CONTAINS(tcl("instance open $a; light set [member $a Lamp] -power 7; world save"), name);
            QVERIFY(!QFileInfo::exists(path("inner/") + name));
        }
    }
};

QTEST_GUILESS_MAIN(InstanceTest)
#include "instance_test.moc"
