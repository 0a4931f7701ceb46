// Walking on masonry, along it and through it.

#include "game/motion/walker.h"
#include "game/walkability.h"
#include "support/checks.h"
#include "support/outdoors.h"
#include "support/played.h"

using namespace corbel;

class MasonryWalkTest : public QObject {
    Q_OBJECT

    static Walker standIn(const World& world, const Vec3& feet, double yaw) {
        const Masonry masonry(world);
        return Walker::spawn(masonry.world(), feet, yaw, Props(masonry, {})).value();
    }

    static void walk(Walker& walker, double seconds) {
        for (int step = 0; step < seconds * stepsPerSecond; ++step) {
            walker.step({.forward = true});
        }
    }

    static std::optional<Walkability::Verdict> verdictAt(const World& world, const Vec3& point) {
        for (const Walkability::Floor& floor : findWalkability(world).floors) {
            if (floor.cell == world.cellAt(point) && std::abs(floor.height - point.y) < 0.1) {
                return floor.verdict;
            }
        }
        return std::nullopt;
    }

private Q_SLOTS:
    /// It keeps the part of its speed that runs along the wall, past every joint and window.
    void aBodySlidesAlongASlantedWallWithoutSnagging() {
        const World world =
            Outdoors(
                "wall add {2 12 10 9 18 6 26 3}; opening add 6 1 10.5 -height 1.5 -count 5 -profile round -fill glass")
                .world();
        Walker walker = standIn(world, {3, 0, 12.4}, -45);
        walk(walker, 0.5);
        const Vec3 before = walker.feet();
        walk(walker, 3);
        const Vec3 along = glm::normalize(Vec3(8, 0, -3));
        COMPARE_NEAR(walker.feet() - before, along * (glm::dot(along, heading(-45)) * world.settings().playerSpeed * 3),
                     0.05);
    }

    void aRampOfSolidsIsWalkedAtFullSpeed() {
        const World world =
            Outdoors("solid clip [solid make wedge 8 0 10 -size {4 3 12}] {8 0 10} {1 0 2} -keep both").world();
        Walker walker = standIn(world, {8, 0, 17}, 0);
        walk(walker, 10 / world.settings().playerSpeed);
        COMPARE_NEAR(walker.feet(), Vec3(8, 2.25, 7), 0.1);
    }

    void aDoorwayLetsABodyThroughAndGlassDoesNot() {
        for (const QString wall : {"wall add {4 8 12 8}", "cells solid 8 15 16 2"}) {
            const QString opening = wall + "; opening add 8 0 8 -width 1 -height 2.3 -profile round -frame 0.15 -fill ";
            Walker through = standIn(Outdoors(opening + "none").world(), {8, 0, 11}, 0);
            Walker stopped = standIn(Outdoors(opening + "glass").world(), {8, 0, 11}, 0);
            walk(through, 1.5);
            walk(stopped, 1.5);
            QVERIFY(through.feet().z < 6 && through.feet().y == 0);
            COMPARE_NEAR(stopped.feet().z, 8.3, 0.02);
        }
    }

    void nobodyStartsInsideASolid() {
        const Walker walker = standIn(Outdoors("solid make box 8 0 8 -size {4 4 4}").world(), {8, 0, 8}, 0);
        QVERIFY(glm::length(glm::max(glm::abs(ground(walker.feet()) - 8.0) - 2.0, 0.0)) > 0.29);
    }

    void theOverlayKnowsFloorsOfMasonry() {
        using enum Walkability::Verdict;
        Outdoors level("solid make box 8 0 8 -size {4 2 4}; wall add {20 4 20 12}");
        QVERIFY(verdictAt(level.world(), {8, 2, 8}) == Unreachable);
        QVERIFY(!verdictAt(level.world(), {8, 0, 8}));
        QVERIFY(!verdictAt(level.world(), {20, 3, 8}));
        level.tcl("solid make wedge 8 0 13 -size {2 2 6}");
        QVERIFY(verdictAt(level.world(), {8, 2, 8}) == Reachable);
    }

    void aTowerIsReachedThroughItsDoorAndNotWithout() {
        using enum Walkability::Verdict;
        Outdoors level("tower add 8 0 8 -yaw 180 -height 8");
        const Spiral& stairs = level.world().all<Spiral>()[0];
        const Vec3 landing =
            stairs.matrix() *
            glm::dvec4(stairs.rimAt(stairs.height + 0.35) * Vec3(0.55, 0, 0.55) + Vec3(0, stairs.height, 0), 1);
        QVERIFY(verdictAt(level.world(), landing) != Reachable);
        level.tcl("opening add 8 0 10 -width 1.1 -height 2.2");
        QVERIFY(verdictAt(level.world(), landing) == Reachable);
    }

    void anActorFindsTheDoor() {
        Played played(
            "cells open 0 0 40 40 -floor 0 -ceiling 4; wall add {0 9 20 11} -top 4; opening add 15 0 10.5 -width 1.25\n"
            "entity add player-start 1 0 19; set goal [entity add waypoint 5 0 4]\n"
            "entity add actor 5 0 15 -name runner -targets $goal -attributes {hostile 0 speed 3}");
        played.play("14\n");
        COMPARE_NEAR(played.at("runner"), Vec3(5, 0, 4), 0.6);
    }
};

QTEST_GUILESS_MAIN(MasonryWalkTest)
#include "masonry_walk_test.moc"
