#include "world/objects/references.h"

#include <span>

namespace corbel {

namespace {

template <typename T>
const Properties<T>& linkProperties() {
    static const Properties<T> found = [] {
        Properties<T> all = T::properties();
        std::erase_if(all, [](const Property<T>& property) { return !property.link && !property.links; });
        return all;
    }();
    return found;
}

template <typename T>
std::span<const ObjectId> linkedBy(const T& object, const Property<T>& property) {
    if (property.links) {
        return object.*property.links;
    }
    const ObjectId& id = object.*property.link;
    return std::span(&id, id == 0 ? 0 : 1);
}

template <typename T>
bool needsRelinking(const T& object, const Relinking& relinking) {
    for (const Property<T>& property : linkProperties<T>()) {
        for (const ObjectId id : linkedBy(object, property)) {
            if (relinking(id) != id) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

std::vector<ObjectLink> linksIn(const World& world) {
    std::vector<ObjectLink> links;
    world.forEachObject([&]<typename T>(const T& object) {
        for (const Property<T>& property : linkProperties<T>()) {
            int index = 0;
            for (const ObjectId id : linkedBy(object, property)) {
                links.push_back({.from = object.id,
                                 .to = id,
                                 .property = property.field.name,
                                 .index = index,
                                 .isInternal = property.isInternal});
                ++index;
            }
        }
    });
    return links;
}

void addLink(World& world, const ObjectLink& link) {
    world.changeObject(link.from, [&]<typename T>(T& object) {
        for (const Property<T>& property : linkProperties<T>()) {
            if (property.field.name != link.property) {
                continue;
            }
            if (property.link && object.*property.link == 0) {
                object.*property.link = link.to;
            }
            if (property.links && std::ranges::count(object.*property.links, link.to) == 0) {
                std::vector<ObjectId>& ids = object.*property.links;
                ids.insert(ids.begin() + std::min<std::ptrdiff_t>(link.index, std::ssize(ids)), link.to);
            }
        }
    });
}

void relinkObject(World& world, ObjectId id, const Relinking& relinking) {
    world.changeObject(id, [&](auto& object) { relinkMembers(object, relinking); });
}

void relinkAll(World& world, const Relinking& relinking) {
    std::vector<ObjectId> affected;
    world.forEachObject([&](const auto& object) {
        if (needsRelinking(object, relinking)) {
            affected.push_back(object.id);
        }
    });
    for (const ObjectId id : affected) {
        relinkObject(world, id, relinking);
    }
}

std::vector<AssetUse> assetUsesIn(const World& world) {
    std::vector<AssetUse> uses;
    for (const Property<WorldSettings>& setting : WorldSettings::properties()) {
        for (const QString& name : setting.assetsIn(world.settings())) {
            uses.push_back({0, *setting.asset, name});
        }
    }
    world.forEachObject([&]<typename T>(const T& object) {
        for (const Property<T>& property : T::properties()) {
            for (const QString& name : property.assetsIn(object)) {
                uses.push_back({object.id, *property.asset, name});
            }
        }
    });
    return uses;
}

QStringList assetsNamedIn(const World& world, AssetKind kind) {
    QStringList names;
    for (const AssetUse& use : assetUsesIn(world)) {
        if (use.kind == kind) {
            names.append(use.name);
        }
    }
    return names;
}

void renameAssetUses(World& world, AssetKind kind, const std::map<QString, QString>& names) {
    const auto rename = [&](QString& name) {
        if (names.contains(name)) {
            name = names.at(name);
        }
    };
    for (const Property<WorldSettings>& setting : WorldSettings::properties()) {
        if (setting.asset == kind && names.contains(world.settings().*setting.text)) {
            rename(world.editSettings().*setting.text);
        }
    }
    ObjectId renamed = 0;
    for (const AssetUse& use : assetUsesIn(world)) {
        if (use.kind != kind || !names.contains(use.name) || use.user == renamed) {
            continue;
        }
        renamed = use.user;
        world.changeObject(use.user, [&]<typename T>(T& object) {
            for (const Property<T>& property : T::properties()) {
                if (property.asset == kind && property.texts) {
                    std::ranges::for_each(object.*property.texts, rename);
                } else if (property.asset == kind) {
                    rename(object.*property.text);
                }
            }
        });
    }
}

} // namespace corbel
