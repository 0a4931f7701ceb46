#include "assets/figures.h"

#include "core/grid.h"

#include <glm/gtc/matrix_transform.hpp>

namespace corbel {

namespace {

/// Turns a profile of (radius, height) points, from the bottom up, about the Y axis.
void addTurned(std::vector<FigureVertex>& mesh, const std::vector<Vec2>& profile, int sides, bool smooth,
               const Vec3& centre = {}) {
    for (std::size_t ring = 0; ring + 1 < profile.size(); ++ring) {
        for (int side = 0; side < sides; ++side) {
            for (const int corner : {0, 1, 2, 0, 2, 3}) {
                const std::size_t at = ring + cornerSteps[corner].z;
                const double turn = side + cornerSteps[corner].x;
                const std::size_t below = smooth ? std::max<std::size_t>(at, 1) - 1 : ring;
                const std::size_t above = smooth ? std::min(at + 1, profile.size() - 1) : ring + 1;
                const Vec2 along = profile[above] - profile[below];
                const Vec3 facing = heading((smooth ? turn : side + 0.5) * 360 / sides);
                mesh.push_back({centre + heading(turn * 360 / sides) * profile[at].x + Vec3(0, profile[at].y, 0),
                                glm::normalize(facing * along.y - Vec3(0, along.x, 0))});
            }
        }
    }
}

void addEllipsoid(std::vector<FigureVertex>& mesh, const Vec3& centre, const Vec2& radii) {
    std::vector<Vec2> profile;
    for (int angle = -90; angle <= 90; angle += 18) {
        profile.push_back(radii * Vec2(std::cos(glm::radians<double>(angle)), std::sin(glm::radians<double>(angle))));
    }
    addTurned(mesh, profile, 20, true, centre);
}

} // namespace

std::vector<FigureVertex> figureMesh(FigureKind kind) {
    std::vector<FigureVertex> mesh;
    switch (kind) {
    case FigureKind::Sphere:
        addEllipsoid(mesh, {}, Vec2(0.5));
        break;
    case FigureKind::Person:
        addTurned(mesh,
                  {{0, 0},
                   {0.3, 0},
                   {0.24, 0.03},
                   {0.22, 0.2},
                   {0.3, 0.5},
                   {0.42, 0.72},
                   {0.38, 0.79},
                   {0.12, 0.83},
                   {0.1, 0.88}},
                  20, true);
        addEllipsoid(mesh, {0, 0.92, 0}, {0.22, 0.08});
        addEllipsoid(mesh, {0, 0.925, -0.17}, {0.14, 0.025}); // A visor shows the way that it looks.
        break;
    case FigureKind::Marker:
        addTurned(mesh, {{0, 0}, {0.5, 0.65}, {0, 1}}, 4, false);
        break;
    }
    return mesh;
}

} // namespace corbel
