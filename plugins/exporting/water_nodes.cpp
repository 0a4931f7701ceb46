// Water becomes an area with a glassy lid.
#include "exporting/tree_draft.h"
#include "scene/water_bodies.h"

namespace corbel::exporting {

void describeWater(TreeDraft& draft, Node& node) {
    const auto* water = draft.world.find<Water>(node.id);
    if (!water) {
        return;
    }
    constexpr double waterIndex = 1.333;
    node.physics = Physics::Area;
    node.box = {{-water->width / 2, -depthOf(*water, draft.scene.masonry()), -water->depth / 2},
                {water->width / 2, 0, water->depth / 2}};

    Mesh mesh{.key = node.key, .name = node.name};
    const Material clear{.name = Water::word,
                         .colour = glm::min(water->colour, 1.0),
                         .kind = MaterialKind::Glass,
                         .roughness = 0.05,
                         .refraction = waterIndex};
    const std::array<std::uint32_t, 6> indices{0, 1, 2, 0, 2, 3};
    mesh.pieceOf(clear).add(indices, [&](std::uint32_t corner) {
        const Vec3 point = water->corners()[corner];
        return Vertex{
            .position = (point - water->position) * water->axes(), .tangent = {1, 0, 0, 1}, .uv = ground(point)};
    });
    node.mesh = std::make_shared<Mesh>(std::move(mesh));
}

} // namespace corbel::exporting
