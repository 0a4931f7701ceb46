// Has a simulated player finish a level in the real game, with its scripts running.
//
// It heads for an exit whenever it knows a way there. Otherwise it works the nearest key, switch, target or trigger
// that it has not tried, and looks again. What a class does it knows only from the facts of passage.
#pragma once

#include "game/runs/run.h"
#include "game/scripting/entity_classes.h"
#include "scene/models.h"

namespace corbel {

struct Autoplay {
    bool isFinished = false;
    // Otherwise:
    QString reason;
    Vec3 place; ///< Where it could not go on.
    ObjectId obstacle = 0;

    Run run;
};

/// It fails only if the level cannot be started, or its script has to be stopped.
Result<Autoplay> autoplay(const World& level, const Models& models, const Print& print);

} // namespace corbel
