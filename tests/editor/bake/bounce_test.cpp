// Patches and static props send light back as cells do. The oracle is the same room built of cells.

#include "support/baked.h"
#include "support/checks.h"
#include "support/scripted.h"

using namespace corbel;

class BounceTest : public QObject {
    Q_OBJECT

    /// It lies in four clusters, and is lit by a spot that shines on nothing but its east end.
    static World roomWith(const QString& eastEnd) {
        return greyWorld("cells open 10 10 14 12 -floor 0 -ceiling 3; grey; material add red -color {0.8 0.1 0.1}\n"
                         "light add spot 8 1.5 8 -yaw -90 -pitch 0 -cone 50 -range 50 -power 400\n" +
                         eastEnd);
    }

    static Vec3 onFloor(const Scene& scene) { return scene.lightOn({9.5, 0, 8}, {0, 1, 0}).value(); }

private Q_SLOTS:
    void aSurfaceBouncesAsAWallInItsPlaceWould_data() {
        QTest::addColumn<QString>("object");
        QTest::newRow("a box") << "entity add prop 11.5 -0.1 8 -size {1 3.2 6.2} -material red -static 1";
        QTest::newRow("a turned and mirrored box")
            << "entity add prop 11.5 -0.1 8 -size {6.2 3.2 1} -yaw 90 -stretch {-1 1 1} -material red -static 1";
        QTest::newRow("a patch")
            << "set id [patch make sheet 11 1.5 8 3.2 0 6.2 -material red]; object rotate $id z 90";
        QTest::newRow("its other side")
            << "set id [patch make sheet 11 1.5 8 3.2 0 6.2 -material red]; object rotate $id z -90";
    }

    void aSurfaceBouncesAsAWallInItsPlaceWould() {
        QFETCH(QString, object);
        const Vec3 ofWall =
            onFloor(bakedScene(roomWith("cells solid 22 10 2 12\n"
                                        "for {set z 10} {$z < 22} {incr z} { face set 21 $z lower 1 -material red }")));
        const Vec3 found = onFloor(bakedScene(roomWith(object)));
        QVERIFY(ofWall.x > 5 * ofWall.y);
        COMPARE_NEAR(found / ofWall, Vec3(1), 0.12);
    }

    void aModelBouncesTheColoursOfItsParts() {
        const QString crate = "entity add prop 11.5 0 8 -model models/crate -scale 3 -static 1";
        const Vec3 wooden = onFloor(bakedScene(roomWith(crate)));
        const Vec3 grey = onFloor(bakedScene(roomWith(crate + " -material grey")));
        COMPARE_NEAR(grey.x / grey.z, 1, 0.01);
        QVERIFY(wooden.x > 1.5 * wooden.z);
    }

    void anEditGivesWhatAFreshBakeWould() {
        Scripted level(roomWith("entity add prop 11 0 8 -size {1 3 4} -material red -static 1"));
        const BakeSettings settings;
        Baker baker;
        VERIFY_OK(baker.update({level.world(), settings}));
        bakeOn(baker);
        for (const char* edit : {"material set red -color {0.1 0.1 0.8}", "object move [entity list] {-0.7 0 0.3}",
                                 "cells raise 10 10 6 6 floor 0.5", "object delete [entity list]"}) {
            level.tcl(edit);
            VERIFY_OK(baker.update({level.world(), settings}));
            bakeOn(baker);
            const Scene followed(level.world(), {}, std::make_shared<Lightmap>(baker.lightmap()));
            COMPARE_NEAR(onFloor(followed) / onFloor(bakedScene(level.world(), settings)), Vec3(1), 0.04);
        }
    }

    void aStoredBakeKeepsWhatPropsSendBack() {
        Scripted level(roomWith("entity add prop 11.5 0 8 -size {1 3 6} -material red -static 1"));
        const BakeSettings settings;
        Baker baker;
        VERIFY_OK(baker.update({level.world(), settings}));
        baker.resume(bakeWorld({level.world(), settings}).value());
        baker.redo(CellRect{10, 10, 2, 2}); // A cluster that sees the prop, and has none of it.
        bakeOn(baker);
        const Scene resumed(level.world(), {}, std::make_shared<Lightmap>(baker.lightmap()));
        const auto inCorner = [](const Scene& scene) { return scene.lightOn({6, 0, 6}, {0, 1, 0}).value(); };
        COMPARE_NEAR(inCorner(resumed) / inCorner(bakedScene(level.world(), settings)), Vec3(1), 0.04);
    }
};

QTEST_GUILESS_MAIN(BounceTest)
#include "bounce_test.moc"
