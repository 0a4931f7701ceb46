// Runs commands from menus, keys and the palette. Handlers open no dialogs, so the asking is done here: for
// parameters, for file names, and about unsaved work.
#pragma once

#include "views/workspace.h"

class QWidget;

namespace corbel {

class CommandRunner {
public:
    CommandRunner(Workspace& workspace, QWidget& window) : workspace_(workspace), window_(window) {}

    /// Whether it ran and succeeded. Nothing is asked for if `given` has any arguments.
    bool invoke(const std::string& id, Arguments given = {});
    /// Offers to save unsaved work. False if the user wants to stay with the level.
    bool mayLeaveLevel();

private:
    std::optional<Arguments> askFor(const Command& command);
    std::optional<Arguments> askInForm(const Command& command, const Arguments& suggested);

    Workspace& workspace_;
    QWidget& window_;
};

/// A command's title without the dots that promise a dialog.
QString bareTitle(const Command& command);

} // namespace corbel
