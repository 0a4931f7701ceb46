#include "shell/docks.h"

#include "core/text.h"
#include "panels/panels.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>

namespace corbel {

namespace {

/// Tab cannot do this, since the 3D view and the console have their own uses for it.
void focusNextPanel(QMainWindow& window) {
    QWidgetList panels{window.centralWidget()};
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!dock->visibleRegion().isEmpty()) {
            panels.append(dock->widget());
        }
    }
    const auto present = std::ranges::find_if(
        panels, [](const QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); });
    QWidget* next = panels.value(present - panels.begin() + 1, panels.first());
    next->activateWindow();
    next->setFocus(Qt::ShortcutFocusReason);
}

} // namespace

void addDocks(QMainWindow& window, Workspace& workspace, GridView* gridView, SectionView* sectionView) {
    Registry& commands = workspace.editor.commands;
    const auto dock = [&](const std::string& name, const QString& title, QWidget* panel, const char* key = "") {
        auto* widget = new QDockWidget(title, &window);
        widget->setObjectName(QString::fromStdString(name));
        widget->setWidget(panel);
        QWidget* main = panel;
        while (main->focusProxy()) {
            main = main->focusProxy();
        }
        main->setAccessibleName(title);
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
    };
    dock("grid", Text::tr("Grid View"), gridPanel(workspace, gridView));
    dock("section", Text::tr("Section"), sectionPanel(workspace, sectionView));
    dock("inspector", Text::tr("Inspector"), inspectorPanel(workspace));
    dock("lighting", Text::tr("Lighting"), lightingPanel(workspace));
    dock("outliner", Text::tr("Outliner"), outlinerPanel(workspace));
    dock("textures", Text::tr("Textures"), texturePanel(workspace));
    dock("assets", Text::tr("Assets"), assetPanel(workspace));
    dock("prefabs", Text::tr("Prefabs"), prefabPanel(workspace));
    dock("history", Text::tr("History"), historyPanel(workspace));
    dock("console", Text::tr("Console"), consolePanel(workspace), "`");
    dock("script", Text::tr("Script"), scriptPanel(workspace));
    dock("problems", Text::tr("Problems"), problemsPanel(workspace), "F4");
    dock("playtests", Text::tr("Playtests"), playtestsPanel(workspace));
    dock("changes", Text::tr("Changes"), changesPanel(workspace));
    QObject::connect(&workspace.comparison, &Comparison::started, &window,
                     [&workspace] { workspace.editor.run({"panel changes"}); });
    commands.add({.id = "window next",
                  .title = Text::tr("Next Panel"),
                  .help = Text::tr("Moves the keyboard's focus on to the next panel that can be seen."),
                  .menu = "window/layout",
                  .key = "F6",
                  .run = [&window](const Arguments&) {
                      focusNextPanel(window);
                      return Value();
                  }});
}

} // namespace corbel
