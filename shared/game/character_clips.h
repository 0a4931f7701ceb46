// Which of a model's clips the player's model plays for each activity.
#pragma once

#include "assets/models/model.h"
#include "world/settings.h"

namespace corbel {

/// By the clips' names. Null if none is plainly of that activity.
const Clip* guessedClip(const Model& model, Activity activity);
/// The chosen one, or the guessed one, or else that of the nearest activity. Null if even that fails.
const Clip* playedClip(const WorldSettings& settings, const Model& model, Activity activity);

} // namespace corbel
