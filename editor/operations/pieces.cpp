#include "operations/pieces.h"

#include "core/text.h"
#include "operations/carve.h"
#include "operations/objects.h"
#include "operations/operations.h"
#include "operations/piece_links.h"
#include "operations/shapes.h"
#include "prefabs/instance_cells.h"
#include "world/cell_copier.h"

namespace corbel {

namespace {

Result<> copyCells(const World& from, const Region& area, World& to, CellPos shift, Mm rise) {
    Result<CellCopier> copier = CellCopier::of(from, area, to, {}, rise);
    CORBEL_TRY(copier);
    for (const CellPos pos : area.cells()) {
        to.setCell(pos + shift, copier->at(pos));
    }
    return {};
}

Motion shiftBetween(const World& from, const World& to, CellPos shift, Mm rise) {
    return Motion::ofCells(Motion::by(atHeight(shift.point(), toMetres(rise))).matrix, from.cellSize(), to.cellSize());
}

/// Gives the id of each one's copy.
std::map<ObjectId, ObjectId> copyObjects(const World& from, const std::vector<ObjectId>& ids, World& to,
                                         const Motion& motion, bool keepIds) {
    std::map<ObjectId, ObjectId> copies;
    for (const ObjectId id : ids) {
        from.visitObject(id, [&](auto copy) {
            copy.transform(motion);
            if (copy.checkForm(to.bounds())) {
                copy.id = keepIds ? id : 0;
                copies[id] = to.put(std::move(copy));
            }
        });
    }
    if (keepIds) {
        relinkCopies(to, copies, true);
    } else {
        settleCopies(to, copies, false);
    }
    for (const AssetUse& use : assetUsesIn(from)) {
        if (use.kind == AssetKind::Material && copies.contains(use.user)) {
            copyStoredMaterial(from, use.name, to);
        }
    }
    return copies;
}

/// A piece's objects, without those that stand on its grid and would land off the world's. The loose ones come first.
std::vector<ObjectId> objectsThatLand(const Piece& piece, const World& world, CellPos origin) {
    std::vector<ObjectId> ids = looseObjectsOf(piece);
    std::erase_if(ids, [&](ObjectId id) {
        if (anchorOf(piece.world, id) != Anchor::Point) {
            return false;
        }
        const CellPos cell = piece.world.cellAt(pivotOf(piece.world, id));
        return piece.world.bounds().contains(cell) && !world.bounds().grown(1).contains(cell + origin);
    });
    piece.world.forEachObject([&]<typename T>(const T& object) {
        if (T::anchor == Anchor::Cells) {
            ids.push_back(object.id);
        }
    });
    return ids;
}

Result<Value> turnInPlace(World& world, const Arguments& arguments) {
    const Region& area = arguments["area"].area();
    const std::vector<ObjectId> objects = contentsOf(world, area);
    const Piece piece = turned(liftPiece(world, area, objects), turnFrom(arguments));
    // About its middle, rounded so that the next turn goes back by as much.
    const CellRect old = area.bounds();
    const CellRect size = piece.world.bounds();
    const CellPos origin = old.origin() + CellPos{(old.width - size.width) / 2, (old.depth - size.depth) / 2};
    CORBEL_TRY(checkInGrid(world, size.moved(origin)));
    fillCells(world, area);
    CORBEL_TRY(placePiece(world, piece, origin, 0, true));
    return piece.mask.moved(origin);
}

} // namespace

CellRect boundsOfPiece(const World& world, const Region& area, const std::vector<ObjectId>& objects) {
    CellRect bounds = area.bounds();
    for (const ObjectId id : objects) {
        if (anchorOf(world, id) == Anchor::Point) {
            bounds = bounds.united(CellRect::of(world.cellAt(pivotOf(world, id))).intersected(world.bounds()));
        }
    }
    return bounds;
}

Piece liftPiece(const World& world, const Region& area, const std::vector<ObjectId>& objects) {
    const CellRect bounds = boundsOfPiece(world, area, objects);
    const CellPos shift = CellPos{} - bounds.origin();
    Piece piece{World(std::max(bounds.width, 1), std::max(bounds.depth, 1)), area.moved(shift)};
    piece.world.editSettings().cellSize = world.cellSize();
    copyCells(world, area, piece.world, shift, 0); // It cannot fail: a part names no more materials than the whole.
    std::vector<ObjectId> inOrder = objects;       // Any other order would take quadratic time.
    std::ranges::sort(inOrder);
    copyObjects(world, inOrder, piece.world, shiftBetween(world, piece.world, shift, 0), true);
    piece.origin = originOf(piece.world, world);
    return piece;
}

Piece turned(Piece piece, const Turn& turn) {
    if (turn == Turn{}) {
        return piece;
    }
    const World from = piece.world;
    const CellRect bounds = turned(from.bounds(), turn);
    const CellPos shift = CellPos{} - bounds.origin();
    piece.world = from.regridded(bounds.width, bounds.depth, {gridLimit, 0}); // The shift leaves no cell on the grid.
    for (const CellPos pos : piece.mask.cells()) {
        piece.world.setCell(turned(pos, turn) + shift, turned(from.cell(pos), turn));
    }
    piece.mask = turned(piece.mask, turn).moved(shift);
    const glm::dmat4 inCells = Motion::by(atHeight(shift.point(), 0)).matrix * glm::dmat4(turn.matrix());
    transformAllObjects(piece.world, Motion::ofCells(inCells, from.cellSize(), from.cellSize()));
    return piece;
}

std::vector<Field> turnOptions() {
    return {integerField("quarters", {}, -1000, 1000).option().optional(0),
            flagField("mirror", {}).option().optional(false)};
}

Turn turnFrom(const Arguments& arguments) {
    return {arguments["quarters"].integer() & 3, arguments["mirror"].flag()};
}

std::vector<ObjectId> looseObjectsOf(const Piece& piece) {
    std::vector<ObjectId> ids;
    piece.world.forEachObject([&]<typename T>(const T& object) {
        if (T::anchor == Anchor::Point || T::anchor == Anchor::Members) {
            ids.push_back(object.id);
        }
    });
    return ids;
}

Result<std::vector<ObjectId>> placePiece(World& world, const Piece& piece, CellPos origin, Mm rise, bool keepIds) {
    const std::vector<ObjectId> landing = objectsThatLand(piece, world, origin);
    if (!keepIds) {
        CORBEL_TRY(checkRoomForCopies(world, piece.world, landing));
    }
    std::optional<World> before;
    if (!keepIds && !cellHoldersAmong(piece.world, landing).empty()) {
        before = world;
    }
    CORBEL_TRY(copyCells(piece.world, piece.mask, world, origin, rise));
    const bool returns = !keepIds && wasCutFrom(piece, world);
    const Motion motion = shiftBetween(piece.world, world, origin, rise);
    const std::map<ObjectId, ObjectId> copies = copyObjects(piece.world, landing, world, motion, keepIds || returns);
    if (returns) {
        restoreLinks(world, piece);
    }
    detachEditedShapes(world, piece.world.bounds().moved(origin));
    removeEmptyParents(world);

    std::vector<ObjectId> placed;
    for (const ObjectId id : looseObjectsOf(piece)) {
        if (copies.contains(id) && world.contains(copies.at(id))) {
            placed.push_back(copies.at(id));
        }
    }
    if (before) {
        noteCoveredCells(world, placed, *before);
    }
    return placed;
}

Mm baseOf(const Piece& piece) {
    Mm lowest = heightLimitMm;
    for (const CellPos pos : piece.mask.cells()) {
        const Cell& cell = piece.world.cell(pos);
        if (!cell.solid()) {
            lowest = std::min(lowest, cell.halves[cell.openHalf()].floor.lowest());
        }
    }
    return lowest == heightLimitMm ? 0 : lowest;
}

void addPieceCommands(Editor& editor) {
    const Field quarters = turnOptions()[0];
    const Field mirror = turnOptions()[1];
    editor.addEdit({.id = "cells turn",
                    .title = Text::tr("Turn"),
                    .help = Text::tr("Mirrors an area east to west, then turns it clockwise about its middle, with all "
                                     "that is in it. Returns where it is now."),
                    .parameters = {areaField(), quarters, mirror}},
                   turnInPlace);
    editor.addQuery("piece get", Text::tr("The cells of an area, with the objects in it, as the text of a prefab."),
                    {areaField()}, [](const World& world, const Arguments& arguments) -> Result<Value> {
                        const Region& area = arguments["area"].area();
                        CORBEL_TRY(checkInGrid(world, area.bounds()));
                        return QString::fromUtf8(writePrefab(liftPiece(world, area, contentsOf(world, area))));
                    });
    // A ghost puts the same piece down at every move of the pointer, so the last one is kept ready.
    const auto latest = std::make_shared<std::tuple<QString, Turn, std::optional<Piece>>>();
    editor.addEdit(
        {.id = "piece put",
         .title = Text::tr("Paste"),
         .help = Text::tr("Puts a piece down with its north-west corner on a cell. Returns the ids of its objects, "
                          "other than shapes."),
         .parameters = {integerField("x", {}, -gridLimit, gridLimit), integerField("z", {}, -gridLimit, gridLimit),
                        textField("piece"), heightField("rise", {}).option().optional(0.0), quarters, mirror}},
        [latest](World& world, const Arguments& arguments) -> Result<Value> {
            auto& [text, turn, piece] = *latest;
            if (!piece || text != arguments["piece"].text() || turn != turnFrom(arguments)) {
                const Result<Piece> read = readPrefab(arguments["piece"].text().toUtf8(), Text::tr("The piece"));
                CORBEL_TRY(read);
                *latest = {arguments["piece"].text(), turnFrom(arguments), turned(*read, turnFrom(arguments))};
            }
            return placePiece(world, *piece, {arguments["x"].integer(), arguments["z"].integer()},
                              toMm(arguments["rise"].number()))
                .map([](const std::vector<ObjectId>& ids) { return Value(listOf(ids)); });
        });
}

} // namespace corbel
