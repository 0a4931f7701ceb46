// Whole levels, built in the real window with no console, and then walked by the real player.
#include "formats/world_file.h"
#include "support/checks.h"
#include "support/mapper.h"
#include "support/programs.h"
#include "support/scripted.h"

using namespace corbel;

class BuildLevelTest : public QObject {
    Q_OBJECT

    /// Only the pictures need the camera moved.
    static void picture(Mapper& mapper, const QString& name, const Camera& camera) {
        mapper.workspace.editor.camera = camera;
        mapper.workspace.toolbox.leave();
        mapper.picture(name);
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void twoRoomsACorridorASlopePaintAndALight() {
        Mapper mapper;
        const QByteArray first = writeWorld(mapper.world());
        mapper.hover(mapper.inGrid({64, 64}));
        mapper.key(Qt::Key_2);
        mapper.drag(mapper.inGrid({76, 58}), mapper.inGrid({85, 69}));
        mapper.drag(mapper.inGrid({76, 44}), mapper.inGrid({85, 52}));
        mapper.key(Qt::Key_3);
        mapper.click(mapper.inGrid({81, 62}));
        mapper.click(mapper.inGrid({81, 48}));
        QCOMPARE(mapper.world().openCells(), 256 + 120 + 90 + 4 * 5);

        mapper.key(Qt::Key_1);
        mapper.key(Qt::Key_Escape);
        mapper.tcl("camera set 40.5 2 34 -yaw 0 -pitch -35");
        for (const Vec3& nearCorner : {Vec3(40.1, 0, 31.1), Vec3(40.9, 0, 31.1), Vec3(40.6, 0, 31.1)}) {
            mapper.hover(mapper.inView(nearCorner));
            QTest::keyPress(mapper.window.windowHandle(), Qt::Key_Q);
            mapper.wheel(1);
            QTest::keyRelease(mapper.window.windowHandle(), Qt::Key_Q);
        }
        QCOMPARE(mapper.tcl("dict get [cell get 81 62] floor-corners"), "0.25 0.25 0.0 0.0");
        QCOMPARE(mapper.tcl("dict get [cell get 80 61] floor-corners"), "0.0 0.0 0.25 0.25");

        mapper.pickMaterial("brick/red");
        mapper.click(mapper.inView({39.25, 0, 31.75}), Qt::MiddleButton);
        QCOMPARE(mapper.tcl("dict get [cell get 78 63] floor-material"), "brick/red");
        mapper.key(Qt::Key_L);
        QCOMPARE(mapper.world().all<Light>().back().position, Vec3(39.25, 2, 31.75));
        mapper.hover(mapper.inGrid({81, 67}));
        mapper.key(Qt::Key_8);
        mapper.click(mapper.inGrid({81, 67}));

        const QString path = mapper.save("two rooms.corbel");
        QVERIFY(!mapper.window.isWindowModified());
        verifyPlayerWalks(path, {{40.5, 0, 33}, {40.5, 0.125, 31.25}, {40.5, 0, 24}});

        while (mapper.workspace.editor.document.history().canUndo() && mapper.gestures < 100) {
            mapper.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(writeWorld(mapper.world()), first);
    }

    /// The steps of resources/docs/tasks/first-room.md.
    void theTutorialTakesAtMost40Gestures() {
        Mapper mapper("building");
        const World first = mapper.world();
        const auto cell = [&](int x, int z) { return mapper.inGrid({x, z}); };
        mapper.hover(cell(48, 76));
        mapper.wheel(-2);
        mapper.key(Qt::Key_2);
        mapper.pickMaterial("brick/red");
        mapper.drag(cell(78, 54), cell(97, 73));
        mapper.pickMaterial("plaster/ochre");
        mapper.drag(cell(78, 36), cell(97, 45), [&] { mapper.wheel(5); });
        mapper.key(Qt::Key_3);
        mapper.click(cell(81, 57));
        mapper.click(cell(81, 42));
        mapper.click(cell(68, 64));
        mapper.click(cell(81, 64));
        mapper.key(Qt::Key_6);
        mapper.click(cell(74, 63));
        picture(mapper, "tutorial-arch", {{32.75, 1.7, 33}, -72, 6});

        mapper.key(Qt::Key_1);
        mapper.drag(cell(85, 54), cell(92, 73));
        mapper.wheel(-10, Qt::ControlModifier);
        mapper.key(Qt::Key_6);
        mapper.choose("kind", "stairs");
        mapper.drag(cell(85, 71), cell(92, 73));
        mapper.choose("kind", "bridge");
        mapper.drag(cell(85, 62), cell(92, 65), [&] { mapper.wheel(2); });

        mapper.key(Qt::Key_7);
        for (const CellPos spot : {CellPos{82, 69}, {94, 58}, {88, 40}}) {
            mapper.click(mapper.inGrid(spot));
        }
        mapper.pickMaterial("stone/flagstones");
        mapper.hover(cell(79, 55));
        mapper.key(Qt::Key_4);
        mapper.drag(cell(78, 36), cell(97, 73));
        QVERIFY2(mapper.gestures <= 40, qPrintable(QString::number(mapper.gestures)));
        picture(mapper, "tutorial-bridge", {{48, 2.2, 27.75}, 135, -20});

        QCOMPARE(mapper.tcl("lmap id [shape list] {dict get [shape get $id] kind}"), "ramp arch stairs bridge");
        QCOMPARE(mapper.world().all<Light>().size(), 1U + 3);
        QVERIFY(!mapper.world().usedMaterials().contains(defaultMaterial));
        QCOMPARE(mapper.tcl("world check"), "");
        const QString path = mapper.save("tutorial.corbel");
        verifyPlayerWalks(path, {{32, 0, 32},
                                 {44, 0, 32},
                                 {47, 0, 32},
                                 {47, 0, 36.25},
                                 {42.82, -1.875, 36.25},
                                 {42.82, -2.5, 35},
                                 {42.82, -1.875, 36.25},
                                 {47, 0, 36.25},
                                 {47, 0, 32},
                                 {40.5, 0, 32},
                                 {40.5, 0.625, 25},
                                 {40.5, 1.25, 20}});

        Scripted replayed(first);
        replayed.tcl(mapper.tcl("history script"));
        QCOMPARE(writeWorld(replayed.world()), contentOf(path));
    }
};

QTEST_MAIN(BuildLevelTest)
#include "build_level_test.moc"
