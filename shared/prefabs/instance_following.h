// Makes a copy follow its prefab, and finds where it does not.
//
// A copy keeps the prefab as it last took it. Following is a merge of three versions: that one, the copy as it stands,
// and the new one. So whatever a mapper has changed in a copy stays, down to one attribute or one wall's paint, and
// nobody has to note that it was an override.
#pragma once

#include "prefabs/instance_space.h"

namespace corbel {

// Each of these may have changed the world by the time that it refuses.

/// Adds a copy with the north-west cell of the turned prefab at `corner`. `text` must be a sound prefab.
Result<ObjectId> addInstance(World& world, const QString& path, const QString& text, CellPos corner, const Turn& turn,
                             Mm rise, Pieces& pieces);
/// `text` must be a sound prefab.
Result<> followPrefab(World& world, ObjectId instance, const QString& text, Pieces& pieces);
/// Takes back all of a copy's overrides. What was added to it stays.
Result<> revertInstance(World& world, ObjectId instance, Pieces& pieces);
/// Takes back those of one member. It does nothing to any other object.
void revertMember(World& world, ObjectId member, Pieces& pieces);

struct Overrides {
    /// The fields that differ, by member.
    std::map<ObjectId, std::vector<Field>> changed;
    std::vector<ObjectId> added;
    int removed = 0;
    Region cells;

    bool empty() const { return changed.empty() && added.empty() && removed == 0 && cells.empty(); }
};

Overrides overridesOf(const World& world, ObjectId instance, Pieces& pieces);

/// Whether two values differ by no more than moving and turning round them.
bool isNearlyEqual(const Field& field, const Value& a, const Value& b);

/// `object`, with each property exactly as `exact` has it where the two are nearly equal.
template <typename T>
T withoutRounding(T object, const T& exact) {
    for (const Property<T>& property : T::properties()) {
        if (const Value value = property.get(exact); isNearlyEqual(property.field, property.get(object), value)) {
            property.set(object, value);
        }
    }
    return object;
}

} // namespace corbel
