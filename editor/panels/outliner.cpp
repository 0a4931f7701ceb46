// The Outliner: every object by name.
#include "core/text.h"
#include "panels/object_list.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"

#include <QAbstractItemView>
#include <QIcon>
#include <QLineEdit>
#include <QListView>
#include <QListWidgetItem>
#include <QScopedValueRollback>
#include <QSignalBlocker>

namespace corbel {

namespace {

class Outliner : public QWidget {
public:
    explicit Outliner(Workspace& workspace) : workspace_(workspace), document_(workspace.editor.document) {
        list_->setModel(objects_);
        list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        list_->setUniformItemSizes(true);
        showWhenEmpty(list_,
                      Text::tr("No lights, entities or shapes here. Point at a surface and press L to add a light."));
        layOutPanel(this, {search_}, list_);
        const auto later = lazily(this, [this] { refresh(); });
        connect(&document_, &Document::stateChanged, this, later);
        connect(&document_, &Document::selectionChanged, this, later);
        connect(search_, &QLineEdit::textChanged, this, later);
        connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outliner::selectInLevel);
        connect(list_, &QListView::activated, this, [this] { workspace_.trigger({"camera frame"}); });
    }

private:
    void selectInLevel() {
        if (refreshing_) {
            return;
        }
        List ids;
        for (const QModelIndex& index : list_->selectionModel()->selectedIndexes()) {
            ids.emplace_back(objects_->idAt(index.row()));
        }
        workspace_.trigger({"selection set-objects", {{"ids", ids}}});
    }

    /// The rows of the level's selection, as few ranges.
    QItemSelection selectedRows() const {
        QItemSelection rows;
        for (int row = 0; row < objects_->rowCount(); ++row) {
            if (!document_.selection().has(objects_->idAt(row))) {
                continue;
            }
            const QModelIndex index = objects_->index(row);
            if (!rows.empty() && rows.last().bottom() == row - 1) {
                rows.last() = QItemSelectionRange(rows.last().topLeft(), index);
            } else {
                rows.select(index, index);
            }
        }
        return rows;
    }

    void refresh() {
        const QScopedValueRollback refreshing(refreshing_, true);
        objects_->show(document_.committed(), search_->text().trimmed());
        list_->selectionModel()->select(selectedRows(), QItemSelectionModel::ClearAndSelect);
    }

    Workspace& workspace_;
    Document& document_;
    QLineEdit* search_ = searchBox();
    QListView* list_ = new QListView;
    ObjectList* objects_ = new ObjectList(this);
    bool refreshing_ = false;
};

} // namespace

QWidget* outlinerPanel(Workspace& workspace) {
    return new Outliner(workspace);
}

} // namespace corbel
