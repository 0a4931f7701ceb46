// Docks, dialogs and files.
#include "assets/materials.h"
#include "formats/world_file.h"
#include "panels/material_list.h"
#include "support/checks.h"
#include "support/mapper.h"
#include "support/programs.h"

#include <QApplication>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

using namespace corbel;

class PanelsTest : public QObject {
    Q_OBJECT

    static void drop(QWidget& target, const QPoint& at, const QMimeData& data) {
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent event(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&target, &enter);
        QCoreApplication::sendEvent(&target, &event);
    }

    static void saveImage(const QString& path, Qt::GlobalColor colour) {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(colour);
        QVERIFY(image.save(path));
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:

    void aToolsKeyWorksInAPanelButNotInATextField() {
        Mapper mapper;
        const QAction* paint = mapper.window.findChild<QAction*>("tool paint");
        auto* search = mapper.inPanel<QLineEdit>("textures");
        mapper.click(mapper.on(search));
        mapper.key(Qt::Key_4);
        QCOMPARE(search->text(), "4");
        QVERIFY(!paint->isChecked());
        search->clear();
        mapper.pickMaterial("stone/flagstones");
        mapper.key(Qt::Key_4);
        QVERIFY(paint->isChecked());
    }

    void theInspectorEditsManyAtOnce() {
        Mapper mapper;
        mapper.tcl("light add point 30 1 30 -power 10; selection set-objects [light list]");
        auto* power = mapper.inPanel<QWidget>("inspector", "power")->findChild<QDoubleSpinBox*>();
        VERIFY_CONTAINS(power->text(), "—");
        power->setFocus();
        power->selectAll();
        QTest::keyClicks(power, "42,5\r");
        QCOMPARE(mapper.tcl("lmap id [light list] {dict get [light get $id] power}"), "42.5 42.5");
    }

    void theOutlinerSearchesAndSelects() {
        Mapper mapper;
        const QString id = mapper.tcl("light add point 30 1 30 -name {<b>Forge} ");
        QTest::keyClicks(mapper.inPanel<QLineEdit>("outliner"), "forge");
        auto* list = mapper.inPanel<QTreeView>("outliner");
        QTRY_COMPARE(list->model()->rowCount(), 1);
        mapper.click(mapper.on(list->viewport(), list->visualRect(list->model()->index(0, 0)).center()));
        QCOMPARE(mapper.tcl("selection objects"), id);

        mapper.tcl("light set " + id +
                   " -name {Old forge}; selection set-objects [light add point 31 1 30 -name Forge]");
        QTRY_COMPARE(list->model()->rowCount(), 2);
        QCOMPARE(list->model()->index(0, 0).data().toString(), "Old forge");
        QCOMPARE(list->selectionModel()->selectedRows(), QModelIndexList{list->model()->index(1, 0)});
    }

    void aProblemLeadsToItsPlaceAndHasAFix() {
        Mapper mapper;
        const QString id = mapper.tcl("light add point 37 1 30");
        mapper.key(Qt::Key_F4);
        auto* list = static_cast<QTreeWidget*>(mapper.window.findChild<QDockWidget*>("problems")->widget());
        QTRY_COMPARE(list->topLevelItemCount(), 1);
        mapper.click(mapper.on(list->viewport(), QPoint(60, 8)));
        QCOMPARE(mapper.tcl("selection objects"), id);
        mapper.click(mapper.on(list->itemWidget(list->topLevelItem(0), 1)));
        QTRY_COMPARE(list->topLevelItemCount(), 0);
    }

    void aDroppedImageJoinsTheLevelPaintsAndReloads() {
        Mapper mapper;
        const QTemporaryDir elsewhere;
        saveImage(elsewhere.filePath("my wall.png"), Qt::red);
        mapper.save("level.corbel");
        mapper.tcl("view bright 1; selection set 56 56 16 16");
        Viewport& viewport = mapper.window.viewport();
        const QPoint floor = viewport.project({31, 0, 30}).value().toPoint();
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(elsewhere.filePath("my wall.png"))});
        drop(viewport, floor, data);
        QCOMPARE(mapper.tcl("selection clear; dict get [cell get 70 70] floor-material"), "textures/my wall");
        const auto drawn = [&] {
            return viewport.grabFramebuffer().pixelColor(viewport.width() / 2, viewport.height() - 9);
        };
        QVERIFY(drawn().red() > 200 && drawn().blue() < 20);
        QTest::qWait(400); // For the watcher to take in the new folder.
        saveImage(mapper.folder.filePath("textures/my wall.png"), Qt::blue);
        QTRY_VERIFY_WITH_TIMEOUT(drawn().blue() > 200, 20000);
    }

    void thePaletteRunsCommandsAndTheKeyDialogShowsClashes() {
        Mapper mapper;
        mapper.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClicks(QApplication::activePopupWidget()->findChild<QLineEdit*>(), "wirefr\r");
        QVERIFY(mapper.workspace.drawOptions.wireframe);

        mapper.pickFromMenu("edit", "Keys…");
        QTRY_VERIFY(mapper.window.findChild<QDialog*>("keys"));
        auto* dialog = mapper.window.findChild<QDialog*>("keys");
        auto* list = dialog->findChild<QTreeWidget*>();
        list->setCurrentItem(list->findItems("Wireframe", Qt::MatchExactly).at(0));
        QTest::keyClick(dialog->findChild<QKeySequenceEdit*>(), Qt::Key_B);
        QTRY_COMPARE(list->currentItem()->text(2), "Full Bright");
        QCOMPARE(Keymap(mapper.workspace.editor.commands).keyText("view wireframe"), "B");
    }

    void noTwoDefaultKeysClash() {
        const Mapper mapper;
        for (const Command& command : mapper.workspace.editor.commands.all()) {
            QVERIFY2(mapper.workspace.keymap.clashesOf(command).empty(), command.id.c_str());
        }
    }

    void unsavedWorkIsAskedAboutAndABadFileLeavesItAlone() {
        Mapper mapper;
        const QString path = mapper.save("level.corbel");
        QCOMPARE(QSettings().value("recentFiles").toStringList(), QStringList{path});
        mapper.tcl("cells open 0 0 2 2; cells paint 0 0 2 2 floor lost/texture");
        const auto answer = [&](QMessageBox::StandardButton button) {
            mapper.expectDialog(
                [button](QWidget* dialog) { static_cast<QMessageBox*>(dialog)->button(button)->click(); });
        };
        answer(QMessageBox::Cancel);
        QVERIFY(!mapper.window.close());
        answer(QMessageBox::Save);
        QVERIFY(!mapper.window.runner().invoke("world open",
                                               {{"path", writeFile(mapper.folder.filePath("junk.corbel"), "junk")}}));
        VERIFY_CONTAINS(static_cast<QMessageBox*>(QApplication::activeModalWidget())->text(), "is not a Corbel world");
        QCOMPARE(mapper.world().openCells(), 260);
        QVERIFY(loadWorld(path).value().usedMaterials().contains("lost/texture"));
    }

    void f9PlaysUnsavedEdits() {
        Mapper mapper;
        mapper.tcl("cells open 0 0 2 2");
        mapper.key(Qt::Key_F9);
        const auto* player = mapper.window.playtest().findChild<QProcess*>();
        QCOMPARE(player->state(), QProcess::Running);
        QVERIFY(loadWorld(player->arguments().first()).value() == mapper.world());
        QVERIFY(mapper.window.isWindowModified());
    }
};

QTEST_MAIN(PanelsTest)
#include "panels_test.moc"
