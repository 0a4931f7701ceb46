// The passes of one view, in order.

#include "render/render_frame.h"
#include "scene/outskirts.h"

namespace corbel {

namespace {

/// They come in the order that they were gathered in, which is from the lowest up.
void drawCoats(Frame& frame, const View& view, const std::vector<Draw>& coats) {
    Gl& gl = frame.gpu.gl;
    gl.glEnable(GL_BLEND);
    gl.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    gl.glDepthMask(GL_FALSE);
    gl.glEnable(GL_POLYGON_OFFSET_FILL);
    gl.glPolygonOffset(-1, -4);
    frame.submit(view, coats, ShaderKind::Surface);
    gl.glDisable(GL_POLYGON_OFFSET_FILL);
    gl.glDepthMask(GL_TRUE);
    gl.glDisable(GL_BLEND);
}

/// Takes the draws that blend out of the solid ones, and leaves their opaque cores there.
std::vector<Draw> takeBlended(std::vector<Draw>& solid) {
    std::vector<Draw> blended;
    for (Draw& draw : solid) {
        if (draw.blends) {
            blended.push_back(draw);
            draw.blends = false;
            draw.isOpaqueCore = true;
        }
    }
    std::erase_if(solid,
                  [](const Draw& draw) { return draw.isOpaqueCore && draw.material->source.opacity < opaqueAlpha; });
    return blended;
}

void drawBlended(Frame& frame, const View& view, std::vector<Draw> blended) {
    const Vec3 viewer = frame.camera.eye + view.viewer;
    std::ranges::stable_sort(blended, std::greater(),
                             [&](const Draw& draw) { return glm::distance(draw.bounds.centre(), viewer); });
    Gl& gl = frame.gpu.gl;
    gl.glEnable(GL_BLEND);
    gl.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    gl.glDepthMask(GL_FALSE);
    frame.submit(view, blended, ShaderKind::Surface);
    gl.glDepthMask(GL_TRUE);
    gl.glDisable(GL_BLEND);
}

/// It is lit as level ground is with nothing over it.
void setOutskirts(Frame& frame, const GlProgram& sky) {
    const World& world = frame.scene.world();
    const std::optional<Outskirts> land = outskirtsOf(world);
    sky.set("hasLand", land ? 1 : 0);
    if (!land) {
        return;
    }
    const WorldSettings& settings = world.settings();
    const Material& material = frame.gpu.cache.material(frame.scene, world.materialName(land->finish.material)).source;
    frame.gpu.cache.bindImage(material.image, Unit::Image);
    const Vec3 sunlight = settings.sunColour * settings.sunStrength * std::sin(glm::radians(settings.sunPitch));
    const Vec3 received = (settings.ambient + settings.sky + glm::max(sunlight, 0.0)) * frame.exposure;
    sky.set("landColour", material.colour * (frame.options.fullBright ? Vec3(1) : received));

    // Points are counted from the eye.
    const double span = textureSpan * land->finish.scale / 1000;
    const Vec2 underEye = glm::fract(ground(frame.camera.eye) / span);
    sky.set("land", glm::vec4(underEye.x, underEye.y, span, land->height - frame.camera.eye.y));
}

void drawSky(Frame& frame, const View& view) {
    const WorldSettings& settings = frame.scene.world().settings();
    if (view.draws.sky.empty()) {
        return;
    }
    if (const GlProgram* sky = frame.use(Variant(ShaderKind::Sky, frame.viewSettings()), view)) {
        sky->set("skyColour", settings.sky * frame.exposure);
        sky->set("sunColour", settings.sunColour * settings.sunStrength * frame.exposure);
        sky->set("toSun", heading(settings.sunYaw, settings.sunPitch));
        setOutskirts(frame, *sky);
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

    std::vector<Draw> coats;
    std::ranges::copy_if(view.draws.solid, std::back_inserter(coats), &Draw::isCoat);
    std::erase_if(view.draws.solid, std::mem_fn(&Draw::isCoat));
    std::vector<Draw> blended = takeBlended(view.draws.solid);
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
    if (!coats.empty()) {
        drawCoats(frame, view, coats);
    }
    drawSky(frame, view);
    gl.glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    if (!view.mirror) {
        drawMarks(frame, view);
    }
    frame.gpu.glass[view.mirror ? 1 : 0].draw(frame, view);
    if (!blended.empty()) {
        gl.glScissor(view.window.x(), view.window.y(), view.window.width(), view.window.height());
        drawBlended(frame, view, std::move(blended));
    }

    gl.glDisable(GL_CLIP_DISTANCE0);
    gl.glDisable(GL_SCISSOR_TEST);
    gl.glFrontFace(GL_CCW);
}

} // namespace corbel
