// The first draw with a shader variant is slow, so a level's variants are each drawn once before they are needed.
#pragma once

#include "render/draws.h"

namespace corbel {

struct View;

/// One triangle for each variant that the level is likely to need in that view. It gives the frame the lights for them.
Draws drawsOfEachVariant(Frame& frame, const View& view);

} // namespace corbel
