#include "prefabs/instance_cells.h"

#include "world/cell_copier.h"
#include "world/objects/family.h"

namespace corbel {

namespace {

/// Whether it is a move, with perhaps quarter turns about the upright and a mirror.
bool suitsCells(const Motion& motion) {
    const glm::dmat3 change(motion.matrix);
    const auto isNear = [&](const glm::dmat3& other) {
        return glm::length(change[0] - other[0]) + glm::length(change[1] - other[1]) +
                   glm::length(change[2] - other[2]) <
               1e-6;
    };
    return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int quarters) {
        return isNear(Turn{quarters, motion.mirrors()}.matrix());
    });
}

/// The nearest motion that leaves the instance on the grid.
Motion snappedToCells(const Motion& motion, Instance instance, double cellSize) {
    instance.apply(motion);
    // A quarter turn about its middle can end half a cell off. The next one then goes back by as much.
    const bool liesAcross = CellFrame(instance, cellSize).turn.quarters % 2 == 1;
    const double halfway = liesAcross ? 0.5001 : 0.4999;
    const Vec2 onGrid = glm::floor(ground(instance.position) / cellSize + halfway) * cellSize;
    const Vec3 correction = atHeight(onGrid, snapped(instance.position.y)) - instance.position;
    return {.matrix = Motion::by(correction).matrix * motion.matrix, .oldCellSize = cellSize, .newCellSize = cellSize};
}

} // namespace

Region cellsOfInstance(const World& world, ObjectId id, Pieces& pieces) {
    const auto* instance = world.find<Instance>(id);
    if (!instance || instance->area.empty()) {
        return {};
    }
    const Piece* piece = pieces.of(instance->definition);
    if (!piece) {
        return instance->area;
    }
    return CellFrame(*instance, world.cellSize()).toLevel(ownCellsOf(*piece)).intersected(world.bounds());
}

std::vector<ObjectId> cellHoldersAmong(const World& world, const std::vector<ObjectId>& ids) {
    if (world.all<Instance>().empty()) {
        return {};
    }
    std::vector<ObjectId> holders = withDescendants(world, ids);
    std::erase_if(holders, [&](ObjectId id) { return cellsHeldBy(world, id).empty(); });
    std::ranges::sort(holders);
    return outermostOf(world, holders);
}

Region cellsHeldAmong(const World& world, const std::vector<ObjectId>& ids) {
    Pieces pieces;
    std::vector<Region::Run> runs;
    for (const ObjectId id : cellHoldersAmong(world, ids)) {
        const Region cells = cellsOfInstance(world, id, pieces);
        runs.insert(runs.end(), cells.runs().begin(), cells.runs().end());
    }
    return Region(std::move(runs));
}

Piece liftCells(const World& world, const Region& cells, const CellFrame& frame, const CellRect& ownBounds) {
    const Region own = frame.toOwn(cells);
    const CellRect bounds = own.bounds().united(ownBounds);
    const CellPos shift = CellPos{} - bounds.origin();
    Piece piece{.world = World(std::clamp(bounds.width, 1, gridLimit), std::clamp(bounds.depth, 1, gridLimit)),
                .corner = bounds.origin()};
    piece.mask = own.moved(shift).intersected(piece.world.bounds());
    piece.world.editSettings().cellSize = world.cellSize();
    // It cannot fail: a part names no more materials than the whole.
    Result<CellCopier> copier = CellCopier::of(world, cells, piece.world, frame.turn.inverse(), -frame.rise);
    for (const CellPos pos : cells.cells()) {
        piece.world.setCell(frame.toOwn(pos) + shift, copier->at(pos));
    }
    return piece;
}

Result<> layCells(World& world, const Region& cells, const Piece& piece, const CellFrame& frame) {
    const Region inPiece = frame.toOwn(cells).moved(CellPos{} - piece.corner);
    Result<CellCopier> copier = CellCopier::of(piece.world, inPiece, world, frame.turn, frame.rise);
    CORBEL_TRY(copier);
    for (const CellPos pos : inPiece.cells()) {
        world.setCell(frame.toLevel(pos + piece.corner), copier->at(pos));
    }
    return {};
}

