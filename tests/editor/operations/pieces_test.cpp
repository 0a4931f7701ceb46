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

private Q_SLOTS:
    void fourTurnsOrTwoMirrorsGiveAnySelectionBack() {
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

    void theSameHoldsWhenEachTurnIsMadeOnItsOwn() {
        for (int seed = 0; seed < 10; ++seed) {
            Scripted scripted;
            setUp(scripted, seed);
            const QByteArray before = writeWorld(scripted.world());
            scripted.tcl("foreach how {-quarters -quarters -quarters -quarters -mirror -mirror} {cells turn 22 22 30 "
                         "30 $how 1}");
            QCOMPARE(writeWorld(scripted.world()), before);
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
            const auto way = [&](const Vec3& v) { return mirror ? Vec3(-v.x, v.y, v.z) : Vec3(-v.z, v.y, v.x); };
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
