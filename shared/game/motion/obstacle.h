// An upright box or cylinder: a door, a crate, another body, or a volume that senses them.
#pragma once

#include "core/geometry.h"
#include "core/object_id.h"

#include <span>

namespace corbel {

struct Obstacle {
    ObjectId id = 0;
    Vec3 feet;
    Vec3 size;
    Vec2 across{1, 0}; ///< The direction of its width.
    bool round = false;

    double top() const { return feet.y + size.y; }
    Vec3 middle() const { return feet + Vec3(0, size.y / 2, 0); }
    glm::dmat4 placement() const;
    Box bounds() const;
    /// The way out from its side to a spot, and how far that is. Negative inside.
    std::pair<Vec2, double> sideNearest(const Vec2& spot) const;
    /// Whether it comes within `margin` of a body's cylinder. With a negative one, whether that is so deep in it.
    bool reaches(const Obstacle& body, double margin) const;
    /// The distance along the ray and the normal there, taking it for a box.
    std::optional<std::pair<double, Vec3>> hitBy(const Ray& ray) const;
};

using Obstacles = std::span<const Obstacle>;

} // namespace corbel
