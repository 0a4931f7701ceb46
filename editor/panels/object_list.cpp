#include "panels/object_list.h"

#include "core/text.h"
#include "operations/objects.h"
#include "operations/shapes.h"

namespace corbel {

void ObjectList::show(const World& world, const QString& search) {
    std::vector<Row> rows;
    const auto addAll = [&](const auto& objects, const QIcon& icon, const auto& kindOf) {
        for (const auto& object : objects) {
            const QString title = titleOf(world, object.id);
            if ((title + ' ' + kindOf(object)).contains(search, Qt::CaseInsensitive)) {
                rows.push_back({object.id, title, icon});
            }
        }
    };
    addAll(world.all<Entity>(), QIcon("icons:entity.svg"), std::mem_fn(&Entity::className));
    addAll(world.all<Light>(), QIcon("icons:light.svg"), [](const Light&) { return Text::tr("Light"); });
    addAll(world.all<Spline>(), QIcon("icons:curve.svg"),
           [](const Spline& spline) { return spline.isCurve() ? Text::tr("Curve") : Text::tr("Patch"); });
    addAll(world.all<Shape>(), QIcon("icons:shape.svg"), [](const Shape& shape) { return shapeWord(shape.kind); });

    if (!std::ranges::equal(rows, rows_, {}, &Row::id, &Row::id)) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    } else if (!rows.empty()) {
        rows_ = std::move(rows);
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    }
}

int ObjectList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant ObjectList::data(const QModelIndex& index, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return rows_[index.row()].title;
    case Qt::DecorationRole:
        return rows_[index.row()].icon;
    default:
        return {};
    }
}

} // namespace corbel
