// History: the undo steps, and the script that each one echoes as.
#include "commands/script_text.h"
#include "core/text.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QPushButton>
#include <QTreeWidget>

namespace corbel {

namespace {

class HistoryPanel : public QWidget {
public:
    explicit HistoryPanel(Workspace& workspace) : workspace_(workspace), document_(workspace.editor.document) {
        list_->setHeaderLabels({Text::tr("Step"), Text::tr("Script")});
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->setSelectionMode(QAbstractItemView::ContiguousSelection);
        list_->setToolTip(Text::tr("Double-click a step to go back or forward to it"));
        showWhenEmpty(list_, Text::tr("Your edits will be listed here. Double-click one to go back to it."));
        layOutPanel(this, {copy_, save_}, list_);
        connect(&document_, &Document::stateChanged, this, lazily(this, [this] { refresh(); }));
        connect(list_, &QTreeWidget::itemSelectionChanged, this, &HistoryPanel::enableButtons);
        connect(list_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
            workspace_.trigger({"history go", {{"step", list_->indexOfTopLevelItem(item)}}});
        });
        connect(copy_, &QPushButton::clicked, this,
                [this] { QGuiApplication::clipboard()->setText(chosenScript(true)); });
        connect(save_, &QPushButton::clicked, this, [this] {
            const QString script = chosenScript(false);
            const QString title =
                QInputDialog::getText(this, Text::tr("Save as Menu Tool"), Text::tr("Its title in the Scripts menu:"));
            if (!title.isEmpty()) {
                workspace_.trigger({"menu save", {{"title", title}, {"script", script}}});
            }
        });
    }

private:
    /// Row 0 stands for the level before the first step.
    void refresh() {
        const History& history = document_.history();
        const int rows = history.steps().empty() ? 0 : static_cast<int>(history.steps().size()) + 1;
        list_->model()->removeRows(rows, list_->topLevelItemCount() - rows);
        for (int row = 0; row < rows; ++row) {
            QTreeWidgetItem* item =
                row < list_->topLevelItemCount() ? list_->topLevelItem(row) : new QTreeWidgetItem(list_);
            if (row == 0) {
                item->setText(0, Text::tr("Start"));
            } else {
                const Step& step = history.steps()[row - 1];
                const QString firstCall =
                    toScript(workspace_.editor.commands, step.calls.front()).left(200).simplified();
                item->setText(0, step.title);
                item->setText(1, step.calls.size() > 1 ? firstCall + " …" : firstCall);
            }
            QFont font = list_->font();
            font.setBold(row == history.position());
            font.setItalic(row > history.position());
            item->setFont(0, font);
            item->setForeground(0, row > history.position() ? palette().placeholderText() : palette().text());
            item->setForeground(1, palette().placeholderText());
        }
        if (rows > 0) {
            list_->scrollToItem(list_->topLevelItem(history.position()));
        }
        enableButtons();
    }

    void enableButtons() {
        copy_->setEnabled(!list_->selectedItems().empty());
        save_->setEnabled(copy_->isEnabled());
    }

    QString chosenScript(bool isExact) const {
        std::vector<int> rows;
        std::ranges::transform(list_->selectedItems(), std::back_inserter(rows),
                               std::bind_front(&QTreeWidget::indexOfTopLevelItem, list_));
        const auto [first, last] = std::ranges::minmax(rows);
        return workspace_.editor
            .run({"history script", {{"first", std::max(first, 1)}, {"last", last}, {"exact", isExact}}})
            .value_or("")
            .text();
    }

    Workspace& workspace_;
    Document& document_;
    QTreeWidget* list_ = new QTreeWidget;
    QPushButton* copy_ = new QPushButton(Text::tr("Copy Script"));
    QPushButton* save_ = new QPushButton(Text::tr("Save as Menu Tool…"));
};

} // namespace

QWidget* historyPanel(Workspace& workspace) {
    return new HistoryPanel(workspace);
}

} // namespace corbel
