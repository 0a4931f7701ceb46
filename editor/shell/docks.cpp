#include "shell/docks.h"

#include "core/text.h"
#include "panels/panels.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QToolBar>

namespace corbel {

namespace {

/// Docks in one stack share a place, as tabs.
using Stack = QList<QDockWidget*>;

void arrange(QMainWindow& window, const std::array<Stack, 3>& stacks) {
    for (const Stack& stack : stacks) {
        for (QDockWidget* dock : stack) {
            window.removeDockWidget(dock);
            dock->setFloating(false);
        }
    }
    for (const Stack& stack : stacks) {
        for (QDockWidget* dock : stack) {
            window.addDockWidget(&stack == &stacks[2] ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea, dock);
            dock->show();
            if (dock != stack[0]) {
                window.tabifyDockWidget(stack[0], dock);
            }
        }
        stack[0]->raise();
    }
    for (QToolBar* bar : window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        bar->show();
    }
    window.resizeDocks({stacks[0][0]}, {std::max(window.width() / 4, 345)}, Qt::Horizontal);
    window.resizeDocks({stacks[0][0], stacks[1][0]}, {window.height() * 9 / 20, window.height() * 9 / 20},
                       Qt::Vertical);
    window.resizeDocks({stacks[2][0]}, {std::max(window.height() / 5, 140)}, Qt::Vertical);
}

} // namespace

void addDocks(QMainWindow& window, Workspace& workspace, GridView* gridView, SectionView* sectionView) {
    Registry& commands = workspace.editor.commands;
    const auto dock = [&](const std::string& name, const QString& title, QWidget* panel, const char* key = "") {
        auto* widget = new QDockWidget(title, &window);
        widget->setObjectName(QString::fromStdString(name));
        widget->setWidget(panel);
        commands.add({.id = "panel " + name,
                      .title = title,
                      .help = Text::tr("Brings up this panel."),
                      .menu = "window/panels",
                      .key = key,
                      .run = [widget](const Arguments&) {
                          widget->show();
                          widget->raise();
                          widget->widget()->setFocus();
                          return Value();
                      }});
        return widget;
    };
    const std::array<Stack, 3> stacks{
        Stack{dock("grid", Text::tr("Grid View"), gridPanel(workspace, gridView))},
        Stack{dock("inspector", Text::tr("Inspector"), inspectorPanel(workspace)),
              dock("lighting", Text::tr("Lighting"), lightingPanel(workspace)),
              dock("outliner", Text::tr("Outliner"), outlinerPanel(workspace)),
              dock("history", Text::tr("History"), historyPanel(workspace)),
              dock("section", Text::tr("Section"), sectionPanel(workspace, sectionView))},
        Stack{dock("textures", Text::tr("Textures"), texturePanel(workspace)),
              dock("assets", Text::tr("Assets"), assetPanel(workspace)),
              dock("prefabs", Text::tr("Prefabs"), prefabPanel(workspace)),
              dock("console", Text::tr("Console"), consolePanel(workspace), "`"),
              dock("script", Text::tr("Script"), scriptPanel(workspace)),
              dock("problems", Text::tr("Problems"), problemsPanel(workspace), "F4"),
              dock("playtests", Text::tr("Playtests"), playtestsPanel(workspace)),
              dock("changes", Text::tr("Changes"), changesPanel(workspace))},
    };
    QObject::connect(&workspace.comparison, &Comparison::started, &window,
                     [&workspace] { workspace.editor.run({"panel changes"}); });
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setDockNestingEnabled(true);
    arrange(window, stacks);
    commands.add({.id = "window reset",
                  .title = Text::tr("Reset Layout"),
                  .help = Text::tr("Puts every panel back where it started."),
                  .menu = "window/layout",
                  .run = [&window, stacks](const Arguments&) {
                      arrange(window, stacks);
                      return Value();
                  }});
}

} // namespace corbel
