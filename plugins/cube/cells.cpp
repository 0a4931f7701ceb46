// Floors, ceilings, corners and walls.
#include "core/text.h"
#include "cube/conversion.h"

namespace corbel::cube {
namespace {

/// What fills a cell, or half of one.
struct Part {
    Half half;
    Slots slots;
};

/// One part, or the two on either side of a diagonal.
struct Parts {
    Diagonal diagonal = Diagonal::None;
    std::array<Part, 2> parts;
};

Part flatPart(const MapCell& cell) {
    return {{cell.solid(), {cell.floor * unitMm}, {cell.ceiling * unitMm}}, cell.slots};
}

Part slopedPart(const Map& map, CellPos pos) {
    const MapCell cell = map.cell(pos);
    Part part = flatPart(cell);
    for (int corner = 0; corner < 4; ++corner) {
        const Mm delta = map.cell(pos + cornerSteps[corner]).delta * unitMm / 4;
        part.half.floor.offsets[corner] = cell.type == CellType::SlopedFloor ? -delta : 0;
        part.half.ceiling.offsets[corner] = cell.type == CellType::SlopedCeiling ? delta : 0;
    }
    return part;
}

/// Corner cells that fill an aligned square act as one.
CellRect cornerBlock(const Map& map, CellPos pos) {
    for (CellRect block = CellRect::of(pos);;) {
        const int size = block.width * 2;
        const CellRect larger{pos.x / size * size, pos.z / size * size, size, size};
        for (const CellPos each : larger) {
            if (map.cell(each).type != CellType::Corner) {
                return block;
            }
        }
        block = larger;
    }
}

/// A block as one cell: solid only if all of it is, and as high as all its air together.
MapCell summed(const Map& map, const CellRect& block) {
    MapCell sum{.slots = map.cell(block.origin()).slots};
    for (const CellPos pos : block) {
        if (const MapCell cell = map.cell(pos); !cell.solid()) {
            sum.floor = sum.solid() ? cell.floor : std::min(sum.floor, cell.floor);
            sum.ceiling = sum.solid() ? cell.ceiling : std::max(sum.ceiling, cell.ceiling);
            sum.type = CellType::Space;
        }
    }
    return sum;
}

/// The file stores no direction for a corner. It leans on its solid neighbours, or else on the tighter ones.
Parts cornerParts(const Map& map, const CellRect& block) {
    const auto beside = [&](int side) {
        return summed(map, block.moved({sideSteps[side].x * block.width, sideSteps[side].z * block.width}));
    };
    const MapCell north = beside(0);
    const MapCell east = beside(1);
    const MapCell south = beside(2);
    const MapCell west = beside(3);
    const bool walled = west.solid() || east.solid();
    if (walled && !north.solid() && !south.solid()) {
        return {.parts = {Part{{}, map.cell(block.origin()).slots}}};
    }
    const auto headroom = [](const MapCell& cell) { return cell.ceiling - cell.floor; };
    const bool leansWest = walled ? west.solid() : headroom(west) < headroom(east);
    const bool leansNorth = walled ? north.solid() : headroom(north) < headroom(south);

    const Part own = flatPart(summed(map, block));
    Part leaning = own;
    Part other = own;
    if (walled) {
        leaning = flatPart(leansNorth ? north : south);
    } else if (const MapCell& across = leansNorth ? south : north; !across.solid()) {
        other = flatPart(across);
    }
    return {leansWest == leansNorth ? Diagonal::Cross : Diagonal::Main,
            leansNorth ? std::array{leaning, other} : std::array{other, leaning}};
}

/// What one cell gets of its block's two triangles.
Parts shareOf(const Parts& whole, const CellRect& block, CellPos pos) {
    const CellPos local = pos - block.origin();
    if (whole.diagonal == Diagonal::Main ? local.x == local.z : local.x + local.z == block.width - 1) {
        return whole;
    }
    return {.parts = {whole.parts[halfAtPoint(whole.diagonal, (local.point() + 0.5) / double(block.width))]}};
}

class Layout {
public:
    explicit Layout(const Map& map) : map_(map) {}

    Parts at(CellPos pos) {
        if (map_.cell(pos).type != CellType::Corner) {
            return {.parts = {slopedPart(map_, pos)}};
        }
        if (!blockOf_.contains(pos)) {
            const CellRect block = cornerBlock(map_, pos);
            blocks_.emplace_back(block, cornerParts(map_, block));
            for (const CellPos each : block) {
                blockOf_[each] = blocks_.size() - 1;
            }
        }
        const auto& [block, whole] = blocks_[blockOf_[pos]];
        return shareOf(whole, block, pos);
    }

private:
    const Map& map_;
    std::vector<std::pair<CellRect, Parts>> blocks_;
    std::map<CellPos, std::size_t> blockOf_;
};

Cell cellAt(Layout& layout, CellPos pos, const Finishes& finishes) {
    const Parts own = layout.at(pos);
    Cell cell{.diagonal = own.diagonal, .halves = {own.parts[0].half, own.parts[1].half}};
    // A wall that cannot show gets the cell's own slots, which keeps neighbouring cells alike.
    const auto wallTowards = [&](const Part& from, const Part& to) {
        const bool lower = to.half.solid || to.half.floor.highest() > from.half.floor.lowest();
        const bool upper = !to.half.solid && to.half.ceiling.lowest() < from.half.ceiling.highest();
        const int wall = (lower ? to : from).slots.wall;
        return WallPaint{finishes[wall], finishes[upper ? to.slots.upper : wall]};
    };
    for (int half = 0; half < cell.halfCount(); ++half) {
        const Part& part = own.parts[half];
        cell.sky = cell.sky || (!part.half.solid && part.slots.ceiling == 0);
        cell.paint.floor[half] = finishes[part.slots.floor];
        cell.paint.ceiling[half] = finishes[part.slots.ceiling];
        cell.paint.walls[diagonalWall + half] = wallTowards(part, own.parts[1 - half]);
    }
    for (int side = 0; side < 4; ++side) {
        const Parts beyond = layout.at(pos + sideSteps[side]);
        cell.paint.walls[side] = wallTowards(own.parts[halfAtSide(own.diagonal, side)],
                                             beyond.parts[halfAtSide(beyond.diagonal, opposite(side))]);
    }
    return cell;
}

} // namespace

void convertCells(const Map& map, const Finishes& finishes, ImportedWorld& result) {
    Layout layout(map);
    int filled = 0;
    int triggered = 0;
    for (const CellPos pos : result.world.bounds()) {
        if (const MapCell source = map.cell(pos); !source.solid()) {
            Cell cell = cellAt(layout, pos, finishes);
            cell.clip = map.version > 5 && source.tag >= 0x40;
            filled += cell.solid() ? 1 : 0;
            triggered += map.version <= 5 && source.tag != 0 ? 1 : 0;
            result.world.setCell(pos, cell);
        }
    }
    if (filled > 0) {
        result.report.append(
            Text::tr("Corner cells that lie wholly behind a diagonal wall and are rock: %1").arg(filled));
    }
    if (triggered > 0) {
        result.report.append(Text::tr("Cells that a trigger would open, and which now stand open: %1").arg(triggered));
    }
}

} // namespace corbel::cube
