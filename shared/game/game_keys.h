// The keys that play the game. The player and the editor's walk both read this table.
#pragma once

#include "game/motion/walker.h"

class QKeyEvent;

namespace corbel {

/// What the key holds down, by its place on the keyboard. Null if it is none of the game's.
bool Input::*inputOf(const QKeyEvent& event);

} // namespace corbel
