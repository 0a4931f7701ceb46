// The material in hand, and what a click with it would paint.
#pragma once

#include "document/editor.h"

namespace corbel {

/// The calls that give `settings` (a material, an alignment or both) to the aimed face, or to the same surface of the
/// whole selection if the face lies inside that. With no aim, to the face that the selection was made on.
Result<std::vector<Call>> paintCalls(const Editor& editor, Arguments settings, bool flood = false);

} // namespace corbel
