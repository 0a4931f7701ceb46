// What goes into and comes out of drawing a frame, apart from the scene.
#pragma once

#include "core/grid.h"
#include "world/hiding.h"

#include <QStringList>

#include <vector>

namespace corbel {

enum class Quality { Low, Medium, High };

inline QStringList qualityWords() {
    return {"low", "medium", "high"};
}

struct DrawOptions {
    std::optional<Quality> quality; ///< Without one, what suits the machine.
    bool culling = true;
    bool fullBright = false;
    bool lightOnly = false;
    bool texels = false; ///< Shows the lightmap's texels as a chequerboard.
    bool wireframe = false;
    bool tintClusters = false;
    glm::vec3 background{0.09F, 0.1F, 0.115F};
    /// What it hides still casts its shadow.
    Hiding hiding;
};

struct Target {
    unsigned framebuffer = 0;
    int width = 1;
    int height = 1;
    double pixelRatio = 1; ///< Device pixels to one of an overlay's.
};

struct FrameStats {
    int drawCalls = 0;
    int triangles = 0;
    int entities = 0;
    bool moving = false; ///< Whether a later frame may differ by time alone.
    std::vector<CellPos> clusters;
    int lights = 0; ///< Dynamic ones.
    int shadowsDrawn = 0;
    int mirrors = 0;
    int meshUploads = 0;
};

} // namespace corbel
