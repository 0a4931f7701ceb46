// The player's command line.
#pragma once

#include "core/camera.h"
#include "core/terminal.h"
#include "render/frame.h"

namespace corbel {

struct PlayerOptions {
    QString world;
    QString assets; ///< The folder that the world's assets are looked up in.
    QString models; ///< A folder of models that take the place of those of their names. May be empty.
    std::optional<Camera> camera;
    QSize size{1280, 720};
    DrawOptions draw;
    bool fullscreen = false;
    std::optional<QString> screenshot;
    std::optional<QString> replay;
    std::optional<QString> record;
    std::optional<QString> trail;
    std::optional<QString> follow;
    std::optional<QString> edits;
    /// The folder in which each level's folder of runs lies. Without one they lie beside the levels.
    std::optional<QString> runs;
    std::optional<QString> resume;
    double moment = infinity; ///< Of that run.
    bool watches = false;
    bool replaces = false; ///< As in OutputFile.
    int frameLimit = 0;
    int benchmarkFrames = 0;
};

/// Gives a status instead if the program should exit with it, having printed why.
tl::expected<PlayerOptions, ExitStatus> parsePlayerOptions(const QStringList& arguments);

} // namespace corbel
