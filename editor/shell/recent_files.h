// The File menu's lists of recent levels and of samples.
#pragma once

#include "shell/command_actions.h"

namespace corbel {

QStringList recentFiles();
QStringList sampleFiles();

void addFileLists(QMainWindow& window, const Document& document, CommandRunner& runner, CommandActions& actions);

} // namespace corbel
