// The `corbel` subcommands, none of which needs a display.
#pragma once

#include "core/terminal.h"

#include <QCommandLineParser>

namespace corbel {

struct Subcommand {
    QString name;
    QString summary;
    /// Gets a parser that has the description and the WORLD argument, and the words to parse.
    ExitStatus (*run)(QCommandLineParser& parser, const QStringList& words);
};

ExitStatus newCommand(QCommandLineParser& parser, const QStringList& words);
ExitStatus infoCommand(QCommandLineParser& parser, const QStringList& words);
ExitStatus runCommand(QCommandLineParser& parser, const QStringList& words);
ExitStatus bakeCommand(QCommandLineParser& parser, const QStringList& words);
ExitStatus checkCommand(QCommandLineParser& parser, const QStringList& words);

/// Does what the command line says if that needs no window, and gives the status. Otherwise gives the world to open,
/// which may be empty.
std::variant<ExitStatus, QString> dispatchCommandLine(const QStringList& arguments);

} // namespace corbel
