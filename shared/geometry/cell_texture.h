#pragma once
// How materials lie on the faces of cells, and those faces as facets, so that masonry can cut them.

#include "world/faces.h"
#include "world/masonry/facet.h"

namespace corbel {

/// Lays a texture on a face by position in the world, so that it runs on unbroken from cell to cell.
class TextureProjection {
public:
    TextureProjection(const FacePolygon& polygon, const Vec3& normal);

    /// As a vertex of the level has it.
    glm::vec4 tangent(const Vec3& normal) const {
        return {right_ / size_, glm::dot(glm::cross(right_, normal), down_) < 0 ? -1 : 1};
    }
    Vec2 at(const Vec3& point) const {
        return (Vec2(glm::dot(point, right_), glm::dot(point, down_)) - shift_) / size_;
    }

private:
    Vec2 shift_;
    double size_;
    Vec3 right_;
    Vec3 down_;
};

/// `normals` has a shading normal for each of its points, or is empty if it is flat.
Facet facetOfCell(const World& world, const FacePolygon& polygon, const GridPolygon& normals = {});

} // namespace corbel
