// The `patch` and `curve` commands. Most verbs work alike for both.
#pragma once

#include "document/editor.h"

namespace corbel {

/// The one that the argument "id" names.
Result<Spline> splineFrom(const World& world, const Arguments& arguments);
/// Null unless a spline is the only selected object.
const Spline* selectedSpline(const Editor& editor);

/// Of the curves, or else of the patches.
std::vector<ObjectId> splineIds(const World& world, bool curves);

void addSplineCommands(Editor& editor);
/// Those that read and write files of control points.
void addPointFileCommands(Editor& editor);

} // namespace corbel
