// The three things that give direct light. Each knows exactly how much of it a surface gets when nothing is in the way
// (`on`), and where to aim the rays that find out how much is (`aimFrom`), so only shadows are ever noisy.
#pragma once

#include "bake/sampling.h"
#include "core/inline_list.h"
#include "lighting/light_model.h"

namespace corbel {

struct LampEmitter {
    explicit LampEmitter(const Lamp& light)
        : lamp(light, 0.02), radius(static_cast<float>(light.size)), shadows(light.shadows) {}

    LampFalloff lamp;
    float radius;
    bool shadows;

    /// Nothing if it lies behind the chart.
    std::optional<LampEmitter> facing(const Chart& chart) const {
        if (glm::dot(Vec3(lamp.position()) - chart.points[0], chart.normal) > 0) {
            return *this;
        }
        return std::nullopt;
    }
    glm::vec3 on(const glm::vec3& point, const glm::vec3& normal) const { return lamp.on(point, normal); }
    glm::vec3 towards(const glm::vec3& point) const { return glm::normalize(lamp.position() - point); }
    auto aimFrom(const glm::vec3& point) const {
        const glm::vec3 way = lamp.position() - point;
        const float length = std::max(glm::length(way), 0.011F);
        // Stopping a centimetre short spares a lamp that stands right on a wall.
        return [middle = way * (1 - 0.01F / length), disc = planeAcross(way / length) * std::min(radius, length)](
                   const DiscPoint& sample) { return middle + disc * sample.xy(); };
    }
};

struct SunEmitter {
    explicit SunEmitter(const WorldSettings& settings)
        : toSun(heading(settings.sunYaw, settings.sunPitch)), light(settings.sunColour * settings.sunStrength) {}

    glm::vec3 toSun;
    glm::vec3 light;
    glm::mat2x3 disc = planeAcross(toSun) * 0.012F; ///< Radians: somewhat wider than the real one.
    bool shadows = true;

    std::optional<SunEmitter> facing(const Chart& chart) const {
        if (glm::dot(Vec3(toSun), chart.normal) > 0) {
            return *this;
        }
        return std::nullopt;
    }
    glm::vec3 on(const glm::vec3& /*point*/, const glm::vec3& normal) const {
        return light * std::max(glm::dot(normal, toSun), 0.0F);
    }
    glm::vec3 towards(const glm::vec3& /*point*/) const { return toSun; }
    auto aimFrom(const glm::vec3& /*point*/) const {
        return [this](const DiscPoint& sample) { return (toSun + disc * sample.xy()) * endless; };
    }
};

/// A face of a glowing material.
class GlowEmitter {
public:
    GlowEmitter(const Chart& chart, const glm::vec3& radiance);

    bool shadows = true;

    const InlineList<glm::vec3, 10>& corners() const { return corners_; }
    const glm::vec3& normal() const { return normal_; }
    const glm::vec3& middle() const { return middle_; }
    /// From its middle. Its light fades out there, by when it is too faint to see.
    float range() const { return range_; }

    /// The part of it on the side of a plane that `side` points to, if there is any.
    std::optional<GlowEmitter> beyond(const Vec3& point, const Vec3& side) const;
    std::optional<GlowEmitter> facing(const Chart& chart) const {
        return beyond(chart.points[0] + chart.normal * 0.002, chart.normal);
    }
    glm::vec3 on(const glm::vec3& point, const glm::vec3& normal) const;
    glm::vec3 towards(const glm::vec3& point) const { return (hub_ - point) / (glm::distance(hub_, point) + radius_); }
    /// With no end to its range, and from afar as if it were a point.
    glm::vec3 roughlyOn(const glm::vec3& point, const glm::vec3& normal) const;
    /// No point of a box gets a greater brightness from roughlyOn(). Infinite if the box is near.
    float mostOn(const Box& box) const;
    auto aimFrom(const glm::vec3& point) const {
        return [this, point](const DiscPoint& sample) { return pointAt(sample) - point; };
    }
    /// How much the part at the end of a ray counts: the near and upright parts give most.
    float weightOf(const glm::vec3& way, const glm::vec3& normal) const {
        const float squared = glm::dot(way, way) + 1e-4F;
        return std::max(glm::dot(way, normal), 1e-6F) / (squared * squared);
    }

private:
    /// Spreads the disc evenly over the face.
    glm::vec3 pointAt(const DiscPoint& sample) const;
    void measure();
    /// The share of a surface's view that it fills, by the cosine.
    float formFactor(const glm::vec3& point, const glm::vec3& normal) const;

    InlineList<glm::vec3, 10> corners_;
    InlineList<float, 10> shares_; ///< Of the area, for the triangle from the hub to each edge.
    glm::vec3 hub_;
    glm::vec3 normal_;
    glm::vec3 middle_;
    glm::vec3 radiance_;
    float area_ = 0;
    float radius_ = 0; ///< From the hub to the farthest corner.
    float range_ = 0;
};

} // namespace corbel
