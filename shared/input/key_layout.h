// Makes keys work on any keyboard layout. Keys that move the body go by their place, and all others by their letter
// where the layout has Latin letters.
#pragma once

class QKeyEvent;

namespace corbel {

/// The Qt::Key that an American keyboard has in that place. The event's own if the place is not known.
int keyByPlace(const QKeyEvent& event);
/// The event's own key if that is a Latin letter or a digit, and else the one by its place.
int latinKey(const QKeyEvent& event);

} // namespace corbel
