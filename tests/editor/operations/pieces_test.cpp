#include "formats/world_file.h"
#include "support/checks.h"
#include "support/random_world.h"
#include "support/scripted.h"
#include "world/ray_cast.h"

#include <QTemporaryDir>

using namespace corbel;

class PiecesTest : public QObject {
    Q_OBJECT

    /// A random world with room to turn in, a shape, and an L-shaped selection.
    static void setUp(Scripted& scripted, int seed) {
        Random random(seed);
        scripted.editor.document.reset(randomWorld(seed));
        scripted.tcl(
            QString("world resize 100 100 -shift-x 20 -shift-z 20; cells open 26 26 4 3; shape stairs 26 26 4 3 -to 1\n"
                    "selection set {{24 24 %1 8} {24 24 9 %2}}")
                .arg(random.integer(9, 25))
                .arg(random.integer(8, 25)));
    }

    /// Two rooms, with links of every kind into, out of and within the one at 4 4.
    static constexpr const char* linkedRooms = R"(
    cells open 4 4 8 8 -floor 0 -ceiling 3; cells open 30 4 8 8 -floor 0 -ceiling 3
    set far [entity add hazard 17 0 4 -name Far]
    set near [entity add hazard 4 0 4 -name Near]
    set inside [entity add switch 3 0 3 -name Inside -targets [list $far $near]]
    set outside [entity add switch 16 0 3 -name Outside -targets [list $near $far]]
    set curve [curve add bspline {3 1 3 5 1 3 5 1 5 3 1 5}]
    set lamp [light add point 17 2 3 -mode dynamic -path $curve]
    proc links {} {
        list [dict get [entity get $::inside] targets] [dict get [entity get $::outside] targets] [dict get [light get $::lamp] path]
    }
    selection set 4 4 8 8)";

