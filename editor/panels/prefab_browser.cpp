// The Prefabs dock: the prefab files beside the level, in the user's own folder and in the kit, each with a picture.
#include "assets/resources.h"
#include "core/text.h"
#include "formats/prefab_file.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"
#include "panels/prefab_pictures.h"
#include "views/icons.h"

#include <QCheckBox>
#include <QDir>
#include <QInputDialog>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace corbel {

namespace {

class PrefabBrowser : public QWidget {
public:
    explicit PrefabBrowser(Workspace& workspace) : workspace_(workspace) {
        showAsTiles(list_);
        showWhenEmpty(list_,
                      Text::tr("Select some cells and save them as a prefab, to paste them again in any level."));
        auto* save = new QPushButton(Text::tr("Save Selection…"));
        QLabel* hint = plainLabel(Text::tr("Click a prefab, then click in a view to put it down."));
        hint->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        linked_->setChecked(true);
        linked_->setToolTip(Text::tr("A linked copy follows every later change of its prefab."));
        hint->setIndent(12);
        hint->setForegroundRole(QPalette::PlaceholderText);
        layOutPanel(this, {save, linked_, hint}, list_);
        const auto later = lazily(this, [this] { refresh(); });
        connect(&workspace.editor, &Editor::assetsChanged, this, later);
        connect(&workspace.editor.document, &Document::replaced, this, later);
        connect(save, &QPushButton::clicked, this, &PrefabBrowser::saveSelection);
        connect(list_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
            const Arguments file{{"path", item->data(Qt::UserRole).toString()}};
            if (linked_->isChecked()) {
                workspace_.trigger({"prefab place", file});
            } else if (workspace_.trigger({"prefab load", file})) {
                workspace_.trigger({"edit paste"});
            }
        });
    }

private:
    static QString userFolder() {
        return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/prefabs";
    }

    void saveSelection() {
        const QString name = QInputDialog::getText(this, Text::tr("Save Prefab"), Text::tr("Name:")).trimmed();
        // A linked one goes beside the level, where the rest of the team finds it.
        const QString level = workspace_.editor.document.folder();
        const QString folder = linked_->isChecked() && !level.isEmpty() ? level + "/prefabs" : userFolder();
        const QString path = folder + '/' + QString(name).replace('/', '-') + ".cprefab";
        const bool goesOn =
            !name.isEmpty() &&
            (!QFileInfo::exists(path) ||
             QMessageBox::question(this, Text::tr("Save Prefab"),
                                   Text::tr("A prefab has that name already. Replace it?")) == QMessageBox::Yes);
        if (goesOn) {
            QDir().mkpath(folder);
            workspace_.trigger(
                {linked_->isChecked() ? "prefab link" : "prefab save", {{"path", path}, {"replace", true}}});
        }
    }

    void refresh() {
        const QString level = workspace_.editor.document.folder();

        list_->clear();
        QStringList folders;
        if (!level.isEmpty()) {
            folders = {level, level + "/prefabs", level + "/kit"};
        }
        folders += {userFolder(), resourcePath("kit")};
        for (const QString& folder : folders) {
            for (const QFileInfo& file : QDir(folder).entryInfoList({"*.cprefab"}, QDir::Files, QDir::Name)) {
                const bool isReplaced =
                    folder == folders.last() && QFileInfo::exists(level + "/kit/" + file.fileName());
                if (!isReplaced) {
                    auto* item = new QListWidgetItem(themedIcon("room"), file.completeBaseName(), list_);
                    item->setData(Qt::UserRole, file.filePath());
                }
            }
        }
        showPictures_();
    }

    void showPicture(QListWidgetItem& item) {
        const QString path = item.data(Qt::UserRole).toString();
        const QDateTime time = QFileInfo(path).lastModified();
        Picture& picture = shown_[path];
        if (picture.time != time) {
            const Result<Piece> piece = loadPrefab(path);
            picture = {time, themedIcon("error")};
            if (piece) {
                const QPixmap pixmap = QPixmap::fromImage(pictures_.of(*piece, workspace_.editor.document.folder()));
                picture.icon = QIcon(pixmap);
                picture.icon.addPixmap(pixmap, QIcon::Selected);
            }
        }
        item.setIcon(picture.icon);
    }

    struct Picture {
        QDateTime time; ///< Of the file that it shows.
        QIcon icon;
    };

    Workspace& workspace_;
    QListWidget* list_ = new QListWidget;
    QCheckBox* linked_ = new QCheckBox(Text::tr("Linked"));
    PrefabPictures pictures_;
    QHash<QString, Picture> shown_;
    std::function<void()> showPictures_ = itemByItem(list_, std::bind_front(&PrefabBrowser::showPicture, this));
};

} // namespace

QWidget* prefabPanel(Workspace& workspace) {
    return new PrefabBrowser(workspace);
}

} // namespace corbel
