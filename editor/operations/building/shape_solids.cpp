#include "operations/building/shape_solids.h"

#include "geometry/masonry/carving.h"
#include "operations/shapes.h"

namespace corbel {

namespace {

/// Over these cells of a ramp or of stairs, down to its lower end.
std::optional<Block> blockUnderFloor(const World& world, const Shape& shape, const CellRect& cells) {
    const Cell& cell = world.cell(cells.origin());
    Polygon top;
    for (const int corner : {3, 2, 1, 0}) {
        const Vec2 point = cells.origin().point() + cornerSteps[corner].point() * Vec2(cells.width, cells.depth);
        top.append(atHeight(point * world.cellSize(),
                            shape.heightAt(shape.kind == ShapeKind::Stairs ? cells.centre() : point)));
    }
    const Finish& finish = cell.paint.floor[cell.openHalf()];
    Facet floor = Facet::of(top, {world.materialName(finish.material)});
    floor.align(Alignment::of(finish));
    const Facing sides{world.materialName(cell.paint.walls[0].lower.material)};
    return Block::prism(floor, Facet::on({0, std::min(shape.from, shape.to), 0}, {0, -1, 0}, sides), sides);
}

} // namespace

std::optional<std::vector<Block>> blocksInPlaceOfShape(World& world, ObjectId id) {
    if (!world.find<Shape>(id)) {
        return std::nullopt;
    }
    const World before = world;
    const Shape& shape = *before.find<Shape>(id);
    if (shape.isCurved()) {
        std::vector<Block> blocks = carveForShape(world, before, id).blocks;
        std::erase_if(blocks, [](const Block& block) { return std::ranges::all_of(block.faces, &Facet::isInner); });
        return blocks;
    }
    std::vector<Block> blocks;
    const CellRect& area = shape.area;
    if (shape.kind == ShapeKind::Ramp) {
        addBlock(blocks, blockUnderFloor(before, shape, area));
    }
    const bool runsAlongX = shape.axis == Axis::X;
    for (int row = 0; shape.kind == ShapeKind::Stairs && row < (runsAlongX ? area.width : area.depth); ++row) {
        const CellRect column{area.x + row, area.z, 1, area.depth};
        const CellRect line{area.x, area.z + row, area.width, 1};
        addBlock(blocks, blockUnderFloor(before, shape, runsAlongX ? column : line));
    }
    unbuildShape(world, shape);
    return blocks;
}

} // namespace corbel
