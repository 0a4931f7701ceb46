#include "game/autoplay/crate_plan.h"

#include <queue>

namespace corbel {

namespace {

constexpr double pushStep = 0.25; ///< Metres.
constexpr double farthestPush = 30;
constexpr int turnCost = 12; ///< In steps.

/// In steps from where the crate is, along its own sides; and the side towards which it was last pushed.
using CrateState = std::pair<CellPos, int>;

} // namespace

Vec2 spotBehind(const Game& game, const Thing& crate, const Vec2& spot, const Vec2& direction) {
    constexpr double runUp = 0.1;
    return spot - direction * ((crate.walker->build().width + game.world.settings().playerWidth) / 2 + runUp);
}

std::vector<CratePush> planPushes(const Game& game, const Thing& crate, const Obstacle& plate) {
    const Vec3& start = crate.shape.feet;
    const Vec2 across = crate.shape.across;
    const auto wayOf = [&](CellPos steps) {
        return across * static_cast<double>(steps.x) + Vec2(-across.y, across.x) * static_cast<double>(steps.z);
    };
    const auto spotOf = [&](CellPos steps) { return ground(start) + wayOf(steps) * pushStep; };
    const auto fits = [&](const Build& build, const Vec2& spot) {
        const std::optional<Stance> stance = fitBody({game.world, game.props()}, build, spot, start.y, build.step, 0);
        return stance && std::abs(stance->ground - start.y) <= build.step;
    };

    std::map<CrateState, CrateState> cameFrom;
    std::priority_queue<std::tuple<int, CrateState, CrateState>, std::vector<std::tuple<int, CrateState, CrateState>>,
                        std::greater<>>
        frontier;
    const CrateState first{{}, -1};
    frontier.emplace(0, first, first);
    while (!frontier.empty()) {
        const auto [cost, state, before] = frontier.top();
        frontier.pop();
        const Vec2 spot = spotOf(state.first);
        if (!cameFrom.emplace(state, before).second || cost * pushStep > farthestPush) {
            continue;
        }
        if (plate.sideNearest(spot).second < 0 &&
            plate.reaches({.feet = atHeight(spot, start.y), .size = crate.shape.size}, 0)) {
            std::vector<CratePush> pushes;
            int side = -1;
            for (CrateState step = state; step != first; step = cameFrom.at(step)) {
                if (std::exchange(side, step.second) != step.second) {
                    pushes.insert(pushes.begin(), {wayOf(sideSteps[side]), spotOf(step.first)});
                }
            }
            return pushes;
        }
        for (int side = 0; side < 4; ++side) {
            const CrateState next{state.first + sideSteps[side], side};
            const bool turns = side != state.second;
            if (!cameFrom.contains(next) && fits(crate.walker->build(), spotOf(next.first)) &&
                (!turns ||
                 fits(game.player().walker->build(), spotBehind(game, crate, spot, wayOf(sideSteps[side]))))) {
                frontier.emplace(cost + (turns ? turnCost : 1), next, state);
            }
        }
    }
    return {};
}

} // namespace corbel
