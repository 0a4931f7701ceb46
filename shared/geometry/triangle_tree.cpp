#include "geometry/triangle_tree.h"

namespace corbel {

TriangleTree::TriangleTree(const TriangleMesh& mesh) : mesh_(mesh) {
    std::vector<Box> boxes(mesh.indices.size() / 3);
    for (int index = 0; index < std::ssize(mesh.indices); ++index) {
        boxes[index / 3].add(corner(index));
    }
    tree_ = BoxTree(boxes);
}

std::optional<TriangleTree::Hit> TriangleTree::castRay(const Ray& ray, double reach) const {
    std::optional<Hit> nearest;
    const auto isInReach = [&](const Box& box) { return intersect(ray, box).value_or(infinity) < reach; };
    tree_.any(isInReach, [&](int triangle) {
        const int first = 3 * triangle;
        const std::optional<double> distance =
            intersectTriangle(ray, corner(first), corner(first + 1), corner(first + 2));
        if (distance && *distance < reach) {
            reach = *distance;
            nearest = Hit{reach, first};
        }
        return false;
    });
    return nearest;
}

} // namespace corbel
