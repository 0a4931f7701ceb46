// The Solid tool, the dots of walls and openings, and the section view in the real window.
#include "support/checks.h"
#include "support/mapper.h"
#include "views/section_view.h"

#include <QTest>
#include <QToolBar>

using namespace corbel;

class SolidsUiTest : public QObject {
    Q_OBJECT

    static void goOutdoors(Mapper& mapper, const QString& script = {}) {
        mapper.pickFromMenu("file", "New Outdoors");
        mapper.workspace.bake.setQuality(BakeQuality::Draft);
        mapper.tcl("camera set 20 4 21 -yaw 35 -pitch -25\n" + script);
        mapper.hover(mapper.inView({16, 0, 16}));
    }

    static void drag(Mapper& mapper, const Vec3& from, const Vec3& to, Qt::KeyboardModifiers modifiers = {}) {
        mapper.drag(mapper.inView(from), mapper.inView(to), {}, modifiers);
    }

    static double volumeOf(const Mapper& mapper) {
        double sum = 0;
        for (const Solid& solid : mapper.world().all<Solid>()) {
            sum += solid.block()->volume();
        }
        return sum;
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void aBoxIsDraggedOutPushedExtrudedAndSloped() {
        Mapper mapper;
        goOutdoors(mapper);
        mapper.key(Qt::Key_C, Qt::ShiftModifier);
        drag(mapper, {15, 0, 15}, {17, 0, 17});
        COMPARE_NEAR(volumeOf(mapper), 4, 1e-6);
        drag(mapper, {16, 1, 16}, {16, 2, 16});
        COMPARE_NEAR(volumeOf(mapper), 8, 1e-6);
        mapper.picture("solids");
        drag(mapper, {17, 1, 16}, {18, 1, 16}, Qt::ControlModifier);
        QCOMPARE(mapper.world().all<Solid>().size(), 2);
        COMPARE_NEAR(volumeOf(mapper), 12, 1e-6);

        // The outer top edge of the new one comes half way down.
        drag(mapper, {18, 2, 16}, {18, 1, 16}, Qt::ShiftModifier);
        COMPARE_NEAR(volumeOf(mapper), 11, 1e-6);
        for (int step = 0; step < 4; ++step) {
            mapper.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(mapper.world().all<Solid>().empty());
    }

    void aDragClipsAndAKeySubtracts() {
        Mapper mapper;
        goOutdoors(mapper, "solid make box 16 0 16 -size {2 1 2}");
        mapper.key(Qt::Key_C, Qt::ShiftModifier);
        mapper.choose("form", "clip");
        drag(mapper, {15.25, 1, 15.25}, {16.75, 1, 16.75});
        COMPARE_NEAR(volumeOf(mapper), 2, 1e-6);
        mapper.key(Qt::Key_Z, Qt::ControlModifier);

        mapper.tcl("selection set-objects [solid make box 17 0 17 -size {2 3 2}]");
        mapper.hover(mapper.inView({16, 0, 16}));
        mapper.key(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        COMPARE_NEAR(volumeOf(mapper), 3, 1e-6);
    }

    void anOpeningIsSlidAlongItsWall() {
        Mapper mapper;
        goOutdoors(mapper, "wall add {12 16 20 16}; opening add 15 1 16 -height 1");
        mapper.key(Qt::Key_O, Qt::ShiftModifier);
        drag(mapper, {15, 1.5, 16}, {17, 1.75, 16});
        QCOMPARE(mapper.world().all<Opening>().front().position, Vec3(17, 1.25, 16));
    }

    void aWheelBendsTheNextSegmentOfAWall() {
        Mapper mapper;
        goOutdoors(mapper);
        mapper.key(Qt::Key_L, Qt::ShiftModifier);
        mapper.click(mapper.inView({14, 0, 16}));
        mapper.hover(mapper.inView({18, 0, 16}));
        mapper.wheel(6);
        mapper.click(mapper.inView({18, 0, 16}));
        mapper.key(Qt::Key_Escape);
        QCOMPARE(mapper.world().all<Wall>().front().points, (QList<double>{14, 16, 18, 16}));
        QCOMPARE(mapper.world().all<Wall>().front().arcs, QList<double>{90});
    }

    void aLampHangsOverAFloorOfMasonryAndUnderWhatCoversThat() {
        Mapper mapper;
        goOutdoors(mapper, "solid make box 16 0 16 -size {6 0.5 6}; solid make box 15 2 15 -size {2 0.25 2}");
        for (const auto& [spot, height] : {std::pair(Vec3(18, 0.5, 18), 2.5), {Vec3(15.75, 0.5, 15.75), 1.25}}) {
            mapper.hover(mapper.inView(spot));
            mapper.key(Qt::Key_L);
            QCOMPARE(mapper.world().all<Light>().back().position, atHeight(ground(spot), height));
        }
    }

    void aSlabIsLaidAndAStairwellCutThroughIt() {
        Mapper mapper;
        goOutdoors(mapper);
        mapper.key(Qt::Key_F, Qt::ShiftModifier);
        mapper.drag(mapper.inGrid({20, 20}), mapper.inGrid({39, 39}));
        mapper.drag(mapper.inGrid({24, 24}), mapper.inGrid({27, 33}), {}, Qt::ShiftModifier);
        int slabs = 0;
        for (const CellPos pos : mapper.world().bounds()) {
            slabs += static_cast<int>(mapper.world().cell(pos).slabs.size());
        }
        QCOMPARE(slabs, 20 * 20 - 4 * 10);
        QCOMPARE(mapper.world().cell({20, 20}).slabs.front().top.base, 3000);
    }

    void floorsCeilingsAndWallsAreDraggedInTheSection() {
        Mapper mapper;
        mapper.tcl("object delete [concat [light list] [entity list]]; wall add {34 29 34 35} -top 2");
        mapper.hover(mapper.inGrid({64, 64}));
        mapper.key(Qt::Key_I, Qt::ShiftModifier);
        mapper.drag(mapper.inPlan({27, 32.25}), mapper.inPlan({37, 32.25}));
        SectionView& view = mapper.window.sectionView();
        QTRY_VERIFY(view.isVisible());
        QTest::qWait(100);
        const auto inSection = [&](double x, double y) {
            return mapper.on(&view, view.project({x, y, 32.25}).toPoint());
        };
        mapper.drag(inSection(31, 4), inSection(31, 3));
        QCOMPARE(mapper.world().cell({62, 64}).halves[0].ceiling.base, 3000);
        mapper.drag(inSection(34, 1.5), inSection(34, 0.5));
        QCOMPARE(mapper.world().all<Wall>().front().top, 1);
        mapper.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(mapper.world().all<Wall>().front().top, 2);
    }
};

QTEST_MAIN(SolidsUiTest)
#include "solids_ui_test.moc"
