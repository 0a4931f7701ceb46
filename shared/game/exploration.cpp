#include "game/exploration.h"

#include "game/motion/walker.h"

namespace corbel {

Exploration::Exploration(const Masonry& masonry, const Props& props, const Models& models,
                         const std::atomic<bool>& stop)
    : progress_(masonry.world(), models), ways_(progress_.waysThrough(masonry, props)) {
    Result<Walker> walker = Walker::spawn(masonry.world(), props);
    if (!walker) {
        return;
    }
    for (int step = 0; step < 20 * stepsPerSecond && !walker->grounded(); ++step) {
        walker->step({});
    }
    if (const std::optional<int> start = ways_.graph().placeAt(walker->body().feet)) {
        explore(*start, stop);
        markWaysBack();
    }
}

Walkability::Verdict Exploration::verdictOf(int place) const {
    return place < std::ssize(verdicts_) ? verdicts_[place] : Walkability::Verdict::Unreachable;
}

void Exploration::setVerdict(int place, Walkability::Verdict verdict) {
    verdicts_.resize(ways_.graph().size(), Walkability::Verdict::Unreachable);
    verdicts_[place] = verdict;
}

std::vector<Walkability::Leap> Exploration::leaps() const {
    std::vector<Walkability::Leap> all;
    all.reserve(leaps_.size());
    for (const auto& [block, leap] : leaps_) {
        all.push_back(leap);
    }
    return all;
}

void Exploration::explore(int start, const std::atomic<bool>& stop) {
    exits_ = {start};
    pending_ = {start};
    while (!stop) {
        if (!pending_.empty()) {
            const int here = pending_.back();
            pending_.pop_back();
            visit(here);
        } else if (std::exchange(hasOpened_, false)) {
            pending_ = std::exchange(held_, {});
            std::ranges::copy(std::exchange(heldLeaps_, {}), std::back_inserter(pendingLeaps_));
        } else if (!pendingLeaps_.empty()) {
            leap(pendingLeaps_.front());
            pendingLeaps_.pop_front();
        } else {
            return;
        }
    }
}

void Exploration::follow(int from, int to) {
    taken_.emplace_back(to, from);
    if (verdictOf(to) == Walkability::Verdict::Unreachable) {
        pending_.push_back(to);
    }
}

void Exploration::visit(int here) {
    const FloorGraph::Place place = ways_.graph()[here];
    if (verdictOf(here) != Walkability::Verdict::Unreachable) {
        if (place.on != 0) {
            takeTransfers(here);
        }
        return;
    }
    if (here != exits_.front() && progress_.barrierAt(place)) {
        held_.push_back(here);
        return;
    }
    setVerdict(here, Walkability::Verdict::NoWayBack);
    hasOpened_ = progress_.visit(place) || hasOpened_;
    for (const Way& way : ways_.from(here)) {
        if (way.move == Move::Walk || way.move == Move::Crouch) {
            follow(here, way.to);
        } else {
            pendingLeaps_.push_back({here, way});
        }
    }
    if (progress_.touches(place, &Mechanism::ends)) {
        exits_.push_back(here);
    }
    takeTransfers(here);
}

void Exploration::takeTransfers(int here) {
    if (transferred_.contains(here)) {
        return;
    }
    const FloorGraph::Place place = ways_.graph()[here];
    for (const Transfer& transfer : progress_.transfersFrom(place)) {
        if (const std::optional<int> there = ways_.graph().placeAt(transfer.to)) {
            transferred_.insert(here);
            follow(here, *there);
        }
    }
    if (place.on != 0 && !transferred_.contains(here)) {
        held_.push_back(here);
    }
}

void Exploration::leap(const Departure& departure) {
    constexpr double blockSize = 2;
    const Way& way = departure.way;
    const Vec3 from = ways_.graph()[departure.from].feet;
    const Vec3 to = ways_.graph()[way.to].feet;
    if (progress_.barrierBetween(from, to)) {
        heldLeaps_.push_back(departure);
        return;
    }
    const bool isNeeded = verdictOf(way.to) == Walkability::Verdict::Unreachable;
    if (isNeeded || way.crossesGap || way.move != Move::Jump) {
        const glm::ivec3 block(glm::floor((from + to) / (2 * blockSize)));
        const Walkability::Leap made{from, to, way.move};
        Walkability::Leap& kept =
            leaps_.try_emplace({block.x, block.y, block.z, static_cast<int>(way.move)}, made).first->second;
        if (glm::distance(from, to) < glm::distance(kept.from, kept.to)) {
            kept = made;
        }
    }
    follow(departure.from, way.to);
}

void Exploration::markWaysBack() {
    std::ranges::sort(taken_);
    for (std::vector<int> pending = exits_; !pending.empty();) {
        const int to = pending.back();
        pending.pop_back();
        if (verdictOf(to) == Walkability::Verdict::Reachable) {
            continue;
        }
        setVerdict(to, Walkability::Verdict::Reachable);
        for (auto way = std::ranges::lower_bound(taken_, std::pair(to, 0)); way != taken_.end() && way->first == to;
             ++way) {
            pending.push_back(way->second);
        }
    }
}

} // namespace corbel
