#include "assets/models/box_model.h"

#include "core/placement.h"
#include "world/cell.h"

namespace corbel {

std::vector<glm::vec3> boxTriangles(const Box& box, const glm::dmat4& placement) {
    std::vector<glm::vec3> corners;
    // The triangles of the face on the low side of an axis wind the other way from those on the high side.
    constexpr std::array<std::array<int, 6>, 2> windings{{{0, 2, 1, 0, 3, 2}, {0, 1, 2, 0, 2, 3}}};
    const int mirrored = glm::determinant(placement) < 0 ? 1 : 0;
    for (int face = 0; face < 6; ++face) {
        for (const int corner : windings[(face + mirrored) % 2]) {
            Vec3 share;
            share[face / 2] = face % 2;
            share[(face / 2 + 1) % 3] = cornerSteps[corner].x;
            share[(face / 2 + 2) % 3] = cornerSteps[corner].z;
            corners.emplace_back(placement * glm::dvec4(glm::mix(box.min, box.max, share), 1));
        }
    }
    return corners;
}

std::shared_ptr<const Model> boxModel(const Vec3& size) {
    const Vec3 low = size * Vec3(-0.5, 0, -0.5);
    return facetedModel(boxTriangles({low, low + size}, glm::dmat4(1)), Collision::Box);
}

std::shared_ptr<const Model> ladderModel(const Vec3& size) {
    constexpr double usualRail = 0.06;
    constexpr double rungSpacing = 0.3;
    const double half = std::max(size.x, size.z) / 2;
    const double rail = std::min({usualRail, half / 2, size.y / 2});
    const glm::dmat4 turn(rotationAbout({0, 1, 0}, size.z > size.x ? 90 : 0));
    std::vector<glm::vec3> triangles;
    const auto add = [&](const Box& box) { std::ranges::copy(boxTriangles(box, turn), std::back_inserter(triangles)); };
    add({{-half, 0, -rail / 2}, {rail - half, size.y, rail / 2}});
    add({{half - rail, 0, -rail / 2}, {half, size.y, rail / 2}});
    const int rungs = std::max(static_cast<int>(std::lround(size.y / rungSpacing)), 1);
    for (int rung = 0; rung < rungs; ++rung) {
        const double height = size.y * (rung + 0.7) / rungs;
        add({{rail - half, height - rail / 3, -rail / 4}, {half - rail, height + rail / 3, rail / 4}});
    }
    return facetedModel(triangles, Collision::Box);
}

std::shared_ptr<const Model> facetedModel(const std::vector<glm::vec3>& triangles, Collision collision) {
    ModelContent content{.bones = {{"box"}},
                         .joints = {{}},
                         .parts = {{.name = "box", .indexCount = static_cast<int>(triangles.size())}}};
    for (const glm::vec3& corner : triangles) {
        const glm::vec3* first = &triangles[content.indices.size() / 3 * 3];
        const glm::vec3 area = glm::cross(first[1] - first[0], first[2] - first[0]);
        const glm::vec3 normal = glm::length(area) > 0 ? glm::normalize(area) : glm::vec3(0, 1, 0);
        const glm::vec3 down = std::abs(normal.y) < 0.6F ? glm::vec3(0, -1, 0) : glm::vec3(0, 0, glm::sign(normal.y));
        const glm::vec3 right = glm::normalize(glm::cross(normal, down));
        content.indices.push_back(static_cast<std::uint32_t>(content.vertices.size()));
        content.vertices.push_back({.position = corner,
                                    .normal = normal,
                                    .tangent = {right, 1},
                                    .uv = Vec2(glm::dot(corner, right), glm::dot(corner, down)) / textureSpan,
                                    .weights = {fullWeight}});
    }
    return std::make_shared<Model>(std::make_shared<ModelContent>(std::move(content)),
                                   ModelEdits{.collision = collision});
}

} // namespace corbel
