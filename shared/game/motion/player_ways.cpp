#include "game/motion/player_ways.h"

#include "game/motion/walker.h"
#include "scene/water_bodies.h"

namespace corbel {

namespace {

constexpr double hair = 0.01; ///< Metres.

void addOnce(std::vector<Way>& ways, const Way& way) {
    if (std::ranges::find(ways, way.to, &Way::to) == ways.end()) {
        ways.push_back(way);
    }
}

} // namespace

PlayerWays::PlayerWays(const Masonry& masonry, const Props& props, std::vector<Obstacle> platforms,
                       std::vector<Obstacle> ladders)
    : masonry_(masonry), props_(props), ladders_(std::move(ladders)),
      build_(Build::ofPlayer(masonry.world().settings())),
      stride_(std::min(build_.width, masonry.world().cellSize()) / 3),
      graph_(masonry.world(), props, std::move(platforms)) {}

std::optional<Stance> PlayerWays::fit(const Vec2& spot, double base, double leeway) const {
    return fitBody({masonry_.world(), props_}, build_, spot, base, hair, leeway);
}

std::array<bool, 4> PlayerWays::addWalks(int place, std::vector<Way>& ways) {
    const FloorGraph::Place here = graph_[place];
    for (const int there : graph_.waysFrom(place)) {
        ways.push_back({there});
    }
    Build crouched = build_;
    crouched.height *= crouchShare;
    const double gentle = build_.step + masonry_.world().cellSize() * std::tan(glm::radians(build_.slope)) / 2;
    std::array<bool, 4> isLevel{};
    for (int side = 0; side < 4; ++side) {
        const CellPos target = here.cell + sideSteps[side];
        const auto walk = std::ranges::find(ways, target, [this](const Way& way) { return graph_[way.to].cell; });
        if (walk != ways.end()) {
            isLevel[side] = graph_[walk->to].feet.y > here.feet.y - gentle;
        } else if (const std::optional<int> there = graph_.walkAs(crouched, place, target)) {
            ways.push_back({*there, Move::Crouch});
        }
    }
    return isLevel;
}

// It flies as far as a running jump goes. Since the player can steer in the air, it may come down on any ledge on the
// way.
void PlayerWays::addJumps(const Vec3& start, const Vec2& direction, std::vector<Way>& ways) {
    constexpr double deepestLanding = 8;
    constexpr int mostStrides = 400;
    const WorldSettings& settings = masonry_.world().settings();
    std::optional<Stance> over = fit(ground(start), start.y, 0);
    if (!over) {
        return;
    }
    over->ground = start.y; // It may stand on a lift.
    const double highest = std::min(start.y + settings.playerJump, over->roof - build_.height);
    if (!fit(over->spot + direction * stride_, highest, hair)) {
        return;
    }
    constexpr double longestStep = 0.04; // Seconds.
    const double seconds = std::min(stride_ / settings.topSpeed(), longestStep);
    double base = start.y;
    double rising = jumpSpeedOf(settings);
    double lowest = start.y;
    for (int stride = 0; stride < mostStrides && base > start.y - deepestLanding; ++stride) {
        base += (rising - settings.gravity * seconds / 2) * seconds;
        rising -= settings.gravity * seconds;
        if (base > over->roof - build_.height) {
            base = over->roof - build_.height;
            rising = std::min(rising, 0.0);
        }
        const std::optional<Stance> next = fit(over->spot + direction * (settings.topSpeed() * seconds), base, hair);
        if (rising <= 0 && (base <= over->ground || !next)) {
            return;
        }
        if (!next) {
            continue;
        }
        if (next->ground > over->ground + build_.step && next->downhill == Vec2()) {
            const bool crossesGap = lowest < std::min(start.y, next->ground) - 2 * build_.step;
            addOnce(ways, {graph_.placeUnder(*next), Move::Jump, crossesGap});
        }
        lowest = std::min(lowest, next->ground);
        over = next;
    }
}

void PlayerWays::addRises(const Vec3& start, double top, Move move, std::vector<Way>& ways) {
    const int rungs = static_cast<int>(std::ceil((top - start.y) / (build_.height / 4)));
    Vec2 spot = ground(start);
    for (int rung = 1; rung <= rungs; ++rung) {
        const double base = glm::mix(start.y, top, static_cast<double>(rung) / rungs);
        const std::optional<Stance> room = fit(spot, base, build_.width / 3);
        if (!room) {
            return;
        }
        spot = room->spot;
        for (const CellPos side : sideSteps) {
            for (int stride = 1; stride * stride_ < build_.width; ++stride) {
                const std::optional<Stance> next = fit(spot + side.point() * (stride * stride_), base, hair);
                if (next && next->ground > start.y + build_.step && next->downhill == Vec2()) {
                    addOnce(ways, {graph_.placeUnder(*next), move});
                    break;
                }
                if (!next) {
                    break;
                }
            }
        }
    }
}

std::vector<Way> PlayerWays::from(int place) {
    const World& world = masonry_.world();
    const FloorGraph::Place here = graph_[place];
    std::vector<Way> ways;
    const std::array<bool, 4> isLevel = addWalks(place, ways);

    const double waterLevel = waterLevelOver(masonry_, here.feet + Vec3(0, hair, 0)).value_or(here.feet.y);
    const double depth = (waterLevel - here.feet.y) / build_.height;
    const double bank = waterLevel + climbOutShare * build_.height;
    const CellRect nearby = CellRect::of(here.cell).grown(graph_.ring() + 1);
    if (depth > shallowestClimbOut &&
        (!graph_.inTheClear(here.cell, here.feet.y) || props_.anyBetween(nearby, here.feet.y, bank))) {
        addRises(here.feet, bank, Move::Swim, ways);
    }

    // A ladder that hangs higher can be jumped or swum to.
    const double reach =
        build_.height + std::max(world.settings().playerJump, waterLevel - here.feet.y - build_.height);
    const Obstacle body{.feet = here.feet, .size = {build_.width, reach, 0}};
    for (const Obstacle& ladder : ladders_) {
        if (ladder.reaches(body, hair) && ladder.top() > here.feet.y + hair) {
            addRises(here.feet, ladder.top() + build_.step, Move::Climb, ways);
        }
    }

    const auto jumpTowards = [&](CellPos step) {
        if (depth < wadingShare && !world.cell(here.cell + step).solid()) {
            addJumps(here.feet, glm::normalize(step.point()), ways);
        }
    };
    for (int side = 0; side < 4; ++side) {
        const int next = (side + 1) % 4;
        if (!isLevel[side]) {
            jumpTowards(sideSteps[side]);
        }
        if (!isLevel[side] || !isLevel[next]) {
            jumpTowards(sideSteps[side] + sideSteps[next]);
        }
    }
    return ways;
}

} // namespace corbel
