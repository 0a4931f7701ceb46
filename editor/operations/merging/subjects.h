#pragma once
// Finds the things that differ between two versions of a level.

#include "world/world.h"

namespace corbel {

/// The two must have one grid and share their materials' ids. Cells that touch are one subject.
std::vector<Subject> subjectsThatDiffer(const World& a, const World& b);

} // namespace corbel
