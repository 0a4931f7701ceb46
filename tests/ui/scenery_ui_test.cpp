// The sky, water, particles, decals and screenshots in the real window.
#include "support/checks.h"
#include "support/mapper.h"

#include <QProgressBar>
#include <QPushButton>

using namespace corbel;

class SceneryUiTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Mapper> mapper_;

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    /// A yard under the sky, with a basin whose steps go down to -1.
    void init() {
        mapper_ = std::make_unique<Mapper>();
        mapper_->tcl(
            "cells set 56 56 16 16 -sky 1; cells open 61 60 6 4 -floor -0.4; cells open 62 61 4 2 -floor -0.8\n"
            "object move [entity list] 3 0 1; camera set 32 2.5 35.5 -yaw 0 -pitch -20");
    }
    void cleanup() { mapper_.reset(); }

    void oneClickFillsABasinToJustUnderItsRim() {
        mapper_->key(Qt::Key_V, Qt::ShiftModifier);
        mapper_->click(mapper_->inGrid({63, 61}));
        const Box bounds = mapper_->world().all<Water>().at(0).bounds();
        COMPARE_NEAR(bounds.min, Vec3(30.5, -0.05, 30), 1e-6);
        COMPARE_NEAR(bounds.max, Vec3(33.5, -0.05, 32), 1e-6);
        QVERIFY(mapper_->workspace.isAnimated());

        mapper_->key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(mapper_->world().all<Water>().empty());
        QVERIFY(!mapper_->workspace.isAnimated());
    }

    void waterIsDraggedOutAndPickedInTheView() {
        mapper_->key(Qt::Key_V, Qt::ShiftModifier);
        mapper_->drag(mapper_->inGrid({62, 61}), mapper_->inGrid({65, 62}));
        const Water water = mapper_->world().all<Water>().at(0);
        COMPARE_NEAR(Vec2(water.width, water.depth), Vec2(2, 1), 1e-6);

        mapper_->tcl("selection clear");
        mapper_->key(Qt::Key_1);
        mapper_->click(mapper_->inView(water.position));

        QVERIFY(mapper_->workspace.editor.document.selection().has(water.id));
    }

    void aFireIsPlacedAndPlaysWhileItIsSelected() {
        mapper_->key(Qt::Key_E, Qt::ShiftModifier);
        mapper_->click(mapper_->inView({30, 0, 31}));
        COMPARE_NEAR(mapper_->world().all<Particles>().at(0).position, Vec3(30, 0.1, 31), 0.05);
        const double time = mapper_->workspace.scene().time;
        QTRY_VERIFY(mapper_->workspace.scene().time > time && mapper_->workspace.lastFrame.moving);
    }

    void aDecalLiesSquareOnTheWallThatIsClicked() {
        mapper_->key(Qt::Key_Z, Qt::ShiftModifier);
        mapper_->click(mapper_->inView({33, 1.5, 28}));
        const Decal decal = mapper_->world().all<Decal>().at(0);
        COMPARE_NEAR(decal.position, Vec3(33, 1.5, 28), 0.05);
        COMPARE_NEAR(decal.axes()[2], Vec3(0, 0, 1), 1e-6);
    }

    void aBakedLightThatIsLinkedBecomesSwitchable() {
        mapper_->tcl("entity add switch 29.25 0 34.25; object move [light list] 2.25 0 -2.75");
        mapper_->key(Qt::Key_0);
        mapper_->click(mapper_->inGrid({58, 68}));
        mapper_->click(mapper_->inGrid({68, 58}));
        QVERIFY(mapper_->world().all<Light>().at(0).switchable);
    }

    void aPresetIsOneClickAndTheSunIsDragged() {
        auto* preset = mapper_->inPanel<QPushButton>("lighting", "sky dusk");
        QTRY_VERIFY(preset->isVisible() && !mapper_->inPanel<QProgressBar>("lighting")->text().isEmpty());
        QTest::qWait(100);
        mapper_->click(mapper_->on(preset));

        const WorldSettings dusk = mapper_->world().settings();
        QVERIFY(dusk.sunPitch < 15);

        mapper_->tcl(QString("camera set 32 3.5 32 -yaw %1 -pitch 25").arg(dusk.sunYaw));
        mapper_->key(Qt::Key_7);
        const Vec3 eye(32, 3.5, 32);
        mapper_->drag(mapper_->inView(eye + heading(dusk.sunYaw, dusk.sunPitch)),
                      mapper_->inView(eye + heading(dusk.sunYaw + 10, 40)));
        const WorldSettings& settings = mapper_->world().settings();
        COMPARE_NEAR(Vec2(settings.sunYaw, settings.sunPitch), Vec2(dusk.sunYaw + 10, 40), 1);
        QVERIFY(settings.sunColour.z > dusk.sunColour.z);
        QCOMPARE(mapper_->world().all<Light>().size(), 1U);
    }

    void aScreenshotHasTheSizeThatIsAskedForAndReplacesNoWork() {
        const QString path = mapper_->folder.filePath("wide.png");
        mapper_->tcl(QString("view screenshot {%1} -width 3000 -height 200 -quality medium").arg(path));
        QCOMPARE(QImage(path).size(), QSize(3000, 200));

        QVERIFY(QImage(path).mirrored().save(path));
        QVERIFY(!mapper_->workspace.editor.run({"view screenshot", {{"path", path}}}));
        QCOMPARE(QImage(path).size(), QSize(3000, 200));
    }

    void theViewsOfLightTakeEachOthersPlace() {
        mapper_->tcl("view light 1; view brightness 1; view light 0");
        QCOMPARE(mapper_->workspace.drawOptions.shading, Shading::Brightness);
        mapper_->tcl("view brightness");
        QCOMPARE(mapper_->workspace.drawOptions.shading, Shading::Lit);
    }
};

QTEST_MAIN(SceneryUiTest)
#include "scenery_ui_test.moc"
