// What is under the pointer.
#pragma once

#include "scene/surfaces.h"
#include "world/hiding.h"
#include "world/ray_cast.h"

namespace corbel {

struct Aim {
    /// The cell that sticks out there: under a floor, over a ceiling, behind a wall. Nothing off the grid.
    std::optional<CellPos> cell;
    std::optional<Hit> hit;
    /// On the face that was hit, or else on the plane of height 0.
    Vec3 point;
    ObjectId object = 0;
    /// In the 3D view, a patch, a model, a box or masonry that lies before that face. Masonry hides the face as rock
    /// would, so there is no `hit` then.
    std::optional<SurfaceHit> surface;

    /// On whatever is seen there.
    const Vec3& seenPoint() const { return surface ? surface->point : point; }
};

/// A ray, and how wide a pixel is along it.
struct PickRay {
    Ray ray;
    double pixelAtOrigin = 0;
    double pixelSpread = 0;

    /// Whether it comes from the grid view or the section view, where all rays are parallel.
    bool isParallel() const { return pixelSpread == 0; }
    /// Whether it comes from the grid view.
    bool fromPlan() const { return isParallel() && ray.direction.y != 0; }
    double pixelAt(const Vec3& point) const { return pixelAtOrigin + pixelSpread * glm::distance(point, ray.origin); }
    /// How many pixels it passes from `point`.
    double pixelsFrom(const Vec3& point) const;
};

/// However far away or zoomed out, an object can be hit this many pixels from its middle.
inline constexpr double objectReach = 8;

/// It passes what is hidden. A locked object is never its `object`, but may be its `surface`.
Aim aimAlong(const World& world, const Surfaces& surfaces, const Hiding& hiding, const PickRay& pick);

/// The first face of a cell that is not hidden, and that no opening has taken away.
std::optional<Hit> firstShownFace(const World& world, const Masonry& masonry, const Hiding& hiding, const Ray& ray);
/// The first surface of a cell, or of an object that `counts`. Nothing for the sky. The surfaces must have their
/// masonry, which gives the cells.
std::optional<SurfaceHit> firstSurface(const Surfaces& surfaces, const Hiding& hiding, const Ray& ray,
                                       const Surfaces::Filter& counts);

} // namespace corbel
