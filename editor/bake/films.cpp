#include "bake/films.h"

#include "assets/materials.h"

namespace corbel {

Film::Film(const Material& material, const QString& folder)
    : image_(1, 1, QImage::Format_ARGB32), colour_(glm::min(material.colour, 1.0)),
      leastAlpha_(static_cast<float>(UINT8_MAX * material.cutOff / std::max(material.opacity, 1e-6))) {
    constexpr int longestSide = 512; // A lightmap shows nothing finer.
    image_.fill(Qt::white);
    if (!material.image.isEmpty()) {
        const QImage whole = materialImage(material.image, folder);
        image_ =
            whole.scaled(whole.size().boundedTo({longestSide, longestSide})).convertToFormat(QImage::Format_ARGB32);
    }
    hash_ = qHashBits(image_.constBits(), image_.sizeInBytes(),
                      qHashMulti(0, colour_.x, colour_.y, colour_.z, leastAlpha_));
}

QRgb Film::texelAt(const glm::vec2& uv) const {
    const glm::ivec2 size(image_.width(), image_.height());
    const glm::ivec2 texel = glm::clamp(glm::ivec2(glm::fract(uv) * glm::vec2(size)), glm::ivec2(), size - 1);
    return reinterpret_cast<const QRgb*>(image_.constScanLine(texel.y))[texel.x];
}

glm::vec3 Film::tintAt(const glm::vec2& uv) const {
    static const std::array<float, UINT8_MAX + 1> linear = [] {
        std::array<float, UINT8_MAX + 1> values{};
        for (int byte = 0; byte <= UINT8_MAX; ++byte) {
            values[byte] = static_cast<float>(linearColour(QColor(byte, 0, 0)).x);
        }
        return values;
    }();
    const QRgb texel = texelAt(uv);
    return colour_ * glm::vec3(linear[qRed(texel)], linear[qGreen(texel)], linear[qBlue(texel)]);
}

void Films::put(std::size_t triangle, const std::shared_ptr<const Film>& film, const std::array<glm::vec2, 3>& points) {
    ofTriangle.resize(triangle);
    texturePoints.resize(3 * triangle);
    ofTriangle.push_back(film);
    texturePoints.insert(texturePoints.end(), points.begin(), points.end());
}

glm::vec2 Films::texturePoint(std::size_t triangle, float u, float v) const {
    const glm::vec2* points = &texturePoints[3 * triangle];
    return points[0] * (1 - u - v) + points[1] * u + points[2] * v;
}

std::size_t Films::hash() const {
    std::size_t hash = qHashBits(texturePoints.data(), texturePoints.size() * sizeof(glm::vec2));
    for (const std::shared_ptr<const Film>& film : ofTriangle) {
        hash = qHash(film ? film->hash() : 0, hash);
    }
    return hash;
}

} // namespace corbel
