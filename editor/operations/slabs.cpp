#include "operations/slabs.h"

#include "core/text.h"
#include "operations/operations.h"

namespace corbel {

Result<> checkSlabRoom(const World& world, const Region& area) {
    if (std::ranges::any_of(area.cells(),
                            [&](CellPos pos) { return std::ssize(world.cell(pos).slabs) >= slabLimit; })) {
        return fail(Text::tr("A cell can hold at most %1 slabs.").arg(slabLimit));
    }
    return {};
}

void addSlab(Cell& cell, const Surface& bottom, const Surface& top) {
    const bool known = std::ranges::any_of(cell.slabs, [&](const Slab& slab) {
        return slab.bottom.corners() == bottom.corners() && slab.top.corners() == top.corners();
    });
    if (!cell.solid() && !known && std::ssize(cell.slabs) < slabLimit) {
        Slab& slab = cell.slabs.emplace_back(Slab{bottom, top, cell.paint});
        slab.edges.fill(cell.paint.walls[0].lower);
        slab.paint.ceiling = {slab.edges[0], slab.edges[0]};
    }
}

void addSlabCommands(Editor& editor) {
    editor.addEdit({.id = "slab add",
                    .title = Text::tr("Add Slab"),
                    .help = Text::tr("Puts a solid piece inside open cells."),
                    .parameters = {areaField(), heightField("bottom", Text::tr("Bottom")).option(),
                                   heightField("top", Text::tr("Top")).option(), materialField().option().optional()}},
                   [](World& world, const Arguments& arguments) -> Result<Value> {
                       const Mm bottom = toMm(arguments["bottom"].number());
                       const Mm top = toMm(arguments["top"].number());
                       if (top <= bottom) {
                           return fail(Text::tr("A slab's top must be above its bottom."));
                       }
                       CORBEL_TRY(checkSlabRoom(world, arguments["area"].area()));
                       const Result<MaterialId> material =
                           arguments.has("material") ? world.materialId(arguments["material"].text()) : 0;
                       CORBEL_TRY(material);
                       world.changeCells(arguments["area"].area(), [&](Cell& cell) {
                           const std::size_t before = cell.slabs.size();
                           addSlab(cell, {bottom}, {top});
                           if (arguments.has("material") && cell.slabs.size() > before) {
                               Slab& slab = cell.slabs.back();
                               slab.paint.floor.fill({*material});
                               slab.paint.ceiling.fill({*material});
                               slab.edges.fill({*material});
                           }
                       });
                       return {};
                   });
    editor.addEdit(
        {.id = "slab remove",
         .title = Text::tr("Remove Slab"),
         .help = Text::tr(
             "Removes every slab from the cells, or only the one numbered, from 0 at the bottom, or only the one "
             "that takes in the height -at."),
         .parameters = {areaField(), integerField("slab", Text::tr("Slab"), 0, slabLimit - 1).option().optional(),
                        heightField("at", {}).option().optional()}},
        [](World& world, const Arguments& arguments) {
            world.changeCells(arguments["area"].area(), [&](Cell& cell) {
                if (arguments.has("at")) {
                    const Mm height = toMm(arguments["at"].number());
                    std::erase_if(cell.slabs, [&](const Slab& slab) {
                        return slab.bottom.lowest() <= height && height <= slab.top.highest();
                    });
                } else if (!arguments.has("slab")) {
                    cell.slabs.clear();
                } else if (arguments["slab"].integer() < std::ssize(cell.slabs)) {
                    cell.slabs.erase(cell.slabs.begin() + arguments["slab"].integer());
                }
            });
            return Value();
        });
}

} // namespace corbel
