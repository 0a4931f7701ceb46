// The Assets dock: the models that can be placed, each with a picture of itself.
#include "core/text.h"
#include "panels/field_editor.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"
#include "render/offscreen.h"
#include "scene/used_assets.h"
#include "views/file_drop.h"
#include "views/icons.h"
#include "views/model_view.h"

#include <QApplication>
#include <QDir>
#include <QDragEnterEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>

namespace corbel {

namespace {

class ModelList : public QListWidget {
protected:
    QStringList mimeTypes() const override { return {modelMimeType}; }
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override {
        auto* dragged = new QMimeData;
        dragged->setData(modelMimeType, items.first()->data(Qt::UserRole).toString().toUtf8());
        return dragged;
    }
};

class AssetBrowser : public QWidget {
public:
    explicit AssetBrowser(Workspace& workspace) : workspace_(workspace), editor_(workspace.editor) {
        showAsTiles(list_);
        list_->setDragDropMode(QAbstractItemView::DragOnly);
        list_->setContextMenuPolicy(Qt::CustomContextMenu);
        showWhenEmpty(list_, Text::tr("No model matches. Drop FBX, 3DS or glTF files here, or a folder of them."));
        setAcceptDrops(true);
        auto* import = new QPushButton(Text::tr("Import…"));
        layOutPanel(this,
                    {import, edit_, reimport_, search_, plainLabel(Text::tr("Drag a model into a view to place it."))},
                    list_);

        const auto later = lazily(this, [this] { refresh(); });
        connect(&editor_, &Editor::assetsChanged, this, [this, later] {
            ++revision_;
            later();
        });
        connect(&editor_, &Editor::modelChanged, this, [this, later](const QString& name) {
            latest_ = name;
            later();
        });
        connect(&editor_.document, &Document::replaced, this, later);
        connect(search_, &QLineEdit::textChanged, this, later);
        connect(qApp, &QGuiApplication::applicationStateChanged, this, later); // Back from the artist's tool.
        connect(list_, &QListWidget::itemSelectionChanged, this, &AssetBrowser::enableButtons);
        connect(list_, &QListWidget::itemActivated, this, [this] { run("model edit"); });
        connect(edit_, &QPushButton::clicked, this, [this] { run("model edit"); });
        connect(reimport_, &QPushButton::clicked, this, [this] { run("model reimport"); });
        connect(import, &QPushButton::clicked, this, [this] { window()->findChild<QAction*>("model add")->trigger(); });
        connect(list_, &QWidget::customContextMenuRequested, this, &AssetBrowser::showMenu);
    }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override { event->setAccepted(event->mimeData()->hasUrls()); }
    void dropEvent(QDropEvent* event) override { dropFiles(workspace_, *event->mimeData(), false); }

private:
    static QString nameOf(const QListWidgetItem* item) {
        return item ? item->data(Qt::UserRole).toString() : QString();
    }
    QString chosen() const { return nameOf(list_->selectedItems().value(0)); }
    void run(const char* id) { workspace_.trigger({id, {{"model", chosen()}}}); }

    void playAsChosen() {
        if (workspace_.trigger({"player model", {{"model", chosen()}}})) {
            workspace_.trigger({"play settings"});
            Q_EMIT editor_.notice(Text::tr("You now play as “%1”. %2 starts the game.")
                                      .arg(chosen().section('/', -1), workspace_.keymap.keyText("play start")));
        }
    }

    void exportChosen(const Command& command) {
        const QString offered = QDir(editor_.document.folder()).filePath(QFileInfo(chosen()).fileName() + ".glb");
        if (const std::optional<QString> path =
                askForPath(this, QString(command.title).remove(u'…'), command.parameters[1], offered)) {
            workspace_.trigger({command.id, {{"model", chosen()}, {"path", *path}, {"replace", true}}});
        }
    }

    void enableButtons() {
        const std::shared_ptr<const Model> model = chosen().isEmpty() ? nullptr : editor_.models().find(chosen());
        edit_->setEnabled(model != nullptr);
        const QString folder = editor_.document.folder();
        const bool isOwn = !folder.isEmpty() && editor_.models().pathOf(chosen()).startsWith(folder + '/');
        reimport_->setEnabled(model && isOwn);
    }

