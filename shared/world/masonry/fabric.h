#pragma once
// The fabric of a solid, a wall or the like: the blocks that it is made of, before anything cuts them, and what it cuts
// out of others. geometry/masonry/masonry.h puts the fabrics of a level together.

#include "core/placement.h"
#include "world/masonry/block.h"

namespace corbel {

/// What an object takes out of others.
struct Cuts {
    std::vector<Block> holes;     ///< Through rock, and through blocks of structure.
    std::vector<Block> trimHoles; ///< The same, and deeper, through trim.
    /// The air under a roof. It is taken out of each other roof that this one meets.
    std::optional<Block> attic;
};

struct Fabric {
    std::vector<Block> blocks;
    /// They are seen in place of the faces of blocks that have only inner ones.
    std::vector<Facet> facets;
    Cuts cuts;
    bool isUnseen = false;
    bool isPassable = false;
    /// Under an entity, it moves with that.
    bool canRide = false;

    void transform(const glm::dmat4& matrix);
};

/// An object of such a kind is masonry.
template <typename T>
concept Builds = requires(const T& object) {
    { object.fabric() } -> std::same_as<Fabric>;
};

/// Masonry is stretched and mirrored even by a motion that only carries other things along.
Motion reshaping(Motion motion);

} // namespace corbel
