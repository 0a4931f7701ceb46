#pragma once
// A group: a name for several objects, which are its children. They are moved, copied and deleted as one.

#include "world/objects/object.h"

namespace corbel {

/// It has no place and no surface of its own. world/objects/family.h works out both from its members.
struct Group : Object {
    static constexpr const char* word = "group";
    static constexpr Anchor anchor = Anchor::Members;

    static const Properties<Group>& properties() {
        static const Properties<Group> all = withHeader<Group>({});
        return all;
    }
    static Vec3 pivot(const WorldSettings& /*settings*/) { return {}; }
    void transform(const Motion& /*motion*/) {}
    void addSurfaces(const WorldSettings& /*settings*/, SurfaceRecipes& /*recipes*/) const {}

    bool operator==(const Group&) const = default;
};

} // namespace corbel
