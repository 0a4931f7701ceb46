// The `solid` commands, and turning other things into solids.

#include "support/checks.h"
#include "support/outdoors.h"

#include <numbers>

using namespace corbel;

class SolidTest : public QObject {
    Q_OBJECT

    static constexpr const char* cube =
        "set cube [solid make box 5 0 5 -size {2 2 2}]\n"
        "proc face {id normal} { foreach face [dict get [solid get $id] faces] {\n"
        "  lassign [dict get [solid face $id $face] normal] x y z\n"
        "  if {[list [expr {round($x)}] [expr {round($y)}] [expr {round($z)}]] eq $normal} { return $face }\n"
        "} }";

    /// Where in its image a point of the solids lies, which is found by a ray.
    static Vec2 textureAt(Outdoors& level, const Vec3& from, const Vec3& direction) {
        const SurfaceHit hit = level.editor.surfacesOf(level.world())
                                   .castRay({from, glm::normalize(direction)}, infinity, &ObjectSurface::isFixture)
                                   .value();
        return FacetReader(*hit.facet).textureAt(hit.point);
    }

    /// Whole images make no difference.
    static double gapBetween(const Vec2& a, const Vec2& b) { return glm::length(a - b - glm::round(a - b)); }

private Q_SLOTS:
    void eachFormHasItsVolume() {
        COMPARE_NEAR(Outdoors("solid add {0 0 0  3 0 0  0 2 0  0 0 4  0.5 0.5 0.5}").solidVolume(), 4, 1e-9);
        COMPARE_NEAR(Outdoors("solid make box 5 0 5 -size {1 2 3} -yaw 20").solidVolume(), 6, 1e-4);
        COMPARE_NEAR(Outdoors("solid make wedge 5 0 5 -size {1 2 3}").solidVolume(), 3, 1e-6);
        COMPARE_NEAR(Outdoors("solid make cylinder 5 0 5 -size {4 1 4}").solidVolume(), 4 * std::numbers::pi, 0.02);
        COMPARE_NEAR(Outdoors("solid make cylinder 5 0 5 -size {2 1 2} -sides 6").solidVolume(), 1.5 * std::sqrt(3),
                     1e-5);
    }

    void aRayFindsItsFaces() {
        Outdoors level("solid make wedge 5 0 5 -size {2 2 2} -material brick/red");
        COMPARE_NEAR(level.heightAt(5, 4.5), 1.5, 1e-6);
        COMPARE_NEAR(level.normal({5, 9, 5}, {0, -1, 0}), glm::normalize(Vec3(0, 1, 1)), 1e-5);
        QCOMPARE(level.material({5, 9, 5}, {0, -1, 0}), "brick/red");
        QCOMPARE(level.tcl("object bounds [solid list]"), "4.0 0.0 4.0 6.0 2.0 6.0");
    }

    void whatHasNoVolumeIsRefused() {
        Outdoors level(cube);
        const World before = level.world();
        VERIFY_CONTAINS(level.failure("solid add {0 0 0  1 0 0  1 0 1  0 0 1}"), "one plane");
        VERIFY_CONTAINS(level.failure("solid add {0 0 0  1 0}"), "triples");
        VERIFY_CONTAINS(level.failure("solid push $cube [face $cube {1 0 0}] -2"), "enclose");
        VERIFY_CONTAINS(level.failure("solid hollow $cube 1"), "no room");
        VERIFY_CONTAINS(level.failure("solid push $cube 9 1"), "no face 9");
        VERIFY_CONTAINS(level.failure("solid subtract [entity list] $cube"), "not a solid");
        QVERIFY(level.world() == before);
    }

    void facesArePushedAndExtruded() {
        Outdoors level(cube);
        level.tcl("solid push $cube [face $cube {1 0 0}] 1");
        COMPARE_NEAR(level.solidVolume(), 12, 1e-9);
        level.tcl("set more [solid extrude $cube [face $cube {0 1 0}] 0.5]");
        QCOMPARE(level.tcl("object bounds $more"), "4.0 2.0 4.0 7.0 2.5 6.0");
        QVERIFY(gapBetween(textureAt(level, {5, 1.9999, 9}, {0, 0, -1}), textureAt(level, {5, 2.0001, 9}, {0, 0, -1})) <
                1e-3);
    }

