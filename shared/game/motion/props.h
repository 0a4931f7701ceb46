// The collision shapes of a world's scenery, patches and masonry, as triangles filed under the cells that they stand
// over.
#pragma once

#include "geometry/masonry/masonry.h"
#include "scene/models.h"

namespace corbel {

/// It never changes, and copying it is cheap.
class Props {
public:
    using Triangle = std::array<Vec3, 3>;

    Props() = default;
    /// A model's shape is that of the start of its clip.
    /// Bodies must move through the masonry's world, not the one that it was made from.
    explicit Props(const Masonry& masonry, const Models& models);
    /// These, less one entity's.
    Props without(ObjectId id) const;
    /// Whether it had any at first.
    bool has(ObjectId id) const;
    ObjectId ownerOf(const Triangle* triangle) const;

    /// Whether there is any over these cells that reaches between two heights.
    bool anyBetween(const CellRect& cells, double low, double high) const;
    bool isInMasonry(const Vec3& point) const;
    /// The heights of the masonry that looks up over a spot, and is no steeper than that.
    std::vector<double> masonryFloorsAt(const Vec2& spot, double degrees) const;
    /// Each once.
    std::vector<const Triangle*> over(const CellRect& cells) const;

private:
    struct Index;
    std::shared_ptr<const Index> index_; ///< Null if there are none.
};

} // namespace corbel
