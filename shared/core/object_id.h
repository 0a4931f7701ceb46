#pragma once
// The numbers by which a level's objects are known.
//
// Ids rise in the order in which objects are made, so whatever lists objects by id lists them in that order. Each time
// a level is opened they leap ahead by a random amount, so two branches of it do not give out the same ones.

#include <cstdint>

namespace corbel {

/// Unique among all of a level's objects. 0 is no object.
using ObjectId = std::int64_t;

/// Every id is below this, so that a program which reads JSON's numbers as doubles gets it exactly.
inline constexpr ObjectId idLimit = ObjectId{1} << 53;

/// A leap is a multiple of this, so the last four digits of ids go on counting.
inline constexpr int shortIdSpan = 10000;

/// What titles show of an id. It is the same each time that a script builds a level.
inline int shortIdOf(ObjectId id) {
    return static_cast<int>(id % shortIdSpan);
}

/// A random id far above this one, with the same short id.
ObjectId leapFrom(ObjectId id);

} // namespace corbel
