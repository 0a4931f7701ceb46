#include "geometry/masonry/body.h"

#include "core/box_tree.h"

#include <algorithm>

namespace corbel {

namespace {

void addPieces(std::vector<Facet>& facets, const Facet& whole, const std::vector<Polygon>& pieces) {
    for (const Polygon& piece : pieces) {
        facets.push_back(whole);
        facets.back().points = piece;
    }
}

void cutFacets(std::vector<Facet>& facets, const Block& cutter) {
    for (const Facet& facet : std::exchange(facets, {})) {
        std::vector pieces{facet.points};
        // A hole that only rests on a face leaves it whole, and one that is flush with it takes it away.
        if (!partInside(facet.pushed(-2 * planeTolerance).points, facet.plane.normal, cutter, Tie::VolumeStays)
                 .empty()) {
            removeInside(pieces, facet.plane.normal, cutter, Tie::VolumeStays);
        }
        addPieces(facets, facet, pieces);
    }
}

/// All that lies straight in front of a facet or behind it.
Volume columnThrough(const Facet& facet) {
    Volume column{.bounds = boxAround(facet.points).grown(2 * planeTolerance)};
    Vec3 from = facet.points.back();
    for (const Vec3& to : facet.points) {
        column.planes.append(Plane::through(from, glm::normalize(glm::cross(to - from, facet.plane.normal))));
        from = to;
    }
    return column;
}

/// Where the side of a hole runs exactly along a joint, it cuts nothing, but it lays the inner face of a block bare.
void lineBareJoints(Fabric& fabric, const Block& hole) {
    for (const Block& block : fabric.blocks) {
        if (block.role != BlockRole::Structure || !block.bounds.overlaps(hole.bounds.grown(planeTolerance))) {
            continue;
        }
        for (const Facet& side : hole.faces) {
            const auto isFlush = [&](const Facet& face) {
                return glm::dot(face.plane.normal, side.plane.normal) < 0 &&
                       sideOf(side.points, face.plane) == PlaneSide::Within;
            };
            const auto joint = std::ranges::find_if(block.faces, isFlush);
            if (side.isInner || joint == block.faces.end() || !joint->isInner) {
                continue;
            }
            const Facet reveal = side.flipped();
            std::vector pieces{withoutRepeats(partInside(joint->points, reveal.plane.normal, hole, Tie::PolygonStays))};
            if (pieces[0].size() < 3) {
                continue;
            }
            for (const Facet& shown : fabric.facets) {
                if (shown.points.size() >= 3 && isFlush(shown)) {
                    removeInside(pieces, reveal.plane.normal, columnThrough(shown), Tie::VolumeStays);
                }
            }
            addPieces(fabric.facets, reveal, pieces);
        }
    }
}

/// Two roofs leave each other alone unless they meet. One that lies wholly under another is a canopy.
void cutByAttic(Fabric& fabric, const Box& reach, const Body& other) {
    if (!fabric.cuts.attic || !other.cuts.attic || !reach.overlaps(other.reach)) {
        return;
    }
    std::vector<Block> rest = fabric.blocks;
    cutBlocks(rest, *other.cuts.attic);
    if (!rest.empty()) {
        fabric.blocks = std::move(rest);
    }
}

/// Adds the boxes of the items that lie between what two lists start with and end with alike.
template <typename Item, typename BoxOf>
void addDifference(Box& box, const std::vector<Item>& a, const std::vector<Item>& b, BoxOf boxOf) {
    const auto [firstOfA, firstOfB] = std::ranges::mismatch(a, b);
    const auto [endOfA, endOfB] =
        std::mismatch(a.rbegin(), std::reverse_iterator(firstOfA), b.rbegin(), std::reverse_iterator(firstOfB));
    const auto add = [&](const Item& item) { box.add(boxOf(item)); };
    std::for_each(firstOfA, endOfA.base(), add);
    std::for_each(firstOfB, endOfB.base(), add);
}

} // namespace

Mass::Mass(std::vector<Block> blocks, std::vector<Facet> more) : blocks_(std::move(blocks)), facets_(std::move(more)) {
    isOwnSurface_ = blocks_.size() == 1 && facets_.empty() && std::ranges::none_of(blocks_[0].faces, &Facet::isInner);
    if (isOwnSurface_) {
        return;
    }
    std::vector<Box> boxes;
    std::ranges::transform(blocks_, std::back_inserter(boxes), &Block::bounds);
    const BoxTree tree(boxes);
    const auto addShownParts = [&](const Facet& facet, int own) {
        std::vector pieces{facet.points};
        for (const int other : tree.overlapping(boxAround(facet.points).grown(planeTolerance))) {
            if (other != own && !pieces.empty()) {
                const bool yields = other < own && std::ranges::any_of(blocks_[other].faces, [&](const Facet& face) {
                                        return !face.isInner && sideOf(facet.points, face.plane) == PlaneSide::Within;
                                    });
                removeInside(pieces, facet.plane.normal, blocks_[other], yields ? Tie::VolumeStays : Tie::PolygonStays);
            }
        }
        addPieces(facets_, facet, pieces);
    };
    for (const Facet& facet : std::exchange(facets_, {})) {
        addShownParts(facet, std::numeric_limits<int>::max());
    }
    for (int index = 0; index < std::ssize(blocks_); ++index) {
        for (const Facet& face : blocks_[index].faces) {
            if (!face.isInner) {
                addShownParts(face, index);
            }
        }
    }
}

void Body::build(Fabric fabric, const std::vector<const Body*>& cutters,
                 const std::function<Transparency(const QString&)>& transparencyOf) {
    for (const Body* other : cutters) {
        for (const Block& hole : other->cuts.holes) {
            cutBlocks(fabric.blocks, hole);
            cutFacets(fabric.facets, hole);
            lineBareJoints(fabric, hole);
        }
        for (const Block& hole : other->cuts.trimHoles) {
            cutBlocks(fabric.blocks, hole, BlockRole::Trim);
        }
    }
    for (const Body* other : cutters) {
        if (other->owner != owner) {
            cutByAttic(fabric, reach, *other);
        }
    }
    bounds = boxAround(fabric.blocks);
    isUnseen = fabric.isUnseen;
    isPassable = fabric.isPassable;
    if (isUnseen || carrier != 0) {
        apart = Mass(std::move(fabric.blocks), {});
        return;
    }
    const auto isOpen = [&](const Facet& face) {
        return !face.isInner && transparencyOf(face.material) == Transparency::Openwork;
    };

    const auto isGlass = [&](const Block& block) {
        const auto isOwn = [](const Facet& face) { return !face.isInner && face.cutBy == 0; };
        const auto isOpaque = [&](const Facet& face) {
            return isOwn(face) && transparencyOf(face.material) != Transparency::Glass;
        };
        return std::ranges::any_of(block.faces, isOwn) && std::ranges::none_of(block.faces, isOpaque);
    };
    std::vector<Block> opaqueBlocks;
    std::vector<Block> panes;
    for (Block& block : fabric.blocks) {
        block.isOpenwork = isPassable || std::ranges::any_of(block.faces, isOpen);
        std::vector<Block>& list = isGlass(block) ? panes : opaqueBlocks;
        list.push_back(std::move(block));
    }
    opaque = Mass(std::move(opaqueBlocks), std::move(fabric.facets));
    glass = Mass(std::move(panes), {});
}

std::vector<glm::vec3> trianglesOf(std::span<const Facet> facets) {
    std::vector<glm::vec3> corners;
    for (const Facet& facet : facets) {
        for (qsizetype last = 2; last < facet.points.size(); ++last) {
            corners.insert(corners.end(), {facet.points[0], facet.points[last - 1], facet.points[last]});
        }
    }
    return corners;
}

std::vector<glm::vec3> Body::triangles() const {
    std::vector<glm::vec3> corners;
    for (const Mass* mass : masses()) {
        std::ranges::copy(trianglesOf(mass->facets()), std::back_inserter(corners));
    }
    return corners;
}

std::optional<FacetHit> castRay(const Body& body, const Ray& ray, double reach) {
    std::optional<FacetHit> nearest;
    for (const Mass* mass : body.masses()) {
        for (const Facet& facet : mass->facets()) {
            const double approach = -glm::dot(ray.direction, facet.plane.normal);
            const double distance = facet.plane.heightOf(ray.origin) / approach;
            // A hair of overlap, so that no ray slips between two facets.
            if (approach > 0 && distance >= 0 && distance < reach &&
                distanceOutside(facet.points, facet.plane.normal, ray.at(distance)) < planeTolerance) {
                reach = distance;
                nearest = FacetHit{&facet, distance};
            }
        }
    }
    return nearest;
}

Box changeBetween(const Body& before, const Body& after) {
    Box box;
    addDifference(box, before.opaque.blocks(), after.opaque.blocks(), [](const Block& block) { return block.bounds; });
    addDifference(box, before.opaque.facets(), after.opaque.facets(),
                  [](const Facet& facet) { return boxAround(facet.points); });
    return box;
}

} // namespace corbel
