#include "operations/regrid.h"

#include "core/text.h"
#include "world/objects/family.h"

namespace corbel {

void regrid(World& world, const CellRect& grid) {
    if (grid == world.bounds()) {
        return;
    }
    const CellPos shift = CellPos{} - grid.origin();
    world = world.regridded(grid.width, grid.depth, shift);
    if (shift != CellPos{}) {
        const glm::dmat4 inCells = Motion::by(atHeight(shift.point(), 0)).matrix;
        transformAllObjects(world, Motion::ofCells(inCells, world.cellSize(), world.cellSize()));
    }

    std::vector<ObjectId> cutOff;
    world.forEachObject([&](const auto& object) {
        if (!object.checkForm(world.bounds())) {
            cutOff.push_back(object.id);
        }
    });
    world.remove(cutOff);
    removeEmptyParents(world);
}

void setCellSize(World& world, double size) {
    const double oldSize = world.cellSize();
    if (size != oldSize) {
        world.editSettings().cellSize = size;
        transformAllObjects(world, Motion::ofCells(glm::dmat4(1), oldSize, size));
    }
}

Result<> checkMayRegrid(const World& world) {
    if (!world.conflicts().empty()) {
        return fail(Text::tr("The grid cannot change while the level has conflicts. Problems lists them."));
    }
    return {};
}

} // namespace corbel
