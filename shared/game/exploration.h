// Goes wherever the player can from the start, and finds from which of those places there is a way back.
#pragma once

#include "game/progress.h"
#include "game/walkability.h"

#include <deque>

namespace corbel {

class Exploration {
public:
    /// It does all its work here, and gives up once another thread sets `stop`.
    Exploration(const Masonry& masonry, const Props& props, const Models& models, const std::atomic<bool>& stop);

    const FloorGraph& graph() { return ways_.graph(); }
    Walkability::Verdict verdictOf(int place) const;
    std::vector<Walkability::Leap> leaps() const;

private:
    struct Departure {
        int from = 0;
        Way way;
    };

    void explore(int start, const std::atomic<bool>& stop);
    void visit(int here);
    void takeTransfers(int here);
    void leap(const Departure& departure);
    void follow(int from, int to);
    void setVerdict(int place, Walkability::Verdict verdict);
    void markWaysBack();

    Progress progress_;
    PlayerWays ways_;
    std::vector<Walkability::Verdict> verdicts_; ///< By place.
    std::vector<int> pending_;
    /// These wait until nothing is left to walk to, so one that gets to a new place is needed.
    std::deque<Departure> pendingLeaps_;
    // At doors and lifts, to be tried again once something has opened.
    std::vector<int> held_;
    std::vector<Departure> heldLeaps_;
    bool hasOpened_ = false;
    std::set<int> transferred_;
    std::vector<int> exits_;
    std::deque<std::pair<int, int>> taken_; ///< To, from.
    /// By the block of space that each lies in, and its move.
    std::map<std::array<int, 4>, Walkability::Leap> leaps_;
};

} // namespace corbel
