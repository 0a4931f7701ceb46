// The files that ship with Corbel.
#pragma once

#include <QString>

namespace corbel {

/// `relative` is a path under share/corbel, which lies beside the folder of the running program.
QString resourcePath(const QString& relative);

/// A language's code, or "system". It holds for both programs.
QString chosenLanguage();
void chooseLanguage(const QString& language);

/// Loads Corbel's and Qt's translations for that language, if there are any.
void installTranslation();

} // namespace corbel
