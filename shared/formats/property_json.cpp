#include "formats/property_json.h"

#include <QJsonArray>

namespace corbel {

QJsonValue toJson(const Value& value) {
    if (value.is<bool>()) {
        return value.flag();
    }
    if (value.isNumber()) {
        return value.number();
    }
    if (value.is<QString>()) {
        return value.text();
    }
    if (value.is<Vec3>()) {
        return QJsonArray{value.triple().x, value.triple().y, value.triple().z};
    }
    if (value.is<Region>()) {
        const CellRect rect = value.area().bounds();
        return QJsonArray{rect.x, rect.z, rect.width, rect.depth};
    }
    QJsonArray items;
    for (const Value& item : value.list()) {
        items.append(toJson(item));
    }
    return items;
}

namespace {

Value plainValue(const QJsonValue& json) {
    if (json.isArray()) {
        List items;
        for (const QJsonValue item : json.toArray()) {
            items.push_back(plainValue(item));
        }
        return items;
    }
    if (json.isBool()) {
        return json.toBool();
    }
    if (json.isDouble()) {
        return json.toDouble();
    }
    if (json.isString()) {
        return json.toString();
    }
    return {};
}

Value idValue(const QJsonValue& json) {
    const ObjectId id = json.toInteger(-1);
    return id >= 0 && id < idLimit ? Value(id) : Value();
}

} // namespace

Result<Value> fromJson(const Field& field, const QJsonValue& json) {
    Value value = plainValue(json);
    const auto holdsNumbers = [&](std::size_t count) {
        return value.is<List>() && value.list().size() == count &&
               std::ranges::all_of(value.list(), &Value::is<double>);
    };
    if ((field.type == FieldType::Point || field.type == FieldType::Colour) && holdsNumbers(3)) {
        value = Vec3(json[0].toDouble(), json[1].toDouble(), json[2].toDouble());
    } else if (field.type == FieldType::Integer && json.toInt() == json.toDouble(0.5)) {
        value = json.toInt();
    } else if (field.type == FieldType::Id) {
        value = idValue(json);
    } else if (field.type == FieldType::Ids && json.isArray()) {
        List ids;
        for (const QJsonValue id : json.toArray()) {
            ids.push_back(idValue(id));
        }
        value = ids;
    } else if (field.type == FieldType::Area && holdsNumbers(4)) {
        const auto part = [&](int index) { return std::clamp(json[index].toInt(-1), -1, gridLimit + 1); };
        value = CellRect{part(0), part(1), part(2), part(3)};
    }
    CORBEL_TRY(check(field, value));
    return value;
}

} // namespace corbel
