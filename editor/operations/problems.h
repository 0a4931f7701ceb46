// What is wrong with a level, for the Problems dock and `corbel check`. Any thread may call this on a snapshot.
#pragma once

#include "commands/command.h"
#include "game/runs/run_file.h"
#include "game/walkability.h"

namespace corbel {

struct Fix {
    QString title;
    Call call;
};

struct Problem {
    QString kind;      ///< A word for scripts, never translated.
    bool error = true; ///< Otherwise a warning.
    QString message;
    Region cells; ///< Where it is: these cells, or this object.
    ObjectId object = 0;
    std::vector<Fix> fixes;
    std::optional<Note> note;                ///< If that is what it is.
    std::optional<Walkability::Floor> floor; ///< Which of the cells' storeys it is on, if it is about floors.
};

/// An object that is somewhere it cannot be. `sentence` has %1 for its title. The fix runs `setCommand` to put it at
/// the better place, or deletes it if there is none.
Problem misplaced(const World& world, ObjectId id, const char* kind, const QString& sentence,
                  const std::string& setCommand, const std::optional<Vec3>& better);
/// A warning for each.
std::vector<Problem> noteProblems(const std::vector<Note>& notes);

std::vector<Problem> findProblems(const World& level, const Models& models, const Walkability& walkability);

} // namespace corbel
