// Importing, placing and editing a model in the real window.
#include "game/session.h"
#include "panels/field_editor.h"
#include "support/checks.h"
#include "support/fbx_fixtures.h"
#include "support/human_fixture.h"
#include "support/mapper.h"
#include "support/model_fixtures.h"
#include "support/programs.h"
#include "views/model_view.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>

#include <QComboBox>
#include <QSlider>
#include <QTabWidget>
#include <QTreeWidget>

using namespace corbel;

class AssetsTest : public QObject {
    Q_OBJECT

    static void drop(QWidget& view, const QPointF& at, const QMimeData& data) {
        QDragEnterEvent enter(at.toPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent event(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&view, &enter);
        QApplication::sendEvent(&view, &event);
    }

    template <typename Window>
    static Window* shown(const QWidget& parent, const QString& name) {
        auto* window = parent.findChild<Window*>(name);
        return window && window->isVisible() ? window : nullptr;
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void aDroppedFileIsPreviewedImportedAndPlaced() {
        Mapper mapper;
        mapper.save("level.corbel");
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(writeFile(mapper.folder.filePath("art/arm.fbx"), ArmFbx().bytes()))});
        QTimer answer; // The progress dialog comes first.
        connect(&answer, &QTimer::timeout, [&] {
            if (auto* dialog = shown<QDialog>(mapper.window, "import")) {
                answer.stop();
                dialog->findChild<FieldEditor*>("scale")->findChild<QDoubleSpinBox*>()->setValue(0.5);
                QTest::keyClick(dialog, Qt::Key_Return);
            }
        });
        answer.start(20);
        drop(*mapper.inPanel<QListWidget>("assets")->parentWidget(), {10, 10}, file);
        QTRY_VERIFY_WITH_TIMEOUT(mapper.workspace.editor.models().names().contains("models/arm"), 30000);
        COMPARE_NEAR(mapper.workspace.editor.models().find("models/arm")->restBounds().max.y, 1, 1e-4);

        auto* list = mapper.inPanel<QListWidget>("assets");
        QTRY_COMPARE(list->findItems("arm", Qt::MatchExactly).size(), 1);
        const std::unique_ptr<QMimeData> dragged(
            list->model()->mimeData({list->indexFromItem(list->findItems("arm", Qt::MatchExactly)[0])}));
        drop(mapper.window.gridView(), mapper.window.gridView().project({30, 0, 30}), *dragged);
        drop(mapper.window.viewport(), *mapper.window.viewport().project({33, 0, 29.5}), *dragged);
        const std::vector<Entity>& entities = mapper.world().all<Entity>();
        QCOMPARE(entities.size(), 3U);
        COMPARE_NEAR(entities[1].position, Vec3(30, 0, 30), 0.01);
        COMPARE_NEAR(entities[2].position, Vec3(33, 0, 29.5), 0.01);
        QCOMPARE(entities[2].clip, "Bend");
        QTRY_VERIFY(mapper.inPanel<FieldEditor>("inspector", "clip"));
        QVERIFY(mapper.inPanel<FieldEditor>("inspector", "clip")->parentWidget()->minimumSizeHint().width() < 320);
    }

