// How much real time a level's script may take. Each handler is stopped after a fraction of a second, but a level may
// have thousands of them, so their time together is counted too.
#pragma once

#include <algorithm>

namespace corbel {

class ScriptBudget {
public:
    /// `allowance` is what that call may take for free, so that a level is not stopped just for being large.
    void spend(double seconds, double allowance) {
        // A call that took longer than it is let run was held up by the system.
        debt_ += std::clamp(seconds - allowance, 0.0, longestCall);
    }

    void beginStep() { debt_ = std::max(debt_ - secondsAStep, 0.0); }

    /// For the next level, so that one which leads to itself does not start with a clean slate each time.
    void takeOver(const ScriptBudget& before) { debt_ += before.debt_; }

    bool isSpent() const { return debt_ > mostDebt; }

private:
    static constexpr double secondsAStep = 0.01; ///< More than a step lasts, so no playable game runs up a debt.
    static constexpr double longestCall = 0.3;
    static constexpr double mostDebt = 1;

    double debt_ = 0;
};

} // namespace corbel
