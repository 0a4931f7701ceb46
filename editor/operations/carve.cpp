#include "operations/carve.h"

#include "core/text.h"
#include "operations/operations.h"
#include "world/spans.h"

namespace corbel {

namespace {

constexpr Mm usualHeadroom = 3000;

/// `side` is the one of `cell` that faces the area.
Cell levelCopy(const Cell& cell, int side) {
    const int facing = halfAtSide(cell.diagonal, side);
    const int half = cell.halves[facing].solid ? cell.openHalf() : facing;
    const Half& air = cell.halves[half];
    Cell copy = Cell::open(std::min(air.floor.at(side), air.floor.at(nextCorner(side))),
                           std::max(air.ceiling.at(side), air.ceiling.at(nextCorner(side))));
    copy.sky = cell.sky;
    copy.paint.floor[0] = cell.paint.floor[half];
    copy.paint.ceiling[0] = cell.paint.ceiling[half];
    copy.paint.walls.fill(cell.paint.walls[side]);
    return copy;
}

} // namespace

Cell cellLikeNeighbours(const World& world, const Region& area) {
    for (const Region::Run& run : area.runs()) {
        for (int x = run.x; x < run.endX; ++x) {
            for (int side = 0; side < 4; ++side) {
                if (const Cell& beside = world.cell(CellPos{x, run.z} + sideSteps[side]); !beside.solid()) {
                    return levelCopy(beside, opposite(side));
                }
            }
        }
    }
    return Cell::open(0, usualHeadroom);
}

void openCells(World& world, const Region& area, std::optional<Mm> floor, std::optional<Mm> ceiling) {
    Cell fresh = cellLikeNeighbours(world, area);
    fresh.sky = fresh.sky && !ceiling;
    world.changeCells(area, [&](Cell& cell) {
        if (cell.solid()) {
            cell = fresh;
        }
        joinCell(cell, cell.openHalf());
        cell.slabs.clear();
        cell.clip = false;
        Half& air = cell.halves[0];
        const Mm headroom = air.ceiling.highest() - air.floor.lowest();
        if (floor) {
            air.floor = {*floor};
        }
        if (ceiling) {
            air.ceiling = {*ceiling};
        }
        // One that is moved past the other takes that along.
        const bool closed = air.ceiling.highest() <= air.floor.lowest();
        if (closed && floor && !ceiling) {
            air.ceiling = Surface{*floor + headroom};
        } else if (closed && ceiling && !floor) {
            air.floor = Surface{*ceiling - headroom};
        }
    });
}

void fillCells(World& world, const Region& area) {
    for (const Region::Run& run : area.runs()) {
        world.setRun(run, {});
    }
}

void cutCorner(Cell& cell, int corner, bool fill) {
    if (cell.solid()) {
        return;
    }
    const Diagonal diagonal = corner % 2 == 1 ? Diagonal::Main : Diagonal::Cross;
    const int half = halfCorners(diagonal, 0)[1] == corner ? 0 : 1;
    if (cell.diagonal != diagonal || cell.halves[1 - half].solid || (!fill && cell.halves[half].solid)) {
        joinCell(cell, cell.openHalf());
        splitCell(cell, diagonal);
    }
    cell.halves[half].solid = fill;
}

std::optional<int> cutCornerOf(const Cell& cell) {
    if (!cell.split()) {
        return std::nullopt;
    }
    const int half = cell.halves[1].solid ? 1 : 0;
    return halfCorners(cell.diagonal, half)[1];
}

namespace {

/// A square gets one long diagonal; any other area gets one in each cell.
void cutDiagonal(World& world, const Region& area, int corner, bool fill) {
    const CellRect square = area.bounds();
    const bool oneLine = square.width == square.depth && area == Region(square);
    const Cell fresh = cellLikeNeighbours(world, area);
    const CellPos tip{cornerSteps[corner].x == 0 ? square.x : square.endX() - 1,
                      cornerSteps[corner].z == 0 ? square.z : square.endZ() - 1};
    for (const CellPos pos : area.cells()) {
        const int stepsFromTip = std::abs(pos.x - tip.x) + std::abs(pos.z - tip.z);
        const int beyondLine = oneLine ? stepsFromTip - (square.width - 1) : 0;
        Cell cell = world.cell(pos).solid() ? fresh : world.cell(pos);
        if (beyondLine == 0) {
            cutCorner(cell, corner, fill);
        } else {
            joinCell(cell, cell.openHalf());
        }
        world.setCell(pos, beyondLine < 0 && fill ? Cell{} : cell);
    }
}

std::optional<Mm> heightArgument(const Value& value) {
    if (value.isNothing()) {
        return std::nullopt;
    }
    return toMm(value.number());
}

Result<Value> describeCell(const World& world, const Arguments& arguments) {
    const CellPos pos{arguments["x"].integer(), arguments["z"].integer()};
    if (!world.bounds().contains(pos)) {
        return fail(Text::tr("The cell %1 %2 is outside the grid. Move it, or resize the grid.").arg(pos.x).arg(pos.z));
    }
    const Cell& cell = world.cell(pos);
    const int half = arguments.has("half") && cell.split() ? arguments["half"].integer() : cell.openHalf();
    const auto corners = [](const Surface& surface) {
        return List{toMetres(surface.at(0)), toMetres(surface.at(1)), toMetres(surface.at(2)), toMetres(surface.at(3))};
    };
    const auto material = [&](const Finish& finish) {
        return cell.solid() ? QString() : world.materialName(finish.material);
    };
    List slabs;
    for (const Slab& slab : cell.slabs) {
        slabs.emplace_back(List{"bottom", toMetres(slab.bottom.base), "top", toMetres(slab.top.base), "bottom-corners",
                                corners(slab.bottom), "top-corners", corners(slab.top)});
    }
    const Half& air = cell.halves[half];
    return List{"solid",
                air.solid,
                "floor",
                toMetres(air.floor.base),
                "ceiling",
                toMetres(air.ceiling.base),
                "floor-corners",
                corners(air.floor),
                "ceiling-corners",
                corners(air.ceiling),
                "diagonal",
                std::array{"none", "main", "cross"}[static_cast<int>(cell.diagonal)],
                "half",
                half,
                "sky",
                cell.sky,
                "clip",
                cell.clip,
                "floor-material",
                material(cell.paint.floor[half]),
                "ceiling-material",
                material(cell.paint.ceiling[half]),
                "slabs",
                slabs};
}

} // namespace

void addCarveCommands(Editor& editor) {
    editor.addEdit(
        {.id = "cells open",
         .title = Text::tr("Open Cells"),
         .help = Text::tr("Carves cells. New ones take their paint, and any height not given, from a neighbour."),
         .parameters = {areaField(), heightField("floor", Text::tr("Floor")).option().optional(),
                        heightField("ceiling", Text::tr("Ceiling")).option().optional()}},
        [](World& world, const Arguments& arguments) -> Result<Value> {
            const std::optional<Mm> floor = heightArgument(arguments["floor"]);
            const std::optional<Mm> ceiling = heightArgument(arguments["ceiling"]);
            if (floor && ceiling && *ceiling <= *floor) {
                return fail(Text::tr("The ceiling must be above the floor."));
            }
            openCells(world, arguments["area"].area(), floor, ceiling);
            return {};
        });
    editor.addEdit({.id = "cells solid",
                    .title = Text::tr("Fill Cells"),
                    .help = Text::tr("Fills cells with rock."),
                    .parameters = {areaField()}},
                   [](World& world, const Arguments& arguments) {
                       fillCells(world, arguments["area"].area());
                       return Value();
                   });
    const Field cornerField = choiceField("corner", Text::tr("Corner"), {"nw", "ne", "se", "sw"});
    editor.addEdit(
        {.id = "cells diagonal",
         .title = Text::tr("Cut Diagonal"),
         .help = Text::tr("Cuts a corner off a square along its diagonal, or off each cell of any other area. North is "
                          "-Z. With -fill 0 both halves stay open."),
         .parameters = {areaField(), cornerField, flagField("fill", Text::tr("Fill")).option().optional(true)}},
        [cornerField](World& world, const Arguments& arguments) {
            cutDiagonal(world, arguments["area"].area(),
                        static_cast<int>(cornerField.choices.indexOf(arguments["corner"].text())),
                        arguments["fill"].flag());
            return Value();
        });
    editor.addEdit({.id = "cells set",
                    .title = Text::tr("Change Cells"),
                    .help = Text::tr("Opens cells to the sky, or makes them block bodies unseen."),
                    .parameters = {areaField(), flagField("sky", Text::tr("Sky")).option().optional(),
                                   flagField("clip", Text::tr("Clip")).option().optional()}},
                   [](World& world, const Arguments& arguments) {
                       world.changeCells(arguments["area"].area(), [&](Cell& cell) {
                           if (arguments.has("sky")) {
                               cell.sky = arguments["sky"].flag();
                           }
                           if (arguments.has("clip")) {
                               cell.clip = arguments["clip"].flag();
                           }
                       });
                       return Value();
                   });
    editor.addQuery("cell get",
                    Text::tr("A dict of the cell's state, heights, corners, materials and slabs. A split cell gives "
                             "its first open half unless told."),
                    {integerField("x", {}, -1000000, 1000000), integerField("z", {}, -1000000, 1000000),
                     integerField("half", {}, 0, 1).option().optional()},
                    describeCell);
}

} // namespace corbel
