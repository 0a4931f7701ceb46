// The pictures by which the Prefabs panel shows its files.
#pragma once

#include "formats/prefab_file.h"
#include "render/offscreen.h"

namespace corbel {

class PrefabPictures {
public:
    /// A plan of one that has cells, and otherwise a view of its objects. `folder` has the level's assets.
    QImage of(const Piece& piece, const QString& folder);

private:
    std::unique_ptr<Offscreen> offscreen_;
};

} // namespace corbel
