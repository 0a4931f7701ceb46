// Putting materials on faces, and aligning them.
#pragma once

#include "commands/command.h"
#include "world/faces.h"

namespace corbel {

/// `arguments`, and those that name a face to `face set`.
Arguments withFace(const Face& face, Arguments arguments);
/// The calls that give `settings` (a material, an alignment or both) to that kind of face all over `area`, or to the
/// face alone if the area is no more than a cell.
std::vector<Call> finishCalls(const World& world, const Face& face, const Region& area, Arguments settings);
/// Splits a call of `cells paint` on floors or ceilings, so that in each cell it reaches the storeys at these heights.
/// Slabs are numbered cell by cell, so one storey may be the ground here and a slab there.
std::vector<Call> onStoreys(const World& world, const Call& call, const std::vector<double>& heights);
/// A height in the air that a floor or a ceiling faces, just off a point of it at height `y`.
double justOff(const Face& face, double y);
/// What `cells paint` calls the kind of surface that a face is.
const char* surfaceWord(const Face& face);

/// The fields of a finish's alignment, and their values in that order.
std::vector<Field> alignmentFields();
List alignmentOf(const Finish& finish);

} // namespace corbel
