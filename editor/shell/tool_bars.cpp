#include "shell/tool_bars.h"

#include "core/text.h"
#include "panels/field_editor.h"
#include "panels/panel_parts.h"
#include "tools/tool_groups.h"

#include <QGridLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace corbel {

namespace {

class ToolOptions : public QWidget {
public:
    explicit ToolOptions(Workspace& workspace) : workspace_(workspace), row_(new QHBoxLayout(this)) {
        setObjectName("toolOptions");
        row_->setContentsMargins(8, 0, 0, 0);
        connect(&workspace.editor, &Editor::viewChanged, this, &ToolOptions::refresh);
    }

private:
    void refresh() {
        const Tool& tool = workspace_.toolbox.tool();
        const int revision = workspace_.editor.commands.revision();
        if (shown_ != std::pair(&tool, revision)) {
            shown_ = {&tool, revision};
            build(tool);
        }
        for (std::size_t index = 0; index < editors_.size(); ++index) {
            if (const Value& value = tool.settings[tool.options[index].name]; value != editors_[index]->value()) {
                editors_[index]->setValue(value);
            }
            const bool isUsed = !tool.usesOption || tool.usesOption(tool.settings, tool.options[index].name);
            titles_[index]->setVisible(isUsed);
            editors_[index]->setVisible(isUsed);
        }
    }

    void build(const Tool& tool) {
        titles_.clear();
        editors_.clear();
        while (const std::unique_ptr<QLayoutItem> item{row_->takeAt(0)}) {
            if (item->widget()) {
                item->widget()->disconnect(this);
                delete item->widget();
            }
        }
        QLabel* title = plainLabel(tool.title);
        title->setStyleSheet("font-weight: bold");
        row_->addWidget(title);
        for (const Field& option : tool.options) {
            row_->addWidget(titles_.emplace_back(plainLabel(option.title)));
            titles_.back()->setIndent(8);
            row_->addWidget(editors_.emplace_back(new FieldEditor(option, workspace_.editor)));
            connect(editors_.back(), &FieldEditor::edited, this,
                    [this, id = "tool " + tool.id, name = option.name](const Value& value) {
                        workspace_.trigger({id, {{name, value}}});
                    });
        }
        row_->addStretch();
    }

    Workspace& workspace_;
    QHBoxLayout* row_;
    std::pair<const Tool*, int> shown_; ///< A tool whose options change registers its command again.
    std::vector<QLabel*> titles_;
    std::vector<FieldEditor*> editors_;
};

/// Each group under its title, two tools to a row.
QWidget* toolPalette(const Registry& commands, const CommandActions& actions) {
    constexpr int columns = 2;
    auto* palette = new QWidget;
    auto* grid = new QGridLayout(palette);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (const ToolGroup& group : toolGroups()) {
        std::vector<QAction*> members;
        for (const Command& command : commands.all()) {
            if (command.menu == group.menu) {
                members.push_back(actions.action(command.id));
            }
        }
        if (!members.empty() && !group.title.isEmpty()) {
            QLabel* title = plainLabel(group.title);
            title->setObjectName("groupTitle");

            grid->addWidget(title, grid->rowCount(), 0, 1, columns, Qt::AlignHCenter);
        }
        const int firstRow = grid->rowCount();
        for (int index = 0; index < std::ssize(members); ++index) {
            auto* button = new QToolButton;
            button->setDefaultAction(members[index]);
            button->setIconSize({22, 22});
            button->setFocusPolicy(Qt::NoFocus); // As in any tool bar: each has a key and a menu entry.
            grid->addWidget(button, firstRow + index / columns, index % columns);
        }
    }
    return palette;
}

QToolBar* addBar(QMainWindow& window, Qt::ToolBarArea area, const char* name, const QString& title) {
    auto* bar = new QToolBar;
    bar->setWindowTitle(title);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    window.addToolBar(area, bar);
    return bar;
}

} // namespace

void addToolBars(QMainWindow& window, Workspace& workspace, const CommandActions& actions) {
    QToolBar* top = addBar(window, Qt::TopToolBarArea, "mainBar", Text::tr("Main Bar"));
    for (const std::vector<const char*>& group : {std::vector{"world new", "world open", "world save"},
                                                  {"edit undo", "edit redo"},
                                                  {"view bright", "view walkability", "view animate"},
                                                  {"play walk", "play start"}}) {
        for (const char* id : group) {
            top->addAction(actions.action(id));
        }
        top->addSeparator();
    }
    top->addWidget(new ToolOptions(workspace));

    QToolBar* side = addBar(window, Qt::LeftToolBarArea, "toolBar", Text::tr("Tools"));
    side->addWidget(toolPalette(workspace.editor.commands, actions));

    auto* layouts = new QToolBar;
    layouts->setObjectName("layouts");
    for (const Command& command : workspace.editor.commands.all()) {
        if (command.menu == "window/layouts") {
            layouts->addAction(actions.action(command.id));
        }
    }
    window.menuBar()->setCornerWidget(layouts);
}

} // namespace corbel
