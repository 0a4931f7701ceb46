// The level's objects as a Qt model: one row for each that matches a search.
#pragma once

#include "world/world.h"

#include <QAbstractListModel>
#include <QIcon>

namespace corbel {

class ObjectList : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    /// Lists the objects whose title or kind holds `search`. While the ids stay the same, so does a view's current row.
    void show(const World& world, const QString& search);
    ObjectId idAt(int row) const { return rows_[row].id; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        ObjectId id = 0;
        QString title;
        QIcon icon;
    };

    std::vector<Row> rows_;
};

} // namespace corbel
