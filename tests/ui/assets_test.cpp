// Importing, placing and editing a model in the real window.
#include "panels/field_editor.h"
#include "support/checks.h"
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

#include <QSlider>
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
        drop(mapper.window.viewport(), {100, 100}, file);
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
