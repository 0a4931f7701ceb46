#include "world/cell.h"

#include <numeric>

namespace corbel {

Surface Surface::through(const Corners& heights) {
    Surface surface{.base = std::ranges::min(heights)};
    for (int corner = 0; corner < 4; ++corner) {
        surface.setCorner(corner, heights[corner]);
    }
    return surface;
}

Paint Paint::of(MaterialId floor, MaterialId ceiling, MaterialId walls) {
    Paint paint;
    paint.floor.fill({floor});
    paint.ceiling.fill({ceiling});
    paint.walls.fill({.lower = {walls}, .upper = {walls}});
    return paint;
}

Cell Cell::open(Mm floor, Mm ceiling, const Paint& paint) {
    Cell cell{.paint = paint};
    cell.halves[0] = {.solid = false, .floor = {floor}, .ceiling = {ceiling}};
    return cell;
}

void splitCell(Cell& cell, Diagonal diagonal) {
    cell.diagonal = diagonal;
    cell.halves[1] = cell.halves[0];
    for (int slab = -1; slab < std::ssize(cell.slabs); ++slab) {
        Paint& paint = cell.paintAbove(slab);
        paint.floor[1] = paint.floor[0];
        paint.ceiling[1] = paint.ceiling[0];
        // Each half sees the diagonal in place of the sides that lie behind it.
        paint.walls[diagonalWall] = paint.walls[2];
        paint.walls[diagonalWall + 1] = paint.walls[0];
    }
}

void joinCell(Cell& cell, int half) {
    cell.diagonal = Diagonal::None;
    cell.halves = {cell.halves[half], Half{}};
    for (int slab = -1; slab < std::ssize(cell.slabs); ++slab) {
        Paint& paint = cell.paintAbove(slab);
        paint.floor[0] = paint.floor[half];
        paint.ceiling[0] = paint.ceiling[half];
    }
}

namespace {

void normalise(Surface& lower, Surface& upper) {
    for (Surface* surface : {&lower, &upper}) {
        const Corners heights = surface->corners();
        surface->base = std::clamp(surface->base, -heightLimitMm, heightLimitMm);
        for (int corner = 0; corner < 4; ++corner) {
            const Mm least = surface == &upper ? lower.at(corner) : -heightLimitMm;
            surface->setCorner(corner, std::clamp(heights[corner], least, heightLimitMm));
        }
        if (surface->level()) {
            *surface = {surface->at(0)};
        }
    }
}

void normalise(Paint& paint, bool split) {
    if (!split) {
        paint.floor[1] = paint.ceiling[1] = {};
        paint.walls[diagonalWall] = paint.walls[diagonalWall + 1] = {};
    }
    for (WallPaint& wall : paint.walls) {
        for (Trim* trim : {&wall.lowerTrim, &wall.upperTrim}) {
            if (trim->height == 0) {
                *trim = {};
            }
        }
    }
}

} // namespace

void normalise(Cell& cell) {
    if (!cell.split()) {
        cell.halves[1] = {};
    }
    if (cell.solid()) {
        cell = {};
        return;
    }
    for (Half& half : cell.halves) {
        if (half.solid) {
            half = {};
        } else {
            normalise(half.floor, half.ceiling);
        }
    }
    normalise(cell.paint, cell.split());
    std::erase_if(cell.coats, [](const Coat& coat) { return coat.cover == Coat().cover; });
    for (Slab& slab : cell.slabs) {
        normalise(slab.bottom, slab.top);
        normalise(slab.paint, cell.split());
    }
    if (cell.slabs.size() > 1) {
        std::ranges::stable_sort(cell.slabs, {}, [](const Slab& slab) {
            const Corners heights = slab.bottom.corners();
            return std::reduce(heights.begin(), heights.end());
        });
    }
}

} // namespace corbel
