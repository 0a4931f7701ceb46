#include "render/mirrors.h"

#include "geometry/triangle_mesh.h"
#include "render/effect_draws.h"
#include "render/render_frame.h"

#include <glm/gtc/matrix_transform.hpp>

namespace corbel {

namespace {

/// A model with more is taken to be curved.
constexpr int mostFlatTriangles = 64;
/// Metres. What is nearer to a mirror's plane, such as the mirror itself, does not show in it.
constexpr double clearOfThePlane = 0.003;

struct MirrorPlane {
    glm::dvec4 plane;
    Box bounds;
    double weight = 0; ///< About how much of the picture it takes, times how well it reflects.
};

std::vector<glm::vec3> flatTrianglesOf(const Draw& draw) {
    std::vector<glm::vec3> corners;
    if (draw.cluster) {
        const std::shared_ptr<const ClusterMesh> mesh = draw.cluster->source.lock();
        for (const std::uint32_t index : std::span(mesh->indices).subspan(draw.first, draw.count)) {
            corners.push_back(mesh->vertices[index].position);
        }
    } else if (draw.water) { // From both sides.
        for (const int corner : {0, 1, 2, 0, 2, 3, 2, 1, 0, 3, 2, 0}) {
            corners.emplace_back(draw.water->corners()[corner]);
        }
    } else if (draw.prop && draw.count <= 3 * mostFlatTriangles) {
        corners = draw.posed->charts->mesh.corners(draw.posed->instance->placement);
        corners = std::vector(corners.begin() + draw.first, corners.begin() + draw.first + draw.count);
    } else if (draw.posed && draw.count <= 3 * mostFlatTriangles) {
        const ModelInstance& instance = *draw.posed->instance;
        const Model& model = *instance.model;
        if (draw.first >= std::ssize(model.content().indices)) { // It is too far away to be drawn in full.
            return {};
        }
        TriangleMesh mesh{.positions = model.points(instance.skin)};
        addOutwardIndices(model.content(), instance.skin, {.firstIndex = draw.first, .indexCount = draw.count},
                          mesh.indices);
        corners = mesh.corners(instance.placement);
    }
    return corners;
}

std::vector<MirrorPlane> planesIn(const Frame& frame, const View& main) {
    const Vec3& eye = frame.camera.eye;
    const Frustum frustum(glm::translate(main.viewProjection, -eye));
    std::vector<MirrorPlane> planes;
    const auto reflectionOf = [](const Draw& draw) {
        constexpr double ofWater = 0.3; // It is mostly seen at a slant.
        return draw.water ? ofWater : draw.material->source.reflection;
    };
    std::vector<Draw> mirrors;
    std::ranges::copy_if(main.draws.solid, std::back_inserter(mirrors),
                         [&](const Draw& draw) { return reflectionOf(draw) > 0; });
    std::ranges::copy_if(main.draws.clear, std::back_inserter(mirrors), &Draw::water);
    for (const Draw& draw : mirrors) {
        const std::vector<glm::vec3> corners = flatTrianglesOf(draw);
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            const std::array<Vec3, 3> points{corners[first], corners[first + 1], corners[first + 2]};
            const Vec3 area = glm::cross(points[1] - points[0], points[2] - points[0]);
            const Box box{glm::min(points[0], glm::min(points[1], points[2])),
                          glm::max(points[0], glm::max(points[1], points[2]))};
            const auto ahead = [&](const Vec3& point) { return glm::dot(point - eye, frame.camera.forward()) > 0; };
            if (glm::dot(area, eye - points[0]) <= 1e-9 || !frustum.mayContain(box) ||
                std::ranges::none_of(points, ahead)) {
                continue;
            }
            const Vec3 normal = glm::normalize(area);
            auto known = std::ranges::find_if(planes, [&](const MirrorPlane& each) {
                return glm::dot(Vec3(each.plane), normal) > 0.9999 &&
                       std::abs(glm::dot(each.plane, glm::dvec4(points[0], 1))) < 0.002;
            });
            if (known == planes.end()) {
                known = planes.insert(known, {{normal, -glm::dot(normal, points[0])}});
            }
            known->bounds.add(box);
            known->weight += reflectionOf(draw) * glm::dot(area, eye - points[0]) /
                             std::pow(glm::distance(eye, box.centre()) + 1, 3);
        }
    }
    std::ranges::stable_sort(planes, std::greater(), &MirrorPlane::weight);
    return planes;
}

/// In cell units, the points from which all is seen that shows in the mirror. Over a floor, a ray keeps its heading.
std::vector<Vec2> lookoutsOf(const Frame& frame, const MirrorPlane& mirror) {
    const double cellSize = frame.scene.world().cellSize();
    std::vector<Vec2> spots{ground(frame.camera.eye) / cellSize};
    if (std::abs(mirror.plane.y) > 0.9999) {
        return spots;
    }
    const Vec2 span = ground(mirror.bounds.max - mirror.bounds.min);
    const bool coversGround = span.x * span.y > 1; // An upright mirror along an axis is only a line from above.
    const glm::ivec2 steps = glm::min(glm::ivec2(span / cellSize) + 1, coversGround ? 5 : 24);
    for (const CellPos at : CellRect{0, 0, steps.x, steps.y}) {
        spots.push_back(
            (ground(mirror.bounds.min + Vec3(mirror.plane) * 0.05) + span * (at.point() + 0.5) / Vec2(steps)) /
            cellSize);
    }
    return spots;
}

} // namespace

