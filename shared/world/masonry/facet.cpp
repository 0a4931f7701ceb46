#include "world/masonry/facet.h"

#include <algorithm>

namespace corbel {

namespace {

/// The ways that an image runs in a plane, if it is not turned: to the right, and down.
std::array<Vec3, 2> plainAxesOf(const Vec3& normal) {
    constexpr double level = 1 - 1e-9;
    Vec3 right(glm::sign(normal.y), 0, 0);
    if (std::abs(normal.y) < level) {
        right = glm::normalize(glm::cross(normal, Vec3(0, -1, 0)));
    }
    return {right, glm::cross(right, normal)};
}

Plane planeOfPegs(const std::array<Peg, 3>& pegs) {
    const Vec3 across = glm::cross(pegs[1].point - pegs[0].point, pegs[2].point - pegs[0].point);
    const double length = glm::length(across);
    constexpr double least = 1e-13;
    return Plane::through(pegs[0].point, length > least ? across / length : Vec3());
}

/// The places of three corners that span it widely, in order.
std::array<int, 3> widestCornersOf(const Polygon& polygon) {
    const auto farthest = [&](const auto& measure) {
        return static_cast<int>(std::ranges::max_element(polygon, {}, measure) - polygon.begin());
    };
    const int second = farthest([&](const Vec3& point) { return glm::distance(point, polygon[0]); });
    const int third = farthest(
        [&](const Vec3& point) { return glm::length(glm::cross(polygon[second] - polygon[0], point - polygon[0])); });
    return {0, std::min(second, third), std::max(second, third)};
}

} // namespace

Alignment Alignment::of(const Finish& finish) {
    return {Vec2(finish.shiftU, finish.shiftV) / 1000.0, Vec2(finish.scale / 1000.0), finish.rotation / 10.0};
}

Vec2 Alignment::textureAt(const Vec2& metres) const {
    Vec2 turned = metres;
    if (rotation != 0) {
        const double cosine = std::cos(glm::radians(rotation));
        const double sine = std::sin(glm::radians(rotation));
        turned = {metres.x * cosine - metres.y * sine, metres.y * cosine + metres.x * sine};
    }
    return (turned - shift) / (scale * textureSpan);
}

Facet Facet::pegged(std::array<Peg, 3> pegs, const Vec3& outward, const Facing& facing) {
    const Facet facet{facing, pegs, planeOfPegs(pegs)};
    return glm::dot(facet.plane.normal, outward) >= 0
               ? facet
               : Facet{facing, {pegs[0], pegs[2], pegs[1]}, facet.plane.flipped()};
}

Facet Facet::on(const Vec3& point, const Vec3& normal, const Facing& facing) {
    const auto [right, down] = plainAxesOf(glm::normalize(normal));
    Facet facet = pegged({Peg{point}, Peg{point + down}, Peg{point + right}}, normal, facing);
    facet.align({});
    return facet;
}

Facet Facet::of(const Polygon& polygon, const Facing& facing) {
    const auto [a, b, c] = widestCornersOf(polygon);
    Facet facet = pegged({Peg{polygon[a]}, Peg{polygon[b]}, Peg{polygon[c]}}, areaOf(polygon), facing);
    facet.points = polygon;
    facet.align({});
    return facet;
}

Facet Facet::of(std::vector<Peg> corners, const Vec3& outward, const Facing& facing) {
    Polygon polygon;
    std::ranges::transform(corners, std::back_inserter(polygon), &Peg::point);
    if (glm::dot(areaOf(polygon), outward) < 0) {
        std::ranges::reverse(polygon);
        std::ranges::reverse(corners);
    }
    const auto [a, b, c] = widestCornersOf(polygon);
    Facet facet = pegged({corners[a], corners[b], corners[c]}, outward, facing);
    facet.points = withoutRepeats(polygon);
    return facet;
}

Facet Facet::flipped() const {
    Facet other = *this;
    std::swap(other.pegs[1], other.pegs[2]);
    for (Peg& peg : other.pegs) {
        peg.normal = Vec3() - peg.normal;
    }
    other.plane = plane.flipped();
    std::ranges::reverse(other.points);
    return other;
}

Facet Facet::pushed(double distance) const {
    Facet other = *this;
    for (Peg& peg : other.pegs) {
        peg.point += plane.normal * distance;
    }
    for (Vec3& point : other.points) {
        point += plane.normal * distance;
    }
    other.plane.offset += distance;
    return other;
}

Alignment Facet::alignment() const {
    const auto [right, down] = plainAxesOf(plane.normal);
    const FacetReader reader(*this);
    const Vec3 alongU = reader.gradient(0);
    const double angle = std::atan2(-glm::dot(alongU, down), glm::dot(alongU, right));
    const Vec2 rates(glm::length(alongU),
                     glm::dot(reader.gradient(1), down * std::cos(angle) + right * std::sin(angle)));
    constexpr double least = 1e-6;
    if (rates.x < least || std::abs(rates.y) < least) {
        return {};
    }
    // Pegs are rounded, so a round number comes back a hair off. It must not drift with each move.
    const auto rounded = [](double number, double step) {
        return std::abs(number - snapped(number, step)) < step / 5 ? snapped(number, step) : number;
    };
    const Vec2 scale = 1.0 / (rates * textureSpan);
    Alignment found{.scale = {rounded(scale.x, 0.001), rounded(scale.y, 0.001)},
                    .rotation = rounded(glm::degrees(angle), 0.1)};
    if (found.scale.x == 0 || found.scale.y == 0) {
        found.scale = scale;
    }
    const Vec2 excess =
        found.textureAt({glm::dot(pegs[0].point, right), glm::dot(pegs[0].point, down)}) - pegs[0].texture;
    found.shift = (excess - glm::round(excess)) * found.scale * textureSpan; // Whole images make no difference.
    found.shift = {rounded(found.shift.x, 0.0001), rounded(found.shift.y, 0.0001)};
    return found;
}

void Facet::align(const Alignment& alignment) {
    const auto [right, down] = plainAxesOf(plane.normal);
    for (Peg& peg : pegs) {
        peg.texture = alignment.textureAt({glm::dot(peg.point, right), glm::dot(peg.point, down)});
    }
}

void Facet::wrapFrom(const Facet& other) {
    material = other.material;
    const FacetReader reader(other);
    const Vec3 hinge = glm::cross(plane.normal, other.plane.normal);
    const double sine = glm::length(hinge);
    constexpr double parallel = 1e-6;
    for (Peg& peg : pegs) {
        Vec3 point = peg.point;
        if (sine > parallel) { // It is folded about the line where they meet, until it lies in the other's plane.
            const Vec3 ownWay = glm::cross(plane.normal, hinge / sine);
            const double fromHinge = other.plane.heightOf(point) / glm::dot(ownWay, other.plane.normal);
            point += (glm::cross(other.plane.normal, hinge / sine) - ownWay) * fromHinge;
        }
        peg.texture = reader.textureAt(point);
    }
}

void Facet::fit() {
    align({.rotation = alignment().rotation});
    Vec2 low(infinity);
    Vec2 high(-infinity);
    const FacetReader reader(*this);
    for (const Vec3& point : points) {
        low = glm::min(low, reader.textureAt(point));
        high = glm::max(high, reader.textureAt(point));
    }
    for (Peg& peg : pegs) {
        peg.texture = (peg.texture - low) / (high - low);
    }
}

void Facet::transform(const glm::dmat4& matrix) {
    const glm::dmat3 change(matrix);
    const bool isPlainMove = change == glm::dmat3(1);
    Vec2 growth(1);
    for (int part = 0; part < 2 && !isPlainMove; ++part) {
        // Along this line only that part of the texture changes.
        const Vec3 way = glm::cross(FacetReader(*this).gradient(1 - part), plane.normal);
        const double ratio = glm::length(change * way) / glm::length(way);
        if (std::abs(ratio - 1) > 1e-9) { // Also false for the NaN of a texture that has no size.
            growth[part] = ratio;
        }
    }
    for (Peg& peg : pegs) {
        peg.point = matrix * glm::dvec4(peg.point, 1);
        peg.texture *= growth;
        if (peg.normal != Vec3() && !isPlainMove) {
            peg.normal = glm::normalize(glm::transpose(glm::inverse(change)) * peg.normal);
        }
    }
    for (Vec3& point : points) {
        point = matrix * glm::dvec4(point, 1);
    }
    if (glm::determinant(change) < 0) {
        std::swap(pegs[1], pegs[2]);
        std::ranges::reverse(points);
    }
    plane = planeOfPegs(pegs);
}

FacetReader::FacetReader(const Facet& facet) : facet_(facet) {
    const Vec3 toSecond = facet.pegs[1].point - facet.pegs[0].point;
    const Vec3 toThird = facet.pegs[2].point - facet.pegs[0].point;
    const Vec3 across = glm::cross(toSecond, toThird);
    const Vec3 scaled = across / glm::dot(across, across);
    duals_ = {glm::cross(toThird, scaled), glm::cross(scaled, toSecond)};
}

Vec2 FacetReader::sharesOf(const Vec3& point) const {
    const Vec3 way = point - facet_.pegs[0].point;
    return {glm::dot(way, duals_[0]), glm::dot(way, duals_[1])};
}

Vec2 FacetReader::textureAt(const Vec3& point) const {
    const auto& [first, second, third] = facet_.pegs;
    const Vec2 shares = sharesOf(point);
    return first.texture + (second.texture - first.texture) * shares.x + (third.texture - first.texture) * shares.y;
}

Vec3 FacetReader::normalAt(const Vec3& point) const {
    if (!facet_.isCurved()) {
        return facet_.plane.normal;
    }
    const auto& [first, second, third] = facet_.pegs;
    const Vec2 shares = sharesOf(point);
    return first.normal + (second.normal - first.normal) * shares.x + (third.normal - first.normal) * shares.y;
}

Vec3 FacetReader::gradient(int part) const {
    const auto& [first, second, third] = facet_.pegs;
    return duals_[0] * (second.texture - first.texture)[part] + duals_[1] * (third.texture - first.texture)[part];
}

glm::vec4 FacetReader::tangent() const {
    return {gradient(0), glm::dot(glm::cross(gradient(0), facet_.plane.normal), gradient(1)) < 0 ? -1 : 1};
}

} // namespace corbel
