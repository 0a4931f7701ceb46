// Moves and clones objects by their bodies.
#pragma once

#include "tools/tool.h"

namespace corbel {

/// `offset(pointer)` says how far the objects have moved.
Gesture moveGesture(const World& world, const std::vector<ObjectId>& ids, bool clone,
                    std::function<Vec3(const Pointer&)> offset);
/// For a press on the object under the pointer. `settings` are the Select tool's.
Gesture dragObject(Editor& editor, const Arguments& settings, const Pointer& press);

} // namespace corbel
