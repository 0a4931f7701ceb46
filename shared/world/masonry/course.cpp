#include "world/masonry/course.h"

#include "core/text.h"
#include "world/masonry/outline.h"

#include <algorithm>
#include <numbers>

namespace corbel {

namespace {

constexpr double shortestLeg = 0.001;
constexpr double sharpestTurn = glm::radians(175.0);
constexpr double sharpestCurve = glm::radians(16.0);

bool isCurvedAt(const Course& course, std::size_t leg) {
    const Leg& before = course.legs[(leg + course.legs.size() - 1) % course.legs.size()];
    return glm::distance(before.wayOut, course.legs[leg].wayIn) < 1e-3;
}

/// The stretch that brings a length round a ring to a whole number of images, so that no seam shows.
double stretchToClose(double length) {
    constexpr double fewestImages = 1.5;
    const double images = length / textureSpan;
    return images < fewestImages ? 1 : std::round(images) / images;
}

/// The face that one side of a section makes along each leg. The texture runs on from one to the next.
class SweptSide {
public:
    SweptSide(const Course& course, const SectionCorner& from, const Vec2& to, const Vec2& middle)
        : course_(course), facing_(from.facing), ends_{from.place, to}, offset_((from.place.x + to.x) / 2) {
        const Vec2 way = glm::normalize(to - from.place);
        down_ = way.y > 0 ? -way : way;
        outward_ = glm::faceforward(leftOf(way), middle - to, leftOf(way));
        if (course.isClosed && isCurvedAt(course, 0)) {
            double length = 0;
            for (std::size_t leg = 0; leg < course.legs.size(); ++leg) {
                length += course.legs[leg].length() - setBackAt(leg) - setBackAt(leg + 1);
            }
            stretch_ = stretchToClose(length);
        }
    }

    /// It must be called for each leg in turn.
    Facet along(std::size_t index) {
        const Leg& leg = course_.legs[index];
        const auto inSpace = [](const Vec2& way, const Vec2& place) {
            return atHeight(leftOf(way) * place.x, place.y);
        };
        const Vec3 outward = inSpace(leg.way(), outward_);
        const double sign = glm::dot(glm::cross(outward, inSpace(leg.way(), down_)), leg.to - leg.from) > 0 ? 1 : -1;
        const double start = covered_ - setBackAt(index);
        covered_ = start + leg.length() - setBackAt(index + 1);

        const bool isCurved = leg.wayIn != leg.wayOut && outward_.x != 0;
        const auto pegAt = [&](bool isAtEnd, const Vec2& place) {
            const Vec2 metres(sign * (isAtEnd ? start + leg.length() : start) * stretch_,
                              glm::dot(place + Vec2(0, course_.legs[0].from.y), down_));
            Peg peg{(isAtEnd ? leg.to : leg.from) + inSpace(leg.way(), place), metres / textureSpan};
            if (isCurved) { // The true normal is that of the mitre, which lies a little before or beyond the peg.
                const double share = shareAt(index, isAtEnd ? leg.length() : 0);
                peg.normal = inSpace(glm::mix(leg.wayIn, leg.wayOut, share), outward_);
            }
            return peg;
        };
        return Facet::pegged({pegAt(false, ends_[0]), pegAt(true, ends_[0]), pegAt(false, ends_[1])}, outward, facing_);
    }

private:
    /// How much the mitre at a corner shortens this side.
    double setBackAt(std::size_t corner) const { return offset_ * std::tan(course_.turnAt(corner) / 2); }

    double shareAt(std::size_t leg, double distance) const {
        const Leg& own = course_.legs[leg];
        const double setBack = offset_ * std::tan(turnBetween(own.wayIn, own.wayOut) / 2);
        return (distance - setBack) / std::max(own.length() - 2 * setBack, own.length() / 8);
    }

