#include "shell/command_actions.h"

#include "core/text.h"
#include "input/key_layout.h"
#include "views/icons.h"

#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>

namespace corbel {

CommandActions::CommandActions(Workspace& workspace, CommandRunner& runner, QMainWindow& window, QWidgetList views)
    : workspace_(workspace), runner_(runner), window_(window), views_(std::move(views)) {
    for (const auto& [id, title] : {std::pair("file", Text::tr("&File")),
                                    {"edit", Text::tr("&Edit")},
                                    {"select", Text::tr("&Select")},
                                    {"cells", Text::tr("&Cells")},
                                    {"build", Text::tr("&Build")},
                                    {"paint", Text::tr("P&aint")},
                                    {"objects", Text::tr("&Objects")},
                                    {"light", Text::tr("&Light")},
                                    {"tools", Text::tr("&Tools")},
                                    {"view", Text::tr("&View")},
                                    {"play", Text::tr("&Play")},
                                    {"scripts", Text::tr("Sc&ripts")},
                                    {"window", Text::tr("&Window")},
                                    {"help", Text::tr("&Help")}}) {
        QMenu* menu = window.menuBar()->addMenu(title);
        menus_[id] = menu;
        menu->setObjectName(id);
        menu->setToolTipsVisible(true);
    }
    window.installEventFilter(this);
    const Editor& editor = workspace.editor;
    connect(&editor, &Editor::viewChanged, this, &CommandActions::refresh);
    connect(&editor.document, &Document::stateChanged, this, &CommandActions::refresh);
    connect(&editor.document, &Document::selectionChanged, this, &CommandActions::refresh);
    connect(&workspace.scripts, &Scripts::runningChanged, this, &CommandActions::refresh);
    connect(&workspace.keymap, &Keymap::changed, this, &CommandActions::rebuild);
}

bool CommandActions::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || latinKey(*key) == key->key()) {
        return false;
    }
    const QKeySequence pressed(QKeyCombination(key->modifiers(), static_cast<Qt::Key>(latinKey(*key))));
    for (const auto& [id, action] : actions_) {
        if (action->shortcuts().contains(pressed) && (action->autoRepeat() || !key->isAutoRepeat()) &&
            (action->shortcutContext() == Qt::WindowShortcut || views_.contains(window_.focusWidget()))) {
            action->trigger();
            return true;
        }
    }
    return false;
}

QAction* CommandActions::action(const std::string& id) const {
    const auto found = actions_.find(id);
    return found == actions_.end() ? nullptr : found->second;
}

void CommandActions::addSubmenu(const std::string& group, QMenu* submenu) {
    submenus_.emplace(group, submenu);
    revision_ = -1;
}

void CommandActions::refresh() {
    if (revision_ != workspace_.editor.commands.revision()) {
        rebuild();
    }
    for (const auto& [id, action] : actions_) {
        const Command& command = *workspace_.editor.commands.find(id);
        action->setEnabled(!command.enabled || command.enabled());
        action->setChecked(command.checked && command.checked());
    }
}

void CommandActions::describe(QAction& action, const Command& command) const {
    const QString key = workspace_.keymap.keyText(command.id);
    action.setText(QString(command.title).replace('&', "&&"));
    action.setToolTip(QStringLiteral("<nobr><b>%1</b>&nbsp;&nbsp;%2</nobr><br>%3")
                          .arg(bareTitle(command).toHtmlEscaped(), key.toHtmlEscaped(), command.help.toHtmlEscaped()));
    if (command.icon.empty()) {
        action.setIcon(QIcon());
    } else {
        action.setIcon(themedIcon(QString::fromStdString(command.icon)));
    }
    action.setShortcuts(workspace_.keymap.keysOf(command));
    action.setShortcutContext(command.scope == KeyScope::View ? Qt::WidgetShortcut : Qt::WindowShortcut);
    action.setShortcutVisibleInContextMenu(true);
    action.setCheckable(static_cast<bool>(command.checked));
    action.setAutoRepeat(!command.checked && command.capability != Capability::File);
}

void CommandActions::rebuild() {
    const Registry& commands = workspace_.editor.commands;
    revision_ = commands.revision();
    std::erase_if(actions_, [&](const auto& entry) {
        if (!commands.find(entry.first)) {
            entry.second->deleteLater();
        }
        return !commands.find(entry.first);
    });
    std::vector<std::pair<std::string, QList<QAction*>>> groups;
    for (const Command& command : commands.all()) {
        if (command.menu.empty() || command.scope == KeyScope::Held) {
            continue;
        }
        QAction*& action = actions_[command.id];
        if (!action) {
            action = new QAction(&window_);
            action->setObjectName(QString::fromStdString(command.id));
            connect(action, &QAction::triggered, this, [this, id = command.id] {
                runner_.invoke(id);
                refresh();
            });
            const QWidgetList owners = command.scope == KeyScope::View ? views_ : QWidgetList{&window_};
            for (QWidget* owner : owners) {
                owner->addAction(action);
            }
        }
        describe(*action, command);
        const auto group = std::ranges::find(groups, command.menu, &decltype(groups)::value_type::first);
        if (group == groups.end()) {
            groups.emplace_back(command.menu, QList<QAction*>{action});
        } else {
            group->second.append(action);
        }
    }
    for (const auto& [id, menu] : menus_) {
        menu->clear();
        for (const auto& [group, members] : groups) {
            if (!group.starts_with(id + '/')) {
                continue;
            }
            menu->addSeparator();
            menu->addActions(members);
            for (auto [submenu, end] = submenus_.equal_range(group); submenu != end; ++submenu) {
                menu->addMenu(submenu->second);
            }
        }
    }
}

} // namespace corbel
