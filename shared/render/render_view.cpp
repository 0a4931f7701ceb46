// The passes of one view, in order.
#include "render/render_frame.h"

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

/// Moves the draws that blend from the solid ones to the clear ones, and leaves their opaque cores.
void splitBlended(Draws& draws) {
    for (Draw& draw : draws.solid) {
        if (draw.blends) {
            draws.clear.push_back(draw);
            draw.blends = false;
            draw.isOpaqueCore = true;
        }
    }
    std::erase_if(draws.solid,
                  [](const Draw& draw) { return draw.isOpaqueCore && draw.material->source.opacity < opaqueAlpha; });
}

/// Models hide more than they cost, so they go first. Then come buckets by material, each still front to back.
std::vector<Draw> inDrawingOrder(const Frame& frame, const View& view, std::vector<Draw> solid) {
    std::vector<std::tuple<bool, Variant, QStringView, std::size_t>> order;
    order.reserve(solid.size());
    for (const Draw& draw : solid) {
        order.emplace_back(draw.cluster != nullptr, frame.variantOf(draw, ShaderKind::Surface, view),
                           draw.material->source.name, order.size());
    }
    std::sort(order.begin(), order.end());
    std::vector<Draw> sorted;
    std::ranges::transform(order, std::back_inserter(sorted),
                           [&](const auto& key) { return std::move(solid[std::get<3>(key)]); });
    groupCopies(sorted);
    return sorted;
}

} // namespace

void drawView(Frame& frame, View& view) {
    Gl& gl = frame.gpu.gl;
    const glm::vec3 background = frame.backgroundOf(view);
    gl.glBindFramebuffer(GL_FRAMEBUFFER, view.target.framebuffer);
    gl.glViewport(0, 0, view.target.width, view.target.height);
    gl.glClearColor(background.x, background.y, background.z, 1);
    gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    // Only a mirror clips anything. But llvmpipe would compile each vertex shader again for the other views.
    gl.glEnable(GL_CLIP_DISTANCE0);
    if (view.mirror) {
        gl.glEnable(GL_SCISSOR_TEST);
        gl.glScissor(view.window.x(), view.window.y(), view.window.width(), view.window.height());
        gl.glFrontFace(GL_CW);
    }

    Draws& draws = view.draws;
    std::vector<Draw> coats;
    std::ranges::copy_if(draws.solid, std::back_inserter(coats), &Draw::isCoat);
    std::erase_if(draws.solid, std::mem_fn(&Draw::isCoat));
    splitBlended(draws);

    gl.glPolygonMode(GL_FRONT_AND_BACK, frame.options.wireframe ? GL_LINE : GL_FILL);
    frame.submit(view, inDrawingOrder(frame, view, std::move(draws.solid)), ShaderKind::Surface);
    if (!coats.empty()) {
        drawCoats(frame, view, coats);
    }
    frame.gpu.sky.draw(frame, view);
    gl.glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    if (view.kind == ViewKind::Camera) {
        gl.glDisable(GL_CLIP_DISTANCE0); // Their shaders give no distance.
        drawMarks(frame, view);
        gl.glEnable(GL_CLIP_DISTANCE0);
    }
    frame.gpu.clear[view.mirror ? 1 : 0].draw(frame, view, std::move(draws.clear));

    gl.glDisable(GL_CLIP_DISTANCE0);
    gl.glDisable(GL_SCISSOR_TEST);
    gl.glFrontFace(GL_CCW);
}

} // namespace corbel
