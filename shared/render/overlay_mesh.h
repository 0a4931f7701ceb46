// Turns an overlay into triangles that face the camera, since core OpenGL has no wide or smooth lines.
#pragma once

#include "core/camera.h"
#include "scene/overlay.h"

namespace corbel {

struct OverlayVertex {
    glm::vec3 position;
    Rgba colour;
    /// Pixels from the middle of a line or dot (x, y), and the radius at which it ends (z).
    glm::vec3 edge;
};

struct OverlayMesh {
    /// The fills, then the lines from `firstLine`, then the handles from `firstHandle`.
    std::vector<OverlayVertex> vertices;
    int firstLine = 0;
    int firstHandle = 0;
};

/// `pictureHeight` is in the pixels that the overlay's widths are given in.
OverlayMesh meshOverlay(const Overlay& overlay, const Camera& camera, double pictureHeight);

} // namespace corbel
