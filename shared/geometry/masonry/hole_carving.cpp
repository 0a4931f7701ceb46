// The part of carving.h that is for openings.

#include "geometry/cell_texture.h"
#include "geometry/masonry/carving.h"
#include "geometry/masonry/rock.h"

namespace corbel {

namespace {

/// Metres by which a carved cell is larger than what it must hold, so that none of its own faces shows.
constexpr double carvingMargin = 0.02;

std::optional<Block> blockOfVolume(const Volume& volume, const Facing& facing) {
    std::vector<Facet> faces;
    for (const Plane& plane : volume.planes) {
        const Vec3 middle = volume.bounds.centre();
        faces.push_back(Facet::on(middle - plane.normal * plane.heightOf(middle), plane.normal, facing));
    }
    return Block::within(std::move(faces));
}

/// Whether it is still under its own sky once it is carved.
bool keepsItsSky(const Cell& cell) {
    return cell.sky && !cell.split();
}

/// What lies over the sky is not there to be cut.
std::vector<Volume> cuttableRock(const World& world, CellPos pos, double low, double high) {
    const Cell& cell = world.cell(pos);
    std::vector<Volume> volumes;
    addRock(volumes, world, CellRect::of(pos), low, high);
    if (keepsItsSky(cell) && !volumes.empty() && !spansOf(cell, 0).empty()) {
        std::erase_if(volumes, [&](const Volume& volume) { return volume.planes[0] == Plane{{0, 1, 0}, high}; });
    }
    return volumes;
}

bool meetsRockOf(const World& world, CellPos pos, const Block& hole) {
    return std::ranges::any_of(cuttableRock(world, pos, -rockLimit, rockLimit), [&](const Volume& volume) {
        if (!volume.bounds.overlaps(hole.bounds.grown(-planeTolerance)) || !hole.mayTouch(volume.bounds)) {
            return false;
        }
        const std::optional<Block> rock = blockOfVolume(volume, {});
        return rock && rock->overlaps(hole);
    });
}

CellRect cellsAroundHole(const World& world, const Block& hole) {
    return world.cellsUnder(hole.bounds.grown(carvingMargin)).intersected(world.bounds());
}

/// Also those whose rock it only touches at a side, since their walls would be its reveal.
std::vector<CellPos> cellsToCarve(const World& world, const Block& hole) {
    std::vector<CellPos> cut;
    std::vector<CellPos> touched;
    for (const CellPos pos : cellsAroundHole(world, hole)) {
        const auto isTouched = [&](Volume volume) {
            volume.bounds.min -= Vec3(carvingMargin, -2 * planeTolerance, carvingMargin);
            volume.bounds.max += Vec3(carvingMargin, -2 * planeTolerance, carvingMargin);
            return hole.mayTouch(volume.bounds);
        };
        if (meetsRockOf(world, pos, hole)) {
            cut.push_back(pos);
        } else if (std::ranges::any_of(cuttableRock(world, pos, -rockLimit, rockLimit), isTouched)) {
            touched.push_back(pos);
        }
    }
    if (!cut.empty()) {
        cut.insert(cut.end(), touched.begin(), touched.end());
    }
    return cut;
}

/// A plain cell that takes in the holes, its own air and all that its neighbours see of it.
Cell openedCell(const World& world, CellPos pos, const Box& holes) {
    Mm low = toMm(std::max(holes.min.y, -heightLimit));
    Mm high = toMm(std::min(holes.max.y, heightLimit));
    for (const CellPos step : {CellPos(), sideSteps[0], sideSteps[1], sideSteps[2], sideSteps[3]}) {
        for (const Half& half : world.cell(pos + step).halves) {
            if (!half.solid) {
                low = std::min(low, half.floor.lowest());
                high = std::max(high, half.ceiling.highest());
            }
        }
    }
    const Cell& old = world.cell(pos);
    Cell opened = Cell::open(low - toMm(carvingMargin), high + toMm(carvingMargin), old.paint);
    opened.clip = old.clip;
    if (keepsItsSky(old)) {
        opened.sky = true;
        opened.halves[0].ceiling = old.halves[0].ceiling;
    }
    normalise(opened);
    return opened;
}

/// The faces on the rock of these cells.
std::vector<Facet> facesOnRockOf(const World& world, const Region& cells) {
    std::vector<Facet> facets;
    for (const CellPos pos : cells.cells()) {
        const Cell& cell = world.cell(pos);
        std::vector<FacePolygon> polygons;
        addFlats(cell, pos, polygons);
        for (int wall = diagonalWall; wall < cell.wallCount(); ++wall) {
            addWalls(world, pos, wall, polygons);
        }
        for (int side = 0; side < 4; ++side) {
            addWalls(world, pos + sideSteps[side], opposite(side), polygons);
        }
        for (const FacePolygon& polygon : polygons) {
            if (polygon.sky && keepsItsSky(cell) && polygon.face.kind != FaceKind::Lower) {
                continue;
            }
            facets.push_back(facetOfCell(world, polygon));
            facets.back().slot = -1;
            if (polygon.sky) {
                facets.back().material = skyMaterial;
            }
        }
    }
    return facets;
}

/// So that it looks the same once it has been turned into a solid.
void takeLookFrom(Facet& face, const std::vector<Facet>& shown) {
    for (const Facet& facet : shown) {
        if (glm::dot(facet.plane.normal, face.plane.normal) > 0 &&
            sideOf(facet.points, face.plane) == PlaneSide::Within &&
            boxAround(facet.points).grown(planeTolerance).overlaps(boxAround(face.points))) {
            face.wrapFrom(facet);
        }
    }
}

} // namespace

bool mayMeetRock(const World& world, const Block& hole) {
    for (const CellPos pos : cellsAroundHole(world, hole)) {
        const Cell& cell = world.cell(pos);
        const Half& air = cell.halves[0];
        const bool isAllAir = !cell.split() && !air.solid && cell.slabs.empty() &&
                              toMetres(air.floor.highest()) <= hole.bounds.min.y + planeTolerance &&
                              (cell.sky || toMetres(air.ceiling.lowest()) >= hole.bounds.max.y - planeTolerance);
        if (!isAllAir) {
            return true;
        }
    }
    return false;
}

void carveForHoles(World& world, const std::vector<Block>& holes, Fabric& fabric) {
    std::vector<CellPos> found;
    for (const Block& hole : holes) {
        std::ranges::copy(cellsToCarve(world, hole), std::back_inserter(found));
    }
    if (found.empty()) {
        return;
    }
    const Region cells(found);
    const World before = world;
    const Box reach = boxAround(holes);
    const Facing hidden{.material = holes[0].faces[0].material, .isInner = true};
    fabric.facets = facesOnRockOf(before, cells);
    for (const CellPos pos : cells.cells()) {
        const Cell opened = openedCell(before, pos, reach);
        world.setCell(pos, opened);
        const Half& air = opened.halves[0];
        for (const Volume& rock :
             cuttableRock(before, pos, toMetres(air.floor.base), toMetres(air.ceiling.highest()))) {
            std::optional<Block> block = blockOfVolume(rock, hidden);
            if (block) {
                std::ranges::for_each(block->faces, [&](Facet& face) { takeLookFrom(face, fabric.facets); });
                fabric.blocks.push_back(std::move(*block));
            }
        }
    }
}

} // namespace corbel
