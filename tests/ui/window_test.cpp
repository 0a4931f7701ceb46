// The window as a whole: its layouts on a small screen, its themes, the trackpad, the keyboard, and long work.
#include "assets/materials.h"
#include "document/kind_editing.h"
#include "document/waiting.h"
#include "panels/material_list.h"
#include "support/checks.h"
#include "support/mapper.h"
#include "views/icons.h"

#include <QAccessible>
#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QMenu>
#include <QProgressBar>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>
#include <QWindow>

using namespace corbel;

class WindowTest : public QObject {
    Q_OBJECT

    /// As WCAG 2 defines it.
    static double contrastOf(const QColor& one, const QColor& other) {
        const auto luminance = [](const QColor& colour) {
            return glm::dot(linearColour(colour), Vec3(0.2126, 0.7152, 0.0722)) + 0.05;
        };
        return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
    }

    static void swipe(Mapper& mapper, QPoint at, QPoint eighths, Qt::KeyboardModifiers modifiers = {}) {
        mapper.hover(at);
        QWheelEvent event(at, mapper.window.mapToGlobal(at), {}, eighths, {}, modifiers, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(mapper.window.windowHandle(), &event);
    }

    /// What Tab stops at in a panel, in that order.
    static QWidgetList tabStopsOf(QWidget& panel) {
        QWidgetList stops;
        for (QWidget* each = panel.window()->nextInFocusChain(); each != panel.window();
             each = each->nextInFocusChain()) {
            const bool takesTab = (each->focusPolicy() & Qt::TabFocus) != 0 && !each->focusProxy();
            if (takesTab && each->isVisible() && panel.isAncestorOf(each)) {
                stops.append(each);
            }
        }
        return stops;
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void everyLayoutFitsASmallScreen_data() {
        QTest::addColumn<QString>("layout");
        for (const char* layout : {"building", "lighting", "animating"}) {
            QTest::newRow(layout) << layout;
        }
    }

    void everyLayoutFitsASmallScreen() {
        QFETCH(QString, layout);
        Mapper mapper(layout.toStdString());
        const QSize room(1366, 700); // Less a title bar and a task bar.
        mapper.window.resize(room);
        QTest::qWait(100);
        QCOMPARE(mapper.window.size(), room);
        QVERIFY(mapper.window.viewport().width() > 540 && mapper.window.viewport().height() > 340);
        for (const QToolButton* button : mapper.window.findChild<QToolBar*>("toolBar")->findChildren<QToolButton*>()) {
            QVERIFY(!button->defaultAction() || button->visibleRegion() == button->rect());
        }
        for (const QTabBar* tabs : mapper.window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
            QVERIFY2(tabs->visibleRegion().isEmpty() || tabs->sizeHint().width() <= tabs->width(),
                     qPrintable(tabs->tabText(0)));
        }
    }

    void buildingHasALargeGridAndTwoRowsOfWholeNames() {
        Mapper mapper("building");
        QTest::qWait(100);
        const QSize grid = mapper.window.gridView().size();
        QVERIFY(grid.width() * grid.height() > 1366 * 768 / 8);
        const auto* list = mapper.window.findChild<QDockWidget*>("textures")
                               ->widget()
                               ->findChild<QListView*>(QString(), Qt::FindDirectChildrenOnly);
        QVERIFY(list->viewport()->height() >= 2 * list->gridSize().height());
        for (int row = 0; row < list->model()->rowCount(); ++row) {
            const QModelIndex index = list->model()->index(row, 0);
            QVERIFY(list->fontMetrics().horizontalAdvance(index.data().toString()) <
                    list->visualRect(index).width() - 4);
        }
    }

    void aLayoutKeepsItsOwnChangesUntilItIsReset() {
        Mapper mapper("building");
        auto* outliner = mapper.window.findChild<QDockWidget*>("outliner");
        outliner->close();
        mapper.key(Qt::Key_3, Qt::ControlModifier);
        QTRY_VERIFY(!outliner->visibleRegion().isEmpty());
        mapper.key(Qt::Key_1, Qt::ControlModifier);
        QTRY_VERIFY(outliner->isHidden());
        QCOMPARE(mapper.window.size(), QSize(1366, 768));
        mapper.tcl("window reset");
        QVERIFY(!outliner->isHidden());
    }

    void textAndIconsCanBeReadInEitherTheme() {
        Mapper mapper;
        for (const char* theme : {"theme light", "theme dark"}) {
            mapper.tcl(theme);
            const QPalette palette = QApplication::palette();
            for (const QPalette::ColorRole text : {QPalette::Text, QPalette::PlaceholderText, QPalette::Link}) {
                QVERIFY(contrastOf(palette.color(text), palette.color(QPalette::Base)) > 4.5);
                QVERIFY(contrastOf(palette.color(text), palette.color(QPalette::Window)) > 4.5);
            }
            QVERIFY(contrastOf(palette.color(QPalette::HighlightedText), palette.color(QPalette::Highlight)) > 4.5);
            const QImage icon = themedIcon("wall").pixmap(96).toImage();
            const QColor line = icon.pixelColor(icon.width() / 8, icon.height() / 2);
            QVERIFY(line.alpha() == 255 && contrastOf(line, palette.color(QPalette::Window)) > 4.5);
        }
    }

    void twoFingersMoveTheViewsAndEditOnlyWithCtrl() {
        Mapper mapper;
        mapper.tcl("window trackpad 1");
        const World before = mapper.world();
        const Camera camera = mapper.workspace.editor.camera;
        swipe(mapper, mapper.on(&mapper.window.viewport()), {120, 0});
        QVERIFY(mapper.workspace.editor.camera.yaw != camera.yaw && mapper.workspace.editor.camera.eye == camera.eye);

        const QPoint cell = mapper.inGrid({64, 64});
        swipe(mapper, cell, {50, 100});
        QCOMPARE(mapper.inGrid({64, 64}) - cell, QPoint(20, 40));
        QVERIFY(mapper.world() == before);

        swipe(mapper, mapper.inGrid({60, 60}), {0, 120}, Qt::ControlModifier);
        QCOMPARE(mapper.tcl("dict get [cell get 60 60] floor"), "0.25");
    }

    void aPinchZoomsAboutThePointer() {
        Mapper mapper;
        GridView& view = mapper.window.gridView();
        const QPointF held = view.project({30, 0, 30});
        const double metre = view.project({31, 0, 30}).x() - held.x();
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, held, held, held,
                                  0.5, {});
        QCoreApplication::sendEvent(&view, &pinch);
        COMPARE_NEAR(view.project({30, 0, 30}).x(), held.x(), 1e-6);
        COMPARE_NEAR(view.project({31, 0, 30}).x(), held.x() + 1.5 * metre, 1e-6);
    }

    void everyControlHasANameAndTabGoesThroughThemInReadingOrder() {
        Mapper mapper("building");
        mapper.tcl("selection set-objects [light list]");
        QStringList faults;
        int controls = 0;
        for (QDockWidget* dock : mapper.window.findChildren<QDockWidget*>()) {
            mapper.tcl(dock->objectName() == "manual" ? "manual tutorial" : "panel " + dock->objectName());
            QTest::qWait(50);
            QRect last;
            for (QWidget* stop : tabStopsOf(*dock->widget())) {
                ++controls;
                const QString name = QAccessible::queryAccessibleInterface(stop)->text(QAccessible::Name);
                const QRect place(stop->mapTo(dock, QPoint()), stop->size());
                const QString which = dock->objectName() + ' ' + stop->metaObject()->className() + ' ' + name;
                if (name.isEmpty()) {
                    faults.append(which + " has no name");
                }
                if (place.bottom() < last.top() || (place.top() < last.bottom() && place.right() < last.left())) {
                    faults.append(which + " is out of order");
                }
                last = place;
            }
        }
        QCOMPARE(faults.join('\n'), "");
        QVERIFY(controls > 60);
    }

    void f6GoesRoundThePanelsThatCanBeSeen() {
        Mapper mapper("building");
        mapper.window.viewport().setFocus();
        QStringList visited;
        for (int press = 0; press < 4; ++press) {
            mapper.key(Qt::Key_F6);
            visited.append(QApplication::focusWidget()->accessibleName());
        }
        visited.sort();
        QCOMPARE(visited, QStringList({"3D View", "Grid View", "Inspector", "Textures"}));
    }

    void eachKindOfObjectHasItsOwnEntriesInTheContextMenu() {
        Mapper mapper;
        forEachKindEditing([&](const auto& editing) {
            for (const std::string& id : editing.menu) {
                QVERIFY2(mapper.window.findChild<QAction*>(QString::fromStdString(id)), id.c_str());
            }
        });
        mapper.tcl("wall add {30 31 34 31}");
        mapper.click(mapper.inView({31, 1, 31.25}), Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QCOMPARE(std::ranges::count(menu->actions(), "Opening Tool", &QAction::text), 1);
        QCOMPARE(std::ranges::count(menu->actions(), "prefab edit", &QAction::objectName), 0);
        menu->close();
    }

    void longWorkShowsInTheStatusBarTakesNoEditsAndCanBeCancelled() {
        Mapper mapper;
        const World before = mapper.world();
        auto* bar = mapper.window.findChild<QWidget*>("progress");
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&] {
            if (bar->isVisible()) {
                mapper.click(mapper.inGrid({64, 60}), Qt::MiddleButton);
                mapper.click(mapper.on(bar->findChild<QToolButton*>()));
            }
        });
        user.start(50);
        const auto gate = std::make_shared<QSemaphore>();
        const Result<int> result = waitFor(mapper.workspace.editor, "Waiting",
                                           [gate]() -> Result<int> { return gate->tryAcquire(1, 30000) ? 1 : 0; });
        user.stop();
        gate->release();
        VERIFY_CONTAINS(errorOf(result), "Cancelled");
        QVERIFY(mapper.world() == before);
        QTRY_VERIFY(!bar->isVisible());
    }

