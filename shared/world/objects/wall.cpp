#include "world/objects/wall.h"

#include "world/masonry/outline.h"

namespace corbel {

namespace {

constexpr double thinnestWall = 0.01;
constexpr double thickestWall = 50;
constexpr std::size_t wallLegLimit = 4096;
constexpr double wallFloorThickness = 0.25;

enum WallSlot { OuterSlot, InnerSlot, FloorSlot };

Field arcsField() {
    constexpr double fullest = 330;
    Field field = coordinatesField("arcs");
    field.min = -fullest;
    field.max = fullest;
    return field;
}

bool showsFloor(const Wall& wall) {
    return wall.closed && wall.hasFloor;
}

Outline outlineOfCourse(const Course& course) {
    Outline outline;
    std::ranges::transform(course.legs, std::back_inserter(outline), [](const Leg& leg) { return ground(leg.from); });
    return outline;
}

/// Its floor goes in after it, so that the wall is what is seen where the two are flush.
void addWallFloor(std::vector<Block>& blocks, const Wall& wall, const Course& course) {
    const Facing facing{wall.floorMaterial, FloorSlot};
    for (const Outline& part : convexPartsOf(outlineOfCourse(course))) {
        addBlock(blocks, uprightBlock(part, wall.bottom - wallFloorThickness, wall.bottom, facing));
    }
}

} // namespace

const Properties<Wall>& Wall::properties() {
    const auto never = Property<Wall>::never;
    static const Properties<Wall> all = withTilt<Wall>({
        property(coordinatesField("points"), &Wall::points).baked().shown(never),
        property(arcsField(), &Wall::arcs).baked().shown(never),
        property(heightField("bottom", Text::tr("Bottom")), &Wall::bottom).baked(),
        property(heightField("top", Text::tr("Top")), &Wall::top).baked(),
        property(lengthField("thickness", Text::tr("Thickness"), thinnestWall, thickestWall, 0.05), &Wall::thickness)
            .baked(),
        property(flagField("closed", Text::tr("Closed")), &Wall::closed).baked(),
        materialProperty("material", Text::tr("Material"), &Wall::material),
        innerMaterialProperty(Text::tr("Inside"), &Wall::innerMaterial),
        property(flagField("flipped", Text::tr("Swap sides")), &Wall::flipped).baked(),
        property(flagField("floor", Text::tr("Floor")), &Wall::hasFloor).baked().shown(&Wall::closed),
        materialProperty("floor-material", Text::tr("Its material"), &Wall::floorMaterial).shown(showsFloor),
    });
    return all;
}

int Wall::segmentCount() const {
    return static_cast<int>(points.size() / 2) - (closed ? 0 : 1);
}

std::vector<Leg> Wall::legsOf(int segment) const {
    const qsizetype next = (segment + 1) % (points.size() / 2);
    const Vec2 from(points[2 * segment], points[2 * segment + 1]);
    const Vec2 to(points[2 * next], points[2 * next + 1]);
    const double turn = glm::radians(arcs.value(segment));
    constexpr double straight = 1e-4;
    if (std::abs(turn) < straight || from == to) {
        return {Leg::between(atHeight(from, 0), atHeight(to, 0))};
    }
    const Vec2 firstWay = turnedOnGround(glm::normalize(to - from), -turn / 2);
    const double radius = glm::distance(from, to) / (2 * std::sin(turn / 2)); // Negative if it turns right.
    const Vec2 centre = from + leftOf(firstWay) * radius;
    constexpr double tolerance = 0.003;
    const int count = chordsFor(std::abs(radius) + thickness / 2, turn, tolerance);
    std::vector<Leg> legs;
    legs.reserve(count);
    Leg leg{.to = atHeight(from, 0), .wayOut = firstWay};
    for (int step = 1; step <= count; ++step) {
        const double angle = turn * step / count;
        const Vec2 end = step == count ? to : centre + turnedOnGround(from - centre, angle);
        leg = {.from = leg.to, .to = atHeight(end, 0), .wayIn = leg.wayOut, .wayOut = turnedOnGround(firstWay, angle)};
        legs.push_back(leg);
    }
    return legs;
}

Course Wall::course() const {
    Course made{.isClosed = closed};
    for (int segment = 0; segment < segmentCount(); ++segment) {
        std::ranges::copy(legsOf(segment), std::back_inserter(made.legs));
    }
    return made;
}

Vec3 Wall::pivot(const WorldSettings& /*settings*/) const {
    const std::vector<Vec2> spots = spotsOf(points);
    const Vec2 middle = std::reduce(spots.begin(), spots.end()) / static_cast<double>(spots.size());
    return storedPoint(matrix() * glm::dvec4(atHeight(middle, bottom), 1));
}

void Wall::transform(const Motion& motion) {
    const std::optional<glm::dmat4> change = moveOrTilt(*this, motion);
    if (!change) {
        return;
    }
    const Motion whole{*change};
    std::vector<Vec2> spots = spotsOf(points);
    for (Vec2& spot : spots) {
        spot = ground(whole.moved(atHeight(spot, 0)));
    }
    points = numbersOfSpots(spots);
    bottom = whole.moved(Vec3(0, bottom, 0)).y;
    top = whole.moved(Vec3(0, top, 0)).y;
    const double spread = std::sqrt(std::abs(glm::determinant(*change) / (*change)[1].y));
    thickness = std::clamp(storedPoint(Vec3(thickness * spread)).x, thinnestWall, thickestWall);
    if (whole.mirrors()) {
        flipped = !flipped;
        std::ranges::transform(arcs, arcs.begin(), [](double arc) { return 0 - arc; });
    }
}

Fabric Wall::fabric() const {
    const Facing outer{material, OuterSlot};
    const Facing inner{innerMaterial.isEmpty() ? material : innerMaterial, InnerSlot};
    const double half = thickness / 2;
    const Course path = course();
    Fabric made;
    addSweep(made.blocks, path,
             {{{-half, bottom}, outer},
              {{half, bottom}, flipped ? outer : inner},
              {{half, top}, outer},
              {{-half, top}, flipped ? inner : outer}});
    if (showsFloor(*this)) {
        addWallFloor(made.blocks, *this, path);
    }
    made.transform(matrix());
    return made;
}

Result<> Wall::checkForm(const CellRect& /*grid*/) const {
    if (points.size() % 2 != 0) {
        return fail(Text::tr("Points are pairs of numbers: X Z."));
    }
    if (points.size() < 4 || points.size() > 2 * wallPointLimit) {
        return fail(Text::tr("A wall takes from 2 to %1 points.").arg(wallPointLimit));
    }
    if (top - bottom < thinnestWall - planeTolerance) {
        return fail(Text::tr("A wall's top must be above its bottom."));
    }
    const Course path = course();
    if (path.legs.size() > wallLegLimit) {
        return fail(Text::tr("The wall has too many curves. Build it in several parts."));
    }
    CORBEL_TRY(path.check());
    double reach = 0;
    for (const Leg& leg : path.legs) {
        reach = std::max({reach, glm::length(leg.from), glm::length(leg.to)});
    }
    CORBEL_TRY(checkPlacement(reach + heightLimit));
    if (showsFloor(*this) && crossesItself(outlineOfCourse(path))) {
        return fail(Text::tr("A wall that crosses itself cannot have a floor. Untick Floor, or move its corners."));
    }
    return {};
}

} // namespace corbel
