// The `corbel` subcommands, none of which needs a display.
#pragma once

#include "assets/models/model.h"
#include "commands/command.h"
#include "core/terminal.h"

#include <QCommandLineParser>

namespace corbel {

struct Subcommand {
    QString name;
    QString summary;
    QString argument;
    QString argumentHelp;
    /// Gets a parser that has the description and that argument, and the words to parse.
    ExitStatus (*run)(QCommandLineParser& parser, const QStringList& words);
};

ExitStatus newCommand(QCommandLineParser& parser, const QStringList& words);
ExitStatus infoCommand(QCommandLineParser& parser, const QStringList& words);
ExitStatus runCommand(QCommandLineParser& parser, const QStringList& words);
ExitStatus bakeCommand(QCommandLineParser& parser, const QStringList& words);
ExitStatus checkCommand(QCommandLineParser& parser, const QStringList& words);
ExitStatus importCommand(QCommandLineParser& parser, const QStringList& words);
ExitStatus poseCommand(QCommandLineParser& parser, const QStringList& words);
ExitStatus exportCommand(QCommandLineParser& parser, const QStringList& words);
ExitStatus packCommand(QCommandLineParser& parser, const QStringList& words);
ExitStatus diffCommand(QCommandLineParser& parser, const QStringList& words);
ExitStatus mergeCommand(QCommandLineParser& parser, const QStringList& words);

/// Ends the progress line, and prints the sentences or the error. With --json the sentences are its `report`.
ExitStatus printReport(const QCommandLineParser& parser, const Result<QStringList>& sentences);

/// The options of these fields' names that were given, checked.
Result<Arguments> readOptions(const QCommandLineParser& parser, const std::vector<Field>& fields);
QJsonObject modelJson(const Model& model);
QString modelText(const Model& model);

/// Does what the command line says if that needs no window, and gives the status. Otherwise gives the world to open,
/// which may be empty.
std::variant<ExitStatus, QString> dispatchCommandLine(const QStringList& arguments);

} // namespace corbel