    void aVeryLargeLevelIsSearchedForLostFloorsOnceProblemsIsOpened() {
        Mapper mapper;
        QSignalSpy surveyed(&mapper.workspace.survey, &Survey::finished);
        mapper.tcl("bake draft; world resize 800 800; cells open 80 0 720 720 -floor 0 -ceiling 3\n"
                   "cells open 4 4 8 8 -floor 0 -ceiling 3");
        const auto hasLostFloor = [&] {
            return std::ranges::count(mapper.workspace.survey.problems(), "unreachable", &Problem::kind) > 0;
        };
        surveyed.clear();
        QVERIFY(surveyed.wait(60000) && !hasLostFloor());
        mapper.key(Qt::Key_F4);
        QTRY_VERIFY_WITH_TIMEOUT(hasLostFloor(), 60000);
    }

    void aCancelledExportWritesNothing() {
        Mapper mapper;
        connect(&mapper.workspace.editor.jobs, &FileJobs::began, this,
                [](const std::weak_ptr<WorkProgress>& progress) { progress.lock()->isCancelled = true; });
        const QString path = mapper.folder.filePath("level.tscn");
        mapper.window.runner().invoke("export godot", {{"path", path}});
        QVERIFY(!mapper.workspace.editor.jobs.finish());
        QCOMPARE(QDir(mapper.folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList());
        QVERIFY(!QApplication::activeModalWidget());
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
