#include "operations/building/opening_fitting.h"

#include "operations/building/wall_places.h"
#include "operations/entity_commands.h"
#include "world/objects/family.h"
#include "world/spans.h"

namespace corbel {

namespace {

/// Metres. Where there is no way through within this, an opening is a niche.
constexpr double deepestOpening = 16;
constexpr double nicheDepth = 0.5;
/// How far from a wall its position may be.
constexpr double openingLeeway = 0.15;

/// Feels its way along a line through rock and masonry.
class Sounder {
public:
    explicit Sounder(const Masonry& masonry) : masonry_(masonry) {}

    /// The distances along `way` between which there is no air, round the point or near it. An end that is not found
    /// is infinite.
    std::optional<Vec2> solidAround(const Vec3& point, const Vec3& way) const {
        constexpr double step = 0.004;
        for (int tries = 0; tries * step <= 2 * openingLeeway; ++tries) {
            const int steps = (tries + 1) / 2;
            const double start = (tries % 2 == 0 ? steps : -steps) * step;
            if (isSolid(point + way * start)) {
                return Vec2(start - reachFrom(point + way * start, -way), start + reachFrom(point + way * start, way));
            }
        }
        return std::nullopt;
    }

private:
    bool isSolid(const Vec3& point) const { return !gapAround(masonry_.world(), point, 0) || masonry_.contains(point); }

    double reachFrom(const Vec3& point, const Vec3& way) const {
        constexpr double stride = 0.02;
        double inside = 0;
        while (isSolid(point + way * (inside + stride))) {
            inside += stride;
            if (inside > deepestOpening) {
                return infinity;
            }
        }
        for (double step = stride / 2; step > planeTolerance; step /= 2) {
            inside += isSolid(point + way * (inside + step)) ? step : 0;
        }
        return inside;
    }

