#include "operations/merging/merge.h"

#include "core/text.h"
#include "formats/conflict_json.h"
#include "operations/merging/alignment.h"
#include "operations/merging/subjects.h"
#include "operations/merging/three_way.h"
#include "operations/objects.h"
#include "operations/regrid.h"
#include "world/objects/references.h"

namespace corbel {

namespace {

/// Each edge goes where a side has moved it. If both have, the outer one stands.
CellRect mergedGrid(const CellRect& base, const CellRect& ours, const CellRect& theirs) {
    const CellRect outer = ours.united(theirs);
    const auto edge = [&](auto edgeOf) {
        if (std::invoke(edgeOf, ours) == std::invoke(edgeOf, base)) {
            return std::invoke(edgeOf, theirs);
        }
        if (std::invoke(edgeOf, theirs) == std::invoke(edgeOf, base)) {
            return std::invoke(edgeOf, ours);
        }
        return std::invoke(edgeOf, outer);
    };
    const int x = edge(&CellRect::x);
    const int z = edge(&CellRect::z);
    const CellRect grid{x, z, edge(&CellRect::endX) - x, edge(&CellRect::endZ) - z};
    return grid.empty() ? outer : grid;
}

/// Puts all three on a grid that holds each, with cells of one size. Gives the part of it that the merge should keep.
Result<CellRect> shareGrid(World& base, World& ours, World& theirs) {
    const std::array worlds{&base, &ours, &theirs};
    const std::array grids{base.bounds(), gridWithin(base, ours), gridWithin(base, theirs)};
    const CellRect all = grids[0].united(grids[1]).united(grids[2]);
    if (std::max(all.width, all.depth) > gridLimit) {
        return fail(Text::tr("Together the two sides need a grid of more than %1 cells each way.").arg(gridLimit));
    }
    const CellRect kept = mergedGrid(grids[0], grids[1], grids[2]);
    const double cellSize = ours.cellSize() == base.cellSize() ? theirs.cellSize() : ours.cellSize();
    for (std::size_t index = 0; index < worlds.size(); ++index) {
        World& world = *worlds[index];
        if (&world != &base && (grids[index] != all || kept != all || world.cellSize() != cellSize)) {
            CORBEL_TRY(checkMayRegrid(world));
        }
        regrid(world, all.moved(CellPos{} - grids[index].origin()));
        placeObjectsForCellSize(world, cellSize);
    }
    return kept.moved(CellPos{} - all.origin());
}

/// Those from earlier merges that neither side has settled.
std::vector<Conflict> inheritedConflicts(const World& base, const World& ours, const World& theirs) {
    const auto has = [](const World& world, const Conflict& conflict) {
        return std::ranges::any_of(world.conflicts(), [&](const Conflict& each) {
            return each.subject == conflict.subject && each.theirs == conflict.theirs;
        });
    };
    std::vector<Conflict> conflicts;
    for (const Conflict& conflict : ours.conflicts()) {
        if (!has(base, conflict) || has(theirs, conflict)) {
            conflicts.push_back(conflict);
        }
    }
    for (const Conflict& conflict : theirs.conflicts()) {
        if (!has(base, conflict) && !has(ours, conflict)) {
            conflicts.push_back(conflict);
        }
    }
    return conflicts;
}

/// A link to an object that only one version has goes with that object's conflict, and is none of its own.
World withoutLinksToDisputed(World world, const World& other) {
    relinkAll(world, [&](ObjectId id) { return other.contains(id) ? id : 0; });
    return world;
}

/// Whatever comes out differently when the other side is favoured.
void addConflicts(std::vector<Conflict>& conflicts, const World& mine, const World& theirs) {
    const World left = withoutLinksToDisputed(mine, theirs);
    const World right = withoutLinksToDisputed(theirs, mine);
    std::ranges::move(conflictsOver(subjectsThatDiffer(left, right), theirs), std::back_inserter(conflicts));
}

Result<> checkObjectCounts(const World& world) {
    std::size_t most = 0;
    Kinds::forEach([&]<typename T>() { most = std::max(most, world.all<T>().size()); });
    return checkObjectRoom(most);
}

} // namespace

Result<World> mergeWorlds(World base, World ours, World theirs) {
    std::vector<Conflict> conflicts = inheritedConflicts(base, ours, theirs);
    const Result<CellRect> kept = shareGrid(base, ours, theirs);
    CORBEL_TRY(kept);
    CORBEL_TRY(shareMaterialIds({&ours, &base, &theirs}));
    separateNewIds(base, ours, theirs);

    FavouredMerge mine = mergeFavouring(base, ours, theirs);
    World other = mine.mayHaveClashed ? mergeFavouring(base, theirs, ours).world : mine.world;
    if (*kept != mine.world.bounds()) { // One side may have built where the other has cropped.
        const CellRect grid = kept->united(mine.world.openBounds()).united(other.openBounds());
        regrid(mine.world, grid);
        regrid(other, grid);
    }
    CORBEL_TRY(checkObjectCounts(mine.world));

    if (mine.mayHaveClashed) {
        addConflicts(conflicts, mine.world, other);
    }
    int number = 0;
    for (Conflict& conflict : conflicts) {
        ++number;
        conflict.number = number;
    }
    mine.world.setConflicts(std::move(conflicts));
    return mine.world;
}

} // namespace corbel
