#include "support/mapper.h"

#include "formats/world_file.h"
#include "game/scripting/entity_classes.h"
#include "panels/material_list.h"
#include "render/gl_start.h"
#include "shell/theme.h"
#include "support/checks.h"
#include "support/programs.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListView>
#include <QMenuBar>
#include <QSettings>
#include <QWindow>

namespace corbel {

void Mapper::prepare() {
    static const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        qputenv(variable, home.path().toLocal8Bit());
    }
    QCoreApplication::setOrganizationName("corbel");
    prepareGraphics();
}

bool Mapper::forgetSettings() {
    QSettings().clear();
    applyTheme();
    return true;
}

Mapper::Mapper(const std::string& layout) {
    window.setGeometry(0, 0, 1366, 768);
    window.runner().invoke("layout " + layout);
    window.runner().invoke("window reset");
    window.findChild<QDockWidget*>("inspector")->raise();
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window, 30000));
    if (layout == "lighting") { // They point into the Grid View too, so it gets half of the side.
        window.resizeDocks({window.findChild<QDockWidget*>("grid")}, {345}, Qt::Vertical);
        window.resizeDocks({window.findChild<QDockWidget*>("grid")}, {345}, Qt::Horizontal);
        QCoreApplication::processEvents();
    }
}

Mapper::~Mapper() {
    for (const QFileInfo& journal : QDir(Recovery::usualFolder()).entryInfoList({"*.journal"})) {
        QFile::remove(journal.filePath());
    }
}

QPoint Mapper::on(const QWidget* widget, std::optional<QPoint> local) const {
    return widget->mapTo(&window, local.value_or(widget->rect().center()));
}

QPoint Mapper::inGrid(CellPos cell) {
    return inPlan((cell.point() + 0.5) * world().cellSize());
}

QPoint Mapper::inPlan(const Vec2& spot) {
    return on(&window.gridView(), window.gridView().project(atHeight(spot, 0)).toPoint());
}

QPoint Mapper::inView(const Vec3& point) {
    return on(&window.viewport(), window.viewport().project(point).value().toPoint());
}

void Mapper::hover(QPoint at) {
    QTest::mouseMove(window.windowHandle(), pointer_ = at);
}

void Mapper::click(QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    ++gestures;
    hover(at);
    QTest::mouseClick(window.windowHandle(), button, modifiers, at);
}

void Mapper::drag(QPoint from, QPoint to, const std::function<void()>& midway, Qt::KeyboardModifiers modifiers,
                  Qt::MouseButton button) {
    ++gestures;
    hover(from);
    QTest::mousePress(window.windowHandle(), button, modifiers, from);
    buttons_ = button;
    hover((from + to) / 2);
    hover(to);
    if (midway) {
        midway();
    }
    buttons_ = {};
    QTest::mouseRelease(window.windowHandle(), button, modifiers, to);
}

void Mapper::wheel(int notches, Qt::KeyboardModifiers modifiers, int size) {
    ++gestures;
    for (int notch = 0; notch < std::abs(notches); ++notch) {
        QWheelEvent event(pointer_, window.mapToGlobal(pointer_), {}, {0, notches < 0 ? -size : size}, buttons_,
                          modifiers, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(window.windowHandle(), &event);
    }
}

void Mapper::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    ++gestures;
    QTest::keyClick(window.windowHandle(), key, modifiers);
    workspace.editor.jobs.finish();
}

QWidget* Mapper::showPanel(const QString& dock) {
    window.runner().invoke("panel " + dock.toStdString());
    QTest::qWait(20);
    return window.findChild<QDockWidget*>(dock)->widget();
}

void Mapper::pickMaterial(const QString& name) {
    auto* list = showPanel("textures")->findChild<QListView*>(QString(), Qt::FindDirectChildrenOnly);
    const auto* model = static_cast<MaterialList*>(list->model());
    QTRY_VERIFY(model->names().contains(name));
    QCoreApplication::processEvents(); // The tiles may have yet to be laid out.
    const QModelIndex index = model->index(static_cast<int>(model->names().indexOf(name)));
    if (!list->viewport()->rect().contains(list->visualRect(index).center())) {
        ++gestures;
        list->scrollTo(index);
    }
    click(on(list->viewport(), list->visualRect(index).center()));
    QCOMPARE(workspace.editor.brush, name);
}

void Mapper::choose(const QString& field, const QString& word) {
    ++gestures;
    auto* box = window.findChild<QWidget*>("toolOptions")->findChild<QWidget*>(field)->findChild<QComboBox*>();
    box->setFocus();
    const int steps = box->findData(word) - box->currentIndex();
    for (int step = 0; step < std::abs(steps); ++step) {
        QTest::keyClick(box, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
    }
}

void Mapper::enter(const QString& field, double number) {
    ++gestures;
    auto* box = window.findChild<QWidget*>("toolOptions")->findChild<QWidget*>(field)->findChild<QDoubleSpinBox*>();
    box->setFocus();
    box->selectAll();
    QTest::keyClicks(box, QLocale().toString(number) + '\r');
}

void Mapper::pickFromMenu(const QString& menu, const QString& title) {
    auto* popup = window.menuBar()->findChild<QMenu*>(menu);
    const QList<QAction*> actions = popup->actions();
    const auto action = std::ranges::find(actions, title, &QAction::text);
    QVERIFY2(action != actions.end(), qPrintable(title));
    click(on(window.menuBar(), window.menuBar()->actionGeometry(popup->menuAction()).center()));
    QTRY_VERIFY(popup->isVisible());
    QTest::mouseClick(popup, Qt::LeftButton, {}, popup->actionGeometry(*action).center());
}

void Mapper::expectDialog(const std::function<void(QWidget*)>& answer) {
    auto* timer = new QTimer(&window);
    QObject::connect(timer, &QTimer::timeout, [=] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            timer->stop();
            answer(dialog);
        }
    });
    timer->start(10);
}

QString Mapper::save(const QString& name) {
    QString path = folder.filePath(name);
    expectDialog([path](QWidget* dialog) {
        auto* line = dialog->findChild<QLineEdit*>("fileNameEdit");
        line->setText(path);
        QTest::keyClick(line, Qt::Key_Return);
    });
    key(Qt::Key_S, Qt::ControlModifier);
    window.activateWindow();
    return QTest::qWaitForWindowActive(&window) ? path : QString();
}

QString Mapper::tcl(const QString& script) {
    const Result<Value> result = workspace.scripts.run({script, "test"});
    if (!result) {
        QTest::qFail(qPrintable(result.error().message), __FILE__, __LINE__);
    }
    return result.value_or("").text();
}

void Mapper::picture(const QString& name, QWidget* other) {
    if (const QString pictures = qEnvironmentVariable("CORBEL_PICTURES"); !pictures.isEmpty()) {
        QTest::qWait(800);
        QVERIFY((other ? other : &window)
                    ->grab()
                    .scaledToWidth(960, Qt::SmoothTransformation)
                    .save(pictures + '/' + name + ".jpg", nullptr, 88));
    }
}

void verifyPlayerWalks(const QString& world, const std::vector<Vec3>& points) {
    const World level = loadWorld(world).value();
    Vec3 at = playerStartOf(level)->position;
    QString input;
    for (const Vec3& point : points) {
        input += QString("%1 forward yaw=%2\n0.5\n")
                     .arg(glm::distance(ground(at), ground(point)) / level.settings().playerSpeed)
                     .arg(yawOf(point - at));
        at = replayInPlayer(world, input.toUtf8()).position();
        COMPARE_NEAR(at, point, 0.05);
    }
}

} // namespace corbel
