// Takes cells from one world to another, which numbers its materials differently.
#pragma once

#include "world/turn.h"
#include "world/world.h"

#include <unordered_map>

namespace corbel {

/// Does nothing if `from` stores no such material, or if `to` has one of that name.
void copyStoredMaterial(const World& from, const QString& name, World& to);

/// `from` must not change while it lives.
class CellCopier {
public:
    /// Gives `to` the materials of those cells. Only they may be asked for.
    static Result<CellCopier> of(const World& from, const Region& cells, World& to, const Turn& turn = {}, Mm rise = 0);

    /// The cell of `from`, turned and raised, as `to` would store it.
    const Cell& at(CellPos pos);

private:
    CellCopier(const World& from, const Turn& turn, Mm rise) : from_(&from), turn_(turn), rise_(rise) {}

    const World* from_;
    Turn turn_;
    Mm rise_;
    std::map<MaterialId, MaterialId> ids_;
    std::unordered_map<const Cell*, Cell> copies_; ///< Equal cells of a cluster have one address.
};

} // namespace corbel
