// What is wrong with a level, for the Problems dock and `corbel check`. Any thread may call this on a snapshot.
#pragma once

#include "commands/command.h"
#include "game/walkability.h"

namespace corbel {

struct Problem {
    QString kind;      ///< A word for scripts, never translated.
    bool error = true; ///< Otherwise a warning.
    QString message;
    Region cells; ///< Where it is: these cells, or this object.
    ObjectId object = 0;
    QString fixTitle;
    std::optional<Call> fix;
};

/// The part of the next that is about classes, links, keys and exits.
void findGameProblems(const World& world, const QString& folder, std::vector<Problem>& problems);
std::vector<Problem> findProblems(const World& world, const Models& models, const Walkability& walkability);

} // namespace corbel
