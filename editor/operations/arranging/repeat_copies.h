// Makes the copies of a repeat, and keeps them in step with its originals.
#pragma once

#include "world/world.h"

namespace corbel {

/// Its children that are not copies.
std::vector<ObjectId> originalsOf(const World& world, const Repeat& repeat);
/// For a child of a repeat that is a copy, the child that it copies. Any other object is its own.
ObjectId originalOf(const World& world, ObjectId id);
/// Whether it is one of a repeat's copies.
bool isRepeatedCopy(const World& world, ObjectId id);

/// The copies keep their ids, so that links to them last. A refusal changes nothing.
Result<> remakeCopies(World& world, ObjectId repeat);
/// After an edit that has written these objects. A repeat whose copies alone were changed becomes a plain group, so
/// that the change lasts.
Result<> keepRepeatsInStep(World& world, const std::vector<ObjectId>& written);

} // namespace corbel
