#pragma once
// What objects refer to: other objects by id, and assets by name. All of it follows from their properties.

#include "world/world.h"

namespace corbel {

/// One object's reference to another.
struct ObjectLink {
    ObjectId from = 0;
    ObjectId to = 0;
    std::string property;
    int index = 0;           ///< Its place, where the property is a list.
    bool isInternal = false; ///< It is to a parent or a layer.
};

std::vector<ObjectLink> linksIn(const World& world);
/// Does nothing if the link is there, or if its property takes one id and has another.
void addLink(World& world, const ObjectLink& link);

/// Gives the id that a link should lead to instead, or 0 to drop it.
using Relinking = std::function<ObjectId(ObjectId)>;

template <typename T>
void relinkMembers(T& object, const Relinking& relinking) {
    for (const Property<T>& property : T::properties()) {
        if (property.links) {
            std::vector<ObjectId>& ids = object.*property.links;
            std::ranges::transform(ids, ids.begin(), relinking);
            std::erase(ids, 0);
        } else if (property.link && object.*property.link != 0) {
            object.*property.link = relinking(object.*property.link);
        }
    }
}

void relinkObject(World& world, ObjectId id, const Relinking& relinking);
void relinkAll(World& world, const Relinking& relinking);

struct AssetUse {
    ObjectId user = 0; ///< 0 for the world's settings.
    AssetKind kind = AssetKind::Material;
    QString name;
};

std::vector<AssetUse> assetUsesIn(const World& world);
/// Of one kind. A name may be there more than once.
QStringList assetsNamedIn(const World& world, AssetKind kind);
/// `names` has the new name for each old one that changes.
void renameAssetUses(World& world, AssetKind kind, const std::map<QString, QString>& names);

} // namespace corbel
