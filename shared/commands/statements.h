// Reads a Tcl script's commands and words without running any of it.
#pragma once

#include "commands/interpreter.h"

namespace corbel {

struct Statement {
    QStringList words;
    std::vector<int> lines; ///< The one that each word starts on.
    /// No word has a `$` or a `[` to be substituted. One that has is given as it is written.
    bool literal = true;
    QString text;
};

struct Statements {
    std::vector<Statement> all; ///< Those before the fault, if there is one.
    std::optional<ScriptError> fault;
};

/// `start` is where the text's first line is.
Statements splitScript(const QString& text, const ScriptPlace& start);

} // namespace corbel
