// The Outliner: every light, entity and shape by name.
#include "core/text.h"
#include "operations/objects.h"
#include "operations/shapes.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"

#include <QAbstractItemView>
#include <QIcon>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>
#include <QSignalBlocker>

namespace corbel {

namespace {

class Outliner : public QWidget {
public:
    explicit Outliner(Workspace& workspace) : workspace_(workspace), document_(workspace.editor.document) {
        list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        list_->setUniformItemSizes(true);
        showWhenEmpty(list_,
                      Text::tr("No lights, entities or shapes here. Point at a surface and press L to add a light."));
        layOutPanel(this, {search_}, list_);
        const auto later = lazily(this, [this] { refresh(); });
        connect(&document_, &Document::stateChanged, this, later);
        connect(&document_, &Document::selectionChanged, this, later);
        connect(search_, &QLineEdit::textChanged, this, later);
        connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
            List ids;
            for (const QListWidgetItem* item : list_->selectedItems()) {
                ids.emplace_back(item->data(Qt::UserRole).toInt());
            }
            workspace_.trigger({"selection set-objects", {{"ids", ids}}});
        });
        connect(list_, &QListWidget::itemActivated, this, [this] { workspace_.trigger({"camera frame"}); });
    }

private:
    void refresh() {
        const World& world = document_.committed();
        const QSignalBlocker blocker(list_);
        int row = 0;
        const auto listAll = [&](const auto& objects, const QIcon& icon, const auto& kindOf) {
            for (const auto& object : objects) {
                const QString title = titleOf(world, object.id);
                if (!(title + ' ' + kindOf(object)).contains(search_->text().trimmed(), Qt::CaseInsensitive)) {
                    continue;
                }
                QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
                if (item->text() != title || item->data(Qt::UserRole) != object.id) {
                    item->setText(title);
                    item->setIcon(icon);
                    item->setData(Qt::UserRole, object.id);
                }
                if (item->isSelected() != document_.selection().has(object.id)) {
                    item->setSelected(!item->isSelected());
                }
                ++row;
            }
        };
        listAll(world.all<Entity>(), QIcon("icons:entity.svg"), std::mem_fn(&Entity::className));
        listAll(world.all<Light>(), QIcon("icons:light.svg"), [](const Light&) { return Text::tr("Light"); });
        listAll(world.all<Spline>(), QIcon("icons:curve.svg"),
                [](const Spline& spline) { return spline.isCurve() ? Text::tr("Curve") : Text::tr("Patch"); });
        listAll(world.all<Shape>(), QIcon("icons:shape.svg"),
                [](const Shape& shape) { return QString(shapeWord(shape.kind)); });
        list_->model()->removeRows(row, list_->count() - row);
    }

    Workspace& workspace_;
    Document& document_;
    QLineEdit* search_ = searchBox();
    QListWidget* list_ = new QListWidget;
};

} // namespace

QWidget* outlinerPanel(Workspace& workspace) {
    return new Outliner(workspace);
}

} // namespace corbel
