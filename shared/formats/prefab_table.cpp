#include "formats/prefab_table.h"

#include "formats/files.h"

#include <QJsonDocument>

namespace corbel {

QString PrefabTable::keyOf(const QString& text) {
    constexpr int keyLength = 16;
    QString& key = keys_[text];
    if (key.isEmpty()) {
        const QByteArray bytes = text.toUtf8();
        key = keyMark + QString::fromLatin1(digestOf(bytes).toHex().left(keyLength));
        items_[key] = {{"key", key}, {"content", QJsonDocument::fromJson(bytes).object()}};
    }
    return key;
}

void PrefabTable::read(const QJsonValue& item) {
    if (item[u"type"] == QLatin1String(prefabType)) {
        const QJsonDocument content(item[u"content"].toObject());
        texts_[item[u"key"].toString()] = QString::fromUtf8(content.toJson(QJsonDocument::Compact));
    }
}

} // namespace corbel
