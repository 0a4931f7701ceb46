#pragma once
// A field bound to a member of a struct, together with what the member means. One table of these gives a type its
// Inspector form, its script options and its entry in a file. It also tells delete, paste, relink, pack and the bake's
// hash what to look at, so none of those lists members by hand.

#include "core/field.h"

#include <algorithm>
#include <functional>
#include <map>
#include <string_view>

namespace corbel {

/// What a name can stand for, outside the object that holds it.
enum class AssetKind { Material, Image, Model, Sound };

template <typename Owner>
struct Property {
    using Condition = std::function<bool(const Owner&)>;

    Field field;
    std::function<Value(const Owner&)> get;
    /// Takes a value that has passed check().
    std::function<void(Owner&, const Value&)> set;

    // The member itself, if it is of one of these types. One that holds ids is a link to those objects.
    QString Owner::*text = nullptr;
    QStringList Owner::*texts = nullptr;
    ObjectId Owner::*link = nullptr;
    std::vector<ObjectId> Owner::*links = nullptr;

    std::optional<AssetKind> asset;
    /// Whether the baked light depends on it.
    Condition isBaked = never;
    /// Whether the Inspector has a row for it.
    Condition isShown = always;
    /// Files keep it, but only commands of its own reach it.
    bool isInternal = false;
    /// It is the text of a prefab. Many objects have the same one, so a level's file holds each only once.
    bool isPrefabText = false;

    static bool always(const Owner& /*owner*/) { return true; }
    static bool never(const Owner& /*owner*/) { return false; }

    /// The assets that it names in one owner.
    QStringList assetsIn(const Owner& owner) const {
        if (!asset) {
            return {};
        }
        QStringList names = texts ? owner.*texts : QStringList{owner.*text};
        names.removeAll(QString());
        return names;
    }

    Property naming(AssetKind kind) && {
        asset = kind;
        return std::move(*this);
    }
    Property baked(Condition when = always) && {
        isBaked = std::move(when);
        return std::move(*this);
    }
    Property shown(Condition when) && {
        isShown = std::move(when);
        return std::move(*this);
    }
    Property internal() && {
        isInternal = true;
        return std::move(*this).shown(never);
    }
    Property prefabText() && {
        isPrefabText = true;
        return std::move(*this).internal();
    }
};

template <typename Owner>
using Properties = std::vector<Property<Owner>>;

/// An enum pairs with a choice field that lists its words in the enum's order.
template <typename Member>
Value valueOfMember(const Member& member, const QStringList& choices) {
    if constexpr (std::is_enum_v<Member>) {
        return choices[static_cast<int>(member)];
    } else if constexpr (std::ranges::range<Member> && !std::is_same_v<Member, QString>) {
        return listOf(member);
    } else {
        return member;
    }
}

template <typename Member>
Member memberFromValue(const Value& value, const QStringList& choices) {
    if constexpr (std::is_enum_v<Member>) {
        return static_cast<Member>(choices.indexOf(value.text()));
    } else if constexpr (std::is_same_v<Member, bool>) {
        return value.flag();
    } else if constexpr (std::is_same_v<Member, int>) {
        return value.integer();
    } else if constexpr (std::is_same_v<Member, ObjectId>) {
        return value.id();
    } else if constexpr (std::is_same_v<Member, double>) {
        return value.number();
    } else if constexpr (std::is_same_v<Member, Vec3>) {
        return value.triple();
    } else if constexpr (std::is_same_v<Member, CellRect>) {
        return value.area().bounds();
    } else if constexpr (std::is_same_v<Member, std::vector<ObjectId>>) {
        return idsOf(value);
    } else if constexpr (std::is_same_v<Member, QList<double>> || std::is_same_v<Member, QStringList>) {
        Member items;
        for (const Value& item : value.list()) {
            items.append(memberFromValue<typename Member::value_type>(item, {}));
        }
        return items;
    } else {
        return value.text();
    }
}

/// For a member that `Owner` may have from a base.
template <typename Owner, typename Member, typename Base>
Property<Owner> propertyOf(const Field& field, Member Base::*inherited) {
    Member Owner::*const member = inherited;
    Property<Owner> made{.field = field};
    made.get = [member, choices = field.choices](const Owner& owner) { return valueOfMember(owner.*member, choices); };
    made.set = [member, choices = field.choices](Owner& owner, const Value& value) {
        owner.*member = memberFromValue<Member>(value, choices);
    };
    if constexpr (std::is_same_v<Member, QString>) {
        made.text = member;
    } else if constexpr (std::is_same_v<Member, QStringList>) {
        made.texts = member;
    } else if constexpr (std::is_same_v<Member, ObjectId>) {
        made.link = member;
    } else if constexpr (std::is_same_v<Member, std::vector<ObjectId>>) {
        made.links = member;
    }
    return made;
}

template <typename Owner, typename Member>
Property<Owner> property(const Field& field, Member Owner::*member) {
    return propertyOf<Owner>(field, member);
}

/// There must be one of that name.
template <typename Owner>
const Property<Owner>& propertyNamed(std::string_view name) {
    return *std::ranges::find_if(Owner::properties(),
                                 [&](const Property<Owner>& each) { return each.field.name == name; });
}

/// An object's properties as a dictionary, without the internal ones.
template <typename Owner>
List describe(const Owner& owner, const Properties<Owner>& properties) {
    List pairs;
    for (const Property<Owner>& each : properties) {
        if (!each.isInternal) {
            pairs.emplace_back(QString::fromStdString(each.field.name));
            pairs.push_back(each.get(owner));
        }
    }
    return pairs;
}

/// For a field of pairs.
template <typename Owner>
Property<Owner> pairsProperty(Field field, std::map<QString, QString> Owner::*member) {
    const auto get = [member](const Owner& owner) {
        List pairs;
        for (const auto& [key, value] : owner.*member) {
            pairs.insert(pairs.end(), {key, value});
        }
        return Value(pairs);
    };
    const auto set = [member](Owner& owner, const Value& pairs) {
        (owner.*member).clear();
        for (std::size_t key = 0; key < pairs.list().size(); key += 2) {
            (owner.*member)[pairs.list()[key].text()] = pairs.list()[key + 1].text();
        }
    };
    return {std::move(field), get, set};
}

} // namespace corbel
