// The collision shapes of a world's scenery and patches, as triangles filed under the cells that they stand over.
#pragma once

#include "scene/models.h"
#include "world/world.h"

namespace corbel {

/// It never changes, and copying it is cheap.
class Props {
public:
    using Triangle = std::array<Vec3, 3>;

    Props() = default;
    /// A model's shape is that of the start of its clip.
    explicit Props(const World& world, const Models& models);
    /// These, less one entity's.
    Props without(ObjectId id) const;
    /// Whether it had any at first.
    bool has(ObjectId id) const;
    ObjectId ownerOf(const Triangle* triangle) const;

    bool anyOver(const CellRect& cells) const;
    /// Each once.
    std::vector<const Triangle*> over(const CellRect& cells) const;

private:
    struct Index;
    std::shared_ptr<const Index> index_; ///< Null if there are none.
};

} // namespace corbel
