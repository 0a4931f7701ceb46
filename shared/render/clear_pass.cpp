#include "render/clear_pass.h"

#include "render/particle_pass.h"
#include "render/render_frame.h"
#include "render/water_pass.h"

namespace corbel {
namespace {

/// A surface of water may be wide, so its distance says little. It comes after all that lies on its far side.
void sortFromFarthest(std::vector<Draw>& pieces, const Vec3& viewer) {
    std::vector<double> levels;
    for (const Draw& piece : pieces) {
        if (piece.water) {
            levels.push_back(piece.water->position.y);
        }
    }
    std::ranges::stable_sort(pieces, std::greater(), [&](const Draw& piece) {
        const Box& bounds = piece.bounds;
        const auto hides = [&](double level) {
            return viewer.y > level ? bounds.max.y <= level : bounds.min.y >= level;
        };
        const Box place = piece.particles ? Box{piece.particles->position, piece.particles->position} : bounds;
        const double distance = place.distanceTo(viewer) + 0.01 * glm::distance(place.centre(), viewer);
        return std::tuple(std::ranges::count_if(levels, hides), !piece.water, distance);
    });
}

void scissorTo(Gl& gl, const QRect& rect) {
    gl.glScissor(rect.x(), rect.y(), rect.width(), rect.height());
}

} // namespace

void ClearPass::drawGlass(Frame& frame, const View& view, const Draw& piece, const QRect& rect) {
    const bool isRainy = piece.material->source.kind == MaterialKind::Rain;
    behind_.bind(isRainy);
    cullBackFaces(gl_, !piece.patch);
    if (isRainy) {
        frame.gpu.rain.bind(frame.scene.time);
        frame.stats.moving = true;
    } else {
        back_.draw(frame, view, piece, rect);
    }
    frame.submit(view, {&piece, 1}, isRainy ? ShaderKind::Rain : ShaderKind::Glass);
    scissorTo(gl_, view.window);
}

void ClearPass::drawBlended(Frame& frame, const View& view, std::span<const Draw> pieces) {
    gl_.glEnable(GL_BLEND);
    gl_.glDepthMask(GL_FALSE);
    if (pieces[0].particles) {
        gl_.glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        behind_.bind();
        drawParticles(frame, view, *pieces[0].particles);
    } else {
        gl_.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        frame.submit(view, pieces, ShaderKind::Surface);
    }
    gl_.glDepthMask(GL_TRUE);
    gl_.glDisable(GL_BLEND);
}

void ClearPass::draw(Frame& frame, const View& view, std::vector<Draw> pieces) {
    if (pieces.empty()) {
        return;
    }
    sortFromFarthest(pieces, frame.camera.eye + view.viewer);
    gl_.glEnable(GL_SCISSOR_TEST);
    scissorTo(gl_, view.window);
    if (!std::ranges::all_of(pieces, &Draw::blends)) {
        behind_.copyFrom(view.target, view.window, GL_DEPTH_BUFFER_BIT);
    }

    QRect changed = view.window; // Since the picture was last copied.
    for (auto first = pieces.begin(), end = first; first != pieces.end(); first = end) {
        end = first->blends ? std::find_if_not(first, pieces.end(), std::mem_fn(&Draw::blends)) : first + 1;
        QRect rect;
        for (const Draw& piece : std::span(first, end)) {
            rect |= view.rectOf(piece.bounds, frame.camera.eye);
        }
        if (rect.isEmpty()) {
            continue;
        }
        if (first->blends || first->particles) {
            drawBlended(frame, view, {first, end});
            changed |= rect;
            continue;
        }
        behind_.copyFrom(view.target, changed, GL_COLOR_BUFFER_BIT);
        changed = rect;
        if (first->water) {
            behind_.bind();
            drawWater(frame, view, *first);
        } else {
            drawGlass(frame, view, *first, rect);
        }
    }
}

} // namespace corbel
