#include "operations/merging/diff.h"

#include "core/text.h"
#include "operations/merging/alignment.h"
#include "operations/merging/subjects.h"
#include "operations/merging/words.h"
#include "operations/regrid.h"

namespace corbel {

namespace {

bool isIn(const World& world, const Subject& subject) {
    switch (subject.kind) {
    case Subject::Kind::Cells:
        return std::ranges::any_of(subject.cells.cells(), [&](CellPos pos) { return !world.cell(pos).solid(); });
    case Subject::Kind::Object:
        return world.contains(subject.object);
    case Subject::Kind::Material:
        return world.findMaterial(subject.name) != nullptr;
    case Subject::Kind::Setting:
    case Subject::Kind::Script:
        break;
    }
    return true;
}

Difference::Change changeOf(const World& before, const World& after, const Subject& subject) {
    if (!isIn(before, subject)) {
        return Difference::Change::Added;
    }
    return isIn(after, subject) ? Difference::Change::Changed : Difference::Change::Removed;
}

Difference gridDifference(const World& before, const CellRect& grid) {
    QString sentence = Text::tr("World: grid from %1 × %2 to %3 × %4.")
                           .arg(before.bounds().width)
                           .arg(before.bounds().depth)
                           .arg(grid.width)
                           .arg(grid.depth);
    if (grid.origin() != CellPos{}) {
        sentence += ' ' + Text::tr("The level is shifted by %1, %2.").arg(-grid.x).arg(-grid.z);
    }
    if (const CellRect open = before.openBounds(); !open.empty() && !grid.contains(open)) {
        sentence += ' ' + Text::tr("Open cells were cut off.");
    }
    return {.subject = {.kind = Subject::Kind::Setting, .name = "grid"}, .sentence = sentence};
}

} // namespace

Result<Diff> diffWorlds(World before, World after) {
    std::vector<Difference> differences;
    if (const CellRect grid = gridWithin(before, after); grid != before.bounds()) {
        differences.push_back(gridDifference(before, grid));
        regrid(before, grid);
    }
    placeObjectsForCellSize(before, after.cellSize());
    CORBEL_TRY(shareMaterialIds({&after, &before}));

    for (const Subject& subject : subjectsThatDiffer(before, after)) {
        differences.push_back({subject, changeOf(before, after, subject), describeChange(before, after, subject)});
    }
    if (before.conflicts() != after.conflicts()) {
        const QString sentence =
            Text::tr("World: conflicts from %1 to %2.").arg(before.conflicts().size()).arg(after.conflicts().size());
        differences.push_back({.subject = {.kind = Subject::Kind::Setting, .name = "conflicts"}, .sentence = sentence});
    }
    return Diff{std::move(before), std::move(differences)};
}

} // namespace corbel
