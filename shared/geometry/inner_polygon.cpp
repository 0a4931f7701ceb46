#include "geometry/inner_polygon.h"

namespace corbel {

InnerPolygon::InnerPolygon(const Chart& chart) {
    const GridPolygon& points = chart.points;
    const Vec3 middle = middleOf(points);
    const double inset = std::clamp(-0.4 * chart.outsideBy(middle), 0.0, siteInset);
    for (int index = 0; index < points.size(); ++index) {
        inward_.append(glm::normalize(glm::cross(chart.normal, points[(index + 1) % points.size()] - points[index])));
    }
    for (int index = 0; index < points.size(); ++index) {
        constexpr double sharpest = 1e-12;
        const Vec3& before = inward_[(index + points.size() - 1) % points.size()];
        const double spread = std::max(1 + glm::dot(before, inward_[index]), sharpest);
        corners_.append(points[index] + (before + inward_[index]) * (inset / spread));
    }
}

Vec3 InnerPolygon::nearest(const Vec3& point) const {
    Vec3 best = point;
    double least = infinity;
    for (int index = 0; index < corners_.size(); ++index) {
        if (glm::dot(point - corners_[index], inward_[index]) >= 0) {
            continue;
        }
        const Vec3 along = corners_[(index + 1) % corners_.size()] - corners_[index];
        const double share = glm::dot(point - corners_[index], along) / std::max(glm::dot(along, along), 1e-18);
        const Vec3 foot = corners_[index] + along * std::clamp(share, 0.0, 1.0);
        if (const double miss = glm::dot(foot - point, foot - point); miss < least) {
            least = miss;
            best = foot;
        }
    }
    return best;
}

} // namespace corbel
