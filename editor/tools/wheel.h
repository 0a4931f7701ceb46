// Point at something, roll the wheel, see it change. This works the same with every tool.
#pragma once

#include "tools/tool.h"

namespace corbel {

struct WheelMode {
    bool shift = false;
    bool control = false;
    bool corner = false; ///< The corner key is held.
};

/// What `steps` of the wheel would do to the editor's aim. Nothing if it is on nothing.
std::optional<Call> wheelCall(const Editor& editor, const WheelMode& mode, int steps);
/// Highlights what the wheel would move.
void markWheelTarget(Overlay& overlay, const Editor& editor, const WheelMode& mode);
QString wheelHint(const Editor& editor, const WheelMode& mode, bool fromPlan);

/// The aim moved onto the floor or ceiling that the wheel moves, so that it stays there as that moves from under the
/// pointer.
Aim aimAtWheelTarget(const Editor& editor);

} // namespace corbel
