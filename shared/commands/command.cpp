#include "commands/command.h"

namespace corbel {

const Value& Arguments::operator[](std::string_view name) const {
    static const Value nothing;
    const auto found = std::ranges::find(entries_, name, &Entry::first);
    return found == entries_.end() ? nothing : found->second;
}

void Arguments::set(const std::string& name, Value value) {
    if (const auto found = std::ranges::find(entries_, name, &Entry::first); found != entries_.end()) {
        found->second = std::move(value);
    } else {
        entries_.emplace_back(name, std::move(value));
    }
}

} // namespace corbel
