#include "game/walkability.h"

#include "game/walker.h"

namespace corbel {

namespace {

using Verdict = Walkability::Verdict;

/// A place where the body stands, as near to the middle of a cell as it fits. A cell has one for each height that it
/// can be stood over at, since beside a ledge the body may rest on either floor.
struct Place {
    CellPos cell;
    Vec2 spot;
    double base = 0;
    int nextInCell = -1;
    bool leadsBack = false;
};

class Explorer {
public:
    Explorer(const World& world, const Props& props)
        : world_(world), props_(props), settings_(world.settings()), open_(world.openBounds()),
          ring_(static_cast<int>(std::ceil(settings_.playerWidth / 2 / world.cellSize() - 0.5))),
          firstPlace_(static_cast<std::size_t>(open_.width) * open_.depth, -1) {}

    Walkability run() {
        if (Result<Walker> walker = Walker::spawn(world_, props_)) {
            for (int step = 0; step < 20 * stepsPerSecond && !walker->grounded(); ++step) {
                walker->step({});
            }
            const Vec2 spot = ground(walker->feet());
            const std::optional<Stance> stance =
                fitBody(world_, props_, spot, walker->feet().y, settings_.playerWidth, 0.01);
            placeAt({world_.cellAt(walker->feet()), spot, stance ? stance->ground : walker->feet().y});
            explore();
        }
        Walkability result;
        for (const CellPos pos : open_) {
            judge(pos, result);
        }
        return result;
    }

private:
    int& firstIn(CellPos pos) { return firstPlace_[(pos.z - open_.z) * open_.width + pos.x - open_.x]; }

    int placeAt(Place place) {
        int& first = firstIn(place.cell);
        for (int index = first; index >= 0; index = places_[index].nextInCell) {
            if (std::abs(places_[index].base - place.base) < 0.1) {
                return index;
            }
        }
        place.nextInCell = std::exchange(first, static_cast<int>(places_.size()));
        places_.push_back(place);
        return first;
    }

    /// Whether all that the body touches in this cell is one level floor with headroom.
    bool inTheClear(CellPos pos, double base) const {
        const Cell& cell = world_.cell(pos);
        const Half& air = cell.halves[0];
        if (!cell.plain() || cell.clip || toMetres(air.floor.base) != base ||
            toMetres(air.ceiling.base) < base + settings_.playerHeight) {
            return false;
        }
        for (const CellPos near : CellRect::of(pos).grown(ring_)) {
            const Cell& other = world_.cell(near);
            if (&other != &cell && (!other.plain() || other.clip || other.halves[0] != air)) {
                return false;
            }
        }
        return !props_.anyOver(CellRect::of(pos).grown(ring_));
    }

    std::optional<Place> walk(Place at, CellPos target) const {
        const Cell& cell = world_.cell(target);
        const Vec2 goal = (target.point() + centreOf(cell, cell.openHalf())) * world_.cellSize();
        if (cell.solid() || inTheClear(target, at.base)) {
            return cell.solid() ? std::nullopt : std::optional(Place{target, goal, at.base});
        }
        const double stride = std::min(settings_.playerWidth, world_.cellSize()) / 4;
        const double stepUp =
            std::max(settings_.playerStep, stride * std::tan(glm::radians(settings_.playerSlope + 0.5)));
        for (double left = glm::distance(at.spot, goal); left > 1e-3;) {
            const double length = std::min(stride, left);
            const std::optional<Stance> next =
                fitBody(world_, props_, at.spot + (goal - at.spot) * (length / left), at.base, stepUp, length);
            if (!next || glm::distance(next->spot, goal) > left - length / 10) {
                break;
            }
            at.spot = next->spot;
            at.base = next->ground;
            left = glm::distance(at.spot, goal);
        }
        return cellHolding(at.spot / world_.cellSize()) == target ? std::optional(Place{target, at.spot, at.base})
                                                                  : std::nullopt;
    }

