// The way that a player took: JSON, a list of stretches of points.
#pragma once

#include "core/value.h"
#include "game/runs/run.h"

namespace corbel {

QByteArray writeTrail(const Trail& trail);
/// The same lists, for a script.
Value trailValue(const Trail& trail);

} // namespace corbel
