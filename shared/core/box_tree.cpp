#include "core/box_tree.h"

#include <algorithm>
#include <numeric>

namespace corbel {

BoxTree::BoxTree(const std::vector<Box>& boxes) {
    std::vector<int> things(boxes.size());
    std::iota(things.begin(), things.end(), 0);
    if (!things.empty()) {
        nodes_.reserve(2 * things.size());
        addNode(boxes, things.begin(), things.end());
    }
}

void BoxTree::addNode(const std::vector<Box>& boxes, std::vector<int>::iterator first,
                      std::vector<int>::iterator last) {
    const std::size_t own = nodes_.size();
    if (last - first == 1) {
        constexpr double margin = 1e-6; // A flat box would let rounding decide whether a ray meets it.
        nodes_.push_back({boxes[*first].grown(margin), *first, static_cast<int>(own) + 1});
        return;
    }
    // The things are halved across the longest side of the box around their middles.
    Box middles;
    std::for_each(first, last, [&](int thing) { middles.add(boxes[thing].centre()); });
    const int axis = longestAxisOf(middles.max - middles.min);
    const auto half = first + (last - first) / 2;
    std::ranges::nth_element(first, half, last, {},
                             [&](int thing) { return boxes[thing].min[axis] + boxes[thing].max[axis]; });

    nodes_.emplace_back();
    for (const auto& [from, to] : {std::pair(first, half), std::pair(half, last)}) {
        const std::size_t child = nodes_.size();
        addNode(boxes, from, to);
        nodes_[own].bounds.add(nodes_[child].bounds);
    }
    nodes_[own].end = static_cast<int>(nodes_.size());
}

std::vector<int> BoxTree::overlapping(const Box& box) const {
    std::vector<int> found;
    any([&](const Box& bounds) { return bounds.overlaps(box); },
        [&](int thing) {
            found.push_back(thing);
            return false;
        });
    std::ranges::sort(found);
    return found;
}

SegmentTest::SegmentTest(const Vec3& from, const Vec3& to) : from_(from) {
    constexpr double tiny = 1e-30; // It stands for 0, whose inverse would give 0 times infinity.
    for (int axis = 0; axis < 3; ++axis) {
        inverse_[axis] = 1 / (to[axis] == from[axis] ? tiny : to[axis] - from[axis]);
    }
}

} // namespace corbel
