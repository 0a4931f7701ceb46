// The menu bar and the keys, generated from the registry and kept up with it.
#pragma once

#include "shell/command_runner.h"

#include <QAction>

class QMainWindow;
class QMenu;

namespace corbel {

class CommandActions : public QObject {
public:
    /// `views` are where the keys of KeyScope::View work.
    CommandActions(Workspace& workspace, CommandRunner& runner, QMainWindow& window, QWidgetList views);

    /// Null for a command that has no place in the window.
    QAction* action(const std::string& id) const;
    /// Puts a submenu at the end of a group, such as "file/open".
    void addSubmenu(const std::string& group, QMenu* submenu);
    /// Brings entries, ticks and greying up to date.
    void refresh();

protected:
    /// A key that matched no command gets a second try as the Latin key in its place.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rebuild();
    void describe(QAction& action, const Command& command) const;

    Workspace& workspace_;
    CommandRunner& runner_;
    QMainWindow& window_;
    QWidgetList views_;
    std::map<std::string, QAction*> actions_;
    std::map<std::string, QMenu*> menus_;
    std::multimap<std::string, QMenu*> submenus_;
    int revision_ = -1;
};

} // namespace corbel
