// The Problems dock. A click goes to the place, and a button makes the fix.
#include "core/text.h"
#include "operations/view/framing.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"
#include "views/icons.h"

#include <QHBoxLayout>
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
        header()->resizeSection(1, 240);
        showWhenEmpty(this, Text::tr("No problems found. The level is checked again after every edit."));
        const auto later = lazily(this, [this] { refresh(); });
        connect(&workspace.survey, &Survey::finished, this, later);
        connect(&workspace.playtests, &Playtests::changed, this, later);
        setIconSize({96, 54}); // For the pictures of notes. Other icons keep their own size.
        connect(this, &QTreeWidget::itemClicked, this, &ProblemsPanel::goTo);
        connect(this, &QTreeWidget::itemActivated, this, &ProblemsPanel::goTo);
    }

private:
    void refresh() {
        constexpr std::size_t mostShown = 200;
        workspace_.survey.wantWalkability();
        problems_ = noteProblems(workspace_.playtests.notes());
        std::ranges::copy(workspace_.survey.problems(), std::back_inserter(problems_));
        problems_.resize(std::min(problems_.size(), mostShown));
        clear();
        for (const Problem& problem : problems_) {
            auto* item = new QTreeWidgetItem(this, {problem.message});
            if (problem.note) {
                item->setIcon(0, pictureOf(*problem.note));
                item->setToolTip(0,
                                 QStringLiteral("<img width=480 src=\"%1\">").arg(problem.note->path.toHtmlEscaped()));
            } else {
                item->setIcon(0, themedIcon(problem.error ? "error" : "warning").pixmap(16));
            }
            if (!problem.fixes.empty()) {
                setItemWidget(item, 1, buttonsFor(problem.fixes));
            }
        }
    }

    QIcon pictureOf(const Note& note) {
        if (!pictures_.contains(note.path)) {
            pictures_[note.path] = QPixmap(note.path).scaledToHeight(2 * iconSize().height(), Qt::SmoothTransformation);
        }
        return pictures_[note.path];
    }

    /// Once one has worked, none of them applies any more.
    QWidget* buttonsFor(const std::vector<Fix>& fixes) {
        auto* row = new QWidget;
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        for (const Fix& fix : fixes) {
            auto* button = new QPushButton(fix.title);
            connect(button, &QPushButton::clicked, this,
                    [this, row, call = fix.call] { row->setEnabled(!workspace_.trigger(call)); });
            layout->addWidget(button);
        }
        return row;
    }

    void showFloor(const Region& cells, const Walkability::Floor& floor) {
        Editor& editor = workspace_.editor;
        editor.document.select({cells, {}, Face{.cell = floor.cell, .slab = floor.slab}});
        const double size = editor.world().cellSize();
        const CellRect area = cells.bounds();
        frameBox(editor, {atHeight(area.origin().point() * size, floor.height),
                          atHeight(Vec2(area.endX(), area.endZ()) * size, floor.height + 1)});
    }

    void goTo(QTreeWidgetItem* item) {
        const Problem& problem = problems_[indexOfTopLevelItem(item)];
        workspace_.toolbox.cancel();
        if (problem.note) {
            Q_EMIT workspace_.editor.framed(corbel::Box{problem.note->camera.eye, problem.note->camera.eye}.grown(8));
            workspace_.editor.camera = problem.note->camera;
            Q_EMIT workspace_.editor.viewChanged();
            return;
        }
        if (problem.floor) {
            showFloor(problem.cells, *problem.floor);
            return;
        }
        workspace_.editor.document.select({problem.cells, {problem.object}});
        workspace_.trigger({"camera frame"});
    }

    Workspace& workspace_;
    std::vector<Problem> problems_;
    std::map<QString, QIcon> pictures_;
};

} // namespace

QWidget* problemsPanel(Workspace& workspace) {
    return new ProblemsPanel(workspace);
}

} // namespace corbel
