// A field bound to a member of a struct. One table of these gives a type its Inspector form, its script options
// and its entry in a file.
#pragma once

#include "core/field.h"

#include <functional>
#include <type_traits>

namespace corbel {

template <typename Owner>
struct Property {
    Field field;
    std::function<Value(const Owner&)> get;
    /// Takes a value that has passed check().
    std::function<void(Owner&, const Value&)> set;
};

template <typename Owner>
using Properties = std::vector<Property<Owner>>;

/// An enum member pairs with a choice field that lists its words in the enum's order.
template <typename Owner, typename Member>
Property<Owner> property(const Field& field, Member Owner::*member) {
    const auto get = [member, choices = field.choices](const Owner& owner) -> Value {
        if constexpr (std::is_enum_v<Member>) {
            return choices[static_cast<int>(owner.*member)];
        } else if constexpr (std::is_same_v<Member, std::vector<int>>) {
            return listOf(owner.*member);
        } else {
            return owner.*member;
        }
    };
    const auto set = [member, choices = field.choices](Owner& owner, const Value& value) {
        if constexpr (std::is_enum_v<Member>) {
            owner.*member = static_cast<Member>(choices.indexOf(value.text()));
        } else if constexpr (std::is_same_v<Member, bool>) {
            owner.*member = value.flag();
        } else if constexpr (std::is_same_v<Member, int>) {
            owner.*member = value.integer();
        } else if constexpr (std::is_same_v<Member, double>) {
            owner.*member = value.number();
        } else if constexpr (std::is_same_v<Member, Vec3>) {
            owner.*member = value.triple();
        } else if constexpr (std::is_same_v<Member, CellRect>) {
            owner.*member = value.area().bounds();
        } else if constexpr (std::is_same_v<Member, std::vector<int>>) {
            owner.*member = integersOf(value);
        } else {
            owner.*member = value.text();
        }
    };
    return {field, get, set};
}

/// There must be one of that name.
template <typename Owner>
const Property<Owner>& propertyNamed(std::string_view name) {
    return *std::ranges::find_if(Owner::properties(),
                                 [&](const Property<Owner>& each) { return each.field.name == name; });
}

/// All of an object's properties, as a dictionary.
template <typename Owner>
List describe(const Owner& owner, const Properties<Owner>& properties) {
    List pairs;
    for (const Property<Owner>& each : properties) {
        pairs.emplace_back(QString::fromStdString(each.field.name));
        pairs.push_back(each.get(owner));
    }
    return pairs;
}

} // namespace corbel
