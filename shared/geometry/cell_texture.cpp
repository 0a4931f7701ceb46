#include "geometry/cell_texture.h"

namespace corbel {

TextureProjection::TextureProjection(const FacePolygon& polygon, const Vec3& normal)
    : shift_(Vec2(polygon.finish.shiftU, polygon.finish.shiftV) / 1000.0),
      size_(textureSpan * polygon.finish.scale / 1000) {
    Vec3 right{normal.y < 0 ? -1 : 1, 0, 0};
    Vec3 down{0, 0, 1};
    if (std::abs(normal.y) < 0.6) { // From above, a face this steep would stretch its texture.
        const Vec3 axis = std::abs(normal.x) > std::abs(normal.z) ? Vec3(normal.x, 0, 0) : Vec3(0, 0, normal.z);
        down = {0, -1, 0};
        right = glm::normalize(glm::cross(polygon.face.isWall() ? normal : axis, down));
    }
    const double angle = glm::radians(polygon.finish.rotation / 10.0);
    const Vec2 turn = angle == 0 ? Vec2(1, 0) : Vec2(std::cos(angle), std::sin(angle));
    right_ = right * turn.x - down * turn.y;
    down_ = down * turn.x + right * turn.y;
}

Facet facetOfCell(const World& world, const FacePolygon& polygon, const GridPolygon& normals) {
    const Vec3 normal = normalOf(world, polygon.points);
    const TextureProjection projection(polygon, normal);
    std::vector<Peg> corners;
    for (qsizetype index = 0; index < polygon.points.size(); ++index) {
        const Vec3 point = world.toWorld(polygon.points[index]);
        corners.push_back({point, projection.at(point), normals.value(index)});
    }
    return Facet::of(std::move(corners), normal, {world.materialName(polygon.finish.material)});
}

} // namespace corbel
