// `terrain stroke`: raises, lowers, smooths, roughens or flattens the corners along a path, or paints the ground there.
#include "core/hash.h"
#include "core/text.h"
#include "operations/heights.h"
#include "terrain.h"
#include "world/spans.h"

#include <map>

namespace corbel::terrain {
namespace {

/// How much of the brush each grid point gets: all on the path, and smoothly less out to the radius.
std::map<CellPos, double> weightsAlong(const World& world, const List& path, double radius) {
    std::map<CellPos, double> weights;
    const auto pointAt = [&](std::size_t index) { return Vec2(path[index].number(), path[index + 1].number()); };
    for (std::size_t index = 0; index < path.size(); index += 2) {
        const Vec2 from = pointAt(index > 0 ? index - 2 : 0);
        const Vec2 to = pointAt(index);
        const Box reach{atHeight(glm::min(from, to) - radius, 0), atHeight(glm::max(from, to) + radius, 0)};
        for (const CellPos point : world.cellsUnder(reach).grown(1).intersected(world.bounds().grown(1))) {
            const Vec2 spot = point.point() * world.cellSize();
            if (const double off = glm::distance(spot, from == to ? to : closestOnSegment(spot, from, to));
                off < radius) {
                weights[point] = std::max(weights[point], 1 - glm::smoothstep(0.0, radius, off));
            }
        }
    }
    return weights;
}

/// The mean height of all the corners of the four cells around a grid point.
double meanAround(const World& world, const Level& level, CellPos point) {
    double sum = 0;
    int count = 0;
    for (const CellPos step : cornerSteps) {
        if (const Surface* surface = level.in(world.cell(point - step))) {
            sum += surface->at(0) + surface->at(1) + surface->at(2) + surface->at(3);
            count += 4;
        }
    }
    return sum / std::max(count, 1);
}

/// From -1 to 1, in lumps about two cells wide.
double noiseAt(CellPos point, int seed) {
    double sum = 0;
    for (const CellPos step : cornerSteps) {
        sum += static_cast<double>(hashOf({point.x + step.x, point.z + step.z, seed}) % 2001) / 1000 - 1;
    }
    return std::clamp(sum / 2, -1.0, 1.0);
}

/// The height of a floor or ceiling at a spot, in millimetres.
std::optional<double> heightAtSpot(const World& world, const Level& level, const Vec2& spot) {
    const Gaps gaps = gapsAt(world, spot);
    if (gaps.empty()) {
        return std::nullopt;
    }
    return (level.ceiling ? gaps.back().ceiling : gaps.front().floor) * 1000;
}

Result<Value> stroke(World& world, const Arguments& arguments) {
    const List& path = arguments["path"].list();
    if (path.empty() || path.size() % 2 != 0) {
        return fail(Text::tr("Points are pairs of numbers: X Z."));
    }
    std::map<CellPos, double> weights = weightsAlong(world, path, arguments["radius"].number());
    std::vector<CellPos> cells;
    for (const auto& [point, weight] : weights) {
        for (const CellPos step : cornerSteps) {
            cells.push_back(point - step);
        }
    }
    const QString& brush = arguments["brush"].text();
    if (brush == "paint") {
        return paintGround(world, Region(cells).intersected(world.bounds()), weights, arguments["material"].text());
    }
    const double strength = arguments["strength"].number() * 1000;
    const Level level = Level::from(arguments);
    const Vec2 first(path[0].number(), path[1].number());
    const std::optional<double> start = heightAtSpot(world, level, first);
    if (!level.ceiling) {
        spareHouses(world, first, weights);
    }
    const World before = world; // A copy costs next to nothing.
    reshape(world, Region(cells).intersected(world.bounds()), level, [&](CellPos point, Mm height) {
        const auto weight = weights.find(point);
        if (weight == weights.end()) {
            return height;
        }
        double change = strength;
        if (brush == "lower") {
            change = -strength;
        } else if (brush == "noise") {
            change = strength * noiseAt(point, arguments["seed"].integer());
        } else if (brush == "flatten") { // The inner half of the brush comes quite level.
            return height +
                   static_cast<Mm>(std::lround((start.value_or(height) - height) * std::min(2 * weight->second, 1.0)));
        } else if (brush == "smooth") {
            change = meanAround(before, level, point) - height;
        }
        return height + static_cast<Mm>(std::lround(change * weight->second));
    });
    return {};
}

} // namespace

std::vector<Field> brushFields() {
    Field brush = choiceField("brush", Text::tr("Brush"), {"raise", "lower", "smooth", "noise", "flatten", "paint"});
    brush.choiceTitles = {Text::tr("Raise"), Text::tr("Lower"),   Text::tr("Smooth"),
                          Text::tr("Noise"), Text::tr("Flatten"), Text::tr("Paint")};
    return {brush.optional("raise"),
            numberField("radius", Text::tr("Radius"), 0.1, 50, Text::tr("m"), 0.5).optional(2.0),
            numberField("strength", Text::tr("Strength"), 0.001, 50, Text::tr("m"), 0.05).optional(0.25)};
}

void addBrushCommand(Editor& editor) {
    std::vector<Field> parameters{typedField("path", {}, FieldType::Numbers)};
    for (const Field& field : brushFields()) {
        parameters.push_back(field.option());
    }
    parameters.push_back(choiceField("surface", Text::tr("Surface"), {"floor", "ceiling"}).option().optional("floor"));
    parameters.push_back(integerField("seed", {}, 0, INT32_MAX).option().optional(0));
    parameters.push_back(materialField().option().optional("ground/dirt"));
    editor.addEdit(
        {.id = "terrain stroke",
         .title = Text::tr("Shape Terrain"),
         .help = Text::tr(
             "Draws a brush along the path {X Z X Z ...}, which is in metres. Flatten brings the land to the height "
             "where the path starts, and paint blends the material into the floor."),
         .parameters = parameters},
        stroke);
}

} // namespace corbel::terrain
