#include "support/checks.h"
#include "support/random_world.h"
#include "support/scripted.h"
#include "world/ray_cast.h"
#include "world/spans.h"

using namespace corbel;

class WorldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCopySharesAllButWhatIsWritten() {
        const World before = built("cells open 0 0 64 64");
        World after = before;
        after.setCell({20, 40}, Cell::open(500, 2000));
        after.setCell({3, 3}, before.cell({3, 3}));
        QCOMPARE(before.cell({20, 40}).halves[0].floor.base, 0);
        QVERIFY(after.clustersChangedSince(before) == std::vector{CellPos(1, 2)});
        QVERIFY(after.cellsChangedSince(before) == std::vector{CellRect::of({20, 40})});
    }

    void aClusterHolds256DifferentCells() {
        World world(16, 16);
        for (int round = 0; round < 2; ++round) {
            for (const CellPos pos : world.bounds()) {
                world.setCell(pos, Cell::open(slotOf(pos) + round * 1000, 9000));
            }
        }
        for (const CellPos pos : world.bounds()) {
            QCOMPARE(world.cell(pos).halves[0].floor.base, slotOf(pos) + 1000);
        }
    }

    void anIdIsNeverUsedTwice() {
        World world;
        const ObjectId first = world.put(Light());
        world.remove(first);
        QVERIFY(world.put(Entity{}) > first);
    }

    void raysHitSlopesDiagonalsAndSlabs() {
        const World world =
            built("cells open 0 0 20 20 -floor 0 -ceiling 5; shape ramp 0 0 4 4 -along x -from 0 -to 1\n"
                  "slab add 10 0 4 4 -bottom 2 -top 2.5; cells diagonal 16 16 4 4 se");
        const Hit ramp = castRay(world, {{1.3, 4, 1}, {0, -1, 0}}).value();
        COMPARE_NEAR(ramp.point.y, 0.65, 1e-9);
        COMPARE_NEAR(ramp.normal, glm::normalize(Vec3(-1, 2, 0)), 1e-9);
        COMPARE_NEAR(castRay(world, {{6.1, 4, 1.1}, {0, -1, 0}})->point.y, 2.5, 1e-9);
        COMPARE_NEAR(castRay(world, {{6.1, 1, 1.1}, {0, 1, 0}})->point.y, 2, 1e-9);
        QVERIFY(castRay(world, {{3, 2.2, 1.1}, {1, 0, 0}})->face.kind == FaceKind::SlabEdge);
        COMPARE_NEAR(castRay(world, {{1, 1, 9.2}, {1, 0, 0}})->point.x, 18 - 9.2, 1e-9); // The wall is x + z = 18.
    }

    void raysAndSpansAgreeOnEveryFloorAndNoRayEscapes() {
        for (int seed = 0; seed < 10; ++seed) {
            const World world = randomWorld(seed);
            Random random(seed);
            for (int trial = 0; trial < 300; ++trial) {
                const Vec3 point = randomAirPoint(world, random);
                COMPARE_NEAR(castRay(world, {point, {0, -1, 0}}).value().point.y, gapAround(world, point)->floor, 1e-6);
                COMPARE_NEAR(castRay(world, {point, {0, 1, 0}}).value().point.y, gapAround(world, point)->ceiling,
                             1e-6);
                QVERIFY(castRay(world, {point, heading(random.real(0, 360), random.real(-90, 90))}));
            }
        }
    }
};

QTEST_GUILESS_MAIN(WorldTest)
#include "world_test.moc"
