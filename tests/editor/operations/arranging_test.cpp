// Lining objects up, standing them on surfaces, scattering them, and having them ride.
#include "support/checks.h"
#include "support/played.h"
#include "support/scripted.h"

#include <QTest>

using namespace corbel;

class ArrangingTest : public QObject {
    Q_OBJECT

    std::optional<Scripted> level_;

    QString tcl(const QString& script) { return level_.value().tcl(script); }
    const std::vector<Entity>& entities() { return level_.value().world().all<Entity>(); }

    /// Boxes 1, 2 and 4 m wide, from x = 1.5, 4 and 14.
    void addThreeBoxes() {
        tcl("entity add prop 2 0 2 -size {1 1 1}; entity add prop 5 0 4 -size {2 1 2}; entity add prop 16 0 7 -size {4 "
            "1 4}");
    }

private Q_SLOTS:
    void init() {
        level_.emplace();
        tcl("cells open 0 0 40 40 -floor 0 -ceiling 8; proc all {axis} { lmap id [entity list] {lindex [dict get "
            "[entity get $id] position] $axis} }");
    }

    void aligningBringsOneSideIntoLine() {
        addThreeBoxes();
        QCOMPARE(tcl("object align [entity list] z min; all 2"), "2.0 2.5 3.5");
        QCOMPARE(tcl("object align [entity list] z max; all 2"), "5.0 4.5 3.5");
        QCOMPARE(tcl("object align [entity list] z middle; concat [all 2] [all 0]"), "3.5 3.5 3.5 2.0 5.0 16.0");
    }

    void distributingEvensTheGapsOrTheMiddles() {
        addThreeBoxes();
        QCOMPARE(tcl("object distribute [entity list] x; all 0"), "2.0 8.25 16.0");
        QCOMPARE(tcl("object distribute [entity list] x -even middles; all 0"), "2.0 9.0 16.0");
    }

    void localAxesAreTheObjectsOwn() {
        tcl("set box [entity add prop 5 1 5 -size {1 1 2} -yaw 90]; object scale $box {1 1 3} -local 1 -about {5 1 5}");
        QCOMPARE(tcl("object bounds $box"), "2.0 1.0 4.5 8.0 2.0 5.5");
        tcl("object rotate $box x 30 -local 1 -about {5 1 5}");
        QCOMPARE(Vec3(entities()[0].yaw, entities()[0].pitch, entities()[0].roll), Vec3(90, 30, 0));
    }

    void aDroppedObjectLeansAsTheSlopeDoes() {
        tcl("shape ramp 8 8 8 8 -along x -from 0 -to 2; set urn [entity add prop 6 5 6 -model models/urn -yaw 20]\n"
            "set pair [group add $urn]; object drop $pair -align 1; object drop $pair -align 1");
        COMPARE_NEAR(entities()[0].position, Vec3(6, 1, 6), 1e-3);
        COMPARE_NEAR(entities()[0].axes()[1], glm::normalize(Vec3(-1, 2, 0)), 1e-5);
        tcl("object stand $urn 0 2 3 1 0 0");
        COMPARE_NEAR(entities()[0].position, Vec3(0, 2, 3), 1e-6);
        COMPARE_NEAR(entities()[0].axes()[1], Vec3(1, 0, 0), 1e-5);
    }

    void scatteredPropsKeepApartAndStayOnThisSideOfAWall() {
        tcl("cells solid 24 0 1 40; shape ramp 8 8 16 24 -along z -from 0 -to 3");
        tcl("entity scatter models/urn 10 1.5 10 -radius 4 -spacing 0.8 -smallest 0.5 -largest 2 -lean 1 -seed 3");
        QVERIFY(entities().size() > 25); // Random packing covers half of 40 square metres at the most.
        std::set<double> scales;
        for (const Entity& urn : entities()) {
            QVERIFY(glm::distance(ground(urn.position), Vec2(10, 10)) <= 4.001 && urn.position.x <= 12);
            COMPARE_NEAR(urn.position.y, (urn.position.z - 4) / 4, 0.002);
            COMPARE_NEAR(urn.axes()[1], glm::normalize(Vec3(0, 4, -1)), 0.002);
            QVERIFY(urn.scale >= 0.5 && urn.scale <= 2);
            scales.insert(urn.scale);
            QCOMPARE(
                std::ranges::count_if(
                    entities(), [&](const Entity& other) { return glm::distance(other.position, urn.position) < 0.8; }),
                1);
        }
        QVERIFY(scales.size() > 15);
        QCOMPARE(tcl("edit undo; entity list"), "");
    }

    void aRiderIsMovedAndCopiedWithItsCarrierButPickedAlone() {
        tcl("set lift [entity add lift 5 0 5]; set urn [entity add prop 5.5 0.2 5 -static 1]; object reparent $urn "
            "$lift\n"
            "object move [object clone $lift] {4 0 0}");
        QCOMPARE(tcl("all 0"), "5.0 5.5 9.0 9.5");
        QVERIFY(!entities()[1].isStatic);
        VERIFY_CONTAINS(level_.value().failure("object reparent $lift $urn"), "never inside themselves");
        VERIFY_CONTAINS(level_.value().failure("object reparent $urn [light add point 1 1 1]"), "cannot hold");
    }

    void whatRidesOnALiftGoesUpWithItAndStillWorks() {
        Played played(
            "cells open 0 0 40 40 -floor 0 -ceiling 12; entity add player-start 5 1 5\n"
            "set lift [entity add lift 5 0 5 -size {4 0.2 4} -name lift -attributes {moves trigger travel 3}]\n"
            "set riders [list [entity add prop 5 0.2 5 -size {1 0.5 1} -name plinth] [light add point 5 2 5]]\n"
            "lappend riders [entity add door 5 0.2 3.2 -size {2 2.06 0.2} -name gate -attributes {opens trigger wait "
            "0}]\n"
            "object reparent [group add $riders] $lift");
        played.play("0.5");
        played.tcl("thing send [game find lift] trigger");
        played.play("3");
        COMPARE_NEAR(played.at("lift"), Vec3(5, 3, 5), 1e-6);
        COMPARE_NEAR(played.at("plinth"), Vec3(5, 3.2, 5), 1e-6);
        COMPARE_NEAR(played.at(), Vec3(5, 3.7, 5), 0.01); // Who stood on the plinth.
        COMPARE_NEAR(played.game().stage().lamps.at(0).position, Vec3(5, 5, 5), 1e-6);
        played.tcl("thing send [game find gate] trigger");
        played.play("2");
        COMPARE_NEAR(played.at("gate"), Vec3(5, 5.2, 3.2), 1e-6);
        QCOMPARE(played.errors, "");
    }

    void aRiderSwingsRoundWithWhatTurns() {
        Played played("cells open 0 0 40 40; entity add player-start 1 0 1\n"
                      "object reparent [entity add marker 12 0 10 -name far] [entity add prop 10 0 10 -name table]");
        played.tcl("thing set [game find table] -spin 90");
        played.play("1");
        COMPARE_NEAR(played.at("far"), Vec3(10, 0, 8), 1e-6);
    }
};

QTEST_GUILESS_MAIN(ArrangingTest)
#include "arranging_test.moc"