    const Masonry& masonry_;
};

/// A point a little way up its middle, which is clear of the floor that it stands on.
Vec3 probeOf(const Opening& opening) {
    return opening.matrix() * glm::dvec4(0, std::min(opening.height / 2, 0.5), 0, 1);
}

/// Those of the grid, its diagonals, and the upright faces of the masonry nearby.
std::vector<double> likelyYaws(const Masonry& masonry, const Vec3& point) {
    std::vector<double> yaws{0, 90};
    const World& world = masonry.world();
    const CellPos pos = world.cellAt(point);
    if (world.cell(pos).split()) {
        yaws.insert(yaws.end(), {45, -45});
    }
    const Masonry::Site* site = world.bounds().contains(pos) ? masonry.siteOf(clusterOf(pos)) : nullptr;
    for (std::size_t index = 0; site && index < site->blocks.size(); ++index) {
        const Block& block = *site->blocks[index].block;
        for (const Plane& plane : block.planes) {
            if (std::abs(plane.normal.y) < 0.5 && block.contains(point, openingLeeway)) {
                yaws.push_back(storedPoint(Vec3(yawOf(plane.normal))).x);
            }
        }
    }
    return yaws;
}

/// The way in which there is least to go through. With no way through, that in which air is nearest.
double bestYaw(const Opening& opening, const Masonry& masonry) {
    const auto cost = [&](double yaw) {
        const Vec2 solid =
            Sounder(masonry).solidAround(probeOf(opening), heading(yaw)).value_or(Vec2(-infinity, infinity));
        const auto rounded = [](double metres) { return std::isfinite(metres) ? snapped(metres) : metres; };
        return std::pair(rounded(solid.y - solid.x), rounded(std::min(std::abs(solid.x), std::abs(solid.y))));
    };
    return std::ranges::min(likelyYaws(masonry, probeOf(opening)), {}, cost);
}

/// From where to where along its Z it must cut. A wall that it only runs along at a jamb does not count.
std::optional<Vec2> stretchToCut(const Opening& opening, const Masonry& masonry, bool triesJambs) {
    const Sounder sounder(masonry);
    const Vec3 way = opening.axes()[2];
    std::optional<Vec2> whole = sounder.solidAround(probeOf(opening), way);
    if (!whole || (std::isinf(whole->x) && std::isinf(whole->y))) {
        return std::nullopt;
    }
    if (std::isinf(whole->x)) {
        return Vec2(whole->y - nicheDepth, whole->y);
    }
    if (std::isinf(whole->y)) {
        return Vec2(whole->x, whole->x + nicheDepth);
    }
    const Vec2 middle = *whole;
    for (const double across : {-0.49, 0.49}) {
        const Vec3 jamb = probeOf(opening) + opening.axes()[0] * (across * (opening.width + 2 * opening.frame)) +
                          way * (middle.x + middle.y) / 2.0;
        const std::optional<Vec2> there = triesJambs ? sounder.solidAround(jamb, way) : std::nullopt;
        if (there && there->y - there->x <= middle.y - middle.x + opening.width) {
            const Vec2 moved = *there + (middle.x + middle.y) / 2;
            whole = Vec2(std::min(whole->x, moved.x), std::max(whole->y, moved.y));
        }
    }
    return whole;
}

/// Square to the wall at that place, and no farther off its middle than leaves it within the wall or right through.
Opening seatedAt(Opening opening, const Wall& wall, const WallPlace& place, double offset) {
    const bool runsBack = glm::dot(ground(opening.axes()[0]), place.way) < 0;
    const double play = std::abs(opening.depth - wall.thickness) / 2;
    const Vec2 spot = place.spot + leftOf(place.way) * std::clamp(offset, -play, play);
    opening.position = storedPoint(atHeight(spot, opening.position.y));
    opening.yaw = storedPoint(Vec3(wrapDegrees(yawOf(atHeight(place.way, 0)) + (runsBack ? -90 : 90)))).x;
    opening.curvature = storedPoint(Vec3(std::clamp(runsBack ? -place.curvature : place.curvature, -100.0, 100.0))).x;
    return opening;
}

double offsetFrom(const WallPlace& place, const Opening& opening) {
    return glm::dot(ground(opening.position) - place.spot, leftOf(place.way));
}

/// Its children go along. A difference that is only rounding is left alone, so that moves cancel exactly.
void reseat(World& world, const Opening& old, const Opening& seated) {
    constexpr double slight = 2e-4;
    if (glm::distance(old.position, seated.position) < slight && std::abs(wrapDegrees(old.yaw - seated.yaw)) < slight &&
        std::abs(old.curvature - seated.curvature) < slight && old.depth == seated.depth) {
        return;
    }
    transformObjects(world, world.childrenOf(old.id), {seated.matrix() * glm::inverse(old.matrix())});
    world.put(seated);
}

/// Null unless it stands upright in a wall that does too.
const Wall* wallOf(const World& world, const Opening& opening) {
    const Wall* wall = world.find<Wall>(opening.parent);
    return wall && wall->isUpright() && !opening.isSkewed() ? wall : nullptr;
}

} // namespace

Result<Opening> fittedOpening(Opening opening, const World& world, const Masonry& masonry, const Arguments& given) {
    const Vec3 asked = opening.position;
    const Wall* wall =
        opening.isSkewed() ? nullptr : wallAt(world, ground(asked), asked.y, asked.y + opening.height, openingLeeway);
    if (wall) {
        opening.parent = wall->id;
        opening.depth = given.has("depth") ? opening.depth : wall->thickness;
        const WallPlace place = nearestPlaceOn(*wall, ground(asked));
        opening = seatedAt(opening, *wall, place, offsetFrom(place, opening));
    } else if (!given.has("yaw") && !opening.isSkewed()) {
        opening.yaw = bestYaw(opening, masonry);
    }
    std::optional<Vec2> stretch = stretchToCut(opening, masonry, !wall);
    if (!stretch && !wall && !given.has("depth")) {
        return fail(Text::tr("There is no wall at %1 %2 %3 to cut through. Choose a point on a wall.")
                        .arg(asked.x)
                        .arg(asked.y)
                        .arg(asked.z));
    }
    // Another wall may stand right against its own. One that runs off square to it is far longer than that.
    const auto depth = [&] { return stretch ? snapped(stretch->y - stretch->x) : 0; };
    const bool isDoubled = wall && depth() > wall->thickness + 0.01 && depth() < 3 * wall->thickness + 0.5;
    if (isDoubled) {
        stretch = stretchToCut(opening, masonry, true);
    }
    if (!given.has("depth") && (!wall || isDoubled)) {
        opening.position =
            storedPoint(snapped(opening.position + opening.axes()[2] * (stretch->x + stretch->y) / 2.0, 0.0005));
        opening.depth = std::max(depth(), propertyNamed<Opening>("depth").field.min);
    }
    return opening;
}

void carryOpenings(World& world, const Wall& before, const Wall& after) {
    for (const ObjectId id : world.childrenOf(after.id)) {
        const Opening* child = world.find<Opening>(id);
        if (!child || !wallOf(world, *child)) {
            continue;
        }
        const Opening old = *child;
        const WallPlace was = nearestPlaceOn(before, ground(old.position));
        WallPlace now = nearestPlaceOn(after, was.spot);
        // Where its own segment has swung aside, it keeps its share of that. Otherwise it stays where it is.
        if (after.points.size() == before.points.size() && was.segment < after.segmentCount() &&
            glm::distance(now.spot, was.spot) > planeTolerance) {
            now = placeOnWall(after, was.segment, was.share);
        }
        Opening moved = old;
        moved.yaw += glm::degrees(turnBetween(was.way, now.way));
        if (old.depth >= before.thickness) {
            const Field& limits = propertyNamed<Opening>("depth").field;
            moved.depth =
                std::clamp(storedPoint(Vec3(old.depth + after.thickness - before.thickness)).x, limits.min, limits.max);
        }
        const bool isLifted = std::abs((after.top - before.top) - (after.bottom - before.bottom)) < planeTolerance;
        moved.position.y += isLifted ? after.bottom - before.bottom : 0;
        reseat(world, old, seatedAt(moved, after, now, offsetFrom(was, old)));
    }
}

Result<> seatOpenings(const Editor& /*editor*/, World& world, const EditTrace& trace) {
    for (const ObjectId id : trace.written) {
        const Opening* found = world.find<Opening>(id);
        if (const Wall* wall = found ? wallOf(world, *found) : nullptr) {
            const Opening opening = *found;
            const WallPlace place = nearestPlaceOn(*wall, ground(opening.position));
            reseat(world, opening, seatedAt(opening, *wall, place, offsetFrom(place, opening)));
        }
    }
    return {};
}

void fitDoors(World& world, ObjectId id) {
    const Opening opening = *world.find<Opening>(id);
    std::vector<Placement> places;
    for (int copy = 0; copy < opening.count && opening.fill == OpeningFill::Door; ++copy) {
        Placement& place = places.emplace_back();
        place.apply({opening.matrixOf(copy)});
    }
    constexpr double overlap = 0.02; // Its edges are hidden in the reveal.
    const Vec3 size(snapped(opening.width + 2 * overlap), snapped(opening.height + overlap),
                    snapped(std::min(0.08, opening.depth / 2)));
    // It slides into the wall above it, unless there is too little of that.
    const Wall* wall = wallOf(world, opening);
    const bool sinks = wall && wall->top - opening.position.y < 2 * opening.height;
    setDoorsUnder(world, id, places, size, sinks);
}

} // namespace corbel
