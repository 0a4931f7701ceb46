#include "panels/object_list.h"

#include "core/text.h"
#include "document/kind_editing.h"
#include "operations/objects.h"

namespace corbel {

void ObjectList::show(const World& world, const QString& search) {
    std::vector<Row> rows;
    forEachKindEditing([&]<typename T>(const KindEditing<T>& editing) {
        const QIcon icon("icons:" + editing.icon + ".svg");
        for (const T& object : world.all<T>()) {
            const QString title = titleOf(world, object.id);
            const QString word = editing.searchWord ? editing.searchWord(object) : QString();
            if (search.isEmpty() ||
                QStringList{title, editing.noun(world, object), word}.join(' ').contains(search, Qt::CaseInsensitive)) {
                rows.push_back({object.id, title, icon});
            }
        }
    });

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
    case Qt::ToolTipRole:
        return Text::tr("Its id in scripts is %1.").arg(rows_[index.row()].id);
    case Qt::DecorationRole:
        return rows_[index.row()].icon;
    default:
        return {};
    }
}

} // namespace corbel
