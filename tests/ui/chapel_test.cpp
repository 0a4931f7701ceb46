// A chapel in the open, built in the real window with the mouse and keys alone.
#include "core/random.h"
#include "formats/world_file.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/mapper.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QDockWidget>
#include <QTest>

using namespace corbel;

class ChapelTest : public QObject {
    Q_OBJECT

    // The nave's walls run from 9 to 21 and from 12 to 19. These are the faces of the one in the south.
    static constexpr double southInside = 18.75;
    static constexpr double southOutside = 19.25;
    static constexpr Vec2 tower{11, 21.5};
    static constexpr double towerHeight = 14;

    /// Flying there is one gesture.
    static void lookFrom(Mapper& mapper, const Vec3& eye, double yaw, double pitch) {
        ++mapper.gestures;
        mapper.workspace.editor.camera = {eye, yaw, pitch};
        mapper.hover(mapper.on(&mapper.window.viewport()));
    }

    static void dragInView(Mapper& mapper, const Vec3& from, const Vec3& to, int notches = 0) {
        mapper.drag(mapper.inView(from), mapper.inView(to), [&] {
            if (notches != 0) {
                mapper.wheel(notches);
            }
        });
    }

    static void buildWalls(Mapper& mapper) {
        mapper.pickMaterial("stone/ashlar");
        mapper.hover(mapper.inPlan({9, 12}));
        mapper.key(Qt::Key_L, Qt::ShiftModifier);
        mapper.enter("height", 5.5);
        for (const Vec2& corner : {Vec2(21, 13), {23.5, 13}, {25, 14.5}, {25, 16.5}, {23.5, 18}, {21, 18}, {21, 13}}) {
            mapper.click(mapper.inPlan(corner));
        }
        mapper.choose("form", "rectangle");
        mapper.drag(
            mapper.inPlan({9.25, 12.25}), mapper.inPlan({20.75, 18.75}), [&] { mapper.wheel(8); }, Qt::ShiftModifier);
        mapper.key(Qt::Key_Y, Qt::ShiftModifier);
        mapper.drag(mapper.inPlan(tower), mapper.inPlan(tower - Vec2(0, 2.25)), [&] { mapper.wheel(8); });

        mapper.key(Qt::Key_F, Qt::ShiftModifier);
        mapper.drag(mapper.inGrid({18, 24}), mapper.inGrid({24, 37}));
        mapper.key(Qt::Key_N, Qt::ShiftModifier);
        mapper.choose("profile", "railing");
        lookFrom(mapper, {17, 5, 15.5}, 90, -15);
        dragInView(mapper, {12.25, 3, 12.3}, {12.25, 3, 18.7});
    }

    static void cutOpenings(Mapper& mapper) {
        mapper.key(Qt::Key_O, Qt::ShiftModifier);
        mapper.choose("profile", "pointed");
        lookFrom(mapper, {11, 4.6, 14.5}, 180, -5);
        dragInView(mapper, {10.25, 3.1, southInside}, {11.75, 6, southInside});
        lookFrom(mapper, {15, 2, 12.5}, 180, 12);
        dragInView(mapper, {10.25, 0.1, southInside}, {11.75, 2.5, southInside});
        dragInView(mapper, {19.5, 5.5, southInside}, {18.5, 2, southInside}, 2);
        lookFrom(mapper, {15, 2.5, 4}, 180, 8);
        dragInView(mapper, {19.5, 2, 11.75}, {18.5, 5.5, 11.75}, 2);
        lookFrom(mapper, {2, 2, 15.5}, -90, 15);
        dragInView(mapper, {8.75, 0.1, 14.75}, {8.75, 2.5, 16.25});
        dragInView(mapper, {8.75, 4, 14.75}, {8.75, 7.25, 16.25});
        lookFrom(mapper, {31, 2.5, 15.5}, 90, 0);
        dragInView(mapper, {25.25, 1.5, 15}, {25.25, 4.25, 16});
        dragInView(mapper, {24.8, 1.5, 17.05}, {24.1, 4.25, 17.75});
        dragInView(mapper, {24.8, 1.5, 13.95}, {24.1, 4.25, 13.25});
        lookFrom(mapper, {14, 2, 15.5}, -90, 5);
        dragInView(mapper, {20.75, 0.1, 13.5}, {20.75, 5.25, 17.5});
    }

    static void pressAt(Mapper& mapper, const Vec3& point, Qt::Key key) {
        mapper.hover(mapper.inView(point));
        mapper.key(key);
    }

    /// It goes on from the view down the nave.
    static void furnish(Mapper& mapper) {
        mapper.pickMaterial("plaster/white");
        pressAt(mapper, {20.75, 1, 12.75}, Qt::Key_T);
        pressAt(mapper, {24.75, 0.75, 15.5}, Qt::Key_T);
        pressAt(mapper, {23, 0, 15.5}, Qt::Key_L);
        pressAt(mapper, {18, 0, 15.5}, Qt::Key_L);
        lookFrom(mapper, {11, 1.7, 17}, 180, -20);
        pressAt(mapper, {11.25, 0, 20.25}, Qt::Key_L);
        lookFrom(mapper, {11, 10, 35}, 0, 0);
        dragInView(mapper, {10.5, 12, 24}, {11.5, 13.75, 24}, 3);
        dragInView(mapper, {10.5, 6, 24}, {11.25, 7.75, 24});
    }

    static void raiseRoofs(Mapper& mapper) {
        mapper.hover(mapper.inPlan({23, 15.5}));
        mapper.key(Qt::Key_P, Qt::ShiftModifier);
        mapper.click(mapper.inPlan({22.5, 13}));
        mapper.choose("vault", "pointed");
        mapper.enter("pitch", 50);
        mapper.click(mapper.inPlan({11, 12}));
    }

