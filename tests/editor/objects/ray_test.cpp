// Scripts find, measure and stand things on the surfaces of objects.

#include "support/checks.h"
#include "support/played.h"
#include "support/scripted.h"

#include <numbers>

using namespace corbel;

class RayTest : public QObject {
    Q_OBJECT

    static constexpr const char* room =
        "cells open 0 0 40 40 -floor 0 -ceiling 6; cells paint 0 0 40 40 floor tile/blue\n"
        "set sheet [patch make sheet 5 0 5 4 2 4 -material brick/red]\n"
        "set table [entity add prop 15 0 5 -size {2 1 2} -material wood/planks]\n";

private Q_SLOTS:
    void aRayMeetsCellsAndPatchesAndPassesEntities() {
        Scripted level;
        level.tcl(room + QString("proc cast {args} { lrange [ray cast {*}$args] 0 5 }"));
        QCOMPARE(level.tcl("cast 5 5 5 0 -7 0"), "distance 3.0 normal {0.0 1.0 0.0} material brick/red");
        QCOMPARE(level.tcl("cast 5 0.5 5 0 1 0"), "distance 1.5 normal {0.0 -1.0 0.0} material brick/red");
        QCOMPARE(level.tcl("cast 15 5 5 0 -1 0"), "distance 5.0 normal {0.0 1.0 0.0} material tile/blue");
        QCOMPARE(level.tcl("cast 15 5 5 0 -1 0 -props 1"), "distance 4.0 normal {0.0 1.0 0.0} material wood/planks");
        QCOMPARE(level.tcl("cells set 0 0 40 40 -sky 1; cast 15 5 5 0 1 0"), "");
        VERIFY_CONTAINS(level.failure("ray cast 1 1 1 0 0 0"), "zero");
    }

    void noRaySlipsThroughADome() {
        Scripted level;
        level.tcl("cells open 0 0 40 40 -floor 0 -ceiling 9; patch make dome 10 0 10 8 4 8 -tessellation 16");
        for (int pitch = 5; pitch <= 90; pitch += 5) {
            for (int yaw = 0; yaw < 360; yaw += 15) {
                const Value hit =
                    level.editor.run({"ray cast", {{"origin", Vec3(10, 0, 10)}, {"direction", heading(yaw, pitch)}}})
                        .value();
                COMPARE_NEAR(hit.list()[1].number(), 4, 0.02);
            }
        }
    }

    void boundsAreOfWhatIsDrawn() {
        Scripted level;
        level.tcl(room);
        QCOMPARE(level.tcl("object bounds [list $sheet $table]"), "3.0 0.0 3.0 16.0 2.0 7.0");
        COMPARE_NEAR(level.number("object turn $table 45; lindex [object bounds $table] 3"), 15 + std::numbers::sqrt2,
                     1e-4);
        // The middle of this curve is at 3/4 of the height of its handles.
        QCOMPARE(level.tcl("object bounds [curve add bezier {0 0 0  0 4 0  2 4 0  2 0 0}]"), "0.0 0.0 0.0 2.0 3.0 0.0");
        QCOMPARE(level.tcl("object bounds [shape ramp 30 30 4 2 -from 0 -to 1]"), "15.0 0.0 15.0 17.0 1.0 16.0");
    }

    void thingsDropOntoPatchesAndProps() {
        Scripted level;
        level.tcl(
            room +
            QString("proc dropped {x y z} { set id [entity add crate $x $y $z]; object drop $id\n"
                    "set height [lindex [dict get [entity get $id] position] 1]; object delete $id; return $height }"));
        QCOMPARE(level.tcl("list [dropped 5 4 5] [dropped 5 2 5] [dropped 5 1 5]"), "2.0 2.0 0.0");
        QCOMPARE(level.tcl("list [dropped 15 4 5] [dropped 17 4 5]"), "1.0 0.0");
        QCOMPARE(level.tcl("entity set $table -hidden 1; dropped 15 4 5"), "0.0");
    }

    void thePlayerStandsOnATiltedProp() {
        Played game("cells open 0 0 40 40 -floor 0 -ceiling 9; entity add player-start 10 4 10\n"
                    "entity add prop 10 1 10 -size {6 1 6} -roll 20");
        game.play("2");
        // The top is 1 m from the feet along its normal, and the body's rim touches it first.
        const double tilt = glm::radians(20.0);
        COMPARE_NEAR(game.at().y, 1 + 1 / std::cos(tilt) + 0.3 * std::tan(tilt), 0.02);
    }
};

QTEST_GUILESS_MAIN(RayTest)
#include "ray_test.moc"
