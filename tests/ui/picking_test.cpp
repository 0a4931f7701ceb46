// What is picked is what is drawn under the pointer. It is also run at scale factors 1.5 and 2.
#include "support/checks.h"
#include "support/mapper.h"

using namespace corbel;

class PickingTest : public QObject {
    Q_OBJECT

    /// The middle of what is pure red in a view, as a place in the window.
    static QPoint redSpotIn(Mapper& mapper, QWidget& view) {
        mapper.hover({2, 2});
        const QImage image = view.grab().toImage();
        Vec3 sum;
        for (const CellPos pixel : CellRect{0, 0, image.width(), image.height()}) {
            const QRgb colour = image.pixel(pixel.x, pixel.z);
            sum +=
                qRed(colour) > 120 && qGreen(colour) < 30 && qBlue(colour) < 30 ? Vec3(pixel.point() + 0.5, 1) : Vec3();
        }
        return mapper.on(&view, (QPointF(sum.x, sum.y) / std::max(sum.z, 1.0) / image.devicePixelRatio()).toPoint());
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void aClickSelectsTheCellThatIsDrawnThere() {
        Mapper mapper;
        QCOMPARE(mapper.window.devicePixelRatioF(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        mapper.tcl("material add red -color {1 0 0}; view bright 1; camera set 32 3.5 35.9 -yaw 0 -pitch -35");
        mapper.window.gridView().setPlanStyle({PlanColours::Material});
        for (const QString cell : {"57 57 1 1", "70 60 1 1", "59 63 1 1"}) {
            mapper.tcl("cells paint 56 56 16 16 floor plain/grid; cells paint " + cell + " floor red");
            for (QWidget* view : QWidgetList{&mapper.window.viewport(), &mapper.window.gridView()}) {
                mapper.tcl("selection clear");
                mapper.click(redSpotIn(mapper, *view));
                QCOMPARE(mapper.tcl("lindex [selection get] 0"), cell);
            }
        }
    }

    void aClickSelectsTheLightThatIsDrawnThere() {
        Mapper mapper;
        const QString id = mapper.tcl("light add point 34.5 3 29 -color {1 0 0} -power 0");
        for (QWidget* view : QWidgetList{&mapper.window.viewport(), &mapper.window.gridView()}) {
            mapper.tcl("selection clear");
            mapper.click(redSpotIn(mapper, *view));
            QCOMPARE(mapper.tcl("selection objects"), id);
        }
    }
};

QTEST_MAIN(PickingTest)
#include "picking_test.moc"
