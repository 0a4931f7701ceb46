#include "operations/merging/alignment.h"

#include "core/text.h"
#include "operations/regrid.h"
#include "world/objects/family.h"
#include "world/objects/references.h"

#include <set>

namespace corbel {

namespace {

/// The corners of the open cells may have moved with the level, and so may any object.
std::set<CellPos> likelyShifts(const World& earlier, const World& later) {
    constexpr std::size_t mostTried = 12;
    const CellRect from = earlier.openBounds();
    const CellRect to = later.openBounds();
    std::set<CellPos> shifts;
    for (const int x : {to.x - from.x, to.endX() - from.endX()}) {
        for (const int z : {to.z - from.z, to.endZ() - from.endZ()}) {
            shifts.insert({x, z});
        }
    }
    earlier.forEachObject([&](const Object& object) {
        if (shifts.size() < mostTried && later.contains(object.id)) {
            shifts.insert(later.cellAt(pivotOf(later, object.id)) - earlier.cellAt(pivotOf(earlier, object.id)));
        }
    });
    return shifts;
}

/// How many open cells have the same heights after the shift.
int cellsKept(const World& earlier, const World& later, CellPos shift) {
    int kept = 0;
    for (const CellPos pos : earlier.openBounds()) {
        const Cell& cell = earlier.cell(pos);
        if (!cell.solid() && cell.halves == later.cell(pos + shift).halves) {
            ++kept;
        }
    }
    return kept;
}

} // namespace

CellRect gridWithin(const World& earlier, const World& later) {
    if (earlier.bounds() == later.bounds()) {
        return later.bounds();
    }
    CellPos best;
    int mostKept = std::max(cellsKept(earlier, later, best), earlier.openCells() / 4);
    for (const CellPos shift : likelyShifts(earlier, later)) {
        if (const int kept = cellsKept(earlier, later, shift); kept > mostKept) {
            best = shift;
            mostKept = kept;
        }
    }
    return later.bounds().moved(CellPos{} - best);
}

Result<> shareMaterialIds(const std::vector<World*>& worlds) {
    QStringList names;
    for (const World* world : worlds) {
        names += world->materialNames();
    }
    names.removeDuplicates();
    if (names.size() > materialLimit) {
        return fail(Text::tr("A world can name at most %1 materials. Remove or replace some.").arg(materialLimit));
    }
    for (World* world : worlds) {
        world->renumberMaterials(names);
    }
    return {};
}

void placeObjectsForCellSize(World& world, double size) {
    const double setting = world.cellSize();
    setCellSize(world, size);
    world.editSettings().cellSize = setting;
}

void separateNewIds(const World& base, const World& ours, World& theirs) {
    ObjectId next = std::max({base.highestId(), ours.highestId(), theirs.highestId()}) + 1;
    std::map<ObjectId, ObjectId> newIds;
    std::vector<ObjectId> oldIds;
    const World original = theirs;
    original.forEachObject([&]<typename T>(const T& object) {
        if (!ours.contains(object.id) || base.find<T>(object.id)) {
            return;
        }
        // Only the counted ids of old files and scripts meet by chance.
        const T* our = ours.find<T>(object.id);
        if (our && (*our == object || object.id >= shortIdSpan)) {
            return;
        }
        T copy = object;
        copy.id = next;
        newIds[object.id] = theirs.put(std::move(copy));
        oldIds.push_back(object.id);
        ++next;
    });
    if (newIds.empty()) {
        return;
    }

    relinkAll(theirs, [&](ObjectId id) { return newIds.contains(id) ? newIds.at(id) : id; });
    theirs.remove(oldIds);
}

} // namespace corbel
