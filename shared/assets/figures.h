#pragma once
// The triangles of each kind of figure.

#include "world/figure.h"

#include <vector>

namespace corbel {

struct FigureVertex {
    glm::vec3 position;
    glm::vec3 normal;
};

/// Three vertices to a triangle.
std::vector<FigureVertex> figureMesh(FigureKind kind);

} // namespace corbel
