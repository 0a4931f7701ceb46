// The passes of one view, in order.

#include "render/render_frame.h"

namespace corbel {

namespace {

void drawSky(Frame& frame, const View& view) {
    const WorldSettings& settings = frame.scene.world().settings();
    if (view.draws.sky.empty()) {
        return;
    }
    if (const GlProgram* sky = frame.use(Variant(ShaderKind::Sky, frame.viewSettings()), view)) {
        sky->set("skyColour", settings.sky * frame.exposure);
        sky->set("sunColour", settings.sunColour * settings.sunStrength * frame.exposure);
        sky->set("toSun", heading(settings.sunYaw, settings.sunPitch));
        frame.gpu.gl.glEnable(GL_CULL_FACE);
        for (const Draw& draw : view.draws.sky) {
            frame.draw(*draw.mesh, draw.first, draw.count);
        }
    }
}

} // namespace

void drawView(Frame& frame, View& view) {
    Gl& gl = frame.gpu.gl;
    const glm::vec3& background = frame.options.background;
    gl.glBindFramebuffer(GL_FRAMEBUFFER, view.target.framebuffer);
    gl.glViewport(0, 0, view.target.width, view.target.height);
    gl.glClearColor(background.x, background.y, background.z, 1);
    gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    if (view.mirror) {
        gl.glEnable(GL_CLIP_DISTANCE0);
        gl.glEnable(GL_SCISSOR_TEST);
        gl.glScissor(view.window.x(), view.window.y(), view.window.width(), view.window.height());
        gl.glFrontFace(GL_CW);
    }

    // Models hide more than they cost, so they go first. Then come buckets by material, each still front to back.
    std::vector<std::tuple<bool, Variant, QStringView, std::size_t>> order;
    order.reserve(view.draws.solid.size());
    for (const Draw& draw : view.draws.solid) {
        order.emplace_back(draw.cluster != nullptr, frame.variantOf(draw, ShaderKind::Surface),
                           draw.material->source.name, order.size());
    }
    std::sort(order.begin(), order.end());
    std::vector<Draw> sorted;
    std::ranges::transform(order, std::back_inserter(sorted),
                           [&](const auto& key) { return std::move(view.draws.solid[std::get<3>(key)]); });

    groupCopies(sorted);
    gl.glPolygonMode(GL_FRONT_AND_BACK, frame.options.wireframe ? GL_LINE : GL_FILL);
    frame.submit(view, sorted, ShaderKind::Surface);
    drawSky(frame, view);
    gl.glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    if (!view.mirror) {
        drawMarks(frame, view);
    }
    frame.gpu.glass[view.mirror ? 1 : 0].draw(frame, view);

    gl.glDisable(GL_CLIP_DISTANCE0);
    gl.glDisable(GL_SCISSOR_TEST);
    gl.glFrontFace(GL_CCW);
}

} // namespace corbel
