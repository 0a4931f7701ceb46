#pragma once
// A body: the masonry of one object as it stands in the level, after openings have cut it.

#include "world/masonry/fabric.h"

#include <functional>

namespace corbel {

/// Some blocks, and what is seen of them from outside.
class Mass {
public:
    Mass() = default;
    /// `more` are seen besides the faces of the blocks.
    Mass(std::vector<Block> blocks, std::vector<Facet> more);

    const std::vector<Block>& blocks() const { return blocks_; }
    /// They do not overlap. Some may be buried in rock or in other bodies.
    const std::vector<Facet>& facets() const { return isOwnSurface_ ? blocks_[0].faces : facets_; }

private:
    std::vector<Block> blocks_;
    std::vector<Facet> facets_;
    bool isOwnSurface_ = false; ///< It is one block, all of whose faces show.
};

/// What of a material shapes the bodies that show it.
enum class Transparency { Opaque, Openwork, Glass };

struct Body {
    ObjectId owner = 0;
    Mass opaque;
    Mass glass; ///< The blocks that show only see-through materials.
    Mass apart; ///< All of it, if it is unseen or has a carrier.
    Box bounds;
    /// Around its fabric before anything cut that.
    Box reach;
    Cuts cuts;
    /// The cells that it stands in for. It has made more room in them, and filled some of that again.
    CellRect carved;
    /// It depends on these cells.
    CellRect watched;
    /// It is the fine form of some cells, and is picked and painted as those are.
    bool standsForCells = false;
    bool isUnseen = false;
    bool isPassable = false;
    /// The entity that it moves with, or 0.
    ObjectId carrier = 0;

    std::array<const Mass*, 3> masses() const { return {&opaque, &glass, &apart}; }

    /// Takes the cuts of others out of its fabric.
    void build(Fabric fabric, const std::vector<const Body*>& cutters,
               const std::function<Transparency(const QString&)>& transparencyOf);

    /// Three points to a triangle, anticlockwise from outside.
    std::vector<glm::vec3> triangles() const;
};

std::vector<glm::vec3> trianglesOf(std::span<const Facet> facets);

struct FacetHit {
    const Facet* facet = nullptr;
    double distance = 0;
};

/// Facets are hit from the front only, as they are drawn.
std::optional<FacetHit> castRay(const Body& body, const Ray& ray, double reach);

/// Around all in which two states of an object's opaque masonry differ. Empty if they are the same.
Box changeBetween(const Body& before, const Body& after);

} // namespace corbel
