// Which of a level's objects stands for which of a prefab's.
//
// An object's `origin` is its id in the prefab of each instance that it lies under, innermost first, with slashes
// between them. Where that id is 0 or absent, the object was added to that copy alone.
#pragma once

#include "world/world.h"

#include <QHash>

namespace corbel {

/// The instances that an object lies under, innermost first.
std::vector<ObjectId> instancesAround(const World& world, ObjectId id);
/// How many instances lie between an object and one that it is under.
int depthWithin(const World& world, ObjectId id, ObjectId instance);

ObjectId originAt(const QString& origin, int depth);
QString withOriginAt(const QString& origin, int depth, ObjectId id);
/// The first `depth` ids of `inner`, and the rest of `outer`.
QString splicedOrigin(const QString& inner, int depth, const QString& outer = {});

/// From each id in the prefab to that in the level.
std::map<ObjectId, ObjectId> membersOf(const World& world, ObjectId instance);

/// For objects that were copied or moved together: each stays a member only of the instances that are among them.
void keepOriginsAmong(World& world, std::vector<ObjectId> ids);
/// Call before an instance is removed and its members stay.
void forgetOriginsIn(World& world, ObjectId instance);
/// Two branches that take the same new object from a prefab give it different ids. After a merge, the first stays.
void removeTwinMembers(World& world);

} // namespace corbel
