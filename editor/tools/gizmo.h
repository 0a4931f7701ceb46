// The gizmo: the grips that move, rotate and scale the selected objects along the level's axes or their own.
#pragma once

#include "tools/tool.h"

namespace corbel {

/// They are among the Select tool's options.
std::vector<Field> gizmoOptions();
/// A tool that places objects shows only the arrows, so that there is room to click beside the last one.
enum class GizmoExtent { Whole, Arrows };

/// `view` gives them their size on screen.
std::vector<Grip> gizmoGrips(Editor& editor, const Arguments& settings, GizmoExtent extent, const PickRay& view);
/// Metres from an object at `centre` to the grip that turns or aims it.
double turnGripDistance(const PickRay& view, const Vec3& centre);

} // namespace corbel
