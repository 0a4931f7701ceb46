// The texture browser's model: the names that pass its filter, with thumbnails that are asked for only when shown.
#pragma once

#include "views/thumbnails.h"

#include <QAbstractListModel>
#include <QListView>

namespace corbel {

class MaterialList : public QAbstractListModel {
public:
    MaterialList(Thumbnails& thumbnails, QListView& view)
        : QAbstractListModel(&view), thumbnails_(thumbnails), view_(view) {}

    const QStringList& names() const { return names_; }
    void setNames(const QStringList& names);

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(names_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    Thumbnails& thumbnails_;
    const QListView& view_;
    QStringList names_;
};

} // namespace corbel
