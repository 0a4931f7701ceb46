// Putting materials on faces, and aligning them.
#pragma once

#include "commands/command.h"
#include "world/faces.h"

namespace corbel {

/// `arguments`, and those that name a face to `face set`.
Arguments withFace(const Face& face, Arguments arguments);
/// The call that gives `settings` (a material, an alignment or both) to that kind of face all over `area`, or to the
/// face alone if the area is no more than a cell.
Call finishCall(const Face& face, const Region& area, Arguments settings);
/// What `cells paint` calls the kind of surface that a face is.
const char* surfaceWord(const Face& face);

/// The fields of a finish's alignment, and their values in that order.
std::vector<Field> alignmentFields();
List alignmentOf(const Finish& finish);

} // namespace corbel
