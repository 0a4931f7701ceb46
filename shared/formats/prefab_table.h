// The prefabs inside a world file. Each is an item of its own, and the objects that hold its text have its key instead.
#pragma once

#include "core/property.h"

#include <QHash>
#include <QJsonObject>

#include <map>

namespace corbel {

inline constexpr const char* prefabType = "prefab";

class PrefabTable {
public:
    /// Changes an object's JSON before it is written.
    template <typename T>
    void putKeysInto(QJsonObject& json) {
        for (const Property<T>& property : T::properties()) {
            const QLatin1String name(property.field.name.c_str());
            if (property.isPrefabText && json.contains(name)) {
                json[name] = keyOf(json[name].toString());
            }
        }
    }
    /// The properties of the items to write, by key.
    const std::map<QString, QJsonObject>& items() const { return items_; }

    /// Does nothing for another type of item.
    void read(const QJsonValue& item);
    /// Changes an object that has been read. A key that the file lacks, as after a merge by lines, gives no text.
    template <typename T>
    void putTextsInto(T& object) const {
        for (const Property<T>& property : T::properties()) {
            if (property.isPrefabText && (object.*property.text).startsWith(keyMark)) {
                object.*property.text = texts_.value(object.*property.text);
            }
        }
    }

private:
    static constexpr QChar keyMark = u'@';

    QString keyOf(const QString& text);

    QHash<QString, QString> keys_;
    QHash<QString, QString> texts_;
    std::map<QString, QJsonObject> items_;
};

} // namespace corbel
