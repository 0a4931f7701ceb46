// The player's jobs that draw without a window: a screenshot and a benchmark.
#pragma once

#include "options.h"
#include "scene/scene.h"

namespace corbel {

Result<> takeScreenshot(const Scene& scene, const Camera& camera, const PlayerOptions& options);
/// Prints the mean cost of a frame as JSON.
Result<> runBenchmark(const Scene& scene, Camera camera, const PlayerOptions& options);

} // namespace corbel
