#include "document/history.h"

namespace corbel {

namespace {

std::size_t bytesOf(const Call& call) {
    std::size_t total = sizeof(Call);
    for (const auto& [name, value] : call.arguments.entries()) {
        total += sizeof(Arguments::Entry) + (value.is<QString>() ? value.text().size() * sizeof(QChar) : 0) +
                 (value.is<List>() ? value.list().size() * sizeof(Value) : 0) +
                 (value.is<Region>() ? value.area().runs().size() * sizeof(Region::Run) : 0);
    }
    return total;
}

} // namespace

void History::add(Step step) {
    const bool joins = step.burst != 0 && canUndo() && !canRedo() && steps_.back().burst == step.burst;
    steps_.erase(steps_.begin() + position_, steps_.end());
    if (joins) {
        steps_.back().after = std::move(step.after);
        std::ranges::move(step.calls, std::back_inserter(steps_.back().calls));
    } else {
        steps_.push_back(std::move(step));
    }

    Step& last = steps_.back();
    last.bytes = last.before.bytesApartFrom(last.after);
    for (const Call& call : last.calls) {
        last.bytes += bytesOf(call);
    }
    std::size_t total = 0;
    for (const Step& each : steps_) {
        total += each.bytes;
    }
    for (; total > byteLimit_ && steps_.size() > 1; steps_.pop_front()) {
        total -= steps_.front().bytes;
    }
    position_ = static_cast<int>(steps_.size());
}

void History::rewrite(const std::function<void(World&)>& change) {
    for (Step& step : steps_) {
        change(step.before);
        change(step.after);
    }
}

} // namespace corbel
