// The camera of the third person. It hangs behind the player on an arm, which is as long as there is room for.
#pragma once

#include "core/camera.h"

namespace corbel {

class Game;

/// What the arm turns about: a little above the eye, and beside it if there is a weapon to aim.
Camera pivotOf(const Game& game, const Camera& eye);
/// How many metres back from the pivot the camera stays clear of the level and of doors.
double roomBehind(const Game& game, const Camera& pivot);

} // namespace corbel
