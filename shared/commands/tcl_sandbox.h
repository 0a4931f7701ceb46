// Makes Tcl interpreters that can only compute: no files, processes, sockets, environment or child interpreters.
#pragma once

#include "core/result.h"

#include <QStringList>
#include <functional>

struct Tcl_Interp;

namespace corbel {

inline constexpr qsizetype scriptLengthLimit = 4 << 20; ///< Characters.
inline constexpr int scriptNestingLimit = 200;

/// A safe interpreter with every command deleted that is not on the allow-list. The caller deletes it.
Tcl_Interp* createSandbox();
/// The full name of every command in every namespace, sorted.
QStringList commandsIn(Tcl_Interp* interp);

/// Tcl's parser recurses on brackets and can overflow the stack, so text is measured before it is run.
Result<> checkScriptSize(const QString& text);

/// That measure does not know quotes, so a text can hide how deeply it nests. This calls `parse` with a stack on which
/// every bracket of `text` could be inside the one before. The text must have passed checkScriptSize().
void withStackFor(const QString& text, const std::function<void()>& parse);

} // namespace corbel
