// Gestures in the two views.
#include "formats/world_file.h"
#include "support/checks.h"
#include "support/mapper.h"
#include "support/scripted.h"

#include <QSignalSpy>

using namespace corbel;

class ToolsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Mapper> mapper_;
    World first_;

    QString tcl(const QString& script) { return mapper_->tcl(script); }
    QPoint view(double x, double y, double z) { return mapper_->inView({x, y, z}); }
    QPoint grid(int x, int z) { return mapper_->inGrid({x, z}); }
    int steps() const { return mapper_->workspace.editor.document.history().position(); }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void aRectangleOfPaintCoversABridgesDeck() {
        Mapper mapper;
        mapper.tcl("cells open 56 56 16 16 -floor 0 -ceiling 6; slab add 62 56 3 16 -bottom 2 -top 2.25\n"
                   "tool paint; brush set tile/blue; selection set 56 56 16 16; camera frame; selection clear");
        mapper.drag(mapper.inGrid({58, 58}), mapper.inGrid({69, 60}));
        for (const char* face : {"58 59 floor", "63 59 floor 0", "63 59 floor 0 -slab 0"}) {
            QCOMPARE(mapper.tcl(QString("dict get [face get %1] material").arg(face)), "tile/blue");
        }
        QVERIFY(mapper.tcl("dict get [face get 63 61 floor 0 -slab 0] material") != "tile/blue");
    }

    void theBrushFollowsAFloorOntoTheDeckThatIsLevelWithIt() {
        Mapper mapper;
        mapper.tcl(
            "cells open 56 56 16 16 -floor 0 -ceiling 6; cells raise 62 56 3 16 floor -2\n"
            "slab add 62 56 3 16 -bottom -0.25 -top 0; selection set 56 56 16 16; brush set tile/blue; brush apply");
        for (const char* face : {"58 59 floor", "63 59 floor 0 -slab 0"}) {
            QCOMPARE(mapper.tcl(QString("dict get [face get %1] material").arg(face)), "tile/blue");
        }
        QVERIFY(mapper.tcl("dict get [face get 63 59 floor] material") != "tile/blue");
    }

    void homeNeverPutsTheCameraInRock() {
        Mapper mapper;
        mapper.tcl("cells open 4 4 2 2 -floor 0 -ceiling 2; cells open 10 4 1 20 -floor 0 -ceiling 2\n"
                   "cells open 20 4 40 40 -floor 0 -ceiling 60");
        const Camera& camera = mapper.workspace.editor.camera;
        for (const char* cells : {"4 4 1 1", "10 8 1 3", "20 4 1 1", "15 15 1 1"}) {
            for (int yaw = 0; yaw < 360; yaw += 50) {
                mapper.tcl(
                    QString("camera set 0 0 0 -yaw %1 -pitch -30; selection set %2; camera frame").arg(yaw).arg(cells));
                QVERIFY2(gapAround(mapper.world(), camera.eye), cells);
            }
        }
        mapper.tcl("selection set 4 4 30 30; camera frame");
        QVERIFY(camera.eye.y > 60);
    }

    void everyCommandsIconIsDrawn() {
        const Mapper mapper;
        for (const Command& command : mapper.workspace.editor.commands.all()) {
            const QIcon icon(QString::fromStdString("icons:" + command.icon + ".svg"));
            QVERIFY2(command.icon.empty() || !icon.pixmap(24).isNull(), command.icon.c_str());
        }
    }
    void init() {
        mapper_ = std::make_unique<Mapper>();
        first_ = mapper_->world();
        tcl("camera set 32 3 35.5 -yaw 0 -pitch -25");
        mapper_->hover(view(30.25, 0, 30.25));
    }

    /// Whatever a test did, its echo does the same.
    void cleanup() {
        Scripted replayed(first_);
        replayed.tcl(tcl("history script"));
        QCOMPARE(writeWorld(replayed.world()), writeWorld(mapper_->world()));
        mapper_.reset();
    }

    void aWheelBurstIsOneStepAndSmallDeltasAddUp() {
        mapper_->wheel(12, {}, 40);
        QCOMPARE(tcl("dict get [cell get 60 60] floor"), "1.0");
        mapper_->wheel(-1, Qt::ShiftModifier);
        QCOMPARE(tcl("dict get [cell get 60 60] floor"), "0.95");
        QVERIFY(steps() <= 2);
    }

    void theWheelMovesTheSelectionOnlyFromInsideIt() {
        mapper_->drag(view(30.25, 0, 30.25), view(31.25, 0, 31.25));
        mapper_->drag(grid(66, 58), grid(67, 58), {}, Qt::ControlModifier);
        mapper_->hover(view(30.75, 0, 30.75));
        mapper_->wheel(1);
        mapper_->hover(view(34.25, 0, 31.25));
        mapper_->wheel(-1);
        QCOMPARE(tcl("lmap {x z} {60 60 62 62 67 58 63 62 68 62} {dict get [cell get $x $z] floor}"),
                 "0.25 0.25 0.25 0.0 -0.25");
    }

    void keysFillOpenAndCutDiagonals() {
        mapper_->key(Qt::Key_K);
        const QString diagonal = tcl("dict get [cell get 60 60] diagonal");
        mapper_->hover(grid(60, 60));
        mapper_->key(Qt::Key_K);
        QCOMPARE(tcl("lsort [list " + diagonal + " [dict get [cell get 60 60] diagonal]]"), "cross main");
        mapper_->key(Qt::Key_F);
        QCOMPARE(mapper_->world().openCells(), 255);
        mapper_->key(Qt::Key_G);
        QVERIFY(mapper_->world() == first_);
    }

    void aDragPreviewsAndEscapeLeavesNothingBehind() {
        mapper_->key(Qt::Key_2);
        mapper_->drag(grid(76, 58), grid(80, 61), [&] {
            QCOMPARE(mapper_->workspace.editor.document.shown().openCells(), 256 + 20);
            mapper_->key(Qt::Key_Escape);
        });
        QVERIFY(mapper_->workspace.editor.document.shown() == first_);
        QCOMPARE(steps(), 0);
    }

    void theVertexToolDragsAnEdge() {
        mapper_->key(Qt::Key_5);
        mapper_->drag(view(32.25, 0, 31.05), view(32.25, 0.5, 31.05));
        QCOMPARE(tcl("dict get [cell get 64 62] floor-corners"), "0.5 0.5 0.0 0.0");
        QCOMPARE(tcl("dict get [cell get 64 61] floor-corners"), "0.0 0.0 0.5 0.5");
    }

    void aShapesGripChangesItLater() {
        mapper_->key(Qt::Key_6);
        mapper_->choose("kind", "ramp");
        mapper_->drag(view(30.25, 0, 30.25), view(33.75, 0, 30.75));
        QCOMPARE(tcl("dict get [shape get [selection objects]] to"), "2.0");
        mapper_->drag(view(33.2, 1.6, 30.5), view(33.2, 0.6, 30.5));
        QCOMPARE(tcl("dict get [cell get 67 60] floor-corners"), "0.875 1.0 1.0 0.875");
    }

    void aLightMovesWithGuidesAndClonesAndDrops() {
        mapper_->drag(grid(64, 64), grid(60, 66), [&] {
            QStringList labels;
            std::ranges::transform(mapper_->workspace.toolbox.overlay({}).labels, std::back_inserter(labels),
                                   &Overlay::Label::text);
            labels.sort();
            QCOMPARE(labels.join(", "), "1.75 m, 2 m, 2.25 m, 3 m"); // Ceiling, west wall, floor, south wall.
        });
        QCOMPARE(tcl("dict get [light get 1] position"), "30.0 2.25 33.0");
        mapper_->drag(grid(60, 66), grid(60, 58), {}, Qt::ShiftModifier);
        mapper_->key(Qt::Key_End);
        QCOMPARE(tcl("lmap id [light list] {dict get [light get $id] position}"), "{30.0 2.25 33.0} {30.0 0.25 29.0}");
        mapper_->key(Qt::Key_Delete);
        QCOMPARE(tcl("light list"), "1");
    }

    void aNewLightKeepsClearOfBothWallsOfACorner() {
        mapper_->hover(view(35.95, 1.5, 28));
        mapper_->key(Qt::Key_L);
        QCOMPARE(mapper_->world().all<Light>().back().position, Vec3(35.5, 1.5, 28.5));
    }

    void aPastedGhostTurnsBeforeItIsPutDown() {
        mapper_->drag(grid(57, 57), grid(62, 58));
        mapper_->key(Qt::Key_C, Qt::ControlModifier);
        mapper_->key(Qt::Key_V, Qt::ControlModifier);
        mapper_->hover(grid(80, 64));
        mapper_->key(Qt::Key_R);
        QCOMPARE(steps(), 0);
        mapper_->click(grid(80, 64));
        QCOMPARE(tcl("selection get"), "{79 61 2 6}");
        QCOMPARE(mapper_->world().openCells(), 256 + 12);
    }

    void flyingLookingAndWalkingNeverEdit() {
        const Camera& camera = mapper_->workspace.editor.camera;
        mapper_->drag(
            view(32, 0, 30), view(33, 0, 30), [&] { mapper_->wheel(1); }, {}, Qt::RightButton);
        QVERIFY(camera.yaw < -5);
        QTest::keyPress(mapper_->window.windowHandle(), Qt::Key_W);
        QTRY_VERIFY(camera.eye.z < 35.4);
        QTest::keyRelease(mapper_->window.windowHandle(), Qt::Key_W);
        tcl("camera set 32 3 35 -yaw 0");
        mapper_->key(Qt::Key_E);
        mapper_->key(Qt::Key_F);
        QTest::keyPress(mapper_->window.windowHandle(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(
            glm::distance(mapper_->window.viewport().navigator().camera().eye, Vec3(32, 1.62, 28.3)) < 0.01, 60000);
        QTest::keyRelease(mapper_->window.windowHandle(), Qt::Key_W);
        mapper_->key(Qt::Key_Escape);
        QVERIFY(!mapper_->window.viewport().navigator().walking());
        QCOMPARE(steps(), 0);
    }

    void anIdleEditorDrawsNothing() {
        QSignalSpy surveyed(&mapper_->workspace.survey, &Survey::finished);
        mapper_->wheel(1);
        QVERIFY(surveyed.wait(30000));
        mapper_->tcl("bake wait");
        QTest::qWait(300);
        QSignalSpy frames(&mapper_->window.viewport(), &QOpenGLWidget::aboutToCompose);
        QTRY_VERIFY_WITH_TIMEOUT(!frames.wait(1000), 30000); // Thumbnails may still be arriving.
    }
};

QTEST_MAIN(ToolsTest)
#include "tools_test.moc"
