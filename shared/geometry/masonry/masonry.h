#pragma once
// All the masonry of a level: a body for each solid, wall, roof and smooth shape, and the cells as they are built.
//
// It is a value, as a world is. Copying one is cheap, and two copies share each body that is the same in both.

#include "core/box_tree.h"
#include "geometry/masonry/body.h"
#include "world/world.h"

namespace corbel {

class Masonry {
public:
    using Bodies = std::vector<std::shared_ptr<const Body>>;

    /// What stands over one cluster, or within a cell of it.
    struct Site {
        struct Entry {
            const Block* block;
            ObjectId owner;
        };

        Bodies bodies;
        std::vector<Entry> blocks; ///< The opaque ones, without openwork.
        BoxTree tree;              ///< Of those.
    };

    Masonry() : Masonry(World(1, 1)) {}
    explicit Masonry(const World& level);

    /// Costs in proportion to what has changed.
    void update(const World& level);

    /// Whether its cells and its objects are still those that this was made from. It is quick, and may say no to a
    /// level that is only equal.
    bool isOf(const World& level) const;
    /// The level with its cells carved. See carving.h.
    const World& world() const { return built_; }
    /// In order of id.
    const Bodies& bodies() const { return *bodies_; }
    /// Null if that object is not masonry.
    const Body* find(ObjectId owner) const;
    /// Null if nothing stands there.
    const Site* siteOf(CellPos cluster) const {
        return sites_->empty() ? nullptr : (*sites_)[built_.clusterIndex(cluster)].get();
    }
    /// Around all in which the opaque masonry of the two differs.
    std::vector<Box> changesSince(const Masonry& older) const;

    // These look only at opaque blocks over the grid.

    /// It may say yes to a box that only comes near.
    bool touches(const Box& box) const;
    bool contains(const Vec3& point) const;
    /// Whether it lies across the line between two points.
    bool blocks(const Vec3& from, const Vec3& to) const;
    /// `suspect` is tried first unless it is null, and becomes the block that was in the way. That saves time on lines
    /// that lie close together.
    bool blocks(const Vec3& from, const Vec3& to, const Block*& suspect) const;

    /// Whether an opening has taken away the rock at this point.
    bool isCarvedAway(const Vec3& point) const;

private:
    void updateSites(const Bodies& before);

    World source_;
    World built_;
    SharedValue<Bodies> bodies_;
    SharedValue<std::vector<std::shared_ptr<const Site>>> sites_; ///< By World::clusterIndex, or empty.
};

} // namespace corbel
