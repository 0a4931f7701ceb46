// What lets some light through: cut-outs, which have holes, and glass, which tints it.
#pragma once

#include "world/material.h"

#include <QImage>

#include <memory>
#include <vector>

namespace corbel {

class Film {
public:
    /// `folder` is where the world's own assets are.
    Film(const Material& material, const QString& folder);

    bool hasHoleAt(const glm::vec2& uv) const { return static_cast<float>(qAlpha(texelAt(uv))) < leastAlpha_; }
    /// What is left of light that passes one piece of it.
    glm::vec3 tintAt(const glm::vec2& uv) const;
    std::size_t hash() const { return hash_; }

private:
    QRgb texelAt(const glm::vec2& uv) const;

    QImage image_;
    glm::vec3 colour_;
    float leastAlpha_;
    std::size_t hash_;
};

/// The films on some triangles. It is empty if none has one.
struct Films {
    std::vector<std::shared_ptr<const Film>> ofTriangle; ///< Null for one that has none, or shorter than all of them.
    std::vector<glm::vec2> texturePoints;                ///< Three for each of those.

    bool empty() const { return ofTriangle.empty(); }
    /// Triangles must come in order.
    void put(std::size_t triangle, const std::shared_ptr<const Film>& film, const std::array<glm::vec2, 3>& points);
    const Film* on(std::size_t triangle) const {
        return triangle < ofTriangle.size() ? ofTriangle[triangle].get() : nullptr;
    }
    /// `u` and `v` are the weights of its second and its third corner.
    glm::vec2 texturePoint(std::size_t triangle, float u, float v) const;
    std::size_t hash() const;
};

} // namespace corbel
