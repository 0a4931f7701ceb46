#pragma once
// Says what differs, and what conflicts, as a mapper would.

#include "world/world.h"

namespace corbel {

/// One sentence. The two must have one grid and share their materials' ids.
QString describeChange(const World& before, const World& after, const Subject& subject);
/// What happened to these cells, as phrases such as "floor raised by 0.25 m".
QStringList describeCells(const World& before, const World& after, const Region& cells);
QString describeConflict(const World& world, const Conflict& conflict);

} // namespace corbel
