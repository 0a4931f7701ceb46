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

enum class Shading {
    Lit,
    FullBright,
    LightOnly,
    Texels,     ///< The lightmap's texels as a chequerboard.
    Brightness, ///< False colours, one for each of brightnessBands.
};

struct DrawOptions {
    std::optional<Quality> quality; ///< Without one, what suits the machine.
    bool culling = true;
    Shading shading = Shading::Lit;
    /// The plain tone curve and no bloom, whatever the level has, so that light can be read back from the pixels.
    bool isPlain = false;
    /// A frame may leave work on reflections to those after it.
    bool mayDefer = true;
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
    bool moving = false;      ///< Whether a later frame may differ by time alone.
    bool hasDeferred = false; ///< Whether the next one would be better.
    std::vector<CellPos> clusters;
    int lights = 0; ///< Dynamic ones.
    int shadowsDrawn = 0;
    int mirrors = 0;
    int roomsPictured = 0; ///< For reflections.
    int meshUploads = 0;
};

} // namespace corbel