    const Course& course_;
    Facing facing_;
    std::array<Vec2, 2> ends_;
    double offset_;
    Vec2 down_;
    Vec2 outward_;
    double stretch_ = 1;
    double covered_ = 0;
};

/// The faces that close a leg at one end. `way` points out of it, and `turn` is to the left from there.
void addEnd(std::vector<Facet>& faces, const Vec3& point, const Vec2& way, double turn, double reach,
            const Facing& facing) {
    faces.push_back(Facet::on(point, atHeight(turnedOnGround(way, turn / 2), 0), facing));
    if (std::abs(std::tan(turn / 2)) > 2) { // So sharp a mitre would be a spike.
        faces.push_back(Facet::on(point + atHeight(way * (2 * reach), 0), atHeight(way, 0), facing));
    }
}

std::vector<SectionCorner> rectangleSection(double width, double bottom, double top, const Facing& facing) {
    const double half = width / 2;
    return {{{-half, bottom}, facing}, {{half, bottom}, facing}, {{half, top}, facing}, {{-half, top}, facing}};
}

void addPost(std::vector<Block>& blocks, const Vec3& foot, const Vec2& way, double width, double height,
             const Facing& facing) {
    const Vec2 along = way * (width / 2);
    const Vec2 spot = ground(foot);
    addBlock(blocks, uprightBlock({spot - along - leftOf(along), spot + along - leftOf(along),
                                   spot + along + leftOf(along), spot - along + leftOf(along)},
                                  foot.y, foot.y + height, facing));
}

} // namespace

Leg Leg::between(const Vec3& from, const Vec3& to) {
    const Vec2 way = glm::normalize(ground(to - from));
    return {.from = from, .to = to, .wayIn = way, .wayOut = way};
}

Course Course::through(const std::vector<Vec3>& points, bool isClosed) {
    Course course{.isClosed = isClosed};
    for (std::size_t index = 0; index + (isClosed ? 0 : 1) < points.size(); ++index) {
        course.legs.push_back(Leg::between(points[index], points[(index + 1) % points.size()]));
    }
    for (std::size_t index = isClosed ? 0 : 1; index < course.legs.size(); ++index) {
        Leg& before = course.legs[(index + course.legs.size() - 1) % course.legs.size()];
        Leg& leg = course.legs[index];
        const bool areAlike = std::max(leg.length(), before.length()) < 2 * std::min(leg.length(), before.length());
        if (areAlike && std::abs(course.turnAt(index)) < sharpestCurve) {
            leg.wayIn = glm::normalize(before.way() + leg.way());
            before.wayOut = leg.wayIn;
        }
    }
    return course;
}

double Course::turnAt(std::size_t leg) const {
    // An arc ends square to its own curve.
    if (!isClosed && leg == 0) {
        return 2 * turnBetween(legs[0].wayIn, legs[0].way());
    }
    if (!isClosed && leg == legs.size()) {
        return 2 * turnBetween(legs.back().way(), legs.back().wayOut);
    }
    return turnBetween(legs[(leg + legs.size() - 1) % legs.size()].way(), legs[leg % legs.size()].way());
}

Result<> Course::check() const {
    for (const Leg& leg : legs) {
        if (!(leg.length() >= shortestLeg)) {
            return fail(Text::tr("Two points in a row lie at the same spot, near %1 %2. Move or remove that corner.")
                            .arg(leg.from.x)
                            .arg(leg.from.z));
        }
    }
    for (std::size_t index = 0; index < legs.size(); ++index) {
        if (std::abs(turnAt(index)) > sharpestTurn) {
            const Vec3& corner = legs[index].from;
            return fail(Text::tr("The path doubles back on itself at %1 %2. Move or remove that corner.")
                            .arg(corner.x)
                            .arg(corner.z));
        }
    }
    return {};
}

std::vector<Vec3> Course::beside(double offset) const {
    std::vector<Vec3> points;
    const auto addCorner = [&](const Vec3& point, const Vec2& way, double turn) {
        const double along = std::clamp(std::tan(turn / 2), -2.0, 2.0);
        points.push_back(point + atHeight((leftOf(way) + way * along) * offset, 0));
    };
    for (std::size_t index = 0; index < legs.size(); ++index) {
        addCorner(legs[index].from, legs[index].way(), turnAt(index));
    }
    if (!isClosed) {
        addCorner(legs.back().to, legs.back().way(), -turnAt(legs.size()));
    }
    return points;
}

void addSweep(std::vector<Block>& blocks, const Course& course, const std::vector<SectionCorner>& section) {
    Vec2 middle;
    double reach = 0;
    for (const SectionCorner& corner : section) {
        middle += corner.place / static_cast<double>(section.size());
        reach = std::max(reach, std::abs(corner.place.x));
    }
    std::vector<SweptSide> sides;
    sides.reserve(section.size());
    for (std::size_t index = 0; index < section.size(); ++index) {
        sides.emplace_back(course, section[index], section[(index + 1) % section.size()].place, middle);
    }
    for (std::size_t index = 0; index < course.legs.size(); ++index) {
        const Leg& leg = course.legs[index];
        std::vector<Facet> faces;
        faces.reserve(sides.size() + 2);
        for (SweptSide& side : sides) {
            faces.push_back(side.along(index));
        }
        addEnd(faces, leg.from, -leg.way(), -course.turnAt(index), reach, section[0].facing);
        addEnd(faces, leg.to, leg.way(), course.turnAt(index + 1), reach, section[0].facing);
        addBlock(blocks, Block::within(std::move(faces)));
    }
}

void addRailing(std::vector<Block>& blocks, const Course& course, double height, const Facing& facing) {
    constexpr double balusterGap = 0.25;
    const double rail = height * 0.06;
    addSweep(blocks, course, rectangleSection(1.5 * rail, height - rail, height, facing));
    double sinceLast = 0;
    for (std::size_t index = 0; index < course.legs.size(); ++index) {
        const Leg& leg = course.legs[index];
        if ((index == 0 && !course.isClosed) || !isCurvedAt(course, index)) {
            addPost(blocks, leg.from, leg.way(), 1.8 * rail, height + rail, facing);
            sinceLast = 0;
        }
        // Those of a straight leg are spread evenly between its posts.
        double gap = balusterGap;
        if (glm::distance(leg.wayIn, leg.wayOut) < 1e-3) {
            gap = leg.length() / std::max(std::round(leg.length() / balusterGap), 1.0);
        }
        double distance = std::max(gap - sinceLast, 0.0);
        for (; distance < leg.length() - planeTolerance; distance += gap) {
            const Vec3 foot = glm::mix(leg.from, leg.to, distance / leg.length());
            addPost(blocks, foot, leg.way(), 0.7 * rail, height - rail / 2, facing);
        }
        sinceLast = leg.length() - (distance - gap);
    }
    if (!course.isClosed) {
        addPost(blocks, course.legs.back().to, course.legs.back().way(), 1.8 * rail, height + rail, facing);
    }
}

std::optional<Block> uprightBlock(const std::vector<Vec2>& outline, double bottom, double top, const Facing& facing,
                                  bool isRound) {
    const std::size_t count = outline.size();
    const double handedness = signedAreaOf(outline) > 0 ? 1 : -1;
    const auto wayOf = [&](std::size_t side) { return outline[(side + 1) % count] - outline[side % count]; };
    const auto outwardOf = [&](const Vec2& way) { return atHeight(glm::normalize(leftOf(way)) * -handedness, 0); };
    double girth = 0;
    for (std::size_t side = 0; side < count; ++side) {
        girth += glm::length(wayOf(side));
    }
    std::vector<Facet> faces{Facet::on(atHeight(outline[0], top), {0, 1, 0}, facing),
                             Facet::on(atHeight(outline[0], bottom), {0, -1, 0}, facing)};
    double covered = 0;
    const auto pegAt = [&](std::size_t corner, double distance, double height) {
        const Vec2 metres(distance * handedness * stretchToClose(girth), -height);
        const Vec3 normal = isRound ? outwardOf(wayOf(corner + count - 1) + wayOf(corner)) : Vec3();
        return Peg{atHeight(outline[corner % count], height), metres / textureSpan, normal};
    };
    for (std::size_t side = 0; side < count; ++side) {
        const double next = covered + glm::length(wayOf(side));
        faces.push_back(
            Facet::pegged({pegAt(side, covered, bottom), pegAt(side + 1, next, bottom), pegAt(side, covered, top)},
                          outwardOf(wayOf(side)), facing));
        covered = next;
    }
    return Block::within(std::move(faces));
}

std::vector<Vec2> ellipseOutline(const Vec2& centre, const Vec2& radii, int corners) {
    constexpr double tolerance = 0.0015;
    constexpr double circle = 2 * std::numbers::pi;
    const int count = corners > 0 ? corners : 4 * chordsFor(std::max(radii.x, radii.y), circle / 4, tolerance);
    std::vector<Vec2> outline;
    outline.reserve(count);
    for (int index = 0; index < count; ++index) {
        outline.push_back(centre + radii * turnedOnGround({1, 0}, circle * index / count));
    }
    return outline;
}

} // namespace corbel
