#include "game/walkability.h"

#include "game/exploration.h"
#include "game/motion/walker.h"
#include "world/objects/layers.h"

namespace corbel {

namespace {

using Verdict = Walkability::Verdict;

constexpr double justAbove = 0.01; ///< Metres.

/// Gives each floor of the level its verdict, from those of the places on it.
class FloorJudge {
public:
    FloorJudge(const Masonry& masonry, const Models& models, const std::atomic<bool>& stop)
        : stop_(stop), world_(masonry.world()), props_(masonry, models), settings_(world_.settings()),
          exploration_(masonry, props_, models, stop), graph_(exploration_.graph()) {}

    Walkability run() {
        Walkability result{.leaps = exploration_.leaps()};
        result.floors.reserve(world_.openCells());
        for (const CellPos pos : world_.openBounds()) {
            if (stop_) {
                return {};
            }
            judge(pos, result);
        }
        return result;
    }

private:
    /// A floor counts as reached if the body stands on it, or would with its rim from a cell next to it.
    Verdict verdictOn(CellPos pos, const Gap& gap) {
        const double rim = settings_.playerWidth / 2 * std::tan(glm::radians(settings_.playerSlope));
        const double headroom = gap.ceiling - gap.floor;
        const bool low = headroom < settings_.playerHeight * crouchShare;
        for (const int reach : {0, graph_.ring()}) {
            Verdict verdict = Verdict::Unreachable;
            for (const CellPos nearby : CellRect::of(pos).grown(reach)) {
                for (int index = graph_.firstIn(nearby); index >= 0 && !low; index = graph_[index].nextInCell) {
                    const double above = graph_[index].feet.y - gap.floor;
                    if (above >= -settings_.playerStep && above <= std::max(settings_.playerStep, rim) + 0.01) {
                        verdict = std::min(verdict, exploration_.verdictOf(index));
                    }
                }
            }
            if (verdict != Verdict::Unreachable) {
                return verdict;
            }
        }
        return headroom < settings_.playerHeight ? Verdict::LowCeiling : Verdict::Unreachable;
    }

    void findTallSteps(CellPos pos, const Gap& gap, Walkability& result) const {
        for (int side = 0; side < 4; ++side) {
            const Vec2 edge = (pos.point() + 0.5 + sideSteps[side].point() / 2.0) * world_.cellSize();
            const Vec2 outward = sideSteps[side].point() * 1e-4;
            const std::optional<Gap> here = gapAround(world_, atHeight(edge - outward, (gap.floor + gap.ceiling) / 2));
            if (!here || world_.cell(pos + sideSteps[side]).clip) {
                continue;
            }
            for (const Gap& beyond : gapsAt(world_, edge + outward)) {
                // Anything higher than the player is a wall, and nobody takes it for a step.
                const double rise = beyond.floor - here->floor;
                if (rise > settings_.playerStep + 0.001 && rise < settings_.playerHeight) {
                    result.tallSteps.push_back({.cell = pos, .side = side, .from = here->floor, .to = beyond.floor});
                }
            }
        }
    }

    /// Nobody expects to stand on a roof or on top of a wall, so only what is level and broad counts as out of reach.
    void judgeMasonry(CellPos pos, const Vec2& spot, Walkability& result) {
        constexpr double level = 5; // Degrees.
        for (const double height : props_.masonryFloorsAt(spot, settings_.playerSlope)) {
            const auto isFloorToo = [&](CellPos step) {
                const auto isSame = [&](double other) { return std::abs(other - height) < justAbove; };
                return std::ranges::any_of(
                    props_.masonryFloorsAt(spot + (step.point() - 0.5) * (1.2 * settings_.playerWidth), level), isSame);
            };
            const Verdict verdict = verdictOn(pos, {.floor = height, .ceiling = infinity});
            const bool isTaken =
                props_.anyBetween(CellRect::of(pos), height + settings_.playerStep, height + settings_.playerHeight);
            if (verdict != Verdict::Unreachable || (!isTaken && std::ranges::all_of(cornerSteps, isFloorToo))) {
                result.floors.push_back({.cell = pos, .height = height, .verdict = verdict, .isMasonry = true});
            }
        }
    }

    void judge(CellPos pos, Walkability& result) {
        const Cell& cell = world_.cell(pos);
        if (cell.clip) {
            return;
        }
        const int half = cell.openHalf();
        const Vec2 spot = (pos.point() + centreOf(cell, half)) * world_.cellSize();
        judgeMasonry(pos, spot, result);
        for (const Gap& gap : gapsIn(cell, half, centreOf(cell, half))) {
            const Verdict verdict = verdictOn(pos, gap);
            const bool isTaken = props_.anyBetween(CellRect::of(pos), gap.floor, gap.floor + settings_.playerHeight);
            const bool isBuried = props_.isInMasonry(atHeight(spot, gap.floor + justAbove));
            if (isBuried || (verdict == Verdict::Unreachable && isTaken)) {
                continue; // Nobody expects to stand where a crate does.
            }
            result.floors.push_back(
                {.cell = pos,
                 .height = gap.floor,
                 .slab = gap.below,
                 .verdict = verdict,
                 .needsCrouching = verdict <= Verdict::NoWayBack && gap.ceiling - gap.floor < settings_.playerHeight});
            if (verdict <= Verdict::NoWayBack && !result.floors.back().needsCrouching) {
                findTallSteps(pos, gap, result);
            }
        }
    }

    const std::atomic<bool>& stop_;
    const World& world_;
    Props props_;
    const WorldSettings& settings_;
    Exploration exploration_;
    const FloorGraph& graph_;
};

} // namespace

Walkability findWalkability(const World& world, const Models& models, const std::atomic<bool>& stop) {
    const Masonry played(withoutOmitted(world));
    return FloorJudge(played, models, stop).run();
}

} // namespace corbel
