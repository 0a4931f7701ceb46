#include "views/material_view.h"

#include "assets/material_maps.h"
#include "operations/files/ready_worlds.h"
#include "render/renderer.h"

#include <QMouseEvent>
#include <QTimer>
#include <QWidget>

namespace corbel {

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
    renderer.draw(scene_, camera, {}, target, {.quality = Quality::High, .mayDefer = false});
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
