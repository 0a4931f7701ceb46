// The draws of models and figures.
#pragma once

#include "render/draws.h"

namespace corbel {

/// It is posed once in a frame, however many views see it.
Posed& posedOf(Frame& frame, const ObjectSurface& surface);

void addModel(Frame& frame, Posed& posed, Draws& draws);
/// For a surface that is a model or a figure, if it or the spot under it may show.
void addPosed(Frame& frame, const ObjectSurface& surface, const BoxTest& mayShow, Draws& draws);

} // namespace corbel
