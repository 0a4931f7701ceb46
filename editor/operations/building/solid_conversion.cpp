// convertToSolids() of solid_edits.h.

#include "geometry/masonry/carving.h"
#include "operations/arranging/parenting.h"
#include "operations/building/shape_solids.h"
#include "operations/building/solid_edits.h"
#include "operations/objects.h"

namespace corbel {

namespace {

/// The objects that an opening has cut, besides itself.
std::vector<ObjectId> ownersCutBy(const Masonry& masonry, const Body& opening) {
    const Box reach = boxAround(opening.cuts.trimHoles);
    std::vector<ObjectId> owners;
    for (const std::shared_ptr<const Body>& body : masonry.bodies()) {
        const auto isReveal = [&](const Facet& facet) { return facet.cutBy == opening.owner; };
        if (body.get() != &opening && body->reach.overlaps(reach) &&
            (body->bounds.empty() || std::ranges::any_of(body->opaque.facets(), isReveal) ||
             std::ranges::any_of(body->glass.facets(), isReveal))) {
            owners.push_back(body->owner);
        }
    }
    return owners;
}

/// An opening goes only if all that it cuts keeps the hole. So one that is asked for brings those along, and one that
/// is only part of a wall stays as it is if it cuts something else too.
std::vector<ObjectId> toBeConverted(const World& world, const Masonry& masonry, const std::vector<ObjectId>& asked) {
    const auto isOpening = [&](ObjectId id) { return masonry.find(id) && !masonry.find(id)->cuts.holes.empty(); };
    std::vector<ObjectId> ids = asked;
    for (const ObjectId id : asked) {
        if (isOpening(id)) {
            std::ranges::copy(ownersCutBy(masonry, *masonry.find(id)), std::back_inserter(ids));
        }
    }

    ids = withDescendants(world, ids);
    const std::set<ObjectId> all(ids.begin(), ids.end());
    std::erase_if(ids, [&](ObjectId id) {
        if (isOpening(id)) {
            return !std::ranges::all_of(ownersCutBy(masonry, *masonry.find(id)),
                                        [&](ObjectId owner) { return all.contains(owner); });
        }
        return !masonry.find(id) && anchorOf(world, id) != Anchor::Cells;
    });
    return ids;
}

std::vector<Block> blocksInPlaceOf(World& world, const Masonry& masonry, ObjectId id,
                                   const std::vector<ObjectId>& going) {
    const Body* body = masonry.find(id);
    Fabric fabric;
    if (std::optional<std::vector<Block>> blocks = blocksInPlaceOfShape(world, id)) {
        fabric.blocks = std::move(*blocks);
    } else if (body->carved.empty()) {
        for (const Mass* mass : body->masses()) {
            std::ranges::copy(mass->blocks(), std::back_inserter(fabric.blocks));
        }
        return fabric.blocks;
    } else {
        fabric = world.find<Opening>(id)->fabric();
        carveForHoles(world, body->cuts.holes, fabric);
    }
    for (const ObjectId other : going) {
        for (std::size_t hole = 0; masonry.find(other) && hole < masonry.find(other)->cuts.holes.size(); ++hole) {
            cutBlocks(fabric.blocks, masonry.find(other)->cuts.holes[hole]);
        }
    }
    return fabric.blocks;
}

} // namespace

Result<std::vector<ObjectId>> convertToSolids(World& world, const Masonry& masonry, const std::vector<ObjectId>& ids) {
    const std::vector<ObjectId> going = toBeConverted(world, masonry, ids);
    if (going.empty()) {
        return fail(
            Text::tr("Only walls, openings, roofs, spiral stairs, mouldings and shapes can be turned into solids."));
    }
    World result = world;
    std::vector<ObjectId> made;
    for (const ObjectId id : going) {
        const std::vector<Block> blocks = blocksInPlaceOf(result, masonry, id, going);
        const Solid* solid = result.find<Solid>(id);
        Solid model = solid ? *solid : Solid();
        model.parent = solid ? model.parent : id; // Until that becomes their group.
        model.material = solid || blocks.empty() ? model.material : blocks[0].faces[0].material;
        const bool wasSolid = solid != nullptr;
        const Result<std::vector<ObjectId>> pieces = putSolids(result, model, blocks);
        CORBEL_TRY(pieces);
        made.insert(made.end(), pieces->begin(), pieces->end());
        if (!wasSolid) {

            turnIntoGroup(result, id);
        } else if (pieces->empty()) {
            result.remove(id);
        }
    }
    removeEmptyParents(result);
    world = result;
    return made;
}

} // namespace corbel
