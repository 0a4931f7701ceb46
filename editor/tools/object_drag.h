// Moving, cloning and turning objects, by their bodies or their grips.
#pragma once

#include "tools/tool.h"

namespace corbel {

/// For a press on the object under the pointer.
Gesture dragObject(Editor& editor, const Pointer& press);
/// The move and turn grips of the selection. `pick` gives them their size on screen.
std::vector<Grip> objectGrips(Editor& editor, const PickRay& pick);
/// Metres from an object at `centre` to the grip that turns or aims it.
double turnGripDistance(const PickRay& view, const Vec3& centre);

} // namespace corbel
