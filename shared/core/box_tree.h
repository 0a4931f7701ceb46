#pragma once
// Nested boxes around a list of things, so that a search looks at only a few of them.

#include "core/geometry.h"

#include <algorithm>
#include <vector>

namespace corbel {

class BoxTree {
public:
    BoxTree() = default;
    /// A thing is known by the place of its box in this list.
    explicit BoxTree(const std::vector<Box>& boxes);

    /// Calls `visit(index)` for each thing whose box passes `test`, until that returns true. Says whether it did.
    template <typename Test, typename Visit>
    bool any(const Test& test, const Visit& visit) const {
        for (std::size_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            if (!test(node.bounds)) {
                at = node.end;
                continue;
            }
            if (node.thing >= 0 && visit(node.thing)) {
                return true;
            }
            ++at;
        }
        return false;
    }

    /// Those whose boxes overlap `box`, in order.
    std::vector<int> overlapping(const Box& box) const;

private:
    /// The nodes under one come right after it.
    struct Node {
        Box bounds;
        int thing = -1; ///< Only a leaf has one.
        int end = 0;    ///< The first node that is not under it.
    };

    void addNode(const std::vector<Box>& boxes, std::vector<int>::iterator first, std::vector<int>::iterator last);

    std::vector<Node> nodes_;
};

/// A straight line from one point to another, made ready for many tests against boxes.
class SegmentTest {
public:
    SegmentTest(const Vec3& from, const Vec3& to);

    bool operator()(const Box& box) const {
        const Vec3 low = (box.min - from_) * inverse_;
        const Vec3 high = (box.max - from_) * inverse_;
        const Vec3 enters = glm::min(low, high);
        const Vec3 leaves = glm::max(low, high);
        return std::max({enters.x, enters.y, enters.z, 0.0}) <= std::min({leaves.x, leaves.y, leaves.z, 1.0});
    }

private:
    Vec3 from_;
    Vec3 inverse_;
};

} // namespace corbel
