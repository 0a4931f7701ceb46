#include "world/chunk.h"

namespace corbel {

void Chunk::set(int slot, int count, const Cell& cell) {
    for (int each = slot; each < slot + count; ++each) {
        --kinds_[kindAt_[each]].uses;
    }
    auto kind = std::ranges::find(kinds_, cell, &Kind::cell);
    if (kind == kinds_.end()) {
        kind = std::ranges::find(kinds_, 0, &Kind::uses);
        if (kind == kinds_.end()) {
            kind = kinds_.insert(kind, {cell, 0});
        } else {
            kind->cell = cell;
        }
    }
    kind->uses += count;
    std::fill_n(kindAt_.begin() + slot, count, static_cast<std::uint8_t>(kind - kinds_.begin()));
}

void Chunk::renumberMaterials(const std::vector<MaterialId>& newIds) {
    for (Kind& kind : kinds_) {
        forEachFinish(kind.cell, [&](Finish& finish) { finish.material = newIds[finish.material]; });
    }
}

int Chunk::openCells() const {
    int total = 0;
    forEachKind([&](const Cell& cell, int count) { total += cell.solid() ? 0 : count; });
    return total;
}

std::size_t Chunk::bytes() const {
    std::size_t total = sizeof(Chunk) + kinds_.capacity() * sizeof(Kind);
    forEachKind(
        [&](const Cell& cell, int) { total += cell.slabs.size() * sizeof(Slab) + cell.coats.size() * sizeof(Coat); });
    return total;
}

bool Chunk::operator==(const Chunk& other) const {
    for (int slot = 0; slot < clusterCells; ++slot) {
        const bool repeats =
            slot > 0 && kindAt(slot) == kindAt(slot - 1) && other.kindAt(slot) == other.kindAt(slot - 1);
        if (!repeats && at(slot) != other.at(slot)) {
            return false;
        }
    }
    return true;
}

} // namespace corbel
