// Finds the line of a script on which a Tcl error happened. Tcl counts lines from the start of the innermost
// procedure or loop body, so the levels of its stack trace have to be added up.
#pragma once

#include <QHash>
#include <QString>

namespace corbel {

struct ScriptPlace {
    QString source;
    int line = 0;
};

class ScriptLines {
public:
    /// Notes where a script defines its procedures.
    void remember(const QString& text, const QString& source);
    /// The same for one that no script defines. `body` is the line on which that opens.
    void remember(const QString& procedure, const ScriptPlace& body) { procedures_.insert(procedure, body); }
    /// `outer` is the failing command at the script's top level, and `trace` is Tcl's errorInfo.
    ScriptPlace locate(ScriptPlace outer, const QString& trace) const;

private:
    QHash<QString, ScriptPlace> procedures_; ///< The line on which each body opens.
};

} // namespace corbel
