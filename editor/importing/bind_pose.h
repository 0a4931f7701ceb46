// The pose in which a skin was bound. A file's rest pose is often just the frame at which the artist exported it, but
// characters are bound standing straight.
#pragma once

#include "assets/models/model_content.h"

namespace corbel {

/// The rest pose, with each bone that has a skin turned as it was when that was bound.
std::vector<Transform> bindPoseOf(const ModelContent& content);

} // namespace corbel
