#include "game/held_items.h"

#include <glm/gtc/matrix_transform.hpp>

namespace corbel {

std::optional<ModelInstance> heldWeapon(const Models& models, const Camera& eye, double sinceShot) {
    const QString name = QStringLiteral("models/crossbow");
    const std::shared_ptr<const Model> model = models.find(name);
    if (!model) {
        return std::nullopt;
    }

    // It is drawn small and close, inside the player's own cylinder, so that it never pokes into a wall.
    constexpr double scale = 0.22;
    constexpr double recoveryRate = 14; // Per second.
    const double kick = std::exp(-recoveryRate * sinceShot);
    const Vec3 offset(0.24, -0.27, -0.56 + 0.07 * kick);
    const double inward = 0.06; // Radians, as is the next.
    const double upward = 0.04 + 0.14 * kick;

    const glm::dmat4 view(glm::dvec4(eye.right(), 0), glm::dvec4(eye.up(), 0), glm::dvec4(-eye.forward(), 0),
                          glm::dvec4(eye.eye, 1));
    glm::dmat4 placement = glm::translate(glm::scale(view, Vec3(scale)), offset);
    placement = glm::rotate(placement, inward, {0, 1, 0});
    placement = glm::rotate(placement, upward, {1, 0, 0});
    return ModelInstance{.model = model, .name = name, .placement = placement, .skin = model->restSkin()};
}

Lamp torchLight(const Camera& eye) {
    // Ahead of the weapon, and to one side so that shadows show.
    const Vec3 position = eye.eye + eye.forward() * 0.2 - eye.right() * 0.16 - eye.up() * 0.08;
    return {.id = -1,
            .kind = LightKind::Spot,
            .position = position,
            .colour = {1, 0.93, 0.8},
            .power = 520,
            .range = 24,
            .size = 2,
            .mode = LightMode::Dynamic,
            .yaw = eye.yaw,
            .pitch = eye.pitch,
            .cone = 56,
            .projects = "light/torch"};
}

} // namespace corbel
