#include "operations/heights.h"

#include "core/text.h"
#include "operations/operations.h"

#include <map>
#include <set>

#include <QLocale>

namespace corbel {

Level Level::from(const Arguments& arguments) {
    const auto index = [&](const char* name) { return arguments.has(name) ? arguments[name].integer() : -1; };
    return {arguments["surface"].text() == "ceiling", index("slab"), index("half")};
}

Arguments Level::with(Arguments arguments) const {
    arguments.set("surface", ceiling ? "ceiling" : "floor");
    if (slab >= 0) {
        arguments.set("slab", slab);
    } else if (half >= 0) {
        arguments.set("half", half);
    }
    return arguments;
}

const Surface* Level::in(const Cell& cell) const {
    if (slab >= std::ssize(cell.slabs)) {
        return nullptr;
    }
    if (slab >= 0) {
        return ceiling ? &cell.slabs[slab].bottom : &cell.slabs[slab].top;
    }
    const Half& air = cell.halves[half >= 0 && cell.split() ? half : cell.openHalf()];
    if (air.solid) {
        return nullptr;
    }
    return ceiling ? &air.ceiling : &air.floor;
}

namespace {

/// Lets `change(surface, half)` move the surfaces that a level picks, then holds each to its own side of the one
/// that it is paired with.
void changeSurfaces(Cell& cell, const Level& level, const std::function<void(Surface&, int)>& change) {
    const auto changePair = [&](Surface& lower, Surface& upper, bool movesUpper, int half) {
        Surface& moved = movesUpper ? upper : lower;
        change(moved, half);
        for (int corner = 0; corner < 4; ++corner) {
            if (lower.at(corner) > upper.at(corner)) {
                moved.setCorner(corner, (movesUpper ? lower : upper).at(corner));
            }
        }
    };
    if (level.slab >= 0 && level.slab < std::ssize(cell.slabs)) {
        changePair(cell.slabs[level.slab].bottom, cell.slabs[level.slab].top, !level.ceiling, -1);
    }
    for (int half = 0; half < cell.halfCount() && level.slab < 0; ++half) {
        if (!cell.halves[half].solid && (level.half < 0 || level.half == half || !cell.split())) {
            changePair(cell.halves[half].floor, cell.halves[half].ceiling, level.ceiling, half);
        }
    }
}

/// A corner of some surface: its grid point and its height.
using Joint = std::pair<CellPos, Mm>;

/// Moves the corners of `area` to where `heightAt` says and, if `weld` is set, every corner that touched one of them.
void moveCorners(World& world, const Region& area, const Level& level, bool weld,
                 const std::function<Mm(CellPos, Mm)>& heightAt) {
    if (!weld) {
        reshape(world, area, level, heightAt);
        return;
    }
    std::map<Joint, Mm> moves;
    std::vector<CellPos> around;
    for (const CellPos pos : area.cells()) {
        Cell cell = world.cell(pos);
        changeSurfaces(cell, level, [&](const Surface& surface, int half) {
            for (int corner = 0; corner < 4; ++corner) {
                const Joint joint{pos + cornerSteps[corner], surface.at(corner)};
                const Mm target = heightAt(joint.first, joint.second);
                if (target != joint.second && (half < 0 || halfHasCorner(cell.diagonal, half, corner)) &&
                    moves.emplace(joint, target).second) {
                    std::ranges::transform(cornerSteps, std::back_inserter(around),
                                           [&](CellPos step) { return joint.first - step; });
                }
            }
        });
    }
    for (const CellPos pos : Region(around).cells()) {
        Cell cell = world.cell(pos);
        for (int slab = -1; slab < std::ssize(cell.slabs); ++slab) {
            changeSurfaces(cell, {level.ceiling, slab}, [&](Surface& surface, int) {
                for (int corner = 0; corner < 4; ++corner) {
                    if (const auto move = moves.find({pos + cornerSteps[corner], surface.at(corner)});
                        move != moves.end()) {
                        surface.setCorner(corner, move->second);
                    }
                }
            });
        }
        world.setCell(pos, cell);
    }
}

Result<Value> raiseCorners(World& world, const Arguments& arguments) {
    const List numbers = arguments.has("points") ? arguments["points"].list() : List();
    if (numbers.size() % 2 != 0) {
        return fail(Text::tr("Points are pairs of numbers: X Z."));
    }
    std::set<CellPos> points;
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        points.insert({numbers[index].integer(), numbers[index + 1].integer()});
    }
    const Mm by = toMm(arguments["by"].number());
    moveCorners(
        world, arguments["area"].area(), Level::from(arguments), arguments["weld"].flag(),
        [&](CellPos point, Mm height) { return points.empty() || points.contains(point) ? height + by : height; });
    return {};
}

/// Each grid point goes halfway to the mean of the four around it. The rim stays, so the area still meets its
/// neighbours.
Result<Value> smooth(World& world, const Arguments& arguments) {
    const Region& area = arguments["area"].area();
    const Level level = Level::from(arguments);
    std::map<CellPos, std::pair<double, int>> sums;
    for (const CellPos pos : area.cells()) {
        const Surface* surface = level.in(world.cell(pos));
        for (int corner = 0; corner < 4 && surface; ++corner) {
            auto& [sum, count] = sums[pos + cornerSteps[corner]];
            sum += surface->at(corner);
            ++count;
        }
    }
    reshape(world, area, level, [&](CellPos point, Mm height) {
        const auto mean = [&](CellPos at) { return sums.at(at).first / sums.at(at).second; };
        const auto outside = [&](CellPos step) {
            return !area.contains(point - step) && level.in(world.cell(point - step));
        };
        if (!sums.contains(point) || std::ranges::any_of(cornerSteps, outside)) {
            return height;
        }
        double total = 0;
        for (const CellPos step : sideSteps) {
            total += mean(sums.contains(point + step) ? point + step : point);
        }
        return static_cast<Mm>(std::lround(mean(point) / 2 + total / 8));
    });
    return {};
}

/// In metres, over the corners of the cells that have such a surface.
double meanHeight(const World& world, const Region& area, const Level& level) {
    double sum = 0;
    int count = 0;
    for (const CellPos pos : area.cells()) {
        if (const Surface* surface = level.in(world.cell(pos))) {
            sum += surface->at(0) + surface->at(1) + surface->at(2) + surface->at(3);
            count += 4;
        }
    }
    return toMetres(sum / std::max(count, 1));
}

Result<Value> flatten(World& world, const Arguments& arguments) {
    const Region& area = arguments["area"].area();
    const Level level = Level::from(arguments);
    const Mm height = toMm(arguments.has("to") ? arguments["to"].number() : meanHeight(world, area, level));
    world.changeCells(
        area, [&](Cell& cell) { changeSurfaces(cell, level, [&](Surface& surface, int) { surface = {height}; }); });
    return {};
}

Result<Value> setCorners(World& world, const Arguments& arguments) {
    const List& heights = arguments["heights"].list();
    if (heights.size() != 4) {
        return fail(Text::tr("A cell has four corners, so give four heights."));
    }
    Corners corners{};
    std::ranges::transform(heights, corners.begin(), [](const Value& height) { return toMm(height.number()); });
    world.changeCells(arguments["area"].area(), [&](Cell& cell) {
        changeSurfaces(cell, Level::from(arguments),
                       [&](Surface& surface, int) { surface = Surface::through(corners); });
    });
    return {};
}

std::vector<Field> levelFields(const std::vector<Field>& own) {
    std::vector<Field> fields{areaField(), choiceField("surface", Text::tr("Surface"), {"floor", "ceiling"})};
    fields.insert(fields.end(), own.begin(), own.end());
    fields.push_back(integerField("slab", Text::tr("Slab"), 0, slabLimit - 1).option().optional());
    fields.push_back(integerField("half", Text::tr("Half"), 0, 1).option().optional());
    return fields;
}

} // namespace