QString coveredText(const World& world, const Region& cells, const CellFrame& frame) {
    if (std::ranges::all_of(cells.cells(), [&](CellPos pos) { return world.cell(pos).solid(); })) {
        return {};
    }
    return QString::fromUtf8(writePrefab(liftCells(world, cells, frame)));
}

void noteCoveredCells(World& world, const std::vector<ObjectId>& ids, const World& before) {
    Pieces pieces;
    for (const ObjectId id : cellHoldersAmong(world, ids)) {
        Instance instance = *world.find<Instance>(id);
        instance.covered =
            coveredText(before, cellsOfInstance(world, id, pieces), CellFrame(instance, world.cellSize()));
        world.put(std::move(instance));
    }
}

Result<> uncoverInstances(World& world, const std::vector<ObjectId>& ids, Pieces& pieces) {
    std::vector<ObjectId> holders = cellHoldersAmong(world, ids);
    std::ranges::reverse(holders); // A later one may cover an earlier one.
    for (const ObjectId id : holders) {
        CORBEL_TRY(uncoverInstance(world, id, pieces));
    }
    return {};
}

Result<> uncoverInstance(World& world, ObjectId id, Pieces& pieces) {
    const Instance& instance = *world.find<Instance>(id);
    const Piece rock{World(1, 1)};
    const Piece* covered = pieces.of(instance.covered);
    const CellFrame frame(instance, world.cellSize());
    return layCells(world, cellsOfInstance(world, id, pieces), covered ? *covered : rock, frame);
}

Result<> carryInstance(World& world, ObjectId id, Motion motion, const World& from, ObjectId source, Pieces& pieces) {
    if (!suitsCells(motion)) {
        return fail(
            Text::tr("A prefab with cells can only be moved, mirrored, and turned by quarters about the upright."));
    }
    motion = snappedToCells(motion, *world.find<Instance>(id), world.cellSize());
    for (const ObjectId member : withDescendants(world, {id})) {
        world.changeObject(member, [&](auto& object) { object.transform(motion); });
    }
    Instance instance = *world.find<Instance>(id);
    CORBEL_TRY(instance.checkForm(world.bounds()));

    const CellFrame oldFrame(*from.find<Instance>(source), from.cellSize());
    const Piece lifted = liftCells(from, cellsOfInstance(from, source, pieces), oldFrame);
    const CellFrame frame(instance, world.cellSize());
    const Region cells = frame.toLevel(ownCellsOf(lifted));
    instance.covered = coveredText(world, cells, frame);
    world.put(std::move(instance));
    return layCells(world, cells, lifted, frame);
}

Result<> moveObjects(World& world, const std::vector<ObjectId>& ids, const Motion& motion) {
    const std::vector<ObjectId> holders = cellHoldersAmong(world, ids);
    if (holders.empty()) {
        transformObjects(world, ids, motion);
        return {};
    }
    World moved = world;
    Pieces pieces;
    CORBEL_TRY(uncoverInstances(moved, holders, pieces));
    for (const ObjectId id : holders) {
        CORBEL_TRY(carryInstance(moved, id, motion, world, id, pieces));
    }
    const std::vector<ObjectId> held = withDescendants(world, holders);
    const std::set<ObjectId> carried(held.begin(), held.end());
    for (const ObjectId id : withDescendants(world, ids)) {
        if (!carried.contains(id) && isMovable(world, id)) {
            moved.changeObject(id, [&](auto& object) { object.transform(motion); });
        }
    }
    world = std::move(moved);
    return {};
}

Result<> removeObjects(World& world, const std::vector<ObjectId>& ids) {
    Pieces pieces;
    CORBEL_TRY(uncoverInstances(world, ids, pieces));
    world.remove(withDescendants(world, ids));
    removeEmptyParents(world);
    return {};
}

} // namespace corbel
