// What is drawn with no material: figures, shadows on the ground, the marks of shots, and the overlay.

#include "render/ground_shadows.h"
#include "render/overlay_mesh.h"
#include "render/render_frame.h"

#include <glm/gtc/matrix_transform.hpp>

namespace corbel {

namespace {

/// Multiplies what is already drawn where the marks' mesh lies.
void darken(Frame& frame) {
    Gl& gl = frame.gpu.gl;
    gl.glEnable(GL_BLEND);
    gl.glBlendFuncSeparate(GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE);
    gl.glEnable(GL_POLYGON_OFFSET_FILL);
    gl.glPolygonOffset(-1, -4);
    gl.glDepthMask(GL_FALSE);
    frame.draw(frame.gpu.markMesh, 0, frame.gpu.markMesh.count());
    gl.glDepthMask(GL_TRUE);
    gl.glDisable(GL_POLYGON_OFFSET_FILL);
    gl.glDisable(GL_BLEND);
}

} // namespace

void drawFigures(Frame& frame, const View& view, const std::vector<Figure>& figures, float leastLight) {
    frame.gpu.gl.glEnable(GL_CULL_FACE); // The marks that follow count on this too.
    const GlProgram* program =
        figures.empty() ? nullptr : frame.use(Variant(ShaderKind::Figure, frame.settingsOf(view)), view);
    if (!program) {
        return;
    }
    for (const Figure& figure : figures) {
        program->set("model", glm::mat4(glm::translate(glm::dmat4(1), -frame.camera.eye) * figure.placement.matrix()));
        program->set("tint", figure.colour);
        program->set("cube", figure.glows ? evenLight(Vec3(1)) : frame.lightOn(figure.bounds(), leastLight));
        const GlMesh& mesh = frame.gpu.figures[static_cast<int>(figure.kind)];
        frame.draw(mesh, 0, mesh.count());
    }
}

void drawMarks(Frame& frame, const View& view) {
    const World& world = frame.scene.world();
    std::vector<Figure> figures;
    figures.reserve(view.draws.figures.size());
    for (const Posed* posed : view.draws.figures) {
        figures.push_back(*posed->surface->figure());
    }
    drawFigures(frame, view, figures, 0);

    std::vector<Box> casters;
    for (const Posed* posed : view.draws.groundShadows) {
        // Beside true shadows, the spot stands only for the bounced light that is kept off right under it.
        const Vec3 inset = (posed->bounds.max - posed->bounds.min) * Vec3(1, 0, 1) * (posed->isKeyLit ? 0.15 : 0.0);
        casters.push_back({posed->bounds.min + inset, posed->bounds.max - inset});
    }
    const GroundShadows shadows = meshGroundShadows(world, casters);
    if (!shadows.vertices.empty() && !frame.options.wireframe &&
        frame.use(Variant(ShaderKind::GroundShadow, frame.settingsOf(view)), view)) {
        frame.gpu.shadowSpots.upload(shadows.spots);
        frame.gpu.markMesh.upload(shadows.vertices);
        darken(frame);
    }
    if (const std::optional<Stage>& stage = frame.scene.stage();
        stage && !stage->shotMarks.empty() && frame.use(Variant(ShaderKind::ShotMark, frame.settingsOf(view)), view)) {
        frame.gpu.gl.glDisable(GL_CULL_FACE);
        frame.gpu.markMesh.upload(stage->shotMarks);
        darken(frame);
    }
}

void drawOverlay(Frame& frame, const View& view, const Overlay& overlay) {
    Gl& gl = frame.gpu.gl;
    const OverlayMesh mesh = meshOverlay(overlay, frame.camera, view.target.height / view.target.pixelRatio);
    const GlProgram* program = mesh.vertices.empty() ? nullptr : frame.use(Variant(ShaderKind::Overlay), view);
    if (!program) {
        return;
    }
    frame.gpu.overlayMesh.upload(mesh.vertices);
    gl.glDisable(GL_CULL_FACE);
    gl.glEnable(GL_BLEND);
    gl.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    gl.glDepthMask(GL_FALSE);
    const auto pass = [&](GLenum depthTest, double opacity, int first, int end) {
        gl.glDepthFunc(depthTest);
        program->set("opacity", opacity);
        frame.draw(frame.gpu.overlayMesh, first, end - first);
    };
    pass(GL_LEQUAL, 1, 0, mesh.firstHandle);
    pass(GL_GREATER, overlay.hiddenOpacity, mesh.firstLine, mesh.firstHandle);
    pass(GL_ALWAYS, 1, mesh.firstHandle, frame.gpu.overlayMesh.count());
    gl.glDepthMask(GL_TRUE);
    gl.glDisable(GL_BLEND);
}

} // namespace corbel