    void aDownloadedCharacterWalksAPathWithATorchWithinTenGestures() {
        Mapper mapper;
        mapper.save("level.corbel");
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(writeFile(mapper.folder.filePath("art/Knight.fbx"), HumanFbx().bytes())),
                       QUrl::fromLocalFile(mapper.folder.filePath("art/clips"))});
        writeFile(mapper.folder.filePath("art/clips/Walking.fbx"), HumanFbx{.mesh = false, .walks = true}.bytes());
        drop(mapper.window.gridView(), mapper.window.gridView().project({31, 0, 29}), files);
        QTRY_COMPARE_WITH_TIMEOUT(mapper.world().all<Entity>().size(), 2U, 30000);
        const ObjectId knight = mapper.workspace.editor.document.selection().objects.at(0);
        mapper.gestures = 0;

        QTest::keyClick(shown<QDialog>(mapper.window, "importReport"), Qt::Key_Escape);
        mapper.window.activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), &mapper.window);
        auto* list = mapper.inPanel<QListWidget>("assets");
        QTRY_COMPARE(list->findItems("torch", Qt::MatchExactly).size(), 1);
        const std::unique_ptr<QMimeData> torch(
            list->model()->mimeData({list->indexFromItem(list->findItems("torch", Qt::MatchExactly)[0])}));
        drop(mapper.window.viewport(), *mapper.window.viewport().project({31, 1.3, 29}), *torch);
        mapper.gestures += 2;
        const ObjectId held = mapper.workspace.editor.document.selection().objects.at(0);
        mapper.hover(mapper.inPlan({31, 31}));
        mapper.key(Qt::Key_H);
        mapper.choose("shape", "curve");
        mapper.drag(mapper.inPlan({31, 30}), mapper.inPlan({34, 30}));
        mapper.pickFromMenu("objects", "Walk Along Curve");
        QVERIFY2(mapper.gestures < 10, qPrintable(QString::number(mapper.gestures))); // And one more to play.

        Session session =
            Session::start(mapper.world(), mapper.workspace.editor.models(), {}, [](const QString&, bool) {}).value();
        for (int step = 0; step < 2.5 * stepsPerSecond; ++step) {
            session.game().step({});
        }
        const Entity& walker = session.game().find(knight)->entity;
        QCOMPARE(walker.clip, "Walking");
        QVERIFY(walker.position.x > 32.5 && std::abs(walker.position.z - 30) < 0.5);
        const Vec3 palm = walker.matrix() * glm::dvec4(0.89, 1.45, 0, 1);
        COMPARE_NEAR(session.game().find(held)->entity.position, palm, 0.01);
        QVERIFY(glm::distance(session.game().lights.lamps().at(0).position, palm) < 0.7);
    }

    void aChangedSourceReimportsItselfOnceAndKeepsItsEdits() {
        Mapper mapper;
        mapper.save("level.corbel");
        const QTemporaryDir art;
        mapper.tcl("set m [model import {" + writeFile(art.filePath("arm.fbx"), ArmFbx().bytes()) + "} -scale 2]");
        const auto height = [&] {
            return std::lround(mapper.workspace.editor.models().find("models/arm")->restBounds().max.y);
        };
        writeFile(art.filePath("arm.fbx"), ArmFbx{.reach = 1000}.bytes());
        QTRY_COMPARE_WITH_TIMEOUT(height(), 20, 30000);
        writeFile(art.filePath("arm.fbx"), ArmFbx{.reach = 300}.bytes());
        QTRY_COMPARE_WITH_TIMEOUT(height(), 6, 30000);
        mapper.tcl("edit undo");
        QTest::qWait(1500);
        QCOMPARE(height(), 20);
    }

    void theInspectorMovesATorchToTheOtherHand() {
        Mapper mapper;
        mapper.save("level.corbel");
        mapper.tcl("set w [entity add prop 32 0 29.4 -model models/warden -clip strike -yaw 200]\n"
                   "clip events models/warden walk {0.25 left 0.75 right}; clip set models/warden walk -loop-from 0.1");
        QMimeData torch;
        torch.setData(modelMimeType, "models/torch");
        drop(mapper.window.viewport(), *mapper.window.viewport().project({32, 1.3, 29.4}), torch);
        const ObjectId held = mapper.workspace.editor.document.selection().objects.at(0);
        QCOMPARE(mapper.world().find<Entity>(held)->socket, "right hand");
        QTRY_VERIFY(mapper.inPanel<FieldEditor>("inspector", "socket"));
        QTest::keyClick(mapper.inPanel<FieldEditor>("inspector", "socket")->findChild<QComboBox*>(), Qt::Key_Down);
        QVERIFY(mapper.world().find<Entity>(held)->position.x > 32.1); // He faces the camera.
        mapper.workspace.editor.camera = {{32.1, 1.4, 31.3}, 0, -8};
        Q_EMIT mapper.workspace.editor.viewChanged();
        mapper.picture("torch-bearer");

        mapper.tcl("model edit models/warden");
        QTRY_VERIFY(shown<QDialog>(mapper.window, "model models/warden"));
        auto* editor = shown<QDialog>(mapper.window, "model models/warden");
        QListWidget* clips = editor->findChild<QListWidget*>();
        clips->setCurrentItem(clips->findItems("walk", Qt::MatchStartsWith).at(0));
        QTRY_VERIFY(editor->findChild<FieldEditor*>("event 1"));
        mapper.picture("model-editor", editor);
    }

    void aSliderSetsABlendShape() {
        Mapper mapper;
        mapper.save("level.corbel");
        FbxScene face;
        face.addShape(0, {{100, "0,0,2"}});
        mapper.tcl("model edit [model import {" + writeFile(mapper.folder.filePath("face.fbx"), face.text()) + "}]");
        QTRY_VERIFY(shown<QDialog>(mapper.window, "model models/face"));
        auto* editor = shown<QDialog>(mapper.window, "model models/face");
        QVERIFY(QTest::qWaitForWindowExposed(editor));
        editor->activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), editor);
        editor->findChild<QTabWidget*>()->setCurrentIndex(2);
        QTest::keyClick(editor->findChild<QTabWidget*>()->findChild<QSlider*>(), Qt::Key_End);
        QTRY_VERIFY(editor->findChild<ModelView*>()->skin().targets == std::vector{1.0F});
        COMPARE_NEAR(mapper.workspace.editor.models().find("models/face")->restBounds().max.z, 2, 1e-5);
    }

    void theModelEditorScrubsSwitchesABoneOffAndUndoesThat() {
        Mapper mapper;
        mapper.save("level.corbel");
        mapper.tcl("model edit [model import {" + writeFile(mapper.folder.filePath("arm.fbx"), ArmFbx().bytes()) +
                   "}]");
        QTRY_VERIFY(shown<QDialog>(mapper.window, "model models/arm"));
        auto* editor = shown<QDialog>(mapper.window, "model models/arm");
        QVERIFY(QTest::qWaitForWindowExposed(editor));
        editor->activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), editor);
        const auto leftmost = [&] { return editor->findChild<ModelView*>()->skin().bounds.min.x; };
        QTest::keyClick(editor->findChild<QSlider*>(), Qt::Key_End);
        COMPARE_NEAR(leftmost(), -1, 1e-3);

        auto* bones = editor->findChild<QTreeWidget*>();
        const QRect row = bones->visualItemRect(bones->findItems("Elbow", Qt::MatchRecursive)[0]);
        QTest::mouseClick(bones->viewport(), Qt::LeftButton, {}, {row.left() + 9, row.center().y()});
        QTRY_VERIFY(std::abs(leftmost()) < 1e-3);
        QTest::keyClick(editor, Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(leftmost() < -0.999);
    }
};

QTEST_MAIN(AssetsTest)
#include "assets_test.moc"
