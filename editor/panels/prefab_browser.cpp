// The Prefabs dock: the prefab files beside the level and in the user's own folder, each with a plan of itself.
#include "core/text.h"
#include "formats/prefab_file.h"
#include "lighting/lamps.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"
#include "views/plan.h"

#include <QCheckBox>
#include <QDir>
#include <QInputDialog>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QThreadPool>

namespace corbel {

namespace {

constexpr int pictureSide = 128;

QImage pictureOf(const Piece& piece) {
    QImage image(pictureSide, pictureSide, QImage::Format_RGB32);
    image.fill(qRgb(36, 39, 45));
    QPainter painter(&image);
    Plan plan;
    plan.update(piece.world, {}, {}, nullptr);
    const PlanFrame frame = PlanFrame::fitting(piece.world.bounds().grown(1), image.size());
    plan.paint(painter, frame, image.rect());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::black);
    painter.setBrush(QColor(255, 235, 170));
    for (const LightMode mode : {LightMode::Baked, LightMode::Dynamic}) {
        for (const Lamp& lamp : lampsOf(piece.world, mode)) {
            painter.drawEllipse(frame.toPixel(ground(lamp.position) / piece.world.cellSize()), 5, 5);
        }
    }
    return image;
}

class PrefabBrowser : public QWidget {
public:
    explicit PrefabBrowser(Workspace& workspace) : workspace_(workspace) {
        showAsTiles(list_, 96);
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
        connect(&workspace.editor, &Editor::assetsChanged, this, lazily(this, [this] { refresh(); }));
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
        pool_.clear();
        list_->clear();
        QStringList folders;
        if (!level.isEmpty()) {
            folders = {level, level + "/prefabs"};
        }
        folders.append(userFolder());
        for (const QString& folder : folders) {
            for (const QFileInfo& file : QDir(folder).entryInfoList({"*.cprefab"}, QDir::Files, QDir::Name)) {
                auto* item = new QListWidgetItem(QIcon("icons:room.svg"), file.completeBaseName(), list_);
                item->setData(Qt::UserRole, file.filePath());
                pool_.start([this, path = file.filePath(), row = list_->row(item)] {
                    const QImage picture = loadPrefab(path).map(pictureOf).value_or(QImage());
                    QMetaObject::invokeMethod(this, [this, picture, path, row] {
                        if (QListWidgetItem* listed = list_->item(row); listed && listed->data(Qt::UserRole) == path) {
                            listed->setIcon(picture.isNull() ? QIcon("icons:error.svg")
                                                             : QIcon(QPixmap::fromImage(picture)));
                        }
                    });
                });
            }
        }
    }

    Workspace& workspace_;
    QListWidget* list_ = new QListWidget;
    QCheckBox* linked_ = new QCheckBox(Text::tr("Linked"));
    QThreadPool pool_;
};

} // namespace

QWidget* prefabPanel(Workspace& workspace) {
    return new PrefabBrowser(workspace);
}

} // namespace corbel
