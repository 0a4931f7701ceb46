// The simple meshes that stand for things with no model of their own.
#pragma once

#include "world/world.h"

namespace corbel {

enum class FigureKind {
    Sphere, ///< Of diameter 1, around the origin.
    Person, ///< 1 tall and 1 wide, standing on the origin and looking along -Z.
    Marker, ///< Likewise.
};

inline constexpr int figureKinds = 3;

struct Figure {
    FigureKind kind = FigureKind::Marker;
    Vec3 position;
    double yaw = 0;
    Vec3 size{1};
    Vec3 colour{1};
    bool glows = false; ///< Ignores the light around it.

    Box bounds() const;
    /// From its mesh into the world.
    glm::dmat4 placement() const;
};

struct FigureVertex {
    glm::vec3 position;
    glm::vec3 normal;
};

/// Three vertices to a triangle.
std::vector<FigureVertex> figureMesh(FigureKind kind);

Figure figureOf(const Entity& entity, const WorldSettings& settings);
Figure figureOf(const Light& light);

} // namespace corbel
