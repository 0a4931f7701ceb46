#include "operations/shapes.h"

#include "core/inline_list.h"
#include "operations/carve.h"
#include "operations/heights.h"
#include "operations/slabs.h"
#include "world/objects/family.h"

namespace corbel {

QString shapeWord(ShapeKind kind) {
    return propertyNamed<Shape>("kind").field.choices[static_cast<int>(kind)];
}

QString shapeTitle(ShapeKind kind) {
    return propertyNamed<Shape>("kind").field.choiceTitles[static_cast<int>(kind)];
}

bool shapeUses(ShapeKind kind, const std::string& property) {
    return propertyNamed<Shape>(property).isShown({.kind = kind});
}

namespace {

bool insidePillar(const Shape& shape, CellPos point) {
    const Vec2 half = Vec2(shape.area.width, shape.area.depth) / 2.0;
    const Vec2 offset = glm::abs(point.point() - shape.area.centre());
    if (shape.profile == Profile::Octagonal) {
        return (half.x - offset.x) + (half.y - offset.y) >= std::round(2 * std::min(half.x, half.y) * 0.293);
    }
    // The margin takes in the grid points that lie just outside the circle.
    return std::min(half.x, half.y) < 1 || glm::length(offset / (half + 0.27)) <= 1;
}

void buildPillarCell(const Shape& shape, CellPos pos, Cell& cell) {
    InlineList<int, 4> outside;
    for (int corner = 0; corner < 4; ++corner) {
        if (!insidePillar(shape, pos + cornerSteps[corner])) {
            outside.append(corner);
        }
    }
    if (outside.empty()) {
        cell = {};
    } else if (outside.size() == 1) {
        cutCorner(cell, opposite(outside[0]), true);
    }
}

void buildCell(const Shape& shape, CellPos pos, Cell& cell) {
    if (shape.kind == ShapeKind::Pillar) {
        buildPillarCell(shape, pos, cell);
        return;
    }
    const Surface surface = shape.surfaceAt(pos);
    if (isSlabShape(shape.kind)) {
        addSlab(cell, surfaceThrough(pos, std::bind_front(&Shape::undersideAt, &shape)), surface);
        return;
    }
    for (Half& half : cell.halves) {
        Surface& shaped = shapesCeiling(shape.kind) ? half.ceiling : half.floor;
        shaped = surface;
    }
}

/// Equal heights may be stored with different bases.
bool sameForm(const Cell& a, const Cell& b) {
    const auto sameHalf = [](const Half& x, const Half& y) {
        return x.solid == y.solid && x.floor.corners() == y.floor.corners() &&
               x.ceiling.corners() == y.ceiling.corners();
    };
    return a.diagonal == b.diagonal && a.slabs.size() == b.slabs.size() &&
           std::ranges::equal(a.halves, b.halves, sameHalf);
}

bool isIntact(const World& world, const Shape& shape) {
    bool anyOpen = shape.kind == ShapeKind::Pillar;
    for (const CellPos pos : shape.area) {
        Cell built = world.cell(pos);
        buildCell(shape, pos, built);
        normalise(built);
        if (!sameForm(built, world.cell(pos))) {
            return false;
        }
        anyOpen = anyOpen || !built.solid();
    }
    return anyOpen;
}

} // namespace

Box shapeBounds(const World& world, const Shape& shape) {
    const CellRect& area = shape.area;
    Box box;
    for (const CellPos corner : CellRect{area.x, area.z, area.width + 1, area.depth + 1}) {
        const Vec2 spot = corner.point() * world.cellSize();
        box.add(atHeight(spot, shape.heightAt(corner.point())));
        if (isSlabShape(shape.kind)) {
            box.add(atHeight(spot, shape.undersideAt(corner.point())));
        } else if (shape.kind == ShapeKind::Pillar) {
            box.add(atHeight(spot, shape.to));
        }
    }
    return {snapped(box.min), snapped(box.max)};
}

void buildShape(World& world, const Shape& shape) {
    for (const CellPos pos : shape.area) {
        Cell cell = world.cell(pos);
        buildCell(shape, pos, cell);
        world.setCell(pos, cell);
    }
}

void unbuildShape(World& world, const Shape& shape) {
    if (shape.kind == ShapeKind::Pillar) {
        std::vector<CellPos> rock;
        for (const CellPos pos : shape.area) {
            if (world.cell(pos).solid()) {
                rock.push_back(pos);
            }
        }
        world.changeCells(shape.area, [](Cell& cell) { joinCell(cell, cell.openHalf()); });
        openCells(world, Region(rock));
    } else if (isSlabShape(shape.kind)) {
        for (const CellPos pos : shape.area) {
            Cell cell = world.cell(pos);
            const Corners top = shape.surfaceAt(pos).corners();
            std::erase_if(cell.slabs, [&](const Slab& slab) { return slab.top.corners() == top; });
            world.setCell(pos, cell);
        }
    } else {
        const bool ceiling = shapesCeiling(shape.kind);
        reshape(world, shape.area, {ceiling}, [&](CellPos point, Mm) {
            const double crown = std::lerp(shape.from, shape.to, shape.placeOf(point.point()).y);
            return toMm(ceiling ? crown : std::min(shape.from, shape.to));
        });
    }
}

void detachEditedShapes(World& world, const CellRect& area) {
    std::vector<ObjectId> edited;
    for (const Shape& shape : world.all<Shape>()) {
        if (shape.area.overlaps(area.grown(1)) && !isIntact(world, shape)) {
            edited.push_back(shape.id);
        }
    }
    if (!edited.empty()) {
        world.remove(edited);
        removeEmptyParents(world);
    }
}

const Shape* shapeAt(const World& world, CellPos pos, bool ceiling, bool slab) {
    const std::vector<Shape>& shapes = world.all<Shape>();
    const auto found = std::find_if(shapes.rbegin(), shapes.rend(), [&](const Shape& shape) {
        if (!shape.area.contains(pos)) {
            return false;
        }
        if (shape.kind == ShapeKind::Pillar) {
            return true;
        }
        return isSlabShape(shape.kind) == slab && (slab || shapesCeiling(shape.kind) == ceiling);
    });
    return found == shapes.rend() ? nullptr : &*found;
}

} // namespace corbel
