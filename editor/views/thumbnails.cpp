#include "views/thumbnails.h"

#include "assets/materials.h"
#include "core/parallel.h"

#include <QThread>

namespace corbel {

Thumbnails::Thumbnails(Editor& editor) : editor_(editor) {
    pool_.setMaxThreadCount(std::max(1, QThread::idealThreadCount() - 1));

    connect(&editor, &Editor::assetsChanged, this, &Thumbnails::forget);
}

Thumbnails::~Thumbnails() {
    pool_.clear();
}

void Thumbnails::forget() {
    ++generation_;
    pool_.clear();
    entries_.clear();
    Q_EMIT loaded();
}

Thumbnails::Entry Thumbnails::entry(const QString& name) {
    const Material* plain = editor_.world().findMaterial(name);
    const QString material = plain ? plain->image : name;
    if (plain && material.isEmpty()) {
        Entry swatch{QImage(side, side, QImage::Format_RGB32), displayColour(plain->colour)};
        swatch.image.fill(swatch.colour);
        return swatch;
    }
    if (!entries_.contains(material)) {
        const auto load = [this, material, folder = editor_.document.folder(), generation = generation_] {
            lowerThreadPriority();
            const QImage reduced =
                materialImage(material, folder).scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            const Entry done{reduced.convertToFormat(QImage::Format_RGB32),
                             reduced.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0)};
            QMetaObject::invokeMethod(this, [this, material, generation, done] {
                if (generation == generation_) {
                    entries_[material] = done;
                    Q_EMIT loaded();
                }
            });
        };
        pool_.start(load, ++requests_); // The newest first: it is the one in view.
    }
    return entries_[material];
}

QImage Thumbnails::image(const QString& material) {
    return entry(material).image;
}

QColor Thumbnails::colour(const QString& material) {
    return entry(material).colour;
}

} // namespace corbel

#include "moc_thumbnails.cpp"
