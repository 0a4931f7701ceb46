#include "geometry/masonry/rock.h"

#include <bitset>
#include <numeric>
#include <set>

namespace corbel {

namespace {

/// One layer of rock in a cell. It has no bottom under the floor, and no top over the ceiling.
struct RockLayer {
    std::optional<Corners> bottom;
    std::optional<Corners> top;
};

std::vector<RockLayer> rockLayersOf(const Cell& cell, int half) {
    std::vector<RockLayer> layers(1);
    for (const Span& span : spansOf(cell, half)) {
        layers.back().top = span.floor;
        layers.push_back({.bottom = span.ceiling});
    }
    return layers;
}

/// The parts of a cell over which both faces of a layer are flat, in local units and clockwise.
std::vector<std::vector<Vec2>> flatPartsOf(const Cell& cell, int half, const RockLayer& layer) {
    const auto triangle = [](Diagonal fold, int which) {
        const auto [a, b, c] = halfCorners(fold, which);
        return std::vector{cornerSteps[a].point(), cornerSteps[b].point(), cornerSteps[c].point()};
    };
    if (cell.split()) {
        return {triangle(cell.diagonal, half)};
    }
    std::set<Diagonal> folds;
    for (const std::optional<Corners>& face : {layer.bottom, layer.top}) {
        if (face && !planar(*face)) {
            folds.insert(foldOf(cell, *face));
        }
    }
    if (folds.empty()) {
        return {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    }
    if (folds.size() == 1) {
        return {triangle(*folds.begin(), 0), triangle(*folds.begin(), 1)};
    }
    std::vector<std::vector<Vec2>> quarters;
    quarters.reserve(4);
    for (int side = 0; side < 4; ++side) {
        quarters.push_back({cornerSteps[side].point(), cornerSteps[nextCorner(side)].point(), Vec2(0.5)});
    }
    return quarters;
}

bool isLevelThroughout(const Cell& cell) {
    const auto isLevelSlab = [](const Slab& slab) { return slab.bottom.level() && slab.top.level(); };
    const Half& air = cell.halves[0];
    return !cell.split() && air.floor.level() && air.ceiling.level() && std::ranges::all_of(cell.slabs, isLevelSlab);
}

bool haveOneRock(const Cell& a, const Cell& b) {
    const auto isSameSlab = [](const Slab& x, const Slab& y) { return x.bottom == y.bottom && x.top == y.top; };
    return &a == &b || (!b.split() && a.halves == b.halves && std::ranges::equal(a.slabs, b.slabs, isSameSlab));
}

} // namespace

void addRock(std::vector<Volume>& volumes, const World& world, const CellRect& cells, double low, double high) {
    const Cell& cell = world.cell(cells.origin());
    const auto spotOf = [&](const Vec2& local) {
        return (cells.origin().point() + local * Vec2(cells.width, cells.depth)) * world.cellSize();
    };
    for (int half = 0; half < cell.halfCount(); ++half) {
        for (const RockLayer& layer : rockLayersOf(cell, half)) {
            for (const std::vector<Vec2>& part : flatPartsOf(cell, half, layer)) {
                const Vec2 middle = std::reduce(part.begin(), part.end()) / static_cast<double>(part.size());
                const auto planeOfFace = [&](const std::optional<Corners>& face, double otherwise) {
                    if (!face) {
                        return Plane{{0, 1, 0}, otherwise};
                    }
                    const HeightPlane plane = planeAt(cell, half, *face, middle);
                    return Plane::through(atHeight(spotOf(middle), toMetres(plane.at(middle))),
                                          plane.normal(world.cellSize()));
                };
                Volume volume{{planeOfFace(layer.top, high), planeOfFace(layer.bottom, low).flipped()}};
                Vec2 from = part.back();
                for (const Vec2& to : part) {
                    const Vec2 way = glm::normalize(to - from);
                    volume.planes.append(Plane::through(atHeight(spotOf(to), 0), {way.y, 0, -way.x}));
                    volume.bounds.add(volume.planes[0].over(spotOf(to)));
                    volume.bounds.add(volume.planes[1].over(spotOf(to)));
                    from = to;
                }
                volumes.push_back(volume);
            }
        }
    }
}

std::vector<Volume> rockOf(const World& world, CellPos cluster) {
    const CellRect all = cellsOf(cluster);
    std::bitset<std::size_t{clusterSize} * clusterSize> taken;
    std::vector<Volume> volumes;
    for (const CellPos pos : all) {
        if (taken[slotOf(pos)]) {
            continue;
        }
        const Cell& cell = world.cell(pos);
        const auto canJoin = [&](const CellRect& strip) {
            bool joins = all.contains(strip) && isLevelThroughout(cell);
            for (const CellPos other : strip) {
                joins = joins && !taken[slotOf(other)] && haveOneRock(cell, world.cell(other));
            }
            return joins;
        };
        CellRect cells = CellRect::of(pos);
        while (canJoin({cells.endX(), cells.z, 1, 1})) {
            ++cells.width;
        }
        while (canJoin({cells.x, cells.endZ(), cells.width, 1})) {
            ++cells.depth;
        }
        for (const CellPos each : cells) {
            taken[slotOf(each)] = true;
        }
        addRock(volumes, world, cells);
    }
    return volumes;
}

} // namespace corbel
