// The steps of resources/docs/tasks/house.md and garden.md, taken in the real window.
#include "support/checks.h"
#include "support/mapper.h"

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
        mapper.tcl("opening add 16 0 18");
        mapper.pickMaterial("wood/planks");
        mapper.key(Qt::Key_F, Qt::ShiftModifier);
        mapper.drag(mapper.inGrid({25, 25}), mapper.inGrid({38, 34}));
        mapper.drag(mapper.inGrid({foot, 25}), mapper.inGrid({top, 26}), {}, Qt::ShiftModifier);
        QVERIFY(inPlanAt(mapper, {16.1, 13.1}) != inPlanAt(mapper, {16.1, 15.1}));

        mapper.key(Qt::Key_6);
        mapper.choose("kind", "stairs");
        mapper.drag(mapper.inGrid({foot, 25}), mapper.inGrid({top, 26}));
        const auto step = [&](int x, const char* key) {
            return mapper.tcl(QString("dict get [cell get %1 26] %2").arg(x).arg(key));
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
            mapper.click(mapper.inView({x, 2, 18.25}));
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
