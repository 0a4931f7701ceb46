// The `patch` and `curve` commands. Most verbs work alike for both.
#pragma once

#include "document/editor.h"

namespace corbel {

/// The one that the argument "id" names.
Result<Spline> splineFrom(const World& world, const Arguments& arguments);
/// Null unless a spline is the only selected object.
const Spline* selectedSpline(const Editor& editor);

} // namespace corbel
