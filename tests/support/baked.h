// A world built by a script and baked, for tests that read its light.
#pragma once

#include "bake/baker.h"
#include "scene/scene.h"

namespace corbel {

/// Grey walls of albedo 0.5 and no ambient light, with whatever `script` carves and adds. It may call `grey` to paint.
World greyWorld(const QString& script);
Scene bakedScene(const World& world, const BakeSettings& settings = {});
/// Returns how many clusters got a new result.
int bakeOn(Baker& baker, const std::vector<CellPos>& focus = {});

/// The light of every texel of every chart.
std::vector<glm::vec3> texelsOf(const Scene& scene);
/// The root of the mean squared difference in brightness, over the mean brightness.
double relativeDifference(const Scene& a, const Scene& b);

} // namespace corbel
