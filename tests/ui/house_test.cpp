// The steps of resources/docs/tasks/house.md and garden.md, taken in the real window.
#include "support/checks.h"
#include "support/mapper.h"
#include "world/spans.h"

using namespace corbel;

class HouseTest : public QObject {
    Q_OBJECT

    /// Two storeys of 8 x 6 m, selected and framed.
    static void buildWalls(Mapper& mapper) {
        mapper.tcl("world outdoors 64 64; bake draft");
        mapper.key(Qt::Key_L, Qt::ShiftModifier);
        mapper.choose("form", "rectangle");
        mapper.enter("height", 6);
        mapper.drag(mapper.inPlan({12, 12}), mapper.inPlan({20, 18}));
        mapper.key(Qt::Key_Home);
    }

    static QColor inPlanAt(Mapper& mapper, const Vec2& spot) {
        GridView& view = mapper.window.gridView();
        mapper.workspace.toolbox.leave();
        return view.grab().toImage().pixelColor(view.project(atHeight(spot, 0)).toPoint());
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void homeShowsTheHouseFromTheStreet() {
        Mapper mapper("building");
        buildWalls(mapper);
        const int width = mapper.inView({20, 3, 18}).x() - mapper.inView({12, 3, 18}).x();
        QVERIFY(width > mapper.window.viewport().width() / 3 && width < mapper.window.viewport().width());
        QVERIFY(mapper.workspace.editor.camera.eye.y < 10);
    }

    void theWallsStandAroundTheCellsThatAreDragged() {
        Mapper mapper("building");
        buildWalls(mapper);
        for (const auto& [way, distance] : {std::pair("1 0 0", 4), {"-1 0 0", 4}, {"0 0 1", 3}, {"0 0 -1", 3}}) {
            COMPARE_NEAR(mapper.tcl(QString("dict get [ray cast 16 1 15 %1] distance").arg(way)).toDouble(), distance,
                         1e-3);
        }
    }

    void thePlanShowsAnUpperFloorAtEveryZoom() {
        Mapper mapper("building");
        buildWalls(mapper);
        mapper.tcl("opening add 16 0 18.25; selection clear; slab add 24 24 16 12 -bottom 2.75 -top 3");
        mapper.hover(mapper.inPlan({16, 15}));
        for (int notch = 0; notch < 4; ++notch) {
            const QColor upstairs = inPlanAt(mapper, {16.1, 15.1});
            QVERIFY2(upstairs.red() > upstairs.blue() + 40,
                     "A high floor is the colour of sand, and flagstones are grey.");
            mapper.wheel(-1);
        }
    }

    void inThePlanAnUpperFloorHidesTheGroundFloorFromTheSelectTool() {
        Mapper mapper("building");
        buildWalls(mapper);
        mapper.tcl("slab add 24 24 8 12 -bottom 2.75 -top 3; selection clear; tool select");
        mapper.click(mapper.inPlan({14.2, 14.2}));
        QCOMPARE(mapper.tcl("selection objects"), "");
        QVERIFY(mapper.workspace.editor.document.selection().cells.contains({28, 28}));
        mapper.click(mapper.inPlan({18.2, 14.2}));
        QCOMPARE(mapper.tcl("selection objects"), mapper.tcl("wall list"));
    }

    void aStairwellThatTheWallNarrowsLeadsBackDown() {
        Mapper mapper("building");
        mapper.tcl("world outdoors 64 64; wall add {12 12 12 18 20 18 20 12} -closed 1 -top 6 -floor 1\n"
                   "opening add 16 0 18; slab add 24 24 16 12 -bottom 2.75 -top 3; slab remove 27 24 10 2\n"
                   "shape stairs 27 24 10 2 -along x -from 0 -to 3");
        QCOMPARE(mapper.tcl("world check"), ""); // It is 0.75 m wide, and the player 0.6.
    }

    void aTreeKeepsItsRootsUnderGroundAndALanternHangsWhereItIsDropped() {
        Mapper mapper("building");
        buildWalls(mapper);
        const auto boundsOfDropped = [&](const char* model, const Vec3& point) {
            mapper.hover(mapper.inView(point));
            return mapper.tcl(QString("object bounds [place model models/%1]").arg(model)).split(' ');
        };
        const QStringList lantern = boundsOfDropped("lantern", {14, 3, 18.5});
        COMPARE_NEAR((lantern[1].toDouble() + lantern[4].toDouble()) / 2, 3, 0.06);
        COMPARE_NEAR(lantern[2].toDouble(), 18.5, 0.01);
        COMPARE_NEAR(boundsOfDropped("chair", {18, 3, 18.5})[1].toDouble(), 0, 0.01);
        boundsOfDropped("tree", {13, 0, 20});
        QCOMPARE(mapper.world().all<Entity>().back().position.y, 0);
    }

    void aFenceFollowsAHill() {
        Mapper mapper("building");
        mapper.tcl("world outdoors 64 64; bake draft; terrain stroke {16 10} -brush raise -radius 5 -strength 1.5");
        mapper.key(Qt::Key_N, Qt::ShiftModifier);
        mapper.choose("profile", "railing");
        mapper.drag(mapper.inPlan({8, 10}), mapper.inPlan({24, 10}));
        const std::vector<Vec3> path = mapper.world().all<Moulding>().at(0).path();
        QVERIFY(path.size() >= 3 && path.size() < 12);
        for (std::size_t index = 1; index < path.size(); ++index) {
            const Vec3 middle = (path[index - 1] + path[index]) / 2.0;
            COMPARE_NEAR(middle.y, nearestGap(mapper.world(), middle).value().floor, 0.11);
        }
    }

    void aSavedLevelAlwaysGetsItsEnding() {
        Mapper mapper("building");
        mapper.save("house v1.2");
        QTRY_VERIFY(QFileInfo::exists(mapper.folder.filePath("house v1.2.corbel")));
    }

    void inThePlanAClickTakesACharacterAndNotItsTorch() {
        Mapper mapper("building");
        const QString guard = mapper.tcl("object delete [light list]; entity add prop 32 0 30 -model models/warden");
        mapper.tcl("camera set 32 1.5 33 -yaw 0 -pitch 0");
        mapper.hover(mapper.inView({32, 1.2, 30}));
        mapper.tcl("place model models/torch; selection clear");
        const Light& flame = mapper.world().all<Light>().at(0);
        mapper.click(mapper.inPlan((ground(flame.position) + Vec2(32, 30)) / 2.0));
        QCOMPARE(mapper.tcl("selection objects"), guard);
    }

    void theCurveToolLetsGoOfWhatIsNoCurve() {
        Mapper mapper("building");
        mapper.tcl("selection set-objects [light list]; tool curve");
        QCOMPARE(mapper.tcl("selection objects"), "");
        const QString curve = mapper.tcl("tool select; curve make curve 32 1 32 4 1 0");
        mapper.tcl("selection set-objects " + curve + "; tool curve");
        QCOMPARE(mapper.tcl("selection objects"), curve);
    }

    void aToolShowsOnlyTheOptionsThatApply() {
        Mapper mapper("building");
        mapper.key(Qt::Key_6);
        const QWidget* profile = mapper.window.findChild<QWidget*>("toolOptions")->findChild<QWidget*>("profile");
        QVERIFY(profile->isVisible());
        mapper.choose("kind", "stairs");
        QVERIFY(!profile->isVisible());
    }

    void theGridViewKeepsItsMiddleInAnotherLayout() {
        Mapper mapper("building");
        buildWalls(mapper);
        mapper.hover(mapper.inPlan({16, 15}));
        mapper.wheel(1);
        const GridView& view = mapper.window.gridView();
        const auto offMiddle = [&] { return view.project({16, 0, 15}) - QRectF(view.rect()).center(); };
        const QPointF before = offMiddle();
        mapper.key(Qt::Key_2, Qt::ControlModifier);
        QTest::qWait(50);
        QVERIFY((offMiddle() - before).manhattanLength() < 2);
    }

    void theLightToolPutsALampOverTheFloorOfAHouseOrOverTheSelectedBrazier() {
        Mapper mapper("building");
        buildWalls(mapper);
        mapper.tcl("selection set-objects [entity add prop 16 0 19.5 -model models/brazier]");
        mapper.key(Qt::Key_7);
        mapper.click(mapper.inPlan({14, 16.5}));
        QCOMPARE(mapper.world().all<Light>().size(), 1U);
        COMPARE_NEAR(mapper.world().all<Light>()[0].position, Vec3(14, 2, 16.5), 0.15);
        mapper.click(mapper.inView({16, 1, 19.7}));
        const Vec3 lamp = mapper.world().all<Light>().back().position;
        QCOMPARE(ground(lamp), Vec2(16, 19.5));
        QVERIFY(lamp.y > 1.5);
    }

    void stairsClimbAStairwellAlongAWallTheWayThatTheyAreDragged_data() {
        QTest::addColumn<int>("foot");
        QTest::addColumn<int>("top");
        QTest::newRow("eastward") << 27 << 36;
        QTest::newRow("westward") << 36 << 27;
    }

    void stairsClimbAStairwellAlongAWallTheWayThatTheyAreDragged() {
        QFETCH(int, foot);
        QFETCH(int, top);
        Mapper mapper("building");
        buildWalls(mapper);
        mapper.tcl("opening add 16 0 18.25");
        mapper.pickMaterial("wood/planks");
        mapper.key(Qt::Key_F, Qt::ShiftModifier);
        mapper.drag(mapper.inGrid({24, 24}), mapper.inGrid({39, 35}));
        mapper.drag(mapper.inGrid({foot, 24}), mapper.inGrid({top, 25}), {}, Qt::ShiftModifier);
        QVERIFY(inPlanAt(mapper, {16.1, 12.6}) != inPlanAt(mapper, {16.1, 15.1}));

        mapper.key(Qt::Key_6);
        mapper.choose("kind", "stairs");
        mapper.drag(mapper.inGrid({foot, 24}), mapper.inGrid({top, 25}));
        const auto step = [&](int x, const char* key) {
            return mapper.tcl(QString("dict get [cell get %1 25] %2").arg(x).arg(key));
        };
        COMPARE_NEAR(step(top, "floor").toDouble(), 3, 0.06);
        COMPARE_NEAR(step(foot, "floor").toDouble(), 0.3, 0.01);
        QCOMPARE(step(31, "floor-material"), "wood/planks");
        QCOMPARE(mapper.tcl("world check"), "");
    }

    void aSecondClickOnARoofedWallSelectsItsRoof() {
        Mapper mapper("building");
        buildWalls(mapper);
        mapper.key(Qt::Key_P, Qt::ShiftModifier);
        for (const double x : {14, 18}) {
            mapper.tcl("selection clear");
            mapper.click(mapper.inView({x, 2, 18.5}));
        }
        QCOMPARE(mapper.world().all<Roof>().size(), 1U);
        QCOMPARE(mapper.tcl("selection objects"), mapper.tcl("roof list"));
    }

    void aDigitAfterAnEnteredNumberPicksATool() {
        Mapper mapper("building");
        mapper.key(Qt::Key_L, Qt::ShiftModifier);
        mapper.enter("height", 6);
        mapper.key(Qt::Key_7);
        QCOMPARE(mapper.workspace.toolbox.tool().id, "light");
    }

    void aFenceIsMadeOfTheBrush() {
        Mapper mapper("building");
        buildWalls(mapper);
        mapper.pickMaterial("wood/planks");
        mapper.key(Qt::Key_N, Qt::ShiftModifier);
        mapper.choose("profile", "railing");
        mapper.drag(mapper.inPlan({11, 20}), mapper.inPlan({15, 20}));
        QCOMPARE(mapper.world().all<Moulding>().at(0).material, "wood/planks");
    }
};

QTEST_MAIN(HouseTest)
#include "house_test.moc"
