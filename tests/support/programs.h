// Runs the real programs, and reads and writes their files.
#pragma once

#include "core/geometry.h"

#include <QJsonObject>
#include <QStringList>

namespace corbel {

struct Outcome {
    int status = -1;
    QString out;
    QString err;

    QJsonObject json() const;
    /// Where a replay ended.
    Vec3 position() const;
};

/// `environment` holds NAME=VALUE entries to add. By default there is no display.
Outcome runProgram(const QString& name, const QStringList& arguments,
                   const QStringList& environment = {"DISPLAY=", "WAYLAND_DISPLAY="});
/// Writes `input` beside the world and has the player replay it.
Outcome replayInPlayer(const QString& world, const QByteArray& input);

QByteArray contentOf(const QString& path);
/// Makes its folder too, and returns the path.
QString writeFile(const QString& path, const QByteArray& content);

} // namespace corbel