    void movingAnEdgeOrACornerKeepsItConvex() {
        Outdoors level(cube);
        const std::vector<Vec3> corners = level.world().all<Solid>()[0].block()->corners();
        QString edge;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            edge += corners[index].y > 1 && corners[index].z > 5 ? QString(" %1").arg(index) : QString();
        }
        level.tcl("solid paint $cube [face $cube {0 1 0}] -material tile/blue; solid move $cube {" + edge +
                  "} {0 -1 0}");
        COMPARE_NEAR(level.solidVolume(), 6, 1e-9);
        QCOMPARE(level.material({5, 9, 5}, {0, -1, 0}), "tile/blue");
        level.tcl("edit undo; set cube [solid list]");
        const Vec3 inward = Vec3(5, 1, 5) - corners[0];
        level.tcl(
            QString("solid move $cube 0 {%1}").arg(shown(inward))); // It vanishes inside, and its corner is cut off.
        COMPARE_NEAR(level.solidVolume(), 8 - 8.0 / 6, 1e-6);
    }

    void clippingKeepsEitherSideOrBoth() {
        Outdoors level(cube);
        QCOMPARE(level.tcl("llength [solid clip $cube {5 0 5} {1 0 1} -keep both]"), "2");
        COMPARE_NEAR(level.solidVolume(), 8, 1e-5);
        level.tcl("solid clip [solid list] {0 0.5 0} {0 1 0}");
        COMPARE_NEAR(level.solidVolume(), 2, 1e-5);
        QCOMPARE(level.tcl("solid clip [solid list] {0 3 0} {0 1 0} -keep front"), "");
        QVERIFY(level.world().all<Solid>().empty());
    }

    void subtractingTakesTheCutterOutAndAway() {
        Outdoors level(cube);
        level.tcl(
            "set far [solid make box 20 0 20]; set cutter [solid make box 5 0.5 5 -size {1 1 5} -material wood/dark]\n"
            "set left [solid subtract [list $cube $far] $cutter]");
        QCOMPARE(level.tcl("expr {[lsort $left] eq [lsort [solid list]] && $far in $left && $cutter ni $left}"), "1");
        COMPARE_NEAR(level.solidVolume(), 8 - 2 + 1, 1e-9);
        QCOMPARE(level.distance({5, 1, 9}, {0, 0, -1}), infinity);
        QCOMPARE(level.material({5, 1, 5}, {1, 0, 0}), "wood/dark");
    }

    void aHollowSolidIsShutAllRound() {
        Outdoors level(cube);
        level.tcl("solid hollow $cube 0.25");
        COMPARE_NEAR(level.solidVolume(), 8 - 1.5 * 1.5 * 1.5, 1e-9);
        COMPARE_NEAR(level.distance({5, 1, 5}, {1, 1, 1}), 0.75 * std::sqrt(3), 1e-5);
    }

    void aLockedTextureGoesAlongAndAnUnlockedOneStays() {
        Outdoors level(cube);
        const Vec2 before = textureAt(level, {4.3, 0.7, 9}, {0, 0, -1});
        level.tcl("object move $cube {0.3 0.1 0}; object rotate $cube y 90 -about {5.3 0 5}");
        QVERIFY(gapBetween(textureAt(level, {9, 0.8, 5.7}, {-1, 0, 0}), before) < 1e-5);
        level.tcl("edit undo; solid set $cube -texture-lock 0; object move $cube {0.2 0.1 0}");
        QVERIFY(gapBetween(textureAt(level, {4.3, 0.7, 9}, {0, 0, -1}), before) < 1e-5);
    }

    void scalingLeavesBricksTheirSize() {
        Outdoors level(cube);
        level.tcl("object scale $cube {3 2 1} -about {5 0 5}");
        COMPARE_NEAR(textureAt(level, {6, 1.5, 9}, {0, 0, -1}) - textureAt(level, {5, 0.5, 9}, {0, 0, -1}),
                     Vec2(0.5, -0.5), 1e-5);
    }

    void anAlignmentReadsBackAsItWasSet() {
        Outdoors level(cube);
        level.tcl("object rotate $cube x 20; solid paint $cube 2 -u 0.3 -v -0.2 -scale-u 2 -scale-v -0.5 -rotation 30");
        QCOMPARE(level.tcl("lrange [solid face $cube 2] 6 end"), "u 0.3 v -0.2 scale-u 2.0 scale-v -0.5 rotation 30.0");
    }

    void aFittedImageCoversItsFaceOnce() {
        Outdoors level("set slab [solid make box 5.1 0.2 5 -size {3 1 1}]; solid fit $slab 3");
        const Vec2 topLeft = textureAt(level, {3.6001, 1.1999, 9}, {0, 0, -1});
        QVERIFY(gapBetween(topLeft, {}) < 1e-3);
        COMPARE_NEAR(textureAt(level, {6.5999, 0.2001, 9}, {0, 0, -1}) - topLeft, Vec2(1), 1e-3);
    }

    void aWrappedMaterialRunsRoundTheEdge() {
        Outdoors level(cube);
        level.tcl("set front [face $cube {0 0 1}]; solid paint $cube $front -material brick/red -rotation 25 -scale-u "
                  "0.7 -u 0.4\n"
                  "solid wrap $cube [face $cube {1 0 0}] $cube $front");
        QCOMPARE(level.material({9, 1, 5}, {-1, 0, 0}), "brick/red");
        // Half a metre round the corner, it is where it would be half a metre farther along the front.
        const Vec2 atEdge = textureAt(level, {6, 1, 9}, {0, 0, -1});
        const Vec2 expected = 2.0 * atEdge - textureAt(level, {5.5, 1, 9}, {0, 0, -1});
        QVERIFY(gapBetween(textureAt(level, {9, 1, 5.5}, {-1, 0, 0}), expected) < 1e-4);
    }

    void anythingTurnedIntoSolidsFillsTheSameSpace_data() {
        QTest::addColumn<QString>("script");
        const QString room =
            "cells solid 0 0 30 30; cells open 4 4 8 8 -floor 0 -ceiling 4; cells set 4 4 8 8 -sky 0; ";
        QTest::newRow("wall") << "set it [wall add {2 2 8 3 8 9} -arcs {0 90}]; opening add 5 1 2.5 -profile pointed "
                                 "-frame 0.1 -height 1.5";
        QTest::newRow("opening") << "wall add {2 2 8 2}; set it [opening add 5 0 2]";
        QTest::newRow("opening in rock")
            << room + "cells open 14 4 8 8 -floor 0 -ceiling 4; set it [opening add 6.5 0.5 4 -profile round]";
        QTest::newRow("roof") << "set it [roof add 4 4 12 8 -kind hip -eaves 3]";
        QTest::newRow("tower") << "set it [tower add 8 0 8 -height 5]";
        QTest::newRow("moulding") << "set it [moulding add {2 2 2  6 2 2  6 2 7}]";
        QTest::newRow("vault") << room + "set it [shape vault 4 4 8 8 -smooth 1]";
        QTest::newRow("pillar") << room + "set it [shape pillar 6 6 4 4 -smooth 1]";
        QTest::newRow("bridge") << room + "set it [shape bridge 4 6 8 3 -along x -from 2 -to 2 -rise 1 -smooth 1]";
        QTest::newRow("ramp") << room + "set it [shape ramp 6 6 4 4 -along x -from 0 -to 1]";
        QTest::newRow("stairs") << room + "set it [shape stairs 6 6 4 4 -along z -from 0 -to 1]";
    }

    void anythingTurnedIntoSolidsFillsTheSameSpace() {
        QFETCH(QString, script);
        Outdoors level(script);
        const double before = airVolumeOf(level.world());
        QVERIFY(level.number("llength [solid convert $it]") > 0);
        QCOMPARE(level.tcl("concat [wall list] [opening list] [roof list] [spiral list] [moulding list] [shape list]"),
                 "");
        COMPARE_NEAR(airVolumeOf(level.world()), before, 0.005);
    }
};

QTEST_GUILESS_MAIN(SolidTest)
#include "solid_test.moc"
