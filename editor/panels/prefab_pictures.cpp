#include "panels/prefab_pictures.h"

#include "lighting/lamps.h"
#include "operations/files/ready_worlds.h"
#include "operations/pieces.h"
#include "views/plan.h"
#include "views/studio.h"

namespace corbel {

namespace {

constexpr QSize prefabPictureSize(128, 128);

QImage planOf(const Piece& piece) {
    QImage image(prefabPictureSize, QImage::Format_RGB32);
    image.fill(qRgb(36, 39, 45));
    QPainter painter(&image);
    Plan plan;
    plan.update(piece.world, {}, {}, nullptr);
    const PlanFrame frame = PlanFrame::fitting(piece.world.bounds().grown(1), image.size());
    plan.paint(painter, frame, image.rect());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::black);
    painter.setBrush(QColor(255, 235, 170));
    for (const LightMode mode : {LightMode::Baked, LightMode::Dynamic}) {
        for (const Lamp& lamp : lampsOf(piece.world, mode)) {
            painter.drawEllipse(frame.toPixel(ground(lamp.position) / piece.world.cellSize()), 5, 5);
        }
    }
    return image;
}

} // namespace

QImage PrefabPictures::of(const Piece& piece, const QString& folder) {
    if (!offscreen_ && piece.mask.empty()) {
        offscreen_ = Offscreen::create(prefabPictureSize * 2).value_or(nullptr);
    }
    if (!offscreen_ || !piece.mask.empty()) {
        return planOf(piece);
    }
    constexpr int margin = 32; // Cells. A piece's grid covers only its objects' pivots.
    const CellRect lawn = piece.world.bounds().grown(margin);
    World world = openGround(std::min(lawn.width, gridLimit), std::min(lawn.depth, gridLimit));
    world.editSettings().cellSize = piece.world.cellSize();
    const ObjectId firstOwn = world.nextId();
    if (!placePiece(world, piece, {margin, margin}, 0)) {
        return planOf(piece);
    }
    const Scene scene(world, Models(folder));
    Box bounds;
    world.forEachObject([&](const Object& object) {
        for (const ObjectSurface& surface : scene.surfaces().of(object.id)) {
            if (object.id >= firstOwn) {
                bounds.add(surface.bounds);
            }
        }
    });
    for (const std::shared_ptr<const Body>& body : scene.masonry().bodies()) {
        bounds.add(body->bounds);
    }
    if (bounds.empty()) {
        return planOf(piece);
    }
    offscreen_->draw(scene, cameraOn(bounds, 35, -20, 1),
                     {.quality = Quality::Low, .culling = false, .shading = Shading::FullBright});
    return offscreen_->image().scaled(prefabPictureSize, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace corbel
