#include "geometry/triangle_tree.h"

#include <QVarLengthArray>

namespace corbel {

TriangleTree::TriangleTree(const TriangleMesh& mesh) : mesh_(mesh) {
    constexpr int leafSize = 8;
    constexpr double margin = 1e-6; // A flat box would let rounding decide whether a ray meets it.
    std::vector<glm::vec3> middles;
    for (int first = 0; first < std::ssize(mesh.indices); first += 3) {
        triangles_.push_back(first);
        middles.emplace_back((corner(first, 0) + corner(first, 1) + corner(first, 2)) / 3.0);
    }
    if (triangles_.empty()) {
        return;
    }

    // Each node is halved across the longest side of its triangles' middles, until it is small.
    nodes_.push_back({.end = static_cast<int>(triangles_.size())});
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const Node node = nodes_[index];
        if (node.end - node.first <= leafSize) {
            continue;
        }
        Box spread;
        for (int place = node.first; place < node.end; ++place) {
            spread.add(Vec3(middles[triangles_[place] / 3]));
        }
        const int axis = std::ranges::max({0, 1, 2}, {}, [&](int each) { return spread.max[each] - spread.min[each]; });
        const int half = (node.first + node.end) / 2;
        const auto start = triangles_.begin();
        std::ranges::nth_element(start + node.first, start + half, start + node.end, {},
                                 [&](int first) { return middles[first / 3][axis]; });
        nodes_[index].children = static_cast<int>(nodes_.size());
        nodes_.push_back({.first = node.first, .end = half});
        nodes_.push_back({.first = half, .end = node.end});
    }

    for (std::ptrdiff_t index = std::ssize(nodes_) - 1; index >= 0; --index) { // Children before their parents.
        Node& node = nodes_[index];
        if (node.children != 0) {
            node.bounds.add(nodes_[node.children].bounds);
            node.bounds.add(nodes_[node.children + 1].bounds);
            continue;
        }
        for (int place = node.first; place < node.end; ++place) {
            for (const int which : {0, 1, 2}) {
                node.bounds.add(corner(triangles_[place], which));
            }
        }
        node.bounds = {node.bounds.min - margin, node.bounds.max + margin};
    }
}

std::optional<TriangleTree::Hit> TriangleTree::castRay(const Ray& ray, double reach) const {
    std::optional<Hit> nearest;
    QVarLengthArray<int, 64> pending(nodes_.empty() ? 0 : 1, 0);
    while (!pending.empty()) {
        const Node& node = nodes_[pending.back()];
        pending.pop_back();
        if (intersect(ray, node.bounds).value_or(infinity) >= reach) {
            continue;
        }
        if (node.children != 0) {
            pending << node.children << node.children + 1;
            continue;
        }
        for (int place = node.first; place < node.end; ++place) {
            const int first = triangles_[place];
            const std::optional<double> distance =
                intersectTriangle(ray, corner(first, 0), corner(first, 1), corner(first, 2));
            if (distance && *distance < reach) {
                reach = *distance;
                nearest = Hit{reach, first};
            }
        }
    }
    return nearest;
}

} // namespace corbel
