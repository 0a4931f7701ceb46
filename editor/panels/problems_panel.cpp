// The Problems dock. A click goes to the place, and a button makes the fix.
#include "core/text.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"

#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace corbel {

namespace {

class ProblemsPanel : public QTreeWidget {
public:
    explicit ProblemsPanel(Workspace& workspace) : workspace_(workspace) {
        setColumnCount(2);
        setHeaderHidden(true);
        setRootIsDecorated(false);
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(0, QHeaderView::Stretch);
        header()->resizeSection(1, 160);
        showWhenEmpty(this, Text::tr("No problems found. The level is checked again after every edit."));
        connect(&workspace.survey, &Survey::finished, this, lazily(this, [this] { refresh(); }));
        connect(this, &QTreeWidget::itemClicked, this, &ProblemsPanel::goTo);
        connect(this, &QTreeWidget::itemActivated, this, &ProblemsPanel::goTo);
    }

private:
    void refresh() {
        constexpr std::size_t mostShown = 200;
        problems_ = workspace_.survey.problems();
        problems_.resize(std::min(problems_.size(), mostShown));
        clear();
        for (const Problem& problem : problems_) {
            auto* item = new QTreeWidgetItem(this, {problem.message});
            item->setIcon(0, QIcon(problem.error ? "icons:error.svg" : "icons:warning.svg"));
            if (problem.fix) {
                auto* button = new QPushButton(problem.fixTitle);
                connect(button, &QPushButton::clicked, this,
                        [this, button, fix = *problem.fix] { button->setEnabled(!workspace_.trigger(fix)); });
                setItemWidget(item, 1, button);
            }
        }
    }

    void goTo(QTreeWidgetItem* item) {
        const Problem& problem = problems_[indexOfTopLevelItem(item)];
        workspace_.toolbox.cancel();
        workspace_.editor.document.select({problem.cells, {problem.object}});
        workspace_.trigger({"camera frame"});
    }

    Workspace& workspace_;
    std::vector<Problem> problems_;
};

} // namespace

QWidget* problemsPanel(Workspace& workspace) {
    return new ProblemsPanel(workspace);
}

} // namespace corbel
