#include "render/water_pass.h"

#include "render/render_frame.h"

namespace corbel {

Vec3 deepColourOf(const Frame& frame, const Water& water) {
    constexpr int upwards = 2; // Among the faces of a cube.
    return Vec3(frame.lightOn({water.position, water.position})[upwards]) * water.colour * water.murk;
}

void drawWater(Frame& frame, const View& view, const Draw& surface) {
    const Water& water = *surface.water;
    const GlProgram* program = frame.use(frame.variantOf(surface, ShaderKind::Water, view), view);
    if (!program) {
        return;
    }
    program->set("density", water.density());
    program->set("deepColour", deepColourOf(frame, water));
    program->set("ripples", water.ripples);
    frame.stats.moving = frame.stats.moving || water.ripples > 0;

    std::vector<MeshVertex> vertices;
    for (const int corner : {0, 1, 2, 0, 2, 3}) {
        vertices.push_back({.position = water.corners()[corner], .normal = {0, 1, 0}});
    }
    frame.gpu.waterMesh.upload(vertices);
    frame.gpu.gl.glDisable(GL_CULL_FACE);
    frame.submit(view, {&surface, 1}, ShaderKind::Water);
}

} // namespace corbel
