// Objects to and from JSON, through their property tables.
#pragma once

#include "core/property.h"

#include <QJsonObject>

namespace corbel {

QJsonValue toJson(const Value& value);
/// Gives a value that has passed check().
Result<Value> fromJson(const Field& field, const QJsonValue& json);

template <typename Owner>
QJsonObject writeProperties(const Owner& owner) {
    static const Owner defaults;
    QJsonObject json;
    for (const Property<Owner>& each : Owner::properties()) {
        const Value value = each.get(owner);
        if (!each.isInternal || value != each.get(defaults)) {
            json.insert(QLatin1String(each.field.name.c_str()), toJson(value));
        }
    }
    return json;
}

template <typename Owner>
Result<> checkProperties(const Owner& owner) {
    for (const Property<Owner>& each : Owner::properties()) {
        CORBEL_TRY(check(each.field, each.get(owner)));
    }
    return {};
}

/// A property that is not there keeps its default.
template <typename Owner>
Result<Owner> readProperties(const QJsonObject& json) {
    Owner owner;
    for (const Property<Owner>& each : Owner::properties()) {
        if (const QJsonValue entry = json.value(QLatin1String(each.field.name.c_str())); !entry.isUndefined()) {
            const Result<Value> value = fromJson(each.field, entry);
            CORBEL_TRY(value);
            each.set(owner, *value);
        }
    }
    return owner;
}

} // namespace corbel
