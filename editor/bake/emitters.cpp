#include "bake/emitters.h"

#include "lighting/light_page.h"

namespace corbel {

GlowEmitter::GlowEmitter(const Chart& chart, const glm::vec3& radiance) : normal_(chart.normal), radiance_(radiance) {
    constexpr float faintest = 0.001F;
    for (const Vec3& point : chart.points) {
        corners_.append(point);
    }
    measure();
    const float power = area_ * std::max({radiance.x, radiance.y, radiance.z});
    middle_ = hub_;
    range_ = radius_ + std::clamp(std::sqrt(power / std::numbers::pi_v<float> / faintest), 1.0F, 50.0F);
}

void GlowEmitter::measure() {
    hub_ = std::reduce(corners_.begin(), corners_.end()) / static_cast<float>(corners_.size());
    shares_.clear();
    radius_ = 0;
    for (int index = 0; index < corners_.size(); ++index) {
        radius_ = std::max(radius_, glm::distance(corners_[index], hub_));
        shares_.append(glm::length(glm::cross(corners_[index] - hub_, corners_[(index + 1) % corners_.size()] - hub_)) /
                       2);
    }
    area_ = std::reduce(shares_.begin(), shares_.end());
    for (float& share : shares_) {
        share /= area_;
    }
}

std::optional<GlowEmitter> GlowEmitter::beyond(const Vec3& point, const Vec3& side) const {
    const auto height = [&](const glm::vec3& corner) {
        return static_cast<float>(glm::dot(Vec3(corner) - point, side));
    };
    GlowEmitter part = *this;
    part.corners_.clear();
    glm::vec3 from = corners_.back();
    for (const glm::vec3& to : corners_) {
        if (height(from) * height(to) < 0) {
            part.corners_.append(glm::mix(from, to, height(from) / (height(from) - height(to))));
        }
        if (height(to) >= 0) {
            part.corners_.append(to);
        }
        from = to;
    }
    if (part.corners_.size() < 3) {
        return std::nullopt;
    }
    part.measure();
    if (part.area_ > 1e-8F) {
        return part;
    }
    return std::nullopt;
}

glm::vec3 GlowEmitter::on(const glm::vec3& point, const glm::vec3& normal) const {
    const float distance = glm::distance(point, middle_);
    if (distance >= range_) {
        return {};
    }
    const float fade = 1 - glm::smoothstep(static_cast<float>(fadeStart) * range_, range_, distance);
    return radiance_ * (formFactor(point, normal) * fade);
}

glm::vec3 GlowEmitter::roughlyOn(const glm::vec3& point, const glm::vec3& normal) const {
    const glm::vec3 way = hub_ - point;
    const float squared = glm::dot(way, way);
    if (squared < 25 * radius_ * radius_) {
        return radiance_ * formFactor(point, normal);
    }
    const float cosines = std::max(glm::dot(way, normal), 0.0F) * std::max(-glm::dot(way, normal_), 0.0F);
    return radiance_ * (area_ * cosines / (std::numbers::pi_v<float> * squared * squared));
}

float GlowEmitter::mostOn(const Box& box) const {
    constexpr float roundingMargin = 1.01F;
    const glm::vec3 low = glm::vec3(box.min) - hub_;
    const glm::vec3 high = glm::vec3(box.max) - hub_;
    const glm::vec3 nearest = glm::clamp(glm::vec3(), low, high);
    const float squared = glm::dot(nearest, nearest);
    if (squared < 25 * radius_ * radius_ * roundingMargin) {
        return std::numeric_limits<float>::infinity();
    }
    const float farthestAhead = glm::dot(glm::max(low * normal_, high * normal_), glm::vec3(1));
    const float cosine = std::clamp(farthestAhead / std::sqrt(squared), 0.0F, 1.0F);
    return brightness(radiance_) * area_ * cosine * roundingMargin / (std::numbers::pi_v<float> * squared);
}

float GlowEmitter::formFactor(const glm::vec3& point, const glm::vec3& normal) const {
    if (glm::dot(point - hub_, normal_) < 0.002F) {
        return 0;
    }
    // Lambert's formula: each edge adds the angle that it spans, by how far its plane faces the normal.
    float sum = 0;
    glm::vec3 from = corners_.back() - point;
    for (const glm::vec3& corner : corners_) {
        const glm::vec3 to = corner - point;
        const glm::vec3 across = glm::cross(to, from);
        const float sine = glm::length(across);
        if (sine > 0) {
            sum += std::atan2(sine, glm::dot(from, to)) * glm::dot(across, normal) / sine;
        }
        from = to;
    }
    return std::max(sum, 0.0F) / (2 * std::numbers::pi_v<float>);
}

glm::vec3 GlowEmitter::pointAt(const DiscPoint& sample) const {
    float left = static_cast<float>(sample.turn) / 4294967296.0F;
    int edge = 0;
    for (; edge + 1 < corners_.size() && left >= shares_[edge]; ++edge) {
        left -= shares_[edge];
    }
    const float along = std::min(left / std::max(shares_[edge], 1e-9F), 1.0F);
    const glm::vec3 rim = glm::mix(corners_[edge], corners_[(edge + 1) % corners_.size()], along);
    return glm::mix(hub_, rim, sample.radius * 0.99F) + normal_ * 0.002F;
}

} // namespace corbel