QString metresText(double metres) {
    return Text::tr("%1 m").arg(QLocale().toString(snapped(metres), 'g', 7));
}

void reshape(World& world, const Region& area, const Level& level, const std::function<Mm(CellPos, Mm)>& heightAt) {
    for (const CellPos pos : area.cells()) {
        Cell cell = world.cell(pos);
        changeSurfaces(cell, level, [&](Surface& surface, int) {
            for (int corner = 0; corner < 4; ++corner) {
                surface.setCorner(corner, heightAt(pos + cornerSteps[corner], surface.at(corner)));
            }
        });
        world.setCell(pos, cell);
    }
}

void addHeightCommands(Editor& editor) {
    const Field by = heightField("by", Text::tr("By"));
    Field heights = heightField("heights", Text::tr("Corners"));
    heights.type = FieldType::Numbers;
    editor.addEdit({.id = "cells raise",
                    .title = Text::tr("Move Surface"),
                    .help = Text::tr("Moves floors or ceilings up, or down for a negative height. With -slab, the top "
                                     "or underside of that slab, counted from 0."),
                    .parameters = levelFields({by})},
                   [](World& world, const Arguments& arguments) {
                       const Mm step = toMm(arguments["by"].number());
                       const Level level = Level::from(arguments);
                       world.changeCells(arguments["area"].area(), [&](Cell& cell) {
                           changeSurfaces(cell, level, [&](Surface& surface, int) { surface.base += step; });
                       });
                       return Value();
                   });
    editor.addEdit({.id = "cells flatten",
                    .title = Text::tr("Flatten"),
                    .help = Text::tr("Levels floors or ceilings at a height, or at their mean."),
                    .parameters = levelFields({heightField("to", Text::tr("To")).option().optional()})},
                   flatten);
    editor.addEdit({.id = "cells smooth",
                    .title = Text::tr("Smooth"),
                    .help = Text::tr("Evens out steps and bumps. The area's rim stays where it is."),
                    .parameters = levelFields({})},
                   smooth);
    editor.addEdit({.id = "corners raise",
                    .title = Text::tr("Move Corners"),
                    .help = Text::tr("Moves the cells' corners, or only those at the grid points {X Z X Z ...}. "
                                     "Corners that touch them follow unless -weld is 0."),
                    .parameters = levelFields({by, typedField("points", {}, FieldType::Ids).option().optional(),
                                               flagField("weld", {}).option().optional(true)})},
                   raiseCorners);
    editor.addEdit({.id = "corners set",
                    .title = Text::tr("Set Corners"),
                    .help = Text::tr("Gives each cell four corner heights, in the order of cell get."),
                    .parameters = levelFields({heights})},
                   setCorners);
}

} // namespace corbel
