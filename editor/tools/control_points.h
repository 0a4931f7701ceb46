#pragma once
// Showing, picking and dragging the control points of the selected spline.

#include "tools/tool.h"

namespace corbel {

/// The control point within reach of the pointer, if there is one.
std::optional<int> controlPointAt(const Editor& editor, const PickRay& pick);
Gesture dragControlPoint(const Editor& editor, const Pointer& press, int index);
/// Selects those that lie over a dragged rectangle.
std::optional<Gesture> selectControlPoints(const Editor& editor, const Pointer& press);
/// Shows that the pointer is on it.
void markControlPoint(Overlay& overlay, const Editor& editor, int index);
/// The lines of curves, the outlines of patches, and the selected one's control net.
void markSplines(Overlay& overlay, const Editor& editor, const PickRay& view);

} // namespace corbel
