// The small pictures by which the welcome page shows levels.
#pragma once

#include "views/viewport.h"

namespace corbel {

inline constexpr QSize levelPictureSize(288, 162);

/// Null if there is none yet.
QImage pictureOfLevel(const QString& path);
/// From now on, the view's picture is kept shortly after each level is opened or saved.
void keepLevelPictures(Editor& editor, Viewport& viewport);

} // namespace corbel
