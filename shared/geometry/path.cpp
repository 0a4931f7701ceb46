
#include "geometry/path.h"

namespace corbel {

const Net* findCurve(const World& world, ObjectId id) {
    const Net* net = world.find<Spline>(id);
    return net && net->isCurve() ? net : nullptr;
}

std::optional<Path> Path::find(const World& world, ObjectId id) {
    const Net* curve = findCurve(world, id);
    if (!curve) {
        return std::nullopt;
    }
    return Path(*curve);
}

Vec3 Path::at(double distance) const {
    return evaluate(curve_, ruler_.parameterAt(closed() ? glm::mod(distance, length()) : distance)).position;
}

Vec3 Path::directionAt(double distance) const {
    constexpr double eachWay = 0.02; // Metres.
    const Vec3 way = at(distance + eachWay) - at(distance - eachWay);
    return glm::length(way) > 1e-9 ? glm::normalize(way) : Vec3(0, 0, -1);
}

double Path::nearestTo(const Vec3& point) const {
    return std::ranges::min(ruler_.marks, {}, [&](double mark) { return glm::distance(at(mark), point); });
}

} // namespace corbel
