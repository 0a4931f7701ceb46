#include "editor_feed.h"

#include "formats/lightmap_file.h"

#include <QFileInfo>

namespace corbel {

namespace {

bool isWrittenSince(const QString& path, QDateTime& known) {
    const QDateTime time = QFileInfo(path).lastModified();
    return std::exchange(known, time) != time;
}

} // namespace

EditorFeed::EditorFeed(QString path, const QString& worldPath, World world)
    : path_(std::move(path)), lightPath_(lightmapPath(worldPath)), journal_{.world = std::move(world)} {
    hasNewLight();
    hasNewAssets();
}

QByteArray EditorFeed::takeEdits() {
    QFile file(path_);
    if (file.size() <= read_ || !file.open(QIODevice::ReadOnly) || !file.seek(read_)) {
        return {};
    }
    QByteArray records = file.readAll();
    records.truncate(continueJournal(journal_, records)); // The last may still be on its way.
    read_ += records.size();
    return records;
}

bool EditorFeed::hasNewLight() {
    return isWrittenSince(lightPath_, lightTime_);
}

bool EditorFeed::hasNewAssets() {
    return isWrittenSince(path_ + ".assets", assetsTime_);
}

} // namespace corbel
