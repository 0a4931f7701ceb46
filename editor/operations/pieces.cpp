#include "operations/pieces.h"

#include "core/text.h"
#include "operations/carve.h"
#include "operations/objects.h"
#include "operations/operations.h"
#include "operations/piece_links.h"
#include "operations/shapes.h"

namespace corbel {

namespace {

/// A quarter turn or a mirror, as what it does to the parts of a cell and to places in a piece.
struct Move {
    bool mirror;
    CellRect bounds;

    int corner(int index) const { return mirror ? index ^ 1 : nextCorner(index); }
    int side(int index) const { return mirror ? (4 - index) & 3 : nextCorner(index); }
    Vec2 point(const Vec2& at) const {
        if (mirror) {
            return Vec2(bounds.width - at.x, at.y);
        }
        return Vec2(bounds.depth - at.y, at.x);
    }
    Motion motion(double cellSize) const {
        const Vec2 origin = point({0, 0});
        const glm::dmat4 inCells{{atHeight(point({1, 0}) - origin, 0), 0},
                                 {0, 1, 0, 0},
                                 {atHeight(point({0, 1}) - origin, 0), 0},
                                 {atHeight(origin, 0), 1}};
        return Motion::ofCells(inCells, cellSize, cellSize);
    }
    CellPos cell(CellPos pos) const { return cellHolding(point(pos.point() + 0.5)); }
    CellRect rect(const CellRect& area) const {
        return CellRect::spanning(cell(area.origin()), cell({area.endX() - 1, area.endZ() - 1}));
    }
    /// Both kinds of move swap the two diagonals.
    static Diagonal diagonal(Diagonal from) {
        if (from == Diagonal::None) {
            return from;
        }
        return from == Diagonal::Main ? Diagonal::Cross : Diagonal::Main;
    }
    /// A half follows its tip.
    int half(Diagonal from, int index) const {
        if (from == Diagonal::None) {
            return index;
        }
        const int tip = corner(halfCorners(from, index)[1]);
        return tip == halfCorners(diagonal(from), 0)[1] ? 0 : 1;
    }
};

Cell moved(const Cell& cell, const Move& move) {
    Cell result = cell;
    result.diagonal = Move::diagonal(cell.diagonal);
    const auto halfOf = [&](int half) { return move.half(cell.diagonal, half); };
    const auto surface = [&](const Surface& from) {
        Surface to = from;
        for (int corner = 0; corner < 4; ++corner) {
            to.offsets[move.corner(corner)] = from.offsets[corner];
        }
        return to;
    };
    for (int half = 0; half < 2; ++half) {
        const Half& from = cell.halves[half];
        result.halves[halfOf(half)] = {from.solid, surface(from.floor), surface(from.ceiling)};
    }
    for (int slab = -1; slab < std::ssize(cell.slabs); ++slab) {
        const Paint& from = cell.paintAbove(slab);
        Paint& to = result.paintAbove(slab);
        for (int half = 0; half < 2; ++half) {
            to.floor[halfOf(half)] = from.floor[half];
            to.ceiling[halfOf(half)] = from.ceiling[half];
            to.walls[diagonalWall + halfOf(half)] = from.walls[diagonalWall + half];
        }
        for (int side = 0; side < 4; ++side) {
            to.walls[move.side(side)] = from.walls[side];
            if (slab >= 0) {
                result.slabs[slab].edges[move.side(side)] = cell.slabs[slab].edges[side];
            }
        }
        if (slab >= 0) {
            result.slabs[slab].bottom = surface(cell.slabs[slab].bottom);
            result.slabs[slab].top = surface(cell.slabs[slab].top);
        }
    }
    return result;
}

Piece moved(const Piece& piece, bool mirror) {
    const World& from = piece.world;
    const Move move{mirror, from.bounds()};
    const CellRect bounds = move.rect(from.bounds());
    Piece result{from.regridded(bounds.width, bounds.depth, {gridLimit, 0})}; // The shift leaves no cell on the grid.
    std::vector<CellRect> mask = piece.mask.rects();
    std::ranges::transform(mask, mask.begin(), std::bind_front(&Move::rect, move));
    result.mask = Region(mask);
    result.origin = piece.origin;
    for (const CellPos pos : piece.mask.cells()) {
        result.world.setCell(move.cell(pos), moved(from.cell(pos), move));
    }
    transformAllObjects(result.world, move.motion(from.cellSize()));
    return result;
}

void copyMaterial(const World& from, const QString& name, World& to) {
    if (const Material* stored = from.findMaterial(name); stored && !to.findMaterial(name)) {
        to.setMaterial(*stored);
    }
}

/// Copies cells between worlds, which number their materials differently.
Result<> copyCells(const World& from, const Region& area, World& to, CellPos shift, Mm rise) {
    std::map<MaterialId, MaterialId> ids;
    for (const CellPos pos : area.cells()) {
        forEachFinish(from.cell(pos), [&](const Finish& finish) { ids[finish.material]; });
    }
    for (auto& [source, target] : ids) {
        const Result<MaterialId> id = to.materialId(from.materialName(source));
        CORBEL_TRY(id);
        target = *id;
        copyMaterial(from, from.materialName(source), to);
    }
    for (const CellPos pos : area.cells()) {
        Cell cell = from.cell(pos);
        forEachFinish(cell, [&](Finish& finish) { finish.material = ids[finish.material]; });
        for (Half& half : cell.halves) {
            half.floor.base += rise;
            half.ceiling.base += rise;
        }
        for (Slab& slab : cell.slabs) {
            slab.bottom.base += rise;
            slab.top.base += rise;
        }
        to.setCell(pos + shift, cell);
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
    relinkCopies(to, copies, keepIds);
    for (const AssetUse& use : assetUsesIn(from)) {
        if (use.kind == AssetKind::Material && copies.contains(use.user)) {
            copyMaterial(from, use.name, to);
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

Turn turnFrom(const Arguments& arguments) {
    return {arguments["quarters"].integer() & 3, arguments["mirror"].flag()};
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

Piece liftPiece(const World& world, const Region& area, const std::vector<ObjectId>& objects) {
    CellRect bounds = area.bounds();
    for (const ObjectId id : objects) {
        if (anchorOf(world, id) == Anchor::Point) {
            bounds = bounds.united(CellRect::of(world.cellAt(pivotOf(world, id))).intersected(world.bounds()));
        }
    }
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
    if (turn.mirrored) {
        piece = moved(piece, true);
    }
    for (int quarter = 0; quarter < turn.quarters; ++quarter) {
        piece = moved(piece, false);
    }
    return piece;
}

std::vector<ObjectId> looseObjectsOf(const Piece& piece) {
    std::vector<ObjectId> ids;
    piece.world.forEachObject([&]<typename T>(const T& object) {
        if (T::anchor != Anchor::Cells) {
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
    const Field quarters = integerField("quarters", {}, -1000, 1000).option().optional(0);
    const Field mirror = flagField("mirror", {}).option().optional(false);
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
