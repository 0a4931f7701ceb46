// The `corridor add` command: the way between two rooms, with a ramp or stairs where their floors differ.
#include "core/text.h"
#include "operations/carve.h"
#include "operations/heights.h"
#include "operations/operations.h"
#include "operations/shapes.h"

#include <span>

namespace corbel {

namespace {

/// Rise over run beyond which stairs are built instead of a ramp.
constexpr double steepestRamp = 0.4;

/// One cell's length of corridor, or the square landing at its bend.
struct Row {
    CellRect cells;
    CellPos direction; ///< Zero for the landing.

    bool isLanding() const { return direction == CellPos{}; }
};

using Route = std::vector<Row>;

bool hasRock(const World& world, const Row& row) {
    return std::ranges::any_of(Region(row.cells).cells(), [&](CellPos pos) { return world.cell(pos).solid(); });
}

/// `across` is the corridor's first column or row; `from` and `to` are both included.
void addLeg(Route& route, bool alongX, int across, int width, int from, int to, int sign) {
    for (int at = from; (to - at) * sign >= 0; at += sign) {
        if (alongX) {
            route.push_back(Row{{at, across, 1, width}, {sign, 0}});
        } else {
            route.push_back(Row{{across, at, width, 1}, {0, sign}});
        }
    }
}

bool openBetween(const World& world, CellPos a, CellPos b) {
    return !hasRock(world, {CellRect::spanning(a, b)});
}

/// A straight way, as near to the middle as both rooms allow.
std::optional<Route> straightRoute(const World& world, CellPos from, CellPos to, int width) {
    const bool alongX = std::abs(to.x - from.x) >= std::abs(to.z - from.z);
    const auto cell = [&](CellPos end, int across) { return alongX ? CellPos{end.x, across} : CellPos{across, end.z}; };
    const int middle = ((alongX ? from.z + to.z : from.x + to.x) + 1 - width) / 2;
    const int reach = std::abs(alongX ? to.z - from.z : to.x - from.x) / 2 + width;
    for (int attempt = 0; attempt <= 2 * reach; ++attempt) {
        const int across = middle + (attempt % 2 == 0 ? attempt / 2 : -(attempt + 1) / 2);
        const auto fits = [&](CellPos end) {
            return openBetween(world, end, cell(end, across)) && openBetween(world, end, cell(end, across + width - 1));
        };
        if (fits(from) && fits(to)) {
            const auto [start, end] = alongX ? std::pair(from.x, to.x) : std::pair(from.z, to.z);
            Route route;
            addLeg(route, alongX, across, width, start, end, end >= start ? 1 : -1);
            return route;
        }
    }
    return std::nullopt;
}

Route bentRoute(CellPos from, CellPos to, int width, bool firstAlongX) {
    const CellPos bend = firstAlongX ? CellPos{to.x, from.z} : CellPos{from.x, to.z};
    const CellRect landing{bend.x - width / 2, bend.z - width / 2, width, width};
    const CellPos sign{to.x >= from.x ? 1 : -1, to.z >= from.z ? 1 : -1};
    // The column or row just outside the landing, on its side with the higher numbers or the lower.
    const auto edgeX = [&](bool high) { return high ? landing.endX() : landing.x - 1; };
    const auto edgeZ = [&](bool high) { return high ? landing.endZ() : landing.z - 1; };
    Route route;
    if (firstAlongX) {
        addLeg(route, true, landing.z, width, from.x, edgeX(sign.x < 0), sign.x);
        route.push_back({landing});
        addLeg(route, false, landing.x, width, edgeZ(sign.z > 0), to.z, sign.z);
    } else {
        addLeg(route, false, landing.x, width, from.z, edgeZ(sign.z < 0), sign.z);
        route.push_back({landing});
        addLeg(route, true, landing.z, width, edgeX(sign.x > 0), to.x, sign.x);
    }
    return route;
}

Route findRoute(const World& world, CellPos from, CellPos to, int width) {
    if (std::optional<Route> straight = straightRoute(world, from, to, width)) {
        return *straight;
    }
    return std::ranges::min(
        {bentRoute(from, to, width, true), bentRoute(from, to, width, false)}, {},
        [&](const Route& route) { return std::ranges::count_if(route, std::bind_front(hasRock, std::cref(world))); });
}

double floorOf(const World& world, const CellRect& cells, double otherwise) {
    const Surface* floor = Level{}.in(world.cell(cellHolding(cells.centre())));
    if (floor) {
        return toMetres(floor->at(0) + floor->at(1) + floor->at(2) + floor->at(3)) / 4;
    }
    return otherwise;
}

/// Carves rows that all run one way, or a landing, with the floor going from `from` to `to`.
void carveLeg(World& world, std::span<const Row> rows, double from, double to, double height, bool stairs) {
    const CellRect area = rows.front().cells.united(rows.back().cells);
    const CellPos direction = rows.front().direction;
    Shape shape{.area = area,
                .axis = direction.x != 0 ? Axis::X : Axis::Z,
                .reversed = direction.x + direction.z < 0,
                .from = snapped(from),
                .to = snapped(to)};
    if (shape.from > shape.to) {
        std::swap(shape.from, shape.to);
        shape.reversed = !shape.reversed;
    }
    std::vector<CellPos> rock = Region(area).cells();
    std::erase_if(rock, [&](CellPos pos) { return !world.cell(pos).solid(); });
    openCells(world, Region(rock), toMm(shape.from), toMm(shape.from + height));
    reshape(world, area, {.ceiling = true},
            [&](CellPos point, Mm present) { return std::max(present, toMm(shape.heightAt(point.point()) + height)); });
    shape.kind = stairs ? ShapeKind::Stairs : ShapeKind::Ramp;
    buildShape(world, shape);
    if (shape.from != shape.to) {
        world.put(shape);
    }
    detachEditedShapes(world, area);
}

/// Carves the rows from `first` up to `end`, between open ones.
void carveStretch(World& world, const Route& route, std::ptrdiff_t first, std::ptrdiff_t end, double from, double to,
                  double height) {
    const auto sloping = [&] {
        return static_cast<double>(
            std::count_if(route.begin() + first, route.begin() + end, std::not_fn(&Row::isLanding)));
    };
    // Stairs that would be too steep to climb start earlier, out in the lower room.
    while (std::abs(to - from) > sloping() * world.settings().playerStep * 0.9 &&
           (from < to ? first > 0 : end < std::ssize(route))) {
        if (from < to) {
            --first;
        } else {
            ++end;
        }
    }
    const double risePerRow = (to - from) / std::max(sloping(), 1.0);
    for (auto leg = route.begin() + first; leg != route.begin() + end;) {
        const auto next =
            std::find_if(leg, route.begin() + end, [&](const Row& row) { return row.direction != leg->direction; });
        const double reached = from + (leg->isLanding() ? 0 : risePerRow * static_cast<double>(next - leg));
        carveLeg(world, {leg, next}, from, reached, height, std::abs(risePerRow) > steepestRamp * world.cellSize());
        from = reached;
        leg = next;
    }
}

Result<Value> addCorridor(World& world, const Arguments& arguments) {
    const CellPos from{arguments["x1"].integer(), arguments["z1"].integer()};
    const CellPos to{arguments["x2"].integer(), arguments["z2"].integer()};
    const Route route = findRoute(world, from, to, arguments["width"].integer());
    for (const Row& row : route) {
        CORBEL_TRY(checkInGrid(world, row.cells));
    }
    const World before = world;
    const auto rocky = std::bind_front(hasRock, std::cref(before));
    std::vector<CellRect> carved;
    for (auto first = std::ranges::find_if(route, rocky); first != route.end();
         first = std::find_if(first, route.end(), rocky)) {
        const auto end = std::find_if_not(first, route.end(), rocky);
        const double start = floorOf(before, first == route.begin() ? CellRect::of(from) : first[-1].cells,
                                     floorOf(before, CellRect::of(to), 0));
        const double finish = floorOf(before, end == route.end() ? CellRect::of(to) : end->cells, start);
        carveStretch(world, route, first - route.begin(), end - route.begin(), start, finish,
                     arguments["height"].number());
        std::transform(first, end, std::back_inserter(carved), std::mem_fn(&Row::cells));
        first = end;
    }
    if (carved.empty()) {
        return fail(Text::tr("There is no rock between these two places. Click two rooms that do not touch."));
    }
    return Region(carved);
}

} // namespace

void addCorridorCommands(Editor& editor) {
    const auto coordinate = [](const char* name) { return integerField(name, {}, 0, gridLimit - 1); };
    editor.addEdit(
        {.id = "corridor add",
         .title = Text::tr("Corridor"),
         .help = Text::tr("Carves a straight or bent way between two cells, with a ramp or stairs where the floors "
                          "differ. Returns the carved area."),
         .parameters =
             {coordinate("x1"), coordinate("z1"), coordinate("x2"), coordinate("z2"),
              integerField("width", Text::tr("Width"), 1, 64).option().optional(4),
              numberField("height", Text::tr("Height"), 0.25, 100, Text::tr("m"), 0.25).option().optional(3.0)}},
        addCorridor);
}

} // namespace corbel
