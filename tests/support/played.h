#pragma once
// A level that is built by a script and then played.

#include "game/session.h"

namespace corbel {

struct Played {
    /// `script` carves 64 x 64 cells of rock, and `levelScript` is stored with them.
    explicit Played(const QString& script, const QString& levelScript = {}, const Models& models = {},
                    bool takesEdits = false);

    /// Lines of a replay, at once.
    void play(const QString& input);
    /// A line at the game's console. If it fails, so does the running test.
    QString tcl(const QString& script);
    /// The feet of the thing with this name.
    Vec3 at(const QString& name = "player");
    Game& game() { return session.game(); }

    QString output;
    QString errors;
    Session session;
};

} // namespace corbel
