// The sky as one picture, as sky.frag.glsl shows it at the start of a game: with its clouds, the land under its
// horizon, and the fog before it.
#pragma once

#include "exporting/sheet.h"
#include "scene/scene.h"

namespace corbel::godot {

/// Its left edge looks along -Z, and it runs round through +X.
exporting::FloatImage panoramaOf(const Scene& scene);

} // namespace corbel::godot
