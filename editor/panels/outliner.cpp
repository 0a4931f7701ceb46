// The Outliner: every object by name, in its layer and under its parent.
#include "core/text.h"
#include "document/kind_editing.h"
#include "panels/object_tree.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"

#include <QAction>
#include <QHeaderView>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolButton>
#include <QTreeView>

namespace corbel {

namespace {

class Outliner : public QWidget {
public:
    explicit Outliner(Workspace& workspace) : workspace_(workspace), document_(workspace.editor.document) {
        setUpView();
        auto* addLayer = new QToolButton;
        addLayer->setText(Text::tr("New Layer"));
        addLayer->setToolTip(Text::tr("Adds a layer, and moves the selected objects into it."));
        layOutPanel(this, {search_, addLayer}, view_);

        const auto later = lazily(this, [this] { refresh(); });
        connect(&document_, &Document::stateChanged, this, later);
        connect(&document_, &Document::selectionChanged, this, later);
        connect(&document_, &Document::replaced, this, [this] { expanded_.clear(); });
        connect(search_, &QLineEdit::textChanged, this, later);
        connect(addLayer, &QToolButton::clicked, this, &Outliner::addAndNameLayer);
        connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outliner::selectInLevel);
        connect(view_, &QTreeView::activated, this, &Outliner::open);
        connect(view_, &QTreeView::expanded, this,
                [this](const QModelIndex& index) { expanded_[tree_->idAt(index)] = true; });
        connect(view_, &QTreeView::collapsed, this,
                [this](const QModelIndex& index) { expanded_[tree_->idAt(index)] = false; });
    }

protected:
    /// A press on an eye or a lock works that, and leaves the selection alone.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick) {
            return false;
        }
        const auto& press = *static_cast<QMouseEvent*>(event);
        const std::optional<Call> call = tree_->toggleAt(view_->indexAt(press.position().toPoint()));
        if (!call || press.button() != Qt::LeftButton) {
            return false;
        }
        workspace_.trigger(*call);
        return true;
    }

private:
    void setUpView() {
        constexpr int toggleWidth = 24;
        view_->setModel(tree_);
        view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        view_->setDragDropMode(QAbstractItemView::InternalMove);
        view_->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::SelectedClicked);
        view_->setExpandsOnDoubleClick(false);
        view_->setUniformRowHeights(true);
        view_->setIndentation(14);
        view_->setHeaderHidden(true);
        view_->header()->setStretchLastSection(false);
        view_->header()->setMinimumSectionSize(toggleWidth);
        view_->header()->setDefaultSectionSize(toggleWidth);
        view_->header()->setSectionResizeMode(ObjectTree::Title, QHeaderView::Stretch);
        view_->viewport()->installEventFilter(this);
        showWhenEmpty(view_,
                      Text::tr("No lights, entities or shapes here. Point at a surface and press L to add a light."));

        view_->setContextMenuPolicy(Qt::ActionsContextMenu);
        const auto addItem = [this](const QString& title, const QKeySequence& key, std::function<void()> act) {
            view_->addAction(title, key, this, std::move(act))->setShortcutContext(Qt::WidgetShortcut);
        };
        addItem(Text::tr("Rename"), {},
                [this] { view_->edit(view_->currentIndex().siblingAtColumn(ObjectTree::Title)); });
        addItem(Text::tr("Select What Is Inside"), {}, [this] { selectContents(); });
        addItem(Text::tr("Isolate"), {}, [this] { workspace_.trigger({"view isolate"}); });
        addItem(Text::tr("Delete"), QKeySequence::Delete, [this] { workspace_.trigger({"edit delete"}); });
    }

    void selectContents() {
        const QModelIndex parent = view_->currentIndex().siblingAtColumn(ObjectTree::Title);
        List ids;
        for (int row = 0; parent.isValid() && row < tree_->rowCount(parent); ++row) {
            ids.emplace_back(tree_->idAt(tree_->index(row, ObjectTree::Title, parent)));
        }
        workspace_.trigger({"selection set-objects", {{"ids", ids}}});
    }

    void addAndNameLayer() {
        const ObjectId id = document_.world().nextId();
        if (workspace_.trigger({"arrange layer", workspace_.editor.commands.find("arrange layer")->suggest()})) {
            search_->clear();
            document_.select({.objects = {id}});
            refresh();
            view_->edit(tree_->indexOf(id));
        }
    }

    void open(const QModelIndex& index) {
        const ObjectId id = tree_->idAt(index);
        Call call{id == 0 ? "layer use" : "camera frame"};
        visitWithEditing(document_.world(), id, [&](const auto& editing, const auto&) {
            if (!editing.openCommand.empty()) {
                call.id = editing.openCommand;
            }
        });
        if (call.id != "camera frame") {
            call.arguments.set("id", id);
        }
        workspace_.trigger(call);
    }

    void selectInLevel() {
        if (refreshing_) {
            return;
        }
        List ids;
        for (const QModelIndex& index : view_->selectionModel()->selectedIndexes()) {
            if (index.column() == ObjectTree::Title) {
                ids.emplace_back(tree_->idAt(index));
            }
        }
        workspace_.trigger({"selection set-objects", {{"ids", ids}}});
        revealed_ = document_.selection().objects;
    }

    /// The rows of the level's selection, as few ranges.
    QItemSelection selectedRows() const {
        QItemSelection rows;
        for (const ObjectId id : document_.selection().objects) {
            const QModelIndex index = tree_->indexOf(id);
            if (!index.isValid()) {
                continue;
            }
            const QModelIndex end = index.siblingAtColumn(ObjectTree::Lock);
            if (!rows.empty() && rows.last().parent() == index.parent() && rows.last().bottom() == index.row() - 1) {
                rows.last() = QItemSelectionRange(rows.last().topLeft(), end);
            } else {
                rows.select(index, end);
            }
        }
        return rows;
    }

    /// Layers start out open, and all else shut.
    void restoreExpansion() {
        std::map<ObjectId, bool> wanted = expanded_;
        wanted.try_emplace(0, true);
        for (const Layer& layer : document_.committed().all<Layer>()) {
            wanted.try_emplace(layer.id, true);
        }
        for (const auto& [id, isOpen] : wanted) {
            view_->setExpanded(tree_->indexOf(id), isOpen);
        }
    }

    void refresh() {
        const QScopedValueRollback refreshing(refreshing_, true);
        const int scrolled = view_->verticalScrollBar()->value();
        tree_->show(document_.committed(), search_->text().trimmed());
        restoreExpansion();
        view_->verticalScrollBar()->setValue(scrolled);
        const QItemSelection rows = selectedRows();
        view_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
        if (revealed_ != document_.selection().objects && !rows.empty()) {
            view_->selectionModel()->setCurrentIndex(rows.first().topLeft(), QItemSelectionModel::NoUpdate);
            view_->scrollTo(rows.first().topLeft());
        }
        revealed_ = document_.selection().objects;
    }

    Workspace& workspace_;
    Document& document_;
    QLineEdit* search_ = searchBox();
    QTreeView* view_ = new QTreeView;
    ObjectTree* tree_ = new ObjectTree(workspace_, this);
    std::map<ObjectId, bool> expanded_; ///< As the user has left them.
    std::vector<ObjectId> revealed_;    ///< The selection that was last scrolled to.
    bool refreshing_ = false;
};

} // namespace

QWidget* outlinerPanel(Workspace& workspace) {
    return new Outliner(workspace);
}

} // namespace corbel
