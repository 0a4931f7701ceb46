#include "panels/material_list.h"

#include "views/workspace.h"

#include <QIcon>
#include <QMimeData>

namespace corbel {

void MaterialList::setNames(const QStringList& names) {
    if (names != names_) {
        beginResetModel();
        names_ = names;
        endResetModel();
    }
}

QVariant MaterialList::data(const QModelIndex& index, int role) const {
    const QString& name = names_[index.row()];
    if (role == Qt::DecorationRole) {
        QImage image = thumbnails_.image(name);
        if (image.isNull()) {
            image = QImage(Thumbnails::side, Thumbnails::side, QImage::Format_RGB32);
            image.fill(qRgb(52, 55, 62));
        }
        QIcon icon(QPixmap::fromImage(image));
        icon.addPixmap(QPixmap::fromImage(image), QIcon::Selected); // Or the chosen one would be tinted.
        return icon;
    }
    if (role == Qt::SizeHintRole) { // Or the list would ask for every picture, to learn its size.
        return view_.gridSize();
    }
    if (role == Qt::ToolTipRole) {
        return "<nobr>" + name.toHtmlEscaped() + "</nobr>";
    }
    return role == Qt::DisplayRole ? name.section('/', -1) : QVariant();
}

Qt::ItemFlags MaterialList::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
}

QStringList MaterialList::mimeTypes() const {
    return {materialMimeType};
}

QMimeData* MaterialList::mimeData(const QModelIndexList& indexes) const {
    auto* data = new QMimeData;
    data->setData(materialMimeType, names_[indexes.first().row()].toUtf8());
    return data;
}

} // namespace corbel
