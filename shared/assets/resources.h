// The files that ship with Corbel.
#pragma once

#include <QString>

namespace corbel {

/// `relative` is a path under share/corbel, which lies beside the folder of the running program.
QString resourcePath(const QString& relative);

/// Loads Corbel's translation for the system's language, if there is one.
void installTranslation();

} // namespace corbel
