#include "world/cell_copier.h"

namespace corbel {

void copyStoredMaterial(const World& from, const QString& name, World& to) {
    if (const Material* stored = from.findMaterial(name); stored && !to.findMaterial(name)) {
        to.setMaterial(*stored);
    }
}

Result<CellCopier> CellCopier::of(const World& from, const Region& cells, World& to, const Turn& turn, Mm rise) {
    CellCopier copier(from, turn, rise);
    const Cell* last = nullptr;
    for (const CellPos pos : cells.cells()) {
        if (const Cell* cell = &from.cell(pos); cell != last) {
            last = cell;
            forEachFinish(*cell, [&](const Finish& finish) { copier.ids_.try_emplace(finish.material); });
        }
    }
    for (auto& [source, target] : copier.ids_) {
        const Result<MaterialId> id = to.materialId(from.materialName(source));
        CORBEL_TRY(id);
        target = *id;
        copyStoredMaterial(from, from.materialName(source), to);
    }
    return copier;
}

const Cell& CellCopier::at(CellPos pos) {
    const Cell& original = from_->cell(pos);
    const auto [entry, isNew] = copies_.try_emplace(&original);
    Cell& copy = entry->second;
    if (isNew) {
        copy = raised(turned(original, turn_), rise_);
        forEachFinish(copy, [this](Finish& finish) { finish.material = ids_.at(finish.material); });
        normalise(copy);
    }
    return copy;
}

} // namespace corbel
