// The arcs of the player's jump, from the pointer.
#pragma once

#include "document/editor.h"
#include "scene/overlay.h"

namespace corbel {

/// For a jump at a walk and one at a run, the way that the camera looks. Each ends where it meets the level,
/// and a ring shows how far it gets on the level in any direction.
Overlay jumpGuide(const Editor& editor);

} // namespace corbel
