// Lists of objects in a world's JSON, for the world file and for the record of a change.
#pragma once

#include "core/text.h"
#include "formats/property_json.h"
#include "world/world.h"

#include <QJsonArray>

namespace corbel {

inline constexpr ObjectId idLimit = 2'000'000'000;

template <typename T>
QJsonObject objectJson(const T& object) {
    QJsonObject json = writeProperties(object);
    if constexpr (requires { object.id; }) {
        json.insert("id", object.id);
    }
    return json;
}

/// What an object must keep to besides the ranges of its properties.
template <typename T>
Result<> checkForm([[maybe_unused]] const World& world, [[maybe_unused]] const T& object) {
    if constexpr (std::is_same_v<T, Shape>) {
        if (object.area.empty() || !world.bounds().contains(object.area)) {
            return fail(Text::tr("Its area leaves the grid."));
        }
    }
    if constexpr (std::is_same_v<T, Spline>) {
        CORBEL_TRY(checkSpline(object));
    }
    return {};
}

/// Calls `take(object, json)` for each entry of the list `key`.
template <typename T, typename Take>
Result<> readEach(const QJsonObject& file, const char* key, Take take) {
    const QJsonValue list = file[key];
    const int limit = std::is_same_v<T, Material> ? materialLimit : objectLimit;
    if ((!list.isArray() && !list.isUndefined()) || list.toArray().size() > limit) {
        return fail(Text::tr("“%1” must be a list of at most %2 entries.").arg(key).arg(limit));
    }
    int number = 0;
    for (const QJsonValue json : list.toArray()) {
        ++number;
        const Result<T> object =
            json.isObject() ? readProperties<T>(json.toObject()) : fail(Text::tr("It is not an object."));
        if (const Result<> taken = object ? take(*object, json) : fail(object.error()); !taken) {
            return fail(Text::tr("Entry %1 of “%2”: %3").arg(QString::number(number), key, taken.error().message));
        }
    }
    return {};
}

/// Each takes the place of one of its type and id that the world has.
template <typename T>
Result<> readObjects(World& world, const QJsonObject& file, const char* key) {
    std::map<ObjectId, T> objects; // Putting them in any other order would take quadratic time.
    Result<> read = readEach<T>(file, key, [&](T object, const QJsonValue& json) -> Result<> {
        const ObjectId id = json["id"].toInt();
        object.id = id;
        if (id < 1 || id >= idLimit || objects.contains(id) || (world.contains(id) && !world.find<T>(id))) {
            return fail(Text::tr("Its id is missing or used twice."));
        }
        CORBEL_TRY(checkForm(world, object));
        objects.emplace(id, std::move(object));
        return {};
    });
    for (auto& [id, object] : objects) {
        world.put(std::move(object));
    }
    return read;
}

/// Calls `visit(T(), key)` for each type of object, with the key of its list.
template <typename Visit>
void forEachObjectList(Visit visit) {
    visit(Light(), "lights");
    visit(Entity(), "entities");
    visit(Shape(), "shapes");
    visit(Spline(), "splines");
}

/// All of its lists, and the next id.
Result<> readAllObjects(World& world, const QJsonObject& file);

} // namespace corbel
