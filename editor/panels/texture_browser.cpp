// The Textures dock. A click takes a material as the brush; it can also be dragged onto a face.
#include "assets/materials.h"
#include "core/text.h"
#include "panels/material_list.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"
#include "scene/used_assets.h"
#include "views/file_drop.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QItemSelection>
#include <QItemSelectionModel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMimeData>
#include <QModelIndex>
#include <QSettings>
#include <QUrl>

namespace corbel {

namespace {

class TextureBrowser : public QWidget {
public:
    explicit TextureBrowser(Workspace& workspace)
        : workspace_(workspace), editor_(workspace.editor), model_(new MaterialList(workspace.thumbnails, *list_)) {
        list_->setModel(model_);
        showAsTiles(list_);
        filter_->setToolTip(Text::tr("Which materials are listed"));
        list_->setDragDropMode(QAbstractItemView::DragOnly);
        list_->setContextMenuPolicy(Qt::CustomContextMenu);
        showWhenEmpty(list_, Text::tr("No material matches. Drop image files here to add your own."));
        setAcceptDrops(true);
        filter_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        brush_->setMinimumWidth(190);
        layOutPanel(this, {filter_, search_, brush_}, list_);

        const auto later = lazily(this, [this] { refresh(); });
        connect(&editor_, &Editor::assetsChanged, this, [this, later] {
            files_.clear();
            later();
        });
        connect(&editor_.document, &Document::stateChanged, this, later);
        connect(filter_, &QComboBox::activated, this, later);
        connect(search_, &QLineEdit::textChanged, this, later);
        connect(&editor_, &Editor::viewChanged, this, &TextureBrowser::followBrush);
        connect(&workspace.thumbnails, &Thumbnails::loaded, list_->viewport(), qOverload<>(&QWidget::update));
        connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this](const QItemSelection& chosen) {
                    if (!chosen.empty()) {
                        editor_.succeeded(editor_.run(
                            {"brush set", {{"material", model_->names()[chosen.indexes().first().row()]}}}));
                    }
                });
        connect(list_, &QListView::doubleClicked, this, [this] { workspace_.trigger({"brush apply"}); });
        connect(list_, &QWidget::customContextMenuRequested, this, &TextureBrowser::showMenu);
    }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override { event->setAccepted(event->mimeData()->hasUrls()); }

    void dropEvent(QDropEvent* event) override { dropFiles(workspace_, *event->mimeData(), false); }

private:
    enum Filter { All, Recent, Used };

    void refresh() {
        if (files_.empty()) {
            files_ = imagesAtHand(editor_.world(), editor_.models());
        }
        QStringList names = files_; // The level's own come last, so that a new one moves no other tile.
        std::ranges::transform(editor_.world().materials(), std::back_inserter(names), &Material::name);
        names.removeDuplicates();
        listFolders(names);
        if (filter_->currentIndex() == Recent) {
            names = recent_;
        } else if (filter_->currentIndex() == Used) {
            names = editor_.world().usedMaterials();
        }
        const QString folder = filter_->currentIndex() > Used ? filter_->currentText() : QString();
        names.removeIf([&](const QString& name) {
            return !name.startsWith(folder) || !name.contains(search_->text().trimmed(), Qt::CaseInsensitive);
        });
        model_->setNames(names);
        showBrush();
    }

    void listFolders(const QStringList& names) {
        QStringList entries{Text::tr("All"), Text::tr("Recent"), Text::tr("Used in this level")};
        for (const QString& name : names) {
            entries.append(name.left(name.lastIndexOf('/') + 1));
        }
        entries.removeAll(QString());
        entries.removeDuplicates();
        if (entries != filters_) {
            filters_ = entries;
            const QString chosen = filter_->currentText();
            filter_->clear();
            filter_->addItems(entries);
            filter_->setCurrentText(chosen);
        }
    }

    void followBrush() {
        if (recent_.value(0) != editor_.brush) {
            recent_.removeAll(editor_.brush);
            constexpr int mostRecent = 24;
            recent_.prepend(editor_.brush);
            recent_ = recent_.mid(0, mostRecent);
            QSettings().setValue("recentMaterials", recent_);
            showBrush();
        }
    }

    void showBrush() {
        const QModelIndex index = model_->index(static_cast<int>(model_->names().indexOf(editor_.brush)));
        brush_->setText(Text::tr("Brush: %1").arg(editor_.brush));
        if (index != list_->currentIndex()) {
            if (!list_->viewport()->rect().contains(list_->visualRect(index))) {
                list_->scrollTo(index, QAbstractItemView::PositionAtTop); // So that the rows in view are whole.
            }
            list_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        }
    }

    void showMenu(const QPoint& position) {
        const QString name = model_->names().value(list_->indexAt(position).row());
        if (name.isEmpty()) {
            return;
        }
        const auto menuText = [](QString text) { return text.replace('&', "&&"); };
        QMenu menu;
        menu.addAction(Text::tr("Edit…"), [&] { workspace_.trigger({"material edit"}); });
        menu.addAction(Text::tr("Paint the Selection"), [&] { workspace_.trigger({"brush apply"}); });
        menu.addAction(Text::tr("Select Cells That Show It"), [&] {
            workspace_.trigger({"selection material", {{"material", name}}});
        });
        QMenu* replace = menu.addMenu(Text::tr("Use It Everywhere Instead Of"));
        for (const QString& old : editor_.world().usedMaterials()) {
            replace
                ->addAction(menuText(old),
                            [&, old] {
                                workspace_.trigger({"material replace", {{"old", old}, {"new", name}}});
                            })
                ->setEnabled(old != name);
        }
        menu.exec(list_->viewport()->mapToGlobal(position));
    }

    Workspace& workspace_;
    Editor& editor_;
    QListView* list_ = new QListView;
    MaterialList* model_;
    QComboBox* filter_ = new QComboBox;
    QLineEdit* search_ = searchBox();
    QLabel* brush_ = plainLabel();
    QStringList files_;
    QStringList filters_;
    QStringList recent_ = QSettings().value("recentMaterials").toStringList();
};

} // namespace

QWidget* texturePanel(Workspace& workspace) {
    return new TextureBrowser(workspace);
}

} // namespace corbel
