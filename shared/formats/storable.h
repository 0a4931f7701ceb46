// Holds edits to the rules that files are read by, so that whatever can be made can be saved and opened again.
#pragma once

#include "world/world.h"

namespace corbel {

/// Looks only at what differs from `before`, which is taken to be sound.
Result<> checkStorable(const World& before, const World& after);

} // namespace corbel
