// The edits that the kill test has the real editor make. Each stores its number as the level's title.
#pragma once

#include "commands/command.h"
#include "core/random.h"

namespace corbel {

inline std::vector<Call> numberedEdit(int number) {
    Random random(number);
    const CellRect area{random.integer(40, 80), random.integer(40, 80), random.integer(1, 6), random.integer(1, 6)};
    std::vector<Call> calls{{"cells open", {{"area", area}, {"floor", random.integer(-4, 4) / 4.0}, {"ceiling", 4.0}}},
                            {"world set", {{"name", "title"}, {"value", QString::number(number)}}}};
    if (number % 40 == 0) {
        calls.push_back({"object next-id", {{"id", number}}});
        calls.push_back({"light add", {{"kind", "point"}, {"position", atHeight(area.centre() / 2.0, 2)}}});
    }
    return calls;
}

} // namespace corbel
