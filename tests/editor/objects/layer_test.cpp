// Layers, locks, hiding and bookmarks.
#include "formats/bake_inputs.h"
#include "formats/world_file.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/played.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QTemporaryDir>
#include <QTest>

using namespace corbel;

class LayerTest : public QObject {
    Q_OBJECT

    std::optional<Scripted> level_;

    static QString twoRooms() {
        return "cells open 0 0 16 16 -floor 0 -ceiling 4; cells open 20 0 16 16 -floor 0 -ceiling 4; entity add "
               "player-start 1 0 1\n"
               "set box [entity add prop 4 0 4 -size {2 1 2} -static 1 -name Box]; set lamp [light add point 14 3 4]\n"
               "set notes [layer add Notes]\n";
    }

    QString tcl(const QString& script) { return level_.value().tcl(script); }
    const World& world() { return level_.value().world(); }
    Aim aimDownAt(double x, double z) { return level_.value().editor.aimAlong({{{x, 3.9, z}, {0, -1, 0}}, 0, 0.001}); }

private Q_SLOTS:
    void init() {
        level_.emplace();
        tcl(twoRooms());
    }

    void membersAreInTheLayerOfTheirGroup() {
        tcl("layer put $notes $box; set pair [group add [list $box $lamp]]");
        QCOMPARE(tcl("dict get [object state $lamp] layer"), tcl("set notes"));
        QCOMPARE(tcl("group dissolve $pair; lsort [layer members $notes]"), tcl("lsort [list $box $lamp]"));
        QCOMPARE(tcl("object delete $notes; list [llength [layer members 0]] [layer list]"), "3 {}");
    }

    void newObjectsGoIntoTheCurrentLayer() {
        tcl("layer use $notes; set new [light add point 1 1 1]; object move $box {1 0 0}; group add $lamp");
        QCOMPARE(tcl("layer members $notes"), tcl("set new"));
    }

    void whatIsHiddenOrLockedIsNotPointedAt() {
        for (const char* change : {"hidden add -objects $box", "layer set $notes -hidden 1", "object lock $notes",
                                   "object lock [group add $box]"}) {
            init();
            tcl("layer put $notes $box");
            QVERIFY(aimDownAt(4, 4).object != 0);
            tcl(change);
            QCOMPARE(aimDownAt(4, 4).object, 0);
            QCOMPARE(aimDownAt(4, 4).surface.has_value(),
                     QString(change).contains("lock")); // Things can still be put on it.
        }
        QCOMPARE(tcl("selection set-objects [list $box $lamp]; selection objects"), tcl("set lamp"));
    }

    void aCutLetsThePointerThroughAnUpperFloor() {
        tcl("slab add 8 8 4 4 -bottom 2.5 -top 2.75");
        QCOMPARE(aimDownAt(5.5, 5.5).point.y, 2.75);
        tcl("view cut 2");
        COMPARE_NEAR(aimDownAt(5.5, 5.5).point.y, 0, 1e-9);
        QCOMPARE(tcl("dict get [ray cast 5.5 3.75 5.5 0 -1 0] distance"), "1.0");
    }

    void hidingCanBeUndoneAndChangesNeitherFileNorBake() {
        const QTemporaryDir folder;
        tcl("world save {" + folder.filePath("level.corbel") + '}');
        const QByteArray file = writeWorld(world());
        tcl("selection set 20 0 16 16; view isolate");
        QCOMPARE(tcl("dict get [hidden get] cells"), "{0 0 16 16}");
        QCOMPARE(tcl("list [dict get [object state $box] hidden] [dict get [object state $lamp] hidden]"), "1 0");
        QVERIFY(!aimDownAt(2, 2).cell);
        QCOMPARE(writeWorld(world()), file);
        QVERIFY(!level_.value().editor.document.modified());
        QCOMPARE(tcl("edit undo; hidden get"), "objects {} cells {} cut {}");

        const QByteArray inputs = hashOfBakeInputs(world(), {});
        tcl("layer put $notes [list $box $lamp]; layer set $notes -hidden 1; hidden add -cells {0 0 4 4}; view cut 1");
        QCOMPARE(hashOfBakeInputs(world(), {}), inputs);
        QCOMPARE(tcl("view show-all; hidden get"), "objects {} cells {} cut {}");
    }

    void anOmittedLayerIsNotBakedPlayedOrExported() {
        const QString omitted = twoRooms() + "layer put $notes [list $box $lamp]; layer set $notes -omitted 1\n";
        const BakeSettings rough{.density = 1, .samples = 16, .bounces = 1};
        const auto lightUnderLamp = [&](const QString& script) {
            return bakedScene(greyWorld(script), rough).lightOn({14, 0, 4}, {0, 1, 0}).value().x;
        };
        QVERIFY(lightUnderLamp(twoRooms()) > 0.1);
        QCOMPARE(lightUnderLamp(omitted), 0);
        QCOMPARE(Scene(greyWorld(omitted)).lightOn({14, 0, 4}, {0, 1, 0}).value().x, 0);

        Played played(omitted);
        played.play("1.4 forward yaw=-135");
        QVERIFY(played.at().x > 5 && played.at().z > 5); // Through where the box would be.

        const QTemporaryDir folder;
        VERIFY_OK(saveWorld(built(omitted), folder.filePath("level.corbel")));
        QCOMPARE(
            runProgram("corbel", {"export", folder.filePath("level.corbel"), "-o", folder.filePath("out.glb")}).status,
            0);
        QVERIFY(contentOf(folder.filePath("out.glb")).contains("player-start"));
        QVERIFY(!contentOf(folder.filePath("out.glb")).contains("\"Box\""));
    }

    void objectsAreSelectedByClassModelAndMaterial() {
        tcl("set a [entity add prop 2 0 2 -model models/urn]; set b [entity add crate 3 0 2]; set c [entity add prop 5 "
            "0 2 -model models/crate]\n"
            "entity set $a -material brick/red; hidden add -objects [entity add prop 6 0 2 -model models/crate]");
        QCOMPARE(tcl("selection class prop; selection objects"), tcl("list $box $a $c"));
        QCOMPARE(tcl("selection set-objects $b; selection model; selection objects"), tcl("list $b $c"));
        QCOMPARE(tcl("selection material brick/red; selection objects"), tcl("set a"));
    }

    void bookmarksKeepTheirPlaceInTheLevel() {
        tcl("camera set 1 2 3 -yaw 40 -pitch -10; bookmark here Door; camera set 4 5 6; bookmark here Hall");
        QCOMPARE(tcl("bookmark next; camera get"), "position {1.0 2.0 3.0} yaw 40.0 pitch -10.0");
        QCOMPARE(tcl("bookmark next; dict get [camera get] position"), "4.0 5.0 6.0");
        QCOMPARE(tcl("world resize 80 80 -shift-x 4; bookmark next; dict get [camera get] position"), "3.0 2.0 3.0");
    }
};

QTEST_GUILESS_MAIN(LayerTest)
#include "layer_test.moc"
