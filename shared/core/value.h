// The values that pass between commands, scripts, the Inspector and files.
#pragma once

#include "core/geometry.h"
#include "core/object_id.h"
#include "core/region.h"

#include <QString>

#include <utility>
#include <variant>
#include <vector>

namespace corbel {

class Value;
/// A dictionary is a list of keys and values in turn, as in Tcl.
using List = std::vector<Value>;

class Value {
public:
    Value() = default;
    Value(bool flag) : data_(flag) {}
    Value(int integer) : data_(integer) {}
    /// One that fits is held as an int, so that equal numbers are equal values.
    Value(ObjectId id) : data_(id) {
        if (std::in_range<int>(id)) {
            data_ = static_cast<int>(id);
        }
    }
    Value(double number) : data_(number) {}
    Value(const char* text) : data_(QString::fromUtf8(text)) {}
    Value(QString text) : data_(std::move(text)) {}
    Value(const Vec3& triple) : data_(triple) {}
    Value(const CellRect& area) : data_(Region(area)) {}
    Value(Region area) : data_(std::move(area)) {}
    Value(List list) : data_(std::move(list)) {}

    template <typename T>
    bool is() const {
        return std::holds_alternative<T>(data_);
    }
    bool isNothing() const { return is<std::monostate>(); }
    bool isWhole() const { return is<int>() || is<ObjectId>(); }
    bool isNumber() const { return isWhole() || is<double>(); }

    // Asking for the wrong type is a bug: values from outside are checked against a Field first.
    bool flag() const { return std::get<bool>(data_); }
    int integer() const { return std::get<int>(data_); }
    ObjectId id() const { return is<int>() ? integer() : std::get<ObjectId>(data_); }
    double number() const {
        if (isWhole()) {
            return static_cast<double>(id());
        }
        return std::get<double>(data_);
    }
    const QString& text() const { return std::get<QString>(data_); }
    const Vec3& triple() const { return std::get<Vec3>(data_); }
    const Region& area() const { return std::get<Region>(data_); }
    const List& list() const { return std::get<List>(data_); }

    bool operator==(const Value& other) const { return data_ == other.data_; }

private:
    std::variant<std::monostate, bool, int, ObjectId, double, QString, Vec3, Region, List> data_;
};

template <typename Items>
List listOf(const Items& items) {
    return List(std::begin(items), std::end(items));
}

inline std::vector<int> integersOf(const Value& list) {
    std::vector<int> integers;
    for (const Value& item : list.list()) {
        integers.push_back(item.integer());
    }
    return integers;
}

inline std::vector<ObjectId> idsOf(const Value& list) {
    std::vector<ObjectId> ids;
    for (const Value& item : list.list()) {
        ids.push_back(item.id());
    }
    return ids;
}

} // namespace corbel
