// The way that a player took, as the player hands it to the editor: JSON, a list of stretches of points.
#pragma once

#include "game/session.h"

namespace corbel {

QByteArray writeTrail(const Trail& trail);
Result<Trail> loadTrail(const QString& path);
/// The same lists, for a script.
Value trailValue(const Trail& trail);

} // namespace corbel
