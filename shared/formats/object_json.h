#pragma once
// Objects and stored materials as JSON, for the world file and for the record of a change. Both are called items
// there. Each has a "type", its properties, and an "id" if it is an object.

#include "formats/property_json.h"
#include "world/world.h"

namespace corbel {

inline constexpr const char* materialType = "material";

template <typename T>
QJsonObject itemJson(const T& item) {
    QJsonObject json = writeProperties(item);
    if constexpr (ObjectKind<T>) {
        json.insert("type", T::word);
        json.insert("id", qint64{item.id});
    } else {
        json.insert("type", materialType);
    }
    return json;
}

/// Reads the list "items", or the lists that versions 1 and 2 have in its place. An item replaces one of its type and
/// id that the world has.
Result<> readItems(World& world, const QJsonObject& file);

} // namespace corbel
