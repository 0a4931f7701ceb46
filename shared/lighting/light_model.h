// How much light a lamp gives, before shadows. Every kind of lighting uses this one model.
#pragma once

#include "world/lamp.h"

#include <numbers>

namespace corbel {

/// Light is exact out to this share of the range and of a spot's cone, and then fades.
inline constexpr double fadeStart = 0.8;

/// A light, made ready for many evaluations.
class LampFalloff {
public:
    /// No surface counts as nearer than `nearest` metres, or than the light's own radius.
    LampFalloff(const Lamp& light, double nearest)
        : position_(light.position), intensity_(light.colour * light.power / (4 * std::numbers::pi * std::numbers::pi)),
          axis_(heading(light.yaw, light.pitch)), range_(static_cast<float>(light.range)),
          nearest_(static_cast<float>(std::max({nearest, light.size, 0.001}))), spot_(light.kind == LightKind::Spot),
          face_(light.isFace), coneEdge_(static_cast<float>(std::cos(glm::radians(light.cone / 2)))),
          coneCore_(static_cast<float>(std::cos(glm::radians(light.cone / 2 * fadeStart)))) {}

    const glm::vec3& position() const { return position_; }

    /// Whether its range comes within `margin` metres of anything over a spot on the ground.
    bool mayReach(const glm::vec2& spot, float margin) const {
        const glm::vec2 way = spot - glm::vec2(position_.x, position_.z);
        return glm::dot(way, way) < (range_ + margin) * (range_ + margin);
    }

    /// `colour * P * cos(angle) / (4 pi^2 d^2)`, exact out to 80% of the range and of a spot's cone, and fading
    /// smoothly to nothing at their ends. A surface shows its material's colour times this.
    glm::vec3 on(const glm::vec3& point, const glm::vec3& normal) const {
        const glm::vec3 toLight = position_ - point;
        const float facing = glm::dot(toLight, normal);
        const float distance = glm::length(toLight);
        if (facing <= 0 || distance >= range_) {
            return {};
        }
        const float spread = std::max(distance, nearest_);
        float share = facing / (distance * spread * spread);
        const float fadesFrom = static_cast<float>(fadeStart) * range_;
        if (distance > fadesFrom) {
            share *= 1 - glm::smoothstep(fadesFrom, range_, distance);
        }
        if (spot_) {
            share *= glm::smoothstep(coneEdge_, coneCore_, -glm::dot(toLight, axis_) / distance);
        } else if (face_) {
            share *= std::max(-glm::dot(toLight, axis_) / distance, 0.0F);
        }
        return intensity_ * share;
    }

private:
    glm::vec3 position_;
    glm::vec3 intensity_;
    glm::vec3 axis_;
    float range_;
    float nearest_;
    bool spot_;
    bool face_;
    float coneEdge_;
    float coneCore_;
};

} // namespace corbel
