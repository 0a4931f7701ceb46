// What only the editor's 3D view shows: figures, the player at its start, cells that block bodies, and the selection.
#pragma once

#include "document/editor.h"
#include "scene/overlay.h"

namespace corbel {

class EditorMarks {
public:
    void addTo(Overlay& overlay, const Editor& editor, const std::vector<CellPos>& visibleClusters);

private:
    /// The player's model, if there is one. It takes the place of the start's figure.
    std::optional<ModelInstance> playerAtStart(const Editor& editor);

    // Finding the way that a model walks takes too long to do in each frame.
    std::shared_ptr<const Model> walker_;
    const Clip* walk_ = nullptr;
    double gaitYaw_ = 0;
};

} // namespace corbel
