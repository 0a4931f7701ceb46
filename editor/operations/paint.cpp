#include "operations/paint.h"

#include "assets/materials.h"
#include "core/text.h"
#include "operations/flood.h"
#include "operations/heights.h"
#include "operations/operations.h"

namespace corbel {

namespace {

const QStringList faceKinds{"floor", "ceiling", "lower", "upper", "lower-trim", "upper-trim", "slab-edge"};

/// The slab that `cells paint` must name for a cell's floor or ceiling at that height.
int slabAtHeight(const World& world, CellPos pos, double height, bool isCeiling) {
    const Cell& cell = world.cell(pos);
    const Vec2 middle = (pos.point() + centreOf(cell, cell.openHalf())) * world.cellSize();
    const std::optional<Gap> gap = nearestGap(world, atHeight(middle, height));
    if (!gap) {
        return -1;
    }
    return isCeiling ? gap->above : gap->below;
}

/// In metres, in the middle of a floor or a ceiling that the cell has.
double heightOfFlat(const World& world, const Face& face) {
    const Corners heights = Level{face.kind == FaceKind::Ceiling, face.slab}.in(world.cell(face.cell))->corners();
    return toMetres(std::reduce(heights.begin(), heights.end()) / 4.0);
}

} // namespace

Arguments withFace(const Face& face, Arguments arguments) {
    arguments.set("x", face.cell.x);
    arguments.set("z", face.cell.z);
    arguments.set("kind", faceKinds[static_cast<int>(face.kind)]);
    arguments.set("part", face.part);
    if (face.slab >= 0) {
        arguments.set("slab", face.slab);
    }
    return arguments;
}

const char* surfaceWord(const Face& face) {
    if (face.isWall()) {
        return "walls";
    }
    return face.kind == FaceKind::Floor ? "floor" : "ceiling";
}

double justOff(const Face& face, double y) {
    constexpr double clearance = 0.01;
    return face.kind == FaceKind::Ceiling ? y - clearance : y + clearance;
}

std::vector<Call> onStoreys(const World& world, const Call& call, const std::vector<double>& heights) {
    const Region& area = call.arguments["area"].area();
    const bool isCeiling = call.arguments["surface"] == "ceiling";
    std::map<int, std::vector<CellPos>> bySlab;
    std::vector<CellPos> withSlabs;
    for (const CellPos pos : area.bounds()) {
        if (world.cell(pos).slabs.empty() || !area.contains(pos)) {
            continue;
        }
        withSlabs.push_back(pos);
        for (const double height : heights) {
            bySlab[slabAtHeight(world, pos, height, isCeiling)].push_back(pos);
        }
    }

    std::map<int, Region> regions{{-1, area.without(Region(withSlabs))}};
    for (const auto& [slab, cells] : bySlab) {
        regions[slab] = regions[slab].united(Region(cells));
    }
    std::vector<Call> calls;
    for (const auto& [slab, region] : regions) {
        if (!region.empty()) {
            Arguments& arguments = calls.emplace_back(call).arguments;
            arguments.set("area", region);
            arguments.set("slab", slab);
        }
    }
    return calls;
}

std::vector<Call> finishCalls(const World& world, const Face& face, const Region& area, Arguments settings) {
    if (area.count() < 2 || !finishOf(world.cell(face.cell), face)) {
        return {{"face set", withFace(face, settings)}};
    }
    settings.set("area", area);
    if (face.kind == FaceKind::LowerTrim || face.kind == FaceKind::UpperTrim) {
        settings.set("edge", face.kind == FaceKind::LowerTrim ? "lower" : "upper");
        return {{"cells trim", settings}};
    }
    settings.set("surface", surfaceWord(face));
    const Call call{"cells paint", settings};
    if (face.isWall()) {
        return {call};
    }
    return onStoreys(world, call, {justOff(face, heightOfFlat(world, face))});
}

std::vector<Field> alignmentFields() {
    return {numberField("u", Text::tr("Shift right"), -32, 32, Text::tr("m"), 0.05),
            numberField("v", Text::tr("Shift down"), -32, 32, Text::tr("m"), 0.05),
            numberField("scale", Text::tr("Scale"), 0.01, 64), angleField("rotation", Text::tr("Rotation"), 360)};
}

List alignmentOf(const Finish& finish) {
    return {finish.shiftU / 1000.0, finish.shiftV / 1000.0, finish.scale / 1000.0, finish.rotation / 10.0};
}

namespace {

using Repaint = std::function<void(Finish&)>;

/// Sets whichever of the material and the alignment the arguments give.
Result<Repaint> repaintBy(World& world, const Arguments& arguments) {
    const Result<MaterialId> material = arguments.has("material") ? world.materialId(arguments["material"].text()) : 0;
    CORBEL_TRY(material);
    return [&arguments, id = *material](Finish& finish) {
        const auto take = [&]<typename T>(const char* name, T& member, double unit) {
            if (arguments.has(name)) {
                member = static_cast<T>(std::lround(arguments[name].number() * unit));
            }
        };
        if (arguments.has("material")) {
            finish.material = id;
        }
        take("u", finish.shiftU, 1000);
        take("v", finish.shiftV, 1000);
        take("scale", finish.scale, 1000);
        take("rotation", finish.rotation, 10);
    };
}

/// Calls `change(wall, edge)` for each wall inside `area` or on its edge, those that face outward too. `edge` is that
/// of the slab under the wall, or null.
void changeWalls(World& world, const Region& area, const Value& onlySlab,
                 const std::function<void(WallPaint&, Finish*)>& change) {
    const auto changeSide = [&](Cell& cell, int wall) {
        for (int slab = -1; slab < std::ssize(cell.slabs); ++slab) {
            if (onlySlab.isNothing() || onlySlab.integer() == slab) {
                change(cell.paintAbove(slab).walls[wall],
                       slab >= 0 && wall < diagonalWall ? &cell.slabs[slab].edges[wall] : nullptr);
            }
        }
    };
    world.changeCells(area, [&](Cell& cell) {
        for (int wall = 0; wall < 6; ++wall) {
            changeSide(cell, wall);
        }
    });
    for (int side = 0; side < 4; ++side) {
        world.changeCells(area.moved(sideSteps[side]).without(area),
                          [&](Cell& cell) { changeSide(cell, opposite(side)); });
    }
}

Result<Value> paintCells(World& world, const Arguments& arguments) {
    const Result<Repaint> repaint = repaintBy(world, arguments);
    CORBEL_TRY(repaint);
    const Region& area = arguments["area"].area();
    const Value& onlySlab = arguments["slab"];
    const auto covers = [&](const char* word) { return arguments["surface"] == word || arguments["surface"] == "all"; };
    const auto paintFlats = [&](std::array<Finish, 2> Paint::*finishes) {
        world.changeCells(area, [&](Cell& cell) {
            for (int slab = -1; slab < std::ssize(cell.slabs); ++slab) {
                if (onlySlab.isNothing() || onlySlab.integer() == slab) {
                    std::ranges::for_each(cell.paintAbove(slab).*finishes, std::cref(*repaint));
                }
            }
        });
    };
    const auto paintWall = [&](WallPaint& wall, Finish* edge) {
        (*repaint)(wall.lower);
        (*repaint)(wall.upper);
        if (edge) {
            (*repaint)(*edge);
        }
        if (covers("all")) {
            (*repaint)(wall.lowerTrim.finish);
            (*repaint)(wall.upperTrim.finish);
        }
    };
    if (covers("floor")) {
        paintFlats(&Paint::floor);
        if (arguments.has("material") && (onlySlab.isNothing() || onlySlab.integer() < 0)) {
            world.changeCells(area, [](Cell& cell) { cell.coats.clear(); }); // Or they would hide the new paint.
        }
    }
    if (covers("ceiling")) {
        paintFlats(&Paint::ceiling);
    }
    if (covers("walls")) {
        changeWalls(world, area, onlySlab, paintWall);
    }
    return {};
}

Result<Value> trimCells(World& world, const Arguments& arguments) {
    const Result<Repaint> repaint = repaintBy(world, arguments);
    CORBEL_TRY(repaint);
    changeWalls(world, arguments["area"].area(), arguments["slab"], [&](WallPaint& wall, Finish*) {
        Trim& trim = arguments["edge"] == "lower" ? wall.lowerTrim : wall.upperTrim;
        if (trim.height == 0) { // A new one starts out as its wall.
            trim.finish = Finish{wall.lower.material};
        }
        if (arguments.has("height")) {
            trim.height = static_cast<std::uint16_t>(toMm(arguments["height"].number()));
        }
        (*repaint)(trim.finish);
    });
    return {};
}

Result<Face> faceFrom(const World& world, const Arguments& arguments) {
    const Face face{{arguments["x"].integer(), arguments["z"].integer()},
                    static_cast<FaceKind>(faceKinds.indexOf(arguments["kind"].text())),
                    arguments["part"].integer(),
                    arguments.has("slab") ? arguments["slab"].integer() : -1};
    if (!finishOf(world.cell(face.cell), face)) {
        return fail(Text::tr("The cell %1 %2 has no such face.").arg(face.cell.x).arg(face.cell.z));
    }
    return face;
}

Result<Value> setFace(World& world, const Arguments& arguments) {
    const Result<Face> start = faceFrom(world, arguments);
    CORBEL_TRY(start);
    const Result<Repaint> repaint = repaintBy(world, arguments);
    CORBEL_TRY(repaint);
    const std::vector<Face> faces = arguments["flood"].flag() ? floodFaces(world, *start) : std::vector{*start};
    for (const Face& face : faces) {
        Cell cell = world.cell(face.cell);
        (*repaint)(*finishOf(cell, face));
        if (arguments.has("material") && face.kind == FaceKind::Floor && face.slab < 0) {
            cell.coats.clear();
        }
        world.setCell(face.cell, cell);
    }
    return {};
}

Result<Value> describeFace(const World& world, const Arguments& arguments) {
    return faceFrom(world, arguments).map([&](const Face& face) {
        const Finish& finish = *finishOf(world.cell(face.cell), face);
        const List by = alignmentOf(finish);
        return Value(List{"material", world.materialName(finish.material), "u", by[0], "v", by[1], "scale", by[2],
                          "rotation", by[3]});
    });
}

std::vector<Field> withAlignment(std::vector<Field> fields) {
    std::ranges::transform(alignmentFields(), std::back_inserter(fields),
                           [](const Field& field) { return field.option().optional(); });
    return fields;
}

} // namespace

void addPaintCommands(Editor& editor) {
    const Field slab = integerField("slab", Text::tr("Slab"), -1, slabLimit - 1).option().optional();
    editor.addEdit({.id = "cells paint",
                    .title = Text::tr("Paint"),
                    .help = Text::tr("Paints or aligns every face inside the area or on its edge. Only “all” covers "
                                     "trims. With -slab, only that storey: -1 is the ground."),
                    .parameters = withAlignment(
                        {areaField(), choiceField("surface", Text::tr("Surface"), {"floor", "ceiling", "walls", "all"}),
                         materialField().optional(), slab})},
                   paintCells);
    editor.addEdit(
        {.id = "cells trim",
         .title = Text::tr("Trim Walls"),
         .help = Text::tr("Sets the strip along the foot or the head of the area's walls. Height 0 removes it."),
         .parameters =
             withAlignment({areaField(), choiceField("edge", {}, {"lower", "upper"}),
                            numberField("height", Text::tr("Height"), 0, 60, Text::tr("m")).option().optional(),
                            materialField().option().optional(), slab})},
        trimCells);
    const std::vector<Field> face{integerField("x", {}, 0, gridLimit - 1), integerField("z", {}, 0, gridLimit - 1),
                                  choiceField("kind", {}, faceKinds), integerField("part", {}, 0, 5).optional(0), slab};
    std::vector<Field> change = face;
    change.insert(change.end(), {materialField().option().optional(), flagField("flood", {}).option().optional(false)});
    editor.addEdit({.id = "face set",
                    .title = Text::tr("Paint Face"),
                    .help = Text::tr("Paints or aligns one face, or with -flood all that join it. PART is the half, or "
                                     "the side: 0 to 3 from north clockwise, 4 and 5 for the diagonal."),
                    .parameters = withAlignment(change)},
                   setFace);
    editor.addQuery("face get", Text::tr("A dict of a face's material and alignment."), face, describeFace);
}

} // namespace corbel
