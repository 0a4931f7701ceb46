#pragma once
// The Light tool, and what the wheel does on a light with any tool.

#include "tools/tool.h"
#include "tools/wheel.h"

namespace corbel {

/// A directional light's power is for each square metre. This share of a lamp's looks about as bright.
inline constexpr double directionalShare = 0.03;

/// Its range as a sphere, and a spot's cone.
void markReach(Overlay& overlay, const Light& light);

bool isAimedAtLight(const Editor& editor);
// These two are for when it is.
Call lightWheelCall(const Editor& editor, const WheelMode& mode, int steps);
void markAimedLight(Overlay& overlay, const Editor& editor);

} // namespace corbel
