#pragma once
// Settling what a merge left open.

#include "document/editor.h"
#include "operations/problems.h"

namespace corbel {

/// One for each conflict, with its two ways out.
std::vector<Problem> conflictProblems(const World& world);
/// `conflict list`, `keep` and `take`, and `git setup`.
void addMergeCommands(Editor& editor);

} // namespace corbel