    void refresh() {
        const QString before = latest_.isEmpty() ? chosen() : std::exchange(latest_, {});
        list_->clear();
        for (const QString& name :
             modelsAtHand(editor_.world(), editor_.models()).filter(search_->text().trimmed(), Qt::CaseInsensitive)) {
            auto* item = new QListWidgetItem(pictures_.value(name, {{}, 0, themedIcon("model")}).icon,
                                             name.section('/', -1), list_);
            item->setData(Qt::UserRole, name);
            if (name == before) {
                list_->setCurrentItem(item);
            }
        }
        showPictures_();
        enableButtons();
    }

    void showPicture(QListWidgetItem& item) {
        const QString name = nameOf(&item);
        const auto model = editor_.models().load(name);
        Picture& picture = pictures_[name];
        if (model && (picture.model.lock() != *model || picture.revision != revision_)) {
            picture = {*model, revision_, iconOf(*model, name)};
        }
        const bool outdated = workspace_.shelf.isOutdated(name);
        item.setIcon(model ? picture.icon : themedIcon("error"));
        item.setText((outdated ? QStringLiteral("↻ ") : QString()) + name.section('/', -1));
        QString note;
        if (!model) {
            note = model.error().message;
        } else if (outdated) {
            note = Text::tr("Its source has changed. Reimport it to update every placed copy.");
        } else {
            note = Text::tr("Triangles: %1, clips: %2").arg((*model)->triangles()).arg((*model)->clips().size());
        }
        item.setToolTip("<nobr>" + name.toHtmlEscaped() + "</nobr><br>" + note.toHtmlEscaped());
    }

    QIcon iconOf(const std::shared_ptr<const Model>& model, const QString& name) {
        constexpr QSize iconSize(112, 112); // It is drawn at twice that, which smooths its edges.
        if (!offscreen_) {
            offscreen_ = Offscreen::create(iconSize * 2).value_or(nullptr);
        }
        if (!offscreen_) {
            return themedIcon("model");
        }
        Studio studio(model->restBounds(), editor_.world(), editor_.document.folder());
        studio.scene.show(World(1, 1)); // No floor.
        studio.scene.assetRevision = revision_;
        const Overlay overlay{.models = {studio.stand(model, name, model->restSkin())}};
        offscreen_->draw(studio.scene, cameraOn(overlay.models[0].bounds(), frontYaw(*model), -15, 1),
                         {.shading = Shading::FullBright, .background = {0.24F, 0.26F, 0.3F}}, overlay);
        const QPixmap pixmap =
            QPixmap::fromImage(offscreen_->image().scaled(iconSize, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        QIcon icon(pixmap);
        icon.addPixmap(pixmap, QIcon::Selected);
        return icon;
    }

    void showMenu(const QPoint& position) {
        if (chosen().isEmpty()) {
            return;
        }
        QMenu menu;
        menu.addAction(Text::tr("Place in the Middle of the View"), [this] { run("place model"); });
        menu.addAction(editor_.commands.find("player model")->title, [this] { playAsChosen(); });
        for (QPushButton* button : {edit_, reimport_}) {
            menu.addAction(button->text(), button, &QPushButton::click)->setEnabled(button->isEnabled());
        }
        if (const Command* exports = editor_.commands.find("model export")) {
            menu.addAction(exports->title, [this, exports] { exportChosen(*exports); });
        }
        menu.exec(list_->viewport()->mapToGlobal(position));
    }

    struct Picture {
        std::weak_ptr<const Model> model;
        int revision = 0;
        QIcon icon;
    };

    Workspace& workspace_;
    Editor& editor_;
    ModelList* list_ = new ModelList;
    QLineEdit* search_ = searchBox();
    QPushButton* edit_ = new QPushButton(Text::tr("Edit…"));
    QPushButton* reimport_ = new QPushButton(Text::tr("Reimport"));
    QHash<QString, Picture> pictures_;
    int revision_ = 0;
    QString latest_; ///< A model that was just imported or edited, to be selected.
    std::function<void()> showPictures_ = itemByItem(list_, std::bind_front(&AssetBrowser::showPicture, this));
    std::unique_ptr<Offscreen> offscreen_;
};

} // namespace

QWidget* assetPanel(Workspace& workspace) {
    return new AssetBrowser(workspace);
}

} // namespace corbel
