#pragma once
// A block: one convex piece of masonry. Solids, walls, roofs and smooth shapes are all made of them.

#include "world/masonry/facet.h"

#include <span>

namespace corbel {

/// Masonry stays within this many metres of the origin. The largest grid is half as wide.
inline constexpr double masonryReach = 32768;

/// How openings treat a block.
enum class BlockRole {
    Structure,
    Trim,    ///< It stands out from a wall, and is cut wherever that is.
    Fitting, ///< It is never cut.
};

/// Its planes are those of its faces, in their order.
struct Block : Volume {
    std::vector<Facet> faces;
    BlockRole role = BlockRole::Structure;
    /// What lies inside it or behind it may be seen, as with a grille. So it buries no other face.
    bool isOpenwork = false;

    /// All that lies behind these, less those that do not touch that. Nothing if that is flat, empty or endless.
    static std::optional<Block> within(std::vector<Facet> faces);
    static std::optional<Block> box(const Box& box, const Facing& facing);
    /// All that lies over or under a facet, as far as the plane of `cap`.
    static std::optional<Block> prism(const Facet& facet, const Facet& cap, const Facing& sides);

    double volume() const;
    /// Each once.
    std::vector<Vec3> corners() const;
    /// What lies behind that facet, which becomes a face of it.
    std::optional<Block> behind(const Facet& facet) const;
    /// Whether they share more than a face.
    bool overlaps(const Block& other) const;
    /// Convex pieces of what is left. The faces that the cut makes are those of the cutter.
    std::vector<Block> without(const Block& cutter) const;
    void transform(const glm::dmat4& matrix);

    bool operator==(const Block& other) const { return faces == other.faces; }
};

/// Adds the block, if there is one.
void addBlock(std::vector<Block>& blocks, std::optional<Block> block);
/// Takes a cutter out of each block that has this role.
void cutBlocks(std::vector<Block>& blocks, const Block& cutter, BlockRole role = BlockRole::Structure);
Box boxAround(std::span<const Block> blocks);

/// The faces of the smallest convex shape around some points. None if they all lie in one plane.
std::vector<Polygon> hullAround(const std::vector<Vec3>& points);

} // namespace corbel
