// Finds the first face along a ray.
#pragma once

#include "world/faces.h"

namespace corbel {

struct Hit {
    Face face;
    Vec3 point;
    Vec3 normal;
    double distance = 0;
    bool sky = false;
};

/// Faces are hit from the air only, as they are drawn, so a ray from outside the level looks into it.
std::optional<Hit> castRay(const World& world, const Ray& ray, double reach = infinity);

} // namespace corbel
