#include "support/pictures.h"

#include "assets/materials.h"
#include "render/shader_cache.h"

#include <QTest>

namespace corbel {

Offscreen& testScreen() {
    static Offscreen* screen = Offscreen::create({480, 360}).value().release();
    return *screen;
}

Picture::Picture(const Scene& scene, const Camera& view, Quality quality)
    : camera(view), stats(testScreen().draw(scene, view, {.quality = quality, .isPlain = true})),
      image(testScreen().image()) {
    QCOMPARE(testScreen().renderer().shaders().error(), "");
}

Vec3 Picture::at(const Vec2& pixel) const {
    return linearColour(image.pixelColor(static_cast<int>(pixel.x), static_cast<int>(pixel.y)));
}

Vec2 Picture::redSpot() const {
    Vec3 sum;
    for (const CellPos pixel : CellRect{0, 0, image.width(), image.height()}) {
        const Vec3 colour = at(pixel.point());
        sum += Vec3(pixel.point() + 0.5, 1) * std::max(colour.x - 2 * colour.y - 0.02, 0.0);
    }
    return Vec2(sum) / sum.z;
}

} // namespace corbel
