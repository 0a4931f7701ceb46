// What is drawn over the level, as plain data. Tools make it; the viewport and the grid view each draw it their way.
#pragma once

#include "assets/figures.h"
#include "assets/models/posing.h"

namespace corbel {

/// As the screen shows it, with opacity.
using Rgba = glm::vec4;

inline Rgba faded(const Rgba& colour, float opacity) {
    return {colour.x, colour.y, colour.z, colour.w * opacity};
}

struct Overlay {
    /// Shows faintly where the level hides it.
    struct Line {
        Vec3 from;
        Vec3 to;
        Rgba colour;
        float width = 1.5F;   ///< Pixels.
        bool isOnTop = false; ///< It is never hidden.
    };
    struct Fill {
        std::array<Vec3, 3> corners;
        Rgba colour;
    };
    /// A dot of constant size that is never hidden.
    struct Handle {
        Vec3 point;
        Rgba colour;
        float radius = 6; ///< Pixels.
    };
    /// Text is the view's to draw, not the renderer's.
    struct Label {
        Vec3 point;
        QString text;
    };

    std::vector<Line> lines;
    std::vector<Fill> fills;
    std::vector<Handle> handles;
    std::vector<Label> labels;
    std::vector<Figure> figures;
    std::vector<ModelInstance> models;
    float hiddenOpacity = 0.2F; ///< Of the lines, where something is in front of them.

    void add(const Overlay& more) {
        const auto append = [](auto& to, const auto& from) { to.insert(to.end(), from.begin(), from.end()); };
        append(lines, more.lines);
        append(fills, more.fills);
        append(handles, more.handles);
        append(labels, more.labels);
        append(figures, more.figures);
        append(models, more.models);
    }
};

} // namespace corbel
