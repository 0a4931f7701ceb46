// The material editor and the Curve tool, in the real window.

#include "support/checks.h"
#include "support/mapper.h"

#include <QDialog>
#include <QDoubleSpinBox>
#include <QtWidgets>

using namespace corbel;

class SurfacesTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void aControlPointIsDraggedInEitherViewAndUndone() {
        Mapper mapper;
        mapper.hover(mapper.inGrid({60, 60}));
        mapper.window.gridView().setFocus();
        mapper.key(Qt::Key_H);
        mapper.drag(mapper.inGrid({58, 58}), mapper.inGrid({67, 67}));
        const Spline made = mapper.world().all<Spline>().at(0);
        COMPARE_NEAR(made.points[15] - made.points[0], Vec3(4.5, 0, 4.5), 1e-9);

        mapper.drag(mapper.inGrid({67, 58}), mapper.inGrid({69, 57}), [&] {
            mapper.wheel(2);
            COMPARE_NEAR(mapper.workspace.scene().surfaces().of(made.id)[0].form->patch->net.points[3],
                         made.points[3] + Vec3(1, 0.5, -0.5), 1e-9);
        });
        QCOMPARE(mapper.world().all<Spline>()[0].points[2],
                 made.points[2] + Vec3(1, 0.5, -0.5)); // Its handle went along.
        mapper.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(mapper.world().all<Spline>()[0] == made);

        mapper.tcl("camera set 31.5 2.5 35.5 -yaw 0 -pitch -20");
        mapper.drag(mapper.inView(made.points[5]), mapper.inView(made.points[5] + Vec3(0, 1, 0)), {},
                    Qt::ShiftModifier);
        COMPARE_NEAR(mapper.world().all<Spline>()[0].points[5], made.points[5] + Vec3(0, 1, 0), 1e-9);
        mapper.key(Qt::Key_Insert, Qt::ShiftModifier);
        QCOMPARE(mapper.world().all<Spline>()[0].rows(), 7);
        mapper.key(Qt::Key_Z, Qt::ControlModifier);
        mapper.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(mapper.world().all<Spline>()[0] == made);
    }

    void theMaterialEditorChangesThePreviewAndCanBeUndone() {
        Mapper mapper;
        mapper.key(Qt::Key_M, Qt::ControlModifier);
        QTRY_VERIFY(mapper.window.findChild<QDialog*>("materialEditor"));
        auto* dialog = mapper.window.findChild<QDialog*>("materialEditor");
        QTRY_VERIFY(dialog->findChild<QWidget*>("glow"));
        const auto brightness = [&] {
            return qGray(dialog->findChild<QOpenGLWidget*>()
                             ->grabFramebuffer()
                             .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .pixel(0, 0));
        };
        const int before = brightness();
        dialog->findChild<QWidget*>("glow")->findChild<QDoubleSpinBox*>()->setValue(50);
        QCOMPARE(mapper.world().findMaterial("stone/ashlar")->image, "stone/ashlar");
        QVERIFY(brightness() > before + 15);

        dialog->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        QTest::keyClick(dialog, Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(mapper.world().materials().empty());
    }
};

QTEST_MAIN(SurfacesTest)
#include "surfaces_test.moc"
