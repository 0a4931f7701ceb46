#include "render/overlay_mesh.h"

namespace corbel {

OverlayMesh meshOverlay(const Overlay& overlay, const Camera& camera, double pictureHeight) {
    constexpr double nearest = 0.06;
    constexpr std::array quad{0, 1, 2, 0, 2, 3};
    const Vec3 forward = camera.forward();
    const Vec3 right = camera.right();
    const Vec3 up = camera.up();
    const double spread = camera.pixelSpread(pictureHeight);
    const auto depthOf = [&](const Vec3& point) { return glm::dot(point - camera.eye, forward); };
    const auto onScreen = [&](const Vec3& point) {
        return Vec2(glm::dot(point - camera.eye, right), glm::dot(point - camera.eye, up)) / depthOf(point);
    };
    OverlayMesh mesh;
    // Moving a point towards the eye keeps its place in the picture and lifts it off the face that it lies on.
    const auto add = [&](const Vec3& point, const Vec2& pixels, double lift, const Rgba& colour,
                         const glm::vec3& edge) {
        const Vec3 moved = point + (right * pixels.x + up * pixels.y) * (spread * depthOf(point));
        mesh.vertices.push_back({glm::mix(moved, camera.eye, lift), colour, edge});
    };

    for (const Overlay::Fill& fill : overlay.fills) {
        for (const Vec3& corner : fill.corners) {
            add(corner, {}, 0.003, fill.colour, {0, 0, 1});
        }
    }
    const auto addLine = [&](const Overlay::Line& line) {
        std::array ends{line.from, line.to};
        if (depthOf(ends[0]) > depthOf(ends[1])) {
            std::swap(ends[0], ends[1]);
        }
        if (depthOf(ends[1]) <= nearest) {
            return;
        }
        if (depthOf(ends[0]) < nearest) {
            ends[0] = glm::mix(ends[0], ends[1], (nearest - depthOf(ends[0])) / (depthOf(ends[1]) - depthOf(ends[0])));
        }
        const Vec2 along = onScreen(ends[1]) - onScreen(ends[0]);
        if (along == Vec2()) {
            return;
        }
        const Vec2 across = glm::normalize(Vec2(-along.y, along.x));
        for (const int corner : quad) {
            const double side = (line.width / 2 + 0.5) * (cornerSteps[corner].z * 2 - 1);
            add(ends[cornerSteps[corner].x], across * side, 0.015, line.colour, {side, 0, line.width / 2});
        }
    };
    const auto addLines = [&](bool onTop) {
        for (const Overlay::Line& line : overlay.lines) {
            if (line.isOnTop == onTop) {
                addLine(line);
            }
        }
    };
    mesh.firstLine = static_cast<int>(mesh.vertices.size());
    addLines(false);
    mesh.firstHandle = static_cast<int>(mesh.vertices.size());
    addLines(true);
    for (const Overlay::Handle& handle : overlay.handles) {
        if (depthOf(handle.point) <= nearest) {
            continue;
        }
        for (const auto& [radius, colour] :
             {std::pair(handle.radius + 1.5F, Rgba(0, 0, 0, 0.8F)), {handle.radius, handle.colour}}) {
            for (const int corner : quad) {
                const Vec2 offset = (cornerSteps[corner].point() * 2.0 - 1.0) * (radius + 0.5);
                add(handle.point, offset, 0, colour, {offset, radius});
            }
        }
    }
    return mesh;
}

} // namespace corbel