private Q_SLOTS:
    void cutAndPasteKeepsEveryLink() {
        Scripted level;
        level.tcl(linkedRooms);
        const QString before = level.tcl("links");
        level.tcl("edit cut");
        QVERIFY(level.world().cell({4, 4}).solid() && level.world().cell({11, 11}).solid());
        QCOMPARE(level.tcl("list [dict get [entity get $outside] targets] [dict get [light get $lamp] path]"),
                 level.tcl("list $far 0"));
        VERIFY_OK(
            level.editor.run({"piece put", {{"x", 4}, {"z", 30}, {"piece", level.editor.clipboard}, {"quarters", 1}}}));
        QCOMPARE(level.tcl("links"), before);

        // A second paste is a copy, whose only link is to the copy of its neighbour.
        const Value copies =
            level.editor.run({"piece put", {{"x", 30}, {"z", 30}, {"piece", level.editor.clipboard}}}).value();
        QCOMPARE(level.tcl("links"), before);
        QCOMPARE(level.world().find<Entity>(copies.list()[1].id())->targets, std::vector{copies.list()[0].id()});
    }

    void aPasteLinksToNothingThatHasGoneOrIsAnotherLevels() {
        Scripted level;
        level.tcl(QString("object next-id 1\n") + linkedRooms);
        level.tcl("edit cut; object delete $far");
        const Call paste{"piece put", {{"x", 4}, {"z", 30}, {"piece", level.editor.clipboard}}};
        VERIFY_OK(level.editor.run(paste));
        QCOMPARE(level.tcl("links"), "2 2 5");

        Scripted other(built("foreach i {1 2 3 4 5 6 7} { entity add marker 1 0 1 }; object delete {2 3 5}"));
        QCOMPARE(idsOf(other.editor.run(paste).value()), (std::vector<ObjectId>{2, 3, 5}));
        QCOMPARE(other.world().find<Entity>(3)->targets, std::vector<ObjectId>{2});
        QVERIFY(other.world().find<Entity>(4)->targets.empty());
    }
    // Each turn starts over from the level as it was before the first.
    void neighboursThatASelectionCoversOnItsWayRoundComeBack() {
        for (int seed = 0; seed < 10; ++seed) {
            Scripted scripted;
            setUp(scripted, seed);
            const QByteArray before = writeWorld(scripted.world());
            for (const auto& [id, times] : {std::pair("edit turn", 4), {"edit mirror", 2}}) {
                for (int time = 1; time <= times; ++time) {
                    VERIFY_OK(scripted.editor.run({id}));
                    QCOMPARE(writeWorld(scripted.world()) == before, time == times);
                }
            }
        }
    }

    void fourTurnsOrTwoMirrorsGiveASquareBack() {
        for (int seed = 0; seed < 10; ++seed) {
            Scripted scripted;
            setUp(scripted, seed);
            const QByteArray before = writeWorld(scripted.world());
            for (const auto& [option, times] : {std::pair("-quarters", 4), {"-mirror", 2}}) {
                for (int time = 1; time <= times; ++time) {
                    scripted.tcl(QString("cells turn 22 22 30 30 %1 1").arg(option));
                    QCOMPARE(writeWorld(scripted.world()) == before, time == times);
                }
            }
        }
    }

    void aShapeTurnsAndMirrorsAsItsCellsWould_data() {
        QTest::addColumn<QString>("shape");
        QTest::newRow("a ramp from north to south") << "ramp 4 4 6 6 -along z -from 0 -to 1";
        QTest::newRow("a ramp from west to east") << "ramp 4 4 6 6 -along x -from 0 -to 1";
        QTest::newRow("an arch that rises to the south") << "arch 4 4 6 6 -span x -from 4 -to 5 -rise 1";
        QTest::newRow("an arch that rises to the east") << "arch 4 4 6 6 -span z -from 4 -to 5 -rise 1";
    }

    void aShapeTurnsAndMirrorsAsItsCellsWould() {
        QFETCH(QString, shape);
        const QString room = "cells open 4 4 6 6 -floor 0 -ceiling 6; set id [shape " + shape + "]\n";
        for (const auto& [verb, option] : {std::pair("turn", "-quarters"), {"mirror", "-mirror"}}) {
            const World byShape = built(room + "selection set-objects $id; edit " + verb);
            const World byCells = built(room + "object delete $id; cells turn 4 4 6 6 " + option + " 1");
            for (const CellPos pos : CellRect{4, 4, 6, 6}) {
                QCOMPARE(byShape.cell(pos).halves[0].floor.corners(), byCells.cell(pos).halves[0].floor.corners());
                QCOMPARE(byShape.cell(pos).halves[0].ceiling.corners(), byCells.cell(pos).halves[0].ceiling.corners());
            }
        }
    }

    /// A ray that is turned with the level must meet the same material at the same distance.
    void aTurnedLevelIsTheSameLevelSeenFromAnotherSide() {
        for (int seed = 0; seed < 8; ++seed) {
            const bool mirror = seed % 2 == 1;
            Scripted scripted(randomWorld(seed));
            scripted.tcl("world resize 50 50");
            const World before = scripted.world();
            scripted.tcl(mirror ? "cells turn 0 0 50 50 -mirror 1" : "cells turn 0 0 50 50 -quarters 1");
            const World& after = scripted.world();
            const auto way = [&](const Vec3& v) {
                if (mirror) {
                    return Vec3(-v.x, v.y, v.z);
                }
                return Vec3(-v.z, v.y, v.x);
            };
            const auto place = [&](const Vec3& point) { return way(point) + Vec3(25, 0, 0); };
            const auto material = [](const World& world, const Hit& hit) {
                return world.materialName(finishOf(world.cell(hit.face.cell), hit.face)->material);
            };
            Random random(seed);
            for (int trial = 0; trial < 500; ++trial) {
                const Ray ray{randomAirPoint(before, random), heading(random.real(0, 360), random.real(-60, 60))};
                const Hit old = castRay(before, ray).value();
                const Hit now = castRay(after, {place(ray.origin), way(ray.direction)}).value();
                COMPARE_NEAR(now.distance, old.distance, 1e-6);
                QCOMPARE(material(after, now), material(before, old));
            }
            for (const Entity& entity : before.all<Entity>()) {
                COMPARE_NEAR(after.find<Entity>(entity.id)->position, place(entity.position), 1e-6);
                COMPARE_NEAR(heading(after.find<Entity>(entity.id)->yaw), way(heading(entity.yaw)), 1e-6);
            }
        }
    }

    void aPrefabCarriesCellsMaterialsAndObjectsToAnotherLevel() {
        const QTemporaryDir folder;
        Scripted from(built("material add teal -color {0 0.5 0.5}; cells open 4 4 3 2; cells paint 4 4 3 2 floor teal; "
                            "light add point 2.25 1 2.25"));
        from.tcl("selection set 4 4 3 2; prefab save {" + folder.filePath("a b.cprefab") + '}');
        Scripted to;
        to.tcl("piece put 10 20 [prefab load {" + folder.filePath("a b.cprefab") + "}] -rise 2");
        QVERIFY(to.world().openBounds() == CellRect(10, 20, 3, 2));
        QCOMPARE(to.tcl("list [dict get [cell get 10 20] floor] [dict get [cell get 10 20] floor-material]"),
                 "2.0 teal");
        QCOMPARE(to.world().findMaterial("teal")->colour, Vec3(0, 0.5, 0.5));
        QCOMPARE(to.world().all<Light>().at(0).position, Vec3(5.25, 3, 10.25));
    }
};

QTEST_GUILESS_MAIN(PiecesTest)
#include "pieces_test.moc"
