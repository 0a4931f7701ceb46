// The gizmo, box selection, the Outliner, the brushes and linked prefabs in the real window.
#include "formats/world_file.h"
#include "support/checks.h"
#include "support/mapper.h"
#include "support/programs.h"

#include <QAbstractItemModelTester>
#include <QTest>
#include <QtWidgets>

using namespace corbel;

class ArrangingUiTest : public QObject {
    Q_OBJECT

    static constexpr Vec3 spot{32, 0, 31};

    /// A selected barrel in the starting room, seen from the south-east.
    static void standBarrel(Mapper& mapper) {
        mapper.tcl(
            "object delete [entity list]; camera set 34.5 2.6 34.5 -yaw 35 -pitch -28\n"
            "set barrel [entity add prop 32 0 31 -model models/barrel -name Barrel]; selection set-objects $barrel");
    }

    static const Entity& barrel(const Mapper& mapper) { return mapper.world().all<Entity>().front(); }

    /// Metres that the gizmo's arms are long there.
    static double armAt(Mapper& mapper, const Vec3& point) {
        const Camera& camera = mapper.workspace.editor.camera;
        return 64 * camera.pixelSpread(mapper.window.viewport().height()) * glm::distance(camera.eye, point);
    }

    static QPoint rowOf(Mapper& mapper, QTreeView* tree, const QString& title, int column = 0) {
        QCoreApplication::processEvents();
        const QModelIndex row =
            tree->model()
                ->match(tree->model()->index(0, 0), Qt::DisplayRole, title, 1, Qt::MatchExactly | Qt::MatchRecursive)
                .value(0);
        return mapper.on(tree->viewport(), tree->visualRect(row.siblingAtColumn(column)).center());
    }

    static void answerForm(Mapper& mapper, const QString& text = {}) {
        mapper.expectDialog([text](QWidget* dialog) {
            auto* line = dialog->findChild<QLineEdit*>();
            if (!text.isEmpty()) {
                line->selectAll();
                QTest::keyClicks(line, text);
            }
            QTest::keyClick(line, Qt::Key_Return);
        });
    }