    static void takePictures(Mapper& mapper) {
        if (!qEnvironmentVariableIsSet("CORBEL_PICTURES")) {
            return;
        }
        mapper.tcl("selection clear; tool select; bake final; bake wait");
        mapper.workspace.editor.camera = {{29, 4, 31}, 42, 9};
        mapper.picture("chapel");
        mapper.workspace.editor.camera = {{12.5, 2.5, 15.5}, -90, 3};
        mapper.picture("nave");
        mapper.tcl("view section {11 25 11 10}");
        mapper.window.resizeDocks({mapper.window.findChild<QDockWidget*>("section")}, {640}, Qt::Horizontal);
        mapper.window.resizeDocks({mapper.window.findChild<QDockWidget*>("section")}, {520}, Qt::Vertical);
        mapper.workspace.editor.camera = {{-3, 6, 24}, -65, 0};
        mapper.picture("section");
    }

    /// From point to point, coming to rest at each.
    static QByteArray walkAlong(Vec2 at, const std::vector<Vec2>& points) {
        QString input;
        for (const Vec2& point : points) {
            input += QString("%1 forward yaw=%2\n0.4\n")
                         .arg(glm::distance(at, point) / WorldSettings().playerSpeed)
                         .arg(yawOf(atHeight(point - at, 0)));
            at = point;
        }
        return input.toUtf8();
    }

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("chapel.corbel");

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void initTestCase() {
        Mapper mapper;
        mapper.workspace.bake.setQuality(BakeQuality::Draft);
        mapper.pickFromMenu("file", "New Outdoors");
        mapper.window.gridView().showCells({12, 18, 42, 32});
        buildWalls(mapper);
        cutOpenings(mapper);
        furnish(mapper);
        raiseRoofs(mapper);
        QVERIFY(QFile::copy(mapper.save("chapel.corbel"), path_));

        qInfo("%d gestures", mapper.gestures);
        QVERIFY(mapper.gestures <= 60);
        QCOMPARE(mapper.tcl("lmap kind {wall opening roof spiral moulding} { llength [$kind list] }"), "3 12 3 1 1");
        takePictures(mapper);
    }

    void thePlayerWalksInAndUpTheTower() {
        std::vector<Vec2> points{{16, 26}, {6, 26}, {6, 15.5}, {11, 15.5}, {11, 20.25}};
        const Vec2 start = ground(loadWorld(path_)->all<Entity>().front().position);
        COMPARE_NEAR(replayInPlayer(path_, walkAlong(start, points)).position(), Vec3(11, 0, 20.25), 0.1);

        // The first step is 50 degrees round from the door, and the stairs climb 3.6 m in a turn.
        const double climb = towerHeight - 2.5;
        for (double yaw = 40; yaw < 50 + climb / 3.6 * 360 + 40; yaw += 40) {
            points.push_back(tower + ground(heading(yaw)) * 1.25);
        }
        COMPARE_NEAR(replayInPlayer(path_, walkAlong(start, points)).position().y, climb, 0.01);
    }

    void everyFloorCanBeReached() { QVERIFY(!runProgram("corbel", {"check", path_}).out.contains("reached")); }

    void theSunFallsThroughAWindowInItsShape() {
        // From the south at 45 degrees, so a point of the wall's outer face lands as far in as it is high.
        Scripted chapel(loadWorld(path_).value());
        chapel.tcl("world set sun-yaw 180; world set sun-pitch 45; world set sun-color {1 1 1}; world set sky {0 0 0}\n"
                   "world set ambient {0 0 0}; object delete [light list]");
        const Scene scene = bakedScene(chapel.world(), {.density = 16, .samples = 16, .bounces = 0});
        const auto lightBehind = [&](double x, double height) {
            return scene.lightOn({x, 0, southOutside - height}, {0, 1, 0}).value().g;
        };
        const double sunlit =
            scene.world().settings().sunStrength * scene.world().settings().sunColour.g * std::sqrt(0.5);
        COMPARE_NEAR(lightBehind(15, 4), sunlit, 0.03);
        COMPARE_NEAR(lightBehind(14.65, 4), sunlit, 0.03);
        COMPARE_NEAR(lightBehind(14.35, 4), 0, 0.01);
        COMPARE_NEAR(lightBehind(15, 5.25), sunlit, 0.05);
        COMPARE_NEAR(lightBehind(14.6, 5.35), 0, 0.01); // A square window would let this through.
        COMPARE_NEAR(lightBehind(15, 5.8), 0, 0.01);
    }

    void withItsOpeningsClosedItIsBlackInside() {
        Scripted chapel(loadWorld(path_).value());
        chapel.tcl("object delete [concat [opening list] [light list]]; world set ambient {0 0 0}");
        const Scene scene = bakedScene(chapel.world(), {.samples = 16, .bounces = 1});
        Random random(1);
        for (const Vec3& eye : {Vec3(15, 2, 15.5), {10, 5, 13}, {23, 2, 15.5}, atHeight(tower + Vec2(1, 0), 13)}) {
            for (int ray = 0; ray < 300; ++ray) {
                const Vec3 way = heading(random.real(0.0, 360.0), random.real(-90.0, 90.0));
                const List hit = chapel.editor.run({"ray cast", {{"origin", eye}, {"direction", way}}})->list();
                const std::optional<Vec3> light = scene.lightOn(eye + way * hit[1].number(), hit[3].triple());
                COMPARE_NEAR(light.value_or(Vec3()), Vec3(), 1e-4);
            }
        }
    }
};

QTEST_MAIN(ChapelTest)
#include "chapel_test.moc"
