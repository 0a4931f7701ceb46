#include "triangulation.h"

#include <algorithm>
#include <numeric>

namespace corbel::fbx {

namespace {

/// Cuts off one corner after another: the next that is convex and has no other corner inside it.
class EarClipper {
public:
    EarClipper(std::span<const glm::vec3> points, std::span<const int> corners)
        : points_(points), corners_(corners), normal_(areaOfPolygon(points, corners)), left_(corners.size()) {
        std::iota(left_.begin(), left_.end(), 0);
        for (std::size_t place = 0; place < left_.size(); ++place) {
            if (const glm::ivec3 ear = earAt(place); turnOf(ear.x, ear.y, ear.z) <= 0) {
                hollow_.push_back(ear.y);
            }
        }
    }

    void run(std::vector<int>& triangles) {
        std::size_t place = 1;
        // A polygon that crosses itself may have no such corner. When the tries are spent, any will do.
        for (std::size_t tries = 16 * left_.size(); left_.size() >= 3; place %= left_.size()) {
            const glm::ivec3 ear = earAt(place);
            if (tries > 0 && left_.size() > 3 && !isEar(ear)) {
                --tries;
                ++place;
                continue;
            }
            triangles.insert(triangles.end(), {ear.x, ear.y, ear.z});
            left_.erase(left_.begin() + static_cast<std::ptrdiff_t>(place));
            std::erase(hollow_, ear.y);
            ++place; // Going on round keeps the triangles from all meeting in one corner.
        }
    }

private:
    const glm::vec3& pointOf(int corner) const { return points_[corners_[corner]]; }

    glm::ivec3 earAt(std::size_t place) const {
        return {left_[(place + left_.size() - 1) % left_.size()], left_[place], left_[(place + 1) % left_.size()]};
    }

    float turnOf(int a, int b, int c) const {
        return glm::dot(glm::cross(pointOf(b) - pointOf(a), pointOf(c) - pointOf(a)), normal_);
    }

    bool isEar(const glm::ivec3& ear) const {
        const auto isInside = [&](int corner) {
            const glm::vec3& point = pointOf(corner);
            return point != pointOf(ear.x) && point != pointOf(ear.y) && point != pointOf(ear.z) &&
                   turnOf(ear.x, ear.y, corner) >= 0 && turnOf(ear.y, ear.z, corner) >= 0 &&
                   turnOf(ear.z, ear.x, corner) >= 0;
        };
        return turnOf(ear.x, ear.y, ear.z) > 0 && std::ranges::none_of(hollow_, isInside);
    }

    std::span<const glm::vec3> points_;
    std::span<const int> corners_;
    glm::vec3 normal_;
    std::vector<int> left_;
    std::vector<int> hollow_; ///< Only these can lie inside a convex corner.
};

} // namespace

glm::vec3 areaOfPolygon(std::span<const glm::vec3> points, std::span<const int> corners) {
    glm::vec3 area(0);
    for (std::size_t corner = 2; corner < corners.size(); ++corner) {
        const glm::vec3& first = points[corners[0]];
        area += glm::cross(points[corners[corner - 1]] - first, points[corners[corner]] - first);
    }
    return area;
}

void splitPolygon(std::span<const glm::vec3> points, std::span<const int> corners, std::vector<int>& triangles) {
    triangles.clear();
    if (corners.size() == 3) {
        triangles = {0, 1, 2};
    } else if (corners.size() == 4) { // One that is not convex is split from its inner corner.
        const auto to = [&](int corner) { return points[corners[corner]] - points[corners[0]]; };
        if (glm::dot(glm::cross(to(1), to(2)), glm::cross(to(2), to(3))) >= 0) {
            triangles = {0, 1, 2, 0, 2, 3};
        } else {
            triangles = {1, 2, 3, 1, 3, 0};
        }
    } else if (corners.size() > 4) {
        EarClipper(points, corners).run(triangles);
    }
}

} // namespace corbel::fbx