    static void backToWindow(Mapper& mapper) {
        mapper.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&mapper.window));
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void theGizmoMovesAlongAxesAndInPlanes() {
        Mapper mapper;
        standBarrel(mapper);
        const double arm = armAt(mapper, spot);
        mapper.drag(mapper.inView(spot + Vec3(arm, 0, 0)), mapper.inView(spot + Vec3(arm + 1, 0, 0)));
        QCOMPARE(barrel(mapper).position, Vec3(33, 0, 31));
        mapper.key(Qt::Key_Z, Qt::ControlModifier);
        const Vec3 plane = spot + Vec3(0.47, 0.47, 0) * arm;
        mapper.drag(mapper.inView(plane), mapper.inView(plane + Vec3(-1, 0.5, 0)));
        QCOMPARE(barrel(mapper).position, Vec3(31, 0.5, 31));
        mapper.key(Qt::Key_Z, Qt::ControlModifier);

        mapper.tcl("entity set $barrel -yaw -90");
        mapper.key(Qt::Key_X, Qt::ShiftModifier); // Its own X now runs south.
        const QPoint handle = mapper.inView(spot + Vec3(0, 0, arm));
        mapper.drag(handle, handle, [&] {
            for (const Qt::Key key :
                 {Qt::Key_Minus, Qt::Key_1, Qt::Key_Period, Qt::Key_3, Qt::Key_9, Qt::Key_Backspace, Qt::Key_7}) {
                mapper.key(key);
            }
        });
        QCOMPARE(barrel(mapper).position, Vec3(32, 0, 29.63));
        QCOMPARE(mapper.workspace.toolbox.tool().id, "select");
    }

    void theGizmoRotatesAndScales() {
        Mapper mapper;
        standBarrel(mapper);
        const double arm = armAt(mapper, spot);
        mapper.hover(mapper.inView(spot));
        mapper.key(Qt::Key_R, Qt::ShiftModifier);
        const auto onRing = [&](double degrees) {
            return mapper.inView(spot + rotationAbout({0, 0, 1}, degrees) * Vec3(arm * 1.1, 0, 0));
        };
        mapper.drag(onRing(40), onRing(102));
        QCOMPARE(Vec3(barrel(mapper).yaw, barrel(mapper).pitch, barrel(mapper).roll), Vec3(0, 0, 60));
        mapper.key(Qt::Key_Z, Qt::ControlModifier);

        mapper.key(Qt::Key_R, Qt::ShiftModifier);
        mapper.drag(mapper.inView(spot + Vec3(0, arm, 0)), mapper.inView(spot + Vec3(0, arm * 1.5, 0)));
        QCOMPARE(barrel(mapper).stretch, Vec3(1, 1.5, 1));
        mapper.drag(mapper.inView(spot), mapper.inView(spot) - QPoint(0, 64));
        QCOMPARE(barrel(mapper).scale, 2);
        QCOMPARE(barrel(mapper).position, spot);
    }

    void aDraggedPropSticksToAWall() {
        Mapper mapper;
        standBarrel(mapper);
        mapper.tcl("selection clear; tool select -lean 1; cells solid 58 56 1 10");
        mapper.drag(mapper.inView(spot + Vec3(0, 0.5, 0)), mapper.inView({29.5, 1.5, 30.5}));
        QCOMPARE(barrel(mapper).position, Vec3(29.5, 1.5, 30.5));
        COMPARE_NEAR(barrel(mapper).axes()[1], Vec3(1, 0, 0), 1e-6);
    }

    void aBoxSelectsInBothViews() {
        Mapper mapper;
        mapper.tcl(
            "object delete [concat [entity list] [light list]]; camera set 32 2.5 35.5 -yaw 0 -pitch -25\n"
            "set a [entity add crate 31 0 31]; set b [group add [entity add crate 32.5 0 31]]; entity add crate 35 0 "
            "31\n"
            "object lock [entity add crate 32 0 30]; cells open 60 48 8 4; set behind [entity add crate 32 0 25]");
        mapper.drag(mapper.inView({30, 0, 33}), mapper.inView({33.8, 3, 29}), {}, Qt::ShiftModifier);
        QCOMPARE(mapper.tcl("selection objects"), mapper.tcl("list $a $b"));
        mapper.drag(mapper.inGrid({59, 47}), mapper.inGrid({67, 66}), {}, Qt::ShiftModifier);
        QCOMPARE(mapper.tcl("selection objects"), mapper.tcl("list $a $b $behind"));
    }

    void theBrushScattersAndErasesAndTheRulerMeasures() {
        Mapper mapper;
        mapper.tcl("object delete [entity list]; tool scatter -model models/urn -radius 1 -spacing 0.7");
        mapper.drag(mapper.inGrid({60, 64}), mapper.inGrid({68, 64}));
        QVERIFY(mapper.world().all<Entity>().size() > 8);
        mapper.drag(mapper.inGrid({60, 64}), mapper.inGrid({68, 64}), {}, Qt::ControlModifier);
        QCOMPARE(mapper.tcl("entity list"), "");

        mapper.key(Qt::Key_M, Qt::ShiftModifier);
        mapper.drag(mapper.inGrid({60, 60}), mapper.inGrid({66, 68}));
        QStringList labels;
        for (const Overlay::Label& label : mapper.workspace.toolbox.overlay({}).labels) {
            labels.append(label.text);
        }
        QCOMPARE(labels, (QStringList{"5 m", "3 m", "4 m"}));
    }

    void theOutlinerRenamesHidesLocksAndReparents() {
        Mapper mapper;
        standBarrel(mapper);
        mapper.tcl("set lift [entity add lift 30 0 30 -name Lift]; set props [layer add Props]; selection clear");
        auto* tree = mapper.inPanel<QTreeView>("outliner");
        mapper.click(rowOf(mapper, tree, "Barrel", 1));
        mapper.click(rowOf(mapper, tree, "Lift", 2));
        QCOMPARE(mapper.tcl("list [dict get [object state $barrel] hidden] [dict get [object state $lift] locked]"),
                 "1 1");
        mapper.click(rowOf(mapper, tree, "Barrel"));
        mapper.key(Qt::Key_F2);
        QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        QTest::keyClicks(QApplication::focusWidget(), "Cask\r");
        QTRY_COMPARE(barrel(mapper).name, "Cask");

        mapper.hover(mapper.inView(spot));
        QTRY_VERIFY(mapper.window.viewport().hasFocus());

        // Qt Test cannot carry a drag through the window system, so the drop comes to the model as the view hands it
        // on.
        const auto drop = [&](const QString& dragged, const QString& onto) {
            const auto indexOf = [&](const QString& title) {
                return tree->indexAt(tree->viewport()->mapFrom(&mapper.window, rowOf(mapper, tree, title)));
            };
            const std::unique_ptr<QMimeData> data(tree->model()->mimeData({indexOf(dragged)}));
            QVERIFY(indexOf(onto).flags().testFlag(Qt::ItemIsDropEnabled));
            QVERIFY(tree->model()->dropMimeData(data.get(), Qt::MoveAction, -1, -1, indexOf(onto)));
        };
        drop("Cask", "Props");
        QCOMPARE(mapper.tcl("layer members $props"), mapper.tcl("set barrel"));
        drop("Cask", "Lift");
        QCOMPARE(mapper.tcl("object parent $barrel"), mapper.tcl("set lift"));
        QAbstractItemModelTester tester(tree->model());
    }

    void aLevelFollowsAPrefabFileThatChangesOnDisk() {
        Mapper mapper;
        const QString file = mapper.folder.filePath("lamp.cprefab");
        mapper.tcl("light set [light list] -power 40; selection set-objects [light list]; prefab link {" + file + '}');
        writeFile(file, contentOf(file).replace("\"power\":40", "\"power\":41"));
        QTRY_COMPARE(mapper.world().all<Light>()[0].power, 41);
    }

    void aFurnishedRoomBecomesSixLinkedCopiesAndIsAllUndone() {
        Mapper mapper;
        mapper.tcl("cells open 40 78 48 10 -floor 0 -ceiling 7; slab add 40 78 48 10 -bottom 3.25 -top 3.5");
        const QByteArray before = contentOf(mapper.save("inn.corbel"));
        const int steps = mapper.workspace.editor.document.history().position();
        mapper.window.gridView().showCells({38, 38, 52, 52});

        mapper.key(Qt::Key_2);
        mapper.drag(mapper.inGrid({42, 42}), mapper.inGrid({47, 47}));
        mapper.key(Qt::Key_8);
        mapper.choose("class", "crate");
        mapper.click(mapper.inGrid({43, 46}));
        mapper.hover(mapper.inGrid({46, 44}));
        mapper.key(Qt::Key_L);
        mapper.key(Qt::Key_Escape);
        mapper.key(Qt::Key_1);
        mapper.drag(mapper.inGrid({42, 42}), mapper.inGrid({47, 47}));
        answerForm(mapper, "room");
        mapper.click(mapper.on(mapper.inPanel<QPushButton>("prefabs")));
        backToWindow(mapper);
        QVERIFY(QFileInfo::exists(mapper.folder.filePath("prefabs/room.cprefab")));

        auto* prefabs = mapper.inPanel<QListWidget>("prefabs");
        QTRY_VERIFY(prefabs->count() > 0 && prefabs->item(0)->text() == "room"); // Before those of the kit.
        for (int copy = 0; copy < 6; ++copy) {
            mapper.click(mapper.on(prefabs->viewport(), prefabs->visualItemRect(prefabs->item(0)).center()));
            mapper.hover(mapper.inGrid({45 + 7 * copy, 75}));
            if (copy == 5) {
                mapper.key(Qt::Key_X);
            }
            mapper.click(mapper.inGrid({45 + 7 * copy, 75}));
        }
        QCOMPARE(mapper.world().all<Instance>().size(), 7);
        const auto lampOf = [&](std::size_t copy) { return mapper.world().all<Light>()[copy + 1]; };
        const auto onLamp = [&](std::size_t copy) {
            return mapper.on(&mapper.window.gridView(),
                             mapper.window.gridView().project(lampOf(copy).position).toPoint());
        };
        const auto typeInInspector = [&](const char* field, const char* text) {
            QTRY_VERIFY(mapper.inPanel<QWidget>("inspector", field));
            auto* box = mapper.inPanel<QWidget>("inspector", field)->findChild<QDoubleSpinBox*>();
            box->selectAll();
            QTest::keyClicks(box, text);
        };

        mapper.click(onLamp(2));
        mapper.key(Qt::Key_E, Qt::ControlModifier);
        QCoreApplication::processEvents(); // The banner moves the views.
        mapper.click(onLamp(2));
        typeInInspector("power", "33\r");
        mapper.click(mapper.on(mapper.window.findChild<QFrame*>("prefab")->findChild<QPushButton*>()));
        QTRY_COMPARE(mapper.world().editing().openInstance, 0);
        mapper.click(onLamp(4));
        QTest::mouseDClick(mapper.window.windowHandle(), Qt::LeftButton, {}, onLamp(4));
        typeInInspector("power", "70\r");
        QCOMPARE(mapper.tcl("lrange [lmap id [light list] {dict get [light get $id] power}] 1 end"),
                 "33.0 33.0 33.0 33.0 70.0 33.0 33.0");

        mapper.tcl("camera set 32 13 52 -yaw 0 -pitch -48; selection clear");
        mapper.hover(mapper.inView({32, 3.5, 42}));
        QCOMPARE(mapper.workspace.editor.aim.point.y, 3.5);
        mapper.tcl("view cut 2.5");
        mapper.hover(mapper.inView({32, 0, 41}));
        COMPARE_NEAR(mapper.workspace.editor.aim.point.y, 0, 1e-9);

        mapper.drag(mapper.inGrid({40, 78}), mapper.inGrid({87, 87}));
        mapper.key(Qt::Key_H, Qt::ControlModifier);
        QCOMPARE(mapper.world().editing().hiddenCells.count(), 480);

        while (mapper.workspace.editor.document.history().position() > steps) {
            mapper.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(writeWorld(mapper.world()), before);
        QVERIFY(mapper.world().editing() == EditingState());
    }
};

QTEST_MAIN(ArrangingUiTest)
#include "arranging_ui_test.moc"
