#pragma once
// What can be wrong with entities: where they stand, what they play, and their classes, links, keys and exits.

#include "operations/problems.h"

namespace corbel {

void findEntityProblems(const World& world, const Models& models, std::vector<Problem>& problems);

} // namespace corbel
