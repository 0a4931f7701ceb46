// What is painted over the picture while a level is played, in the player and in the editor's walk.
#pragma once

#include "game/session.h"

class QPainter;

namespace corbel {

/// The crosshair, health, keys, messages, and the cards for dying and finishing. `useKey` is what prompts call it.
void paintHud(QPainter& painter, const QSize& size, const Session& session, const QString& useKey);

} // namespace corbel
