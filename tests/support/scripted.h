// An editor with no window, driven by Tcl.
#pragma once

#include "document/editor.h"
#include "game/runs/replay.h"
#include "operations/scripts.h"

namespace corbel {

struct Scripted {
    explicit Scripted(const World& world = World(64, 64), ScriptProcess process = ScriptProcess::Same);

    /// The script's result. If it fails, so does the running test.
    QString tcl(const QString& script);
    double number(const QString& script) { return tcl(script).toDouble(); }
    /// The sentence that the script fails with. Empty if it succeeds.
    QString failure(const QString& script, Trust trust = Trust::User);
    const World& world() const { return editor.world(); }

    Editor editor;
    Scripts scripts;
    QString output;
};

/// What the script makes of 64 x 64 cells of rock. Its objects get the ids 1, 2, 3 and so on.
World built(const QString& script);

/// Has a body follow a replay with no game around it.
void play(const Replay& replay, Walker& walker);

} // namespace corbel
