#include "views/material_view.h"

#include "assets/material_maps.h"
#include "render/renderer.h"

#include <QMouseEvent>
#include <QTimer>
#include <QWidget>

namespace corbel {

namespace {

const Vec3 showroomMiddle{6, 0, 6};

World showroom(const Material& material, const World& level) {
    World world(24, 24);
    world.editSettings().ambient = Vec3(0.22);
    for (const Material& each : level.materials()) {
        world.setMaterial(each);
    }
    const MaterialId floor =
        world.materialId(material.reflection > 0 && !material.seeThrough() ? material.name : "tile/checker")
            .value_or(0);
    const Paint paint = Paint::of(floor, 0, world.materialId("brick/buff").value_or(0));
    world.changeCells(CellRect{0, 6, 24, 18}, [&](Cell& cell) { cell = Cell::open(0, 8000, paint); });
    world.put(Entity{.className = propClass,
                     .position = showroomMiddle + Vec3(-0.75, 0, 0.2),
                     .model = "models/orb",
                     .scale = 1.5,
                     .material = material.name});
    world.put(Entity{.className = propClass,
                     .position = showroomMiddle + Vec3(0.65, 0, -0.2),
                     .yaw = -20,
                     .size = {1.4, 1.5, material.kind == MaterialKind::Rain ? 0.02 : 0.2},
                     .material = material.name});
    world.put(
        Light{.position = showroomMiddle + Vec3(1.2, 1, -2.2), .colour = {1, 0.6, 0.3}, .power = 25, .size = 0.03});
    const ObjectId path = world.put(Spline{.basis = Basis::BSpline,
                                           .points = {showroomMiddle + Vec3(-3, 2, 2), showroomMiddle + Vec3(0, 3, 1),
                                                      showroomMiddle + Vec3(3, 2, 2), showroomMiddle + Vec3(0, 1, 3)},
                                           .closed = true});
    world.put(Light{.power = 190, .mode = LightMode::Dynamic, .path = path, .speed = 0.8});
    return world;
}

} // namespace

void MaterialView::showMaterial(const QString& name, const World& level, const QString& folder) {
    scene_.folder = folder;
    scene_.show(showroom(resolveMaterial(level, name, folder), level));
    update();
}

void MaterialView::reloadImages() {
    ++scene_.assetRevision;
    update();
}

void MaterialView::paintWith(Renderer& renderer, const Target& target) {
    if (!clock_.isValid()) {
        clock_.start();
    }
    scene_.time = static_cast<double>(clock_.elapsed()) / 1000;
    Camera camera = orbit_;
    camera.eye = showroomMiddle + Vec3(0, 0.7, 0) - camera.forward() * distance_;
    renderer.draw(scene_, camera, {}, target, {.quality = Quality::High});
    // In software a frame is dear, and the level's own view should stay quick.
    QTimer::singleShot(renderer.suggestedQuality() == Quality::Low ? 200 : 10, this, qOverload<>(&QWidget::update));
}

void MaterialView::mousePressEvent(QMouseEvent* event) {
    lastPosition_ = event->position();
}

void MaterialView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(lastPosition_, event->position());
    orbit_.turn(-0.4 * moved.x(), -0.4 * moved.y());
    orbit_.pitch = std::min(orbit_.pitch, 5.0);
    update();
}

void MaterialView::wheelEvent(QWheelEvent* event) {
    distance_ = std::clamp(distance_ * std::pow(0.85, event->angleDelta().y() / 120.0), 1.5, 5.5);
    update();
}

} // namespace corbel
