#include "shell/tool_bars.h"

#include "core/text.h"
#include "panels/field_editor.h"
#include "panels/panel_parts.h"

#include <QMainWindow>
#include <QToolBar>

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
        }
    }

    void build(const Tool& tool) {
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
            row_->addSpacing(8);
            row_->addWidget(plainLabel(option.title));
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
    std::vector<FieldEditor*> editors_;
};

/// Its icons are as large as lets all of them show.
class SideBar : public QToolBar {
public:
    SideBar() { setStyleSheet("QToolBar { spacing: 0 } QToolBar QToolButton { padding: 2px }"); }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QToolBar::resizeEvent(event);
        const int count = std::max(static_cast<int>(actions().size()), 1);
        const int spare = (height() - sizeHint().height()) / count - (height() < sizeHint().height() ? 1 : 0);
        const int side = std::clamp(iconSize().height() + spare, 14, 26);
        setIconSize({side, side});
    }
};

QToolBar* addBar(QMainWindow& window, QToolBar* bar, Qt::ToolBarArea area, const char* name, const QString& title) {
    bar->setWindowTitle(title);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    window.addToolBar(area, bar);
    return bar;
}

} // namespace

void addToolBars(QMainWindow& window, Workspace& workspace, const CommandActions& actions) {
    QToolBar* top = addBar(window, new QToolBar, Qt::TopToolBarArea, "mainBar", Text::tr("Main Bar"));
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

    QToolBar* side = addBar(window, new SideBar, Qt::LeftToolBarArea, "toolBar", Text::tr("Tools"));
    for (const Command& command : workspace.editor.commands.all()) {
        if (command.menu == "tools/tools") {
            side->addAction(actions.action(command.id));
        }
    }
}

} // namespace corbel
