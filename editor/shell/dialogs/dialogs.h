// The windows that the shell opens over the editor, one file each.
#pragma once

#include "shell/command_runner.h"

#include <QMessageBox>
#include <QWidget>

namespace corbel {

/// Finds and runs any command by typing part of its name.
void showPalette(Workspace& workspace, CommandRunner& runner, QWidget& window);
/// Lists every command with its key, which can be changed. It starts at the command `first`.
void showKeyDialog(Workspace& workspace, QWidget& window, const std::string& first = {});
/// The game's keys and volumes, which the player shares.
void showGameKeysDialog(Workspace& workspace, QWidget& window);

/// Returns once it is closed, with the name of the model that it has made. That is empty if it made none.
QString showImportDialog(Workspace& workspace, QWidget& window, std::shared_ptr<const StagedModel> staged);
/// What `model import-all` has returned. This returns at once.
void showImportReport(QWidget& window, const Value& result, const Models& models);
void showModelEditor(Workspace& workspace, QWidget& window, const QString& name);
/// Registers the commands that open it.
void addMaterialEditor(Workspace& workspace, QWidget& window);

void addLanguageCommand(Editor& editor);
void showPlugins(const Plugins& plugins, QWidget& window);
void showWelcome(Workspace& workspace, CommandRunner& runner, QWidget& window);

/// As plain text. Returns at once.
void showMessage(QWidget& window, QMessageBox::Icon icon, const QString& title, const QString& text);

} // namespace corbel
