#pragma once
// Finds a place for the camera from which a part of the level is seen well.

#include "document/editor.h"

namespace corbel {

/// Brings the box into both views.
void frameBox(Editor& editor, const Box& box);

} // namespace corbel
