#include "shell/level_pictures.h"

#include "formats/files.h"

#include <QDir>
#include <QStandardPaths>

namespace corbel {

namespace {

/// Not beside the level, where it would clutter the team's folder.
QString cachedPicturePath(const QString& level) {
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/pictures/" +
           QString::fromLatin1(digestOf(level.toUtf8()).toHex()) + ".jpg";
}

void keepPicture(const QImage& view, const QString& level) {
    const QImage filling = view.scaled(levelPictureSize, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    QRect middle({}, levelPictureSize);
    middle.moveCenter(filling.rect().center());
    const QString path = cachedPicturePath(level);
    QDir().mkpath(QFileInfo(path).path());
    filling.copy(middle).save(path);
}

} // namespace

QImage pictureOfLevel(const QString& path) {
    return QImage(cachedPicturePath(path));
}

void keepLevelPictures(Editor& editor, Viewport& viewport) {
    constexpr int untilLit = 2000; // Milliseconds.
    auto* timer = new QTimer(&viewport);
    timer->setSingleShot(true);
    timer->setInterval(untilLit);
    QObject::connect(&editor, &Editor::saved, timer, qOverload<>(&QTimer::start));
    QObject::connect(&editor.document, &Document::replaced, timer, qOverload<>(&QTimer::start));
    QObject::connect(timer, &QTimer::timeout, &viewport, [&editor, &viewport] {
        if (!editor.document.path().isEmpty()) {
            viewport.takeNextFrame([path = editor.document.path()](const QImage& frame) { keepPicture(frame, path); });
        }
    });
}

} // namespace corbel