    void explore() {
        std::vector<std::pair<int, int>> ways; // To, from.
        for (int from = 0; from < std::ssize(places_); ++from) {
            const Place here = places_[from];
            const bool clear = inTheClear(here.cell, here.base);
            for (const CellPos target : CellRect::of(here.cell).grown(1)) {
                const bool diagonal = target.x != here.cell.x && target.z != here.cell.z;
                if (target == here.cell || (diagonal && clear)) {
                    continue;
                }
                if (const std::optional<Place> there = walk(here, target)) {
                    ways.emplace_back(placeAt(*there), from);
                }
            }
        }
        std::ranges::sort(ways);
        places_[0].leadsBack = true;
        for (std::vector<int> pending{0}; !pending.empty();) {
            const int to = pending.back();
            pending.pop_back();
            for (auto way = std::ranges::lower_bound(ways, std::pair(to, 0)); way != ways.end() && way->first == to;
                 ++way) {
                if (!std::exchange(places_[way->second].leadsBack, true)) {
                    pending.push_back(way->second);
                }
            }
        }
    }

    /// A floor counts as reached if the body stands on it, or would with its rim from a cell next to it.
    Verdict verdictOn(CellPos pos, const Gap& gap) {
        const double rim = settings_.playerWidth / 2 * std::tan(glm::radians(settings_.playerSlope));
        const bool low = gap.ceiling - gap.floor < settings_.playerHeight;
        for (const int reach : {0, ring_}) {
            Verdict verdict = Verdict::Unreachable;
            for (const CellPos near : CellRect::of(pos).grown(reach).intersected(open_)) {
                for (int index = firstIn(near); index >= 0 && !low; index = places_[index].nextInCell) {
                    const double above = places_[index].base - gap.floor;
                    if (above >= -settings_.playerStep && above <= std::max(settings_.playerStep, rim) + 0.01) {
                        verdict = std::min(verdict, places_[index].leadsBack ? Verdict::Reachable : Verdict::NoWayBack);
                    }
                }
            }
            if (verdict != Verdict::Unreachable) {
                return verdict;
            }
        }
        return low ? Verdict::LowCeiling : Verdict::Unreachable;
    }

    void judge(CellPos pos, Walkability& result) {
        const Cell& cell = world_.cell(pos);
        const int half = cell.openHalf();
        for (const Gap& gap : cell.clip ? Gaps() : gapsIn(cell, half, centreOf(cell, half))) {
            const Verdict verdict = verdictOn(pos, gap);
            if (verdict == Verdict::Unreachable && props_.anyOver(CellRect::of(pos))) {
                continue; // Nobody expects to stand where a crate does.
            }
            result.floors.push_back({pos, gap.floor, gap.below, verdict});
            for (int side = 0; side < 4 && result.floors.back().verdict <= Verdict::NoWayBack; ++side) {
                const Vec2 edge = (pos.point() + 0.5 + sideSteps[side].point() / 2.0) * world_.cellSize();
                const Vec2 outward = sideSteps[side].point() * 1e-4;
                const std::optional<Gap> here =
                    gapAround(world_, atHeight(edge - outward, (gap.floor + gap.ceiling) / 2));
                for (const Gap& beyond : here ? gapsAt(world_, edge + outward) : Gaps()) {
                    // Anything higher than the player is a wall, and nobody takes it for a step.
                    const double rise = beyond.floor - here->floor;
                    if (rise > settings_.playerStep + 0.001 && rise < settings_.playerHeight &&
                        !world_.cell(pos + sideSteps[side]).clip) {
                        result.tallSteps.push_back({pos, side, here->floor, beyond.floor});
                    }
                }
            }
        }
    }

    const World& world_;
    const Props& props_;
    const WorldSettings& settings_;
    CellRect open_;
    int ring_; ///< How many cells beyond its own the body reaches from the middle of one.
    std::vector<int> firstPlace_;
    std::vector<Place> places_;
};

} // namespace

Walkability findWalkability(const World& world, const Props& props) {
    return Explorer(world, props).run();
}

} // namespace corbel
