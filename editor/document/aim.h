// What is under the pointer.
#pragma once

#include "scene/models.h"
#include "world/ray_cast.h"

namespace corbel {

struct Aim {
    /// The cell that sticks out there: under a floor, over a ceiling, behind a wall. Nothing off the grid.
    std::optional<CellPos> cell;
    std::optional<Hit> hit;
    /// On the face that was hit, or else on the plane of height 0.
    Vec3 point;
    ObjectId object = 0;
};

/// A ray, and how wide a pixel is along it.
struct PickRay {
    Ray ray;
    double pixelAtOrigin = 0;
    double pixelSpread = 0;

    /// Whether it comes from the grid view, where rays are parallel and upright.
    bool fromPlan() const { return pixelSpread == 0; }
    double pixelAt(const Vec3& point) const { return pixelAtOrigin + pixelSpread * glm::distance(point, ray.origin); }
    /// How many pixels it passes from `point`.
    double pixelsFrom(const Vec3& point) const;
};

Aim aimAlong(const World& world, const Models& models, const PickRay& pick);

} // namespace corbel
