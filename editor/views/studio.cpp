#include "views/studio.h"

#include <glm/gtc/matrix_transform.hpp>

namespace corbel {

namespace {

constexpr int side = 32;

/// The floor lies at the model's origin, or under the model if that hangs below it.
World floorFor(const Box& bounds, const World& level) {
    World world(side, side);
    WorldSettings& settings = world.editSettings();
    const double reach = std::max(glm::length(ground(bounds.min)), glm::length(ground(bounds.max)));
    settings.cellSize = std::clamp(std::exp2(std::ceil(std::log2(std::max(reach, 1.0) / 6))), 0.125, 4.0);
    settings.ambient = Vec3(0.8);
    settings.sky = {};
    settings.sunStrength = 0;
    for (const Material& material : level.materials()) {
        world.setMaterial(material);
    }
    const Mm height = toMm(std::clamp(bounds.min.y, -heightLimit, 0.0));
    world.changeCells(world.bounds(), [&](Cell& cell) {
        cell = Cell::open(height, height + 1); // It is seen from above, and so needs no walls.
        cell.sky = true;
    });
    return world;
}

} // namespace

Studio::Studio(const Box& bounds, const World& level, const QString& folder) : scene(floorFor(bounds, level), folder) {
    middle = atHeight(Vec2(side * scene.world().cellSize() / 2), 0);
}

ModelInstance Studio::stand(std::shared_ptr<const Model> model, const QString& name, Skin skin) const {
    return {std::move(model), name, glm::translate(glm::dmat4(1), middle), std::move(skin)};
}

Camera cameraOn(const Box& box, double yaw, double pitch, double aspect) {
    Camera camera{.yaw = yaw, .pitch = pitch, .fieldOfView = 35};
    const double spread = std::tan(glm::radians(camera.fieldOfView) / 2);
    double distance = 0.1;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 offset = box.corner(corner) - box.centre();
        const double across =
            std::max(std::abs(glm::dot(offset, camera.right())) / aspect, std::abs(glm::dot(offset, camera.up())));
        distance = std::max(distance, across / spread - glm::dot(offset, camera.forward()));
    }
    camera.eye = box.centre() - camera.forward() * distance * 1.05;
    return camera;
}

} // namespace corbel
