#include "shell/layouts.h"

#include "core/text.h"

#include <QChildEvent>
#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>
#include <QTabBar>
#include <QToolBar>

namespace corbel {

namespace {

constexpr const char* chosenLayoutSetting = "layouts/chosen";

/// Docks that share a place, as tabs. The first is in front.
struct Stack {
    Qt::DockWidgetArea area;
    QStringList docks;
    QSize size; ///< A side of 0 is whatever is left.
};

std::vector<Stack> stacksOf(const QString& layout, const QSize& window) {
    constexpr int oneRowOfTiles = 153;
    constexpr int twoRowsOfTiles = 220;
    const int side = std::max(window.width() / 5, 340);
    const int half = window.height() * 9 / 20;
    QStringList below{"textures", "assets",   "prefabs",   "history", "console",
                      "script",   "problems", "playtests", "changes"};
    if (layout == "lighting") {
        return {{Qt::RightDockWidgetArea, {"grid"}, {side, half * 2 / 3}},
                {Qt::RightDockWidgetArea, {"lighting", "inspector", "outliner", "section"}, {side, half * 4 / 3}},
                {Qt::BottomDockWidgetArea, below, {0, oneRowOfTiles}}};
    }
    if (layout == "animating") {
        below.swapItemsAt(0, 1);
        return {{Qt::RightDockWidgetArea, {"outliner", "grid", "section"}, {side, half * 3 / 4}},
                {Qt::RightDockWidgetArea, {"inspector", "lighting"}, {side, half * 5 / 4}},
                {Qt::BottomDockWidgetArea, below, {0, oneRowOfTiles}}};
    }
    return {{Qt::LeftDockWidgetArea, {"grid", "section"}, {window.width() * 3 / 10, 0}},
            {Qt::RightDockWidgetArea, {"inspector", "lighting", "outliner"}, {side - 20, 0}},
            {Qt::BottomDockWidgetArea, below, {0, twoRowsOfTiles}}};
}

/// Where the tabs of docks do not fit, they scroll. Qt would cut their names short.
class WholeTabNames : public QObject {
public:
    explicit WholeTabNames(QMainWindow& window) : QObject(&window) { window.installEventFilter(this); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::ChildPolished) {
            if (auto* tabs = qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child())) {
                tabs->setElideMode(Qt::ElideNone);
            }
        }
        return false;
    }
};

} // namespace

Layouts::Layouts(QMainWindow& window, Editor& editor)
    : window_(window), name_(QSettings().value(chosenLayoutSetting, "building").toString()) {
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setDockNestingEnabled(true);
    new WholeTabNames(window);
    const auto add = [&](const QString& name, const QString& title, const QString& help, const char* key) {
        editor.commands.add({.id = "layout " + name.toStdString(),
                             .title = title,
                             .help = help,
                             .menu = "window/layouts",
                             .key = key,
                             .checked = [=, this] { return name_ == name; },
                             .run =
                                 [=, this, &editor](const Arguments&) {
                                     if (name_ != name) {
                                         remember();
                                         name_ = name;
                                         restore();
                                     }
                                     Q_EMIT editor.viewChanged();
                                     return Value();
                                 }});
    };
    add("building", Text::tr("Building", "a layout"), Text::tr("Puts a large Grid View beside the 3D view."), "Ctrl+1");
    add("lighting", Text::tr("Lighting"), Text::tr("Puts the Lighting panel beside a large 3D view."), "Ctrl+2");
    add("animating", Text::tr("Animating", "a layout"),
        Text::tr("Puts the models, the Outliner and the Inspector around a large 3D view."), "Ctrl+3");
    editor.commands.add({.id = "window reset",
                         .title = Text::tr("Reset Layout"),
                         .help = Text::tr("Puts every panel back where it started."),
                         .menu = "window/layout",
                         .run = [this](const Arguments&) {
                             reset();
                             return Value();
                         }});
}

void Layouts::restore() {
    reset(); // A saved state may lack a dock that a later release has added.
    window_.restoreState(QSettings().value("layouts/" + name_).toByteArray());
}

void Layouts::remember() const {
    QSettings().setValue("layouts/" + name_, window_.saveState());
    QSettings().setValue(chosenLayoutSetting, name_);
}

void Layouts::reset() {
    for (QDockWidget* dock : window_.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        window_.removeDockWidget(dock);
        dock->setFloating(false);
    }
    for (QToolBar* bar : window_.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        bar->show();
    }
    const auto dockNamed = [this](const QString& name) {
        return window_.findChild<QDockWidget*>(name, Qt::FindDirectChildrenOnly);
    };
    const std::vector<Stack> stacks = stacksOf(name_, window_.size());
    for (const Stack& stack : stacks) {
        QDockWidget* front = dockNamed(stack.docks.first());
        for (const QString& name : stack.docks) {
            QDockWidget* dock = dockNamed(name);
            window_.addDockWidget(stack.area, dock);
            if (dock != front) {
                window_.tabifyDockWidget(front, dock);
            }
        }
    }
    // Not earlier: side by side, they would widen the window.
    for (const Stack& stack : stacks) {
        for (const QString& name : stack.docks) {
            dockNamed(name)->show();
        }
        dockNamed(stack.docks.first())->raise();
    }
    for (const Stack& stack : stacks) {
        if (stack.size.width() > 0) {
            window_.resizeDocks({dockNamed(stack.docks.first())}, {stack.size.width()}, Qt::Horizontal);
        }
        if (stack.size.height() > 0) {
            window_.resizeDocks({dockNamed(stack.docks.first())}, {stack.size.height()}, Qt::Vertical);
        }
    }
}

} // namespace corbel
