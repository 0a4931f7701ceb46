// The File menu's lists of recent levels, templates and samples.
#pragma once

#include "shell/command_actions.h"

namespace corbel {

QStringList recentFiles();

/// A level that comes with Corbel.
struct ShippedLevel {
    QString title;
    QString path;
};

/// The showcase is first.
std::vector<ShippedLevel> sampleLevels();
std::vector<ShippedLevel> templateLevels();

void addFileLists(QMainWindow& window, const Document& document, CommandRunner& runner, CommandActions& actions);

} // namespace corbel
