#include "world/masonry/outline.h"

#include "world/masonry/polygon.h"

#include <algorithm>
#include <numbers>

namespace corbel {

namespace {

/// How far `point` lies to the left of the line from one point through another.
double distanceToTheLeft(const Vec2& from, const Vec2& to, const Vec2& point) {
    return glm::dot(point - from, leftOf(glm::normalize(to - from)));
}

bool isConvexOutline(const Outline& outline) {
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2& next = outline[(index + 1) % outline.size()];
        if (distanceToTheLeft(outline[index], next, outline[(index + 2) % outline.size()]) < -planeTolerance) {
            return false;
        }
    }
    return true;
}

/// Whether the `count` corners from `first` on can be cut off as one convex part.
bool isEar(const Outline& outline, std::size_t first, std::size_t count) {
    Outline ear;
    for (std::size_t index = 0; index < count; ++index) {
        ear.push_back(outline[(first + index) % outline.size()]);
    }
    const auto holds = [&](const Vec2& point) {
        for (std::size_t index = 0; index < count; ++index) {
            if (distanceToTheLeft(ear[index], ear[(index + 1) % count], point) < -planeTolerance) {
                return false;
            }
        }
        return true;
    };
    if (!isConvexOutline(ear)) {
        return false;
    }
    for (std::size_t index = count; index < outline.size(); ++index) {
        if (holds(outline[(first + index) % outline.size()])) {
            return false;
        }
    }
    return true;
}

} // namespace

Vec2 turnedOnGround(const Vec2& way, double radians) {
    return way * std::cos(radians) + leftOf(way) * std::sin(radians);
}

double turnBetween(const Vec2& from, const Vec2& to) {
    return std::atan2(glm::dot(leftOf(from), to), glm::dot(from, to));
}

double signedAreaOf(const Outline& outline) {
    double sum = 0;
    for (std::size_t index = 2; index < outline.size(); ++index) {
        sum += glm::dot(leftOf(outline[index - 1] - outline[0]), outline[index] - outline[0]) / 2;
    }
    return sum;
}

Outline convexOutline(std::vector<Vec2> points) {
    if (points.empty()) {
        return points;
    }
    // From the point farthest out, each step goes to the point that leaves all others on the left.
    const auto farthestFrom = [&](const Vec2& from) {
        return std::ranges::max(points, {}, [&](const Vec2& point) { return glm::distance(point, from); });
    };
    Outline outline{farthestFrom(points[0])};
    while (outline.size() <= points.size()) {
        const Vec2 from = outline.back();
        Vec2 to = farthestFrom(from);
        if (glm::distance(from, to) < planeTolerance) {
            break;
        }
        for (const Vec2& point : points) {
            const double left = distanceToTheLeft(from, to, point);
            const bool liesBeyond = left <= planeTolerance && glm::dot(point - to, to - from) > 0;
            if (left < -planeTolerance || liesBeyond) {
                to = point;
            }
        }
        if (std::ranges::any_of(outline,
                                [&](const Vec2& known) { return glm::distance(known, to) < planeTolerance; })) {
            break;
        }
        outline.push_back(to);
    }
    return outline;
}

bool crossesItself(const Outline& outline) {
    const auto isParted = [](const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d) {
        return cross(b - a, c - a) * cross(b - a, d - a) < 0;
    };
    for (std::size_t first = 0; first < outline.size(); ++first) {
        const Vec2& a = outline[first];
        const Vec2& b = outline[(first + 1) % outline.size()];
        for (std::size_t second = first + 2; second < outline.size(); ++second) {
            const Vec2& c = outline[second];
            const Vec2& d = outline[(second + 1) % outline.size()];
            if (a == c || (isParted(a, b, c, d) && isParted(c, d, a, b))) {
                return true;
            }
        }
    }
    return false;
}

std::vector<Outline> convexPartsOf(Outline outline) {
    if (signedAreaOf(outline) < 0) {
        std::ranges::reverse(outline);
    }
    std::vector<Outline> parts;
    for (std::size_t misses = 0; misses < outline.size() && !isConvexOutline(outline);) {
        constexpr std::size_t mostCorners = 32; // Finding a part costs the square of this.
        std::size_t count = 2;
        while (count < std::min(mostCorners, outline.size() - 1) && isEar(outline, 0, count + 1)) {
            ++count;
        }
        const auto end = outline.begin() + static_cast<std::ptrdiff_t>(count);
        misses = count == 2 ? misses + 1 : 0;
        if (count > 2) {
            parts.emplace_back(outline.begin(), end);
            outline.erase(outline.begin() + 1, end - 1);
        }
        std::ranges::rotate(outline, outline.begin() + 1);
    }
    parts.push_back(outline);
    std::ranges::transform(parts, parts.begin(), convexOutline);
    std::erase_if(parts, [](const Outline& part) { return part.size() < 3; });
    return parts;
}

std::vector<Vec2> spotsOf(const QList<double>& numbers) {
    std::vector<Vec2> spots;
    for (qsizetype index = 0; index + 1 < numbers.size(); index += 2) {
        spots.emplace_back(numbers[index], numbers[index + 1]);
    }
    return spots;
}

QList<double> numbersOfSpots(const std::vector<Vec2>& spots) {
    QList<double> numbers;
    for (const Vec2& spot : spots) {
        const Vec3 stored = storedPoint(atHeight(spot, 0));
        numbers << stored.x << stored.z;
    }
    return numbers;
}

int chordsFor(double radius, double radians, double tolerance) {
    // A chord across the angle A lies radius * A^2 / 8 from its arc. A small curve gets more, so as to look round.
    constexpr double widest = std::numbers::pi / 12;
    constexpr double narrowest = std::numbers::pi / 256;
    const double angle = std::clamp(std::sqrt(8 * tolerance / radius), narrowest, widest);
    return std::max(1, static_cast<int>(std::ceil(std::abs(radians) / angle - 1e-6)));
}

} // namespace corbel