std::vector<View> Mirrors::find(Frame& frame, const View& main) {
    const Vec3& eye = frame.camera.eye;
    std::vector<MirrorPlane> planes = frame.unlit ? std::vector<MirrorPlane>() : planesIn(frame, main);
    planes.resize(std::min<std::size_t>(planes.size(), 2 + static_cast<int>(frame.quality)));
    std::vector<View> views;
    for (const MirrorPlane& mirror : planes) {
        const Vec3 normal(mirror.plane);
        const double height = glm::dot(mirror.plane, glm::dvec4(eye, 1));
        glm::dmat4 reflection(glm::dmat3(1) - 2.0 * glm::outerProduct(normal, normal));
        reflection[3] = {normal * (-2 * height), 1};

        const int shrink = frame.quality == Quality::Low ? 2 : 1;
        const Vec2 size(std::max(main.target.width / shrink, 1), std::max(main.target.height / shrink, 1));
        View view{.kind = ViewKind::Mirror,
                  .target = {0, static_cast<int>(size.x), static_cast<int>(size.y)},
                  .viewProjection = main.viewProjection * reflection,
                  .viewer = reflection[3],
                  .mirror = glm::dvec4(normal, height - clearOfThePlane)};
        view.window = {0, 0, view.target.width, view.target.height};
        view.window &= view.rectOf(mirror.bounds, eye).adjusted(-16, -16, 16, 16); // Bumps look a little way off.

        const Vec2 window(std::max(view.window.width(), 1), std::max(view.window.height(), 1));
        const Vec2 middle = (Vec2(view.window.x(), view.window.y()) * 2.0 + window) / size - 1.0;
        const glm::dmat4 crop = glm::translate(glm::scale(glm::dmat4(1), Vec3(size / window, 1)), Vec3(-middle, 0));
        const Visibility visibility(
            frame.scene.masonry().world(), frame.scene.meshes(), crop * glm::translate(view.viewProjection, -eye),
            frame.options.culling && gapAround(frame.scene.masonry().world(), eye) ? lookoutsOf(frame, mirror)
                                                                                   : std::vector<Vec2>(),
            {}, eye);
        const auto mayShow = [&](const Box& box) {
            const double farthestOut = glm::dot(mirror.plane, glm::dvec4(box.centre(), 1)) +
                                       glm::dot(box.max - box.centre(), glm::abs(normal));
            return farthestOut > clearOfThePlane && visibility.mayShow(box);
        };
        view.draws = gatherDraws(frame, visibility.clusters(), mayShow, frame.options.hiding);
        addEffects(frame, mayShow, frame.options.hiding, view.draws);
        frame.mirrorPlanes.emplace_back(normal, height);
        views.push_back(std::move(view));
    }
    return views;
}

void Mirrors::draw(Frame& frame, std::span<View> views) {
    for (int layer = 0; layer < std::ssize(views); ++layer) {
        Target& target = views[layer].target;
        pictures_.defineLinear(
            {target.width, target.height, std::max(static_cast<int>(views.size()), pictures_.size().z)});
        depth_.define(GL_DEPTH_COMPONENT24, {target.width, target.height, 1}, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT);
        target.framebuffer = framebuffer_.bind();
        pictures_.attach(GL_COLOR_ATTACHMENT0, layer);
        depth_.attach(GL_DEPTH_ATTACHMENT);
        frame.gpu.gl.glBindTexture(GL_TEXTURE_2D_ARRAY, 0); // It must not be readable while it is drawn into.
        drawView(frame, views[layer]);
    }
    pictures_.bind();
}

} // namespace corbel
