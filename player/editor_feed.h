// What the editor hands to a player that it has started, through files: the edits, and word of new light and assets.
#pragma once

#include "formats/journal_file.h"

#include <QDateTime>

namespace corbel {

class EditorFeed {
public:
    /// `path` is the file of edits. The editor writes one named as that and ".assets" whenever those have changed.
    EditorFeed(QString path, const QString& worldPath, World world);

    /// The records that have come since the last call.
    QByteArray takeEdits();
    /// With all of them so far.
    const World& world() const { return journal_.world; }
    // Each says yes once for each change.
    bool hasNewLight();
    bool hasNewAssets();

private:
    QString path_;
    QString lightPath_;
    Journal journal_;
    qint64 read_ = 0;
    QDateTime lightTime_;
    QDateTime assetsTime_;
};

} // namespace corbel
