#pragma once
// Which dynamic lights shine on what is in view, and the numbers and pictures that shaders get of them.

#include "render/draws.h"

#include <span>

namespace corbel {

struct View;

/// A light as one frame uses it.
struct ActiveLight {
    explicit ActiveLight(const Lamp& source);

    /// May say yes to a box that it misses, never no to one that it lights.
    bool reaches(const World& world, const Box& box) const;
    /// Whether it has a shadow and a picture for each of six directions, rather than for one.
    bool isCube() const {
        return light.kind == LightKind::Point || (light.kind == LightKind::Spot && light.cone > 120);
    }

    Lamp light;      ///< A directional one's position and range are those of a sphere around all that it lights.
    glm::dmat3 axes; ///< Right, up and forward.
    /// By cluster, the cells that rock does not hide from it. Nothing where that does not count.
    std::optional<std::map<CellPos, CellRect>> cells;
    /// See key_lights.h. What moves casts its shadow into a layer of its own, and the first has the rest.
    bool isKey = false;
    int shadowLayer = -1;
    int movingLayer = -1;
    std::array<glm::vec4, 7> data; ///< See lights.glsl.
};

/// Gives a directional light a sphere around what it lights. That changes in steps, so that its shadows seldom have to
/// be drawn again as the camera moves.
void enclose(Lamp& light, const Box& lit);

/// Adds what shaders need for a light to the frame's settings. Those out of view count too, which keeps variants few.
void noteNeeds(Frame& frame, const ActiveLight& active);
/// Lists the frame's lights, and for each draw those that reach it.
void findLights(Frame& frame, std::span<View> views);
/// Once the shadows have their layers.
void describeLights(Frame& frame);

/// The pictures that lights project, as layers of one texture.
class Projectors {
public:
    explicit Projectors(Gl& gl) : texture_(gl, Unit::Projectors, GL_TEXTURE_2D_ARRAY) {}

    /// Binds it, and gives each light's first layer, or -1.
    std::vector<int> prepare(const Frame& frame);

private:
    /// Lays out every picture of `layers_` afresh, as far as there is room.
    void upload(const QString& folder);

    GlTexture texture_;
    std::map<std::pair<QString, bool>, int> layers_; ///< By name, and whether it is a cube.
    std::pair<QString, int> assets_;
};

} // namespace corbel
