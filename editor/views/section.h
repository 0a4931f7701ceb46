#pragma once
// A level cut open along a line on the ground, as flat shapes. Each point is in metres along that line, and up.

#include "geometry/masonry/masonry.h"
#include "world/faces.h"
#include "world/hiding.h"

namespace corbel {

/// An upright plane that is seen from one side.
struct SectionPlane {
    Vec3 origin;
    Vec3 along; ///< To the right.
    Vec3 ahead; ///< Away from the viewer.
    double length = 0;

    explicit SectionPlane(const std::array<Vec2, 2>& line);

    Vec2 placeOf(const Vec3& point) const { return {glm::dot(point - origin, along), point.y}; }
    Vec3 pointAt(const Vec2& place) const { return origin + along * place.x + Vec3(0, place.y, 0); }
};

struct Section {
    struct Part {
        std::vector<Vec2> corners;
        ObjectId owner = 0;
        QString material;
        double light = 1; ///< For one that lies beyond the plane: how much it is turned to the light, and how near.
    };

    /// Where the plane meets one floor or ceiling of the mapper's own cells.
    struct Edge {
        Vec2 from;
        Vec2 to;
        Face face;
    };

    /// A height that is worth writing down: that of a level floor or ceiling, or of the top of some masonry.
    struct Mark {
        Vec2 place;
        double width = 0;
        bool isCeiling = false;
    };

    std::vector<Part> beyond; ///< Masonry behind the plane, the farthest first.
    std::vector<Part> rock;
    std::vector<Part> masonry;
    std::vector<Edge> edges;
    std::vector<Mark> marks; ///< The widest first.
    Vec2 low{infinity};      ///< The corners of what there is to see, without the sky.
    Vec2 high{-infinity};

    /// `masonry` must be that of `world`.
    static Section of(const World& world, const Masonry& masonry, const Hiding& hiding, const SectionPlane& plane);
};

} // namespace corbel
