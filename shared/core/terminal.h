// What both programs do at the command line: print, and exit with the agreed status.
#pragma once

#include "core/result.h"

#include <QSize>

class QCommandLineOption;
class QCommandLineParser;
class QJsonObject;

namespace corbel {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

void print(const QString& text, bool toStderr = false);
void printJson(const QJsonObject& json);
/// Rewrites one line on stderr, if that is a terminal. An empty text clears it.
void showProgress(const QString& text);
/// Prints the sentence to stderr and returns the status.
ExitStatus report(const Error& error, ExitStatus status = Failed);

/// Adds --help and --version and parses. Gives a status if the program should now exit with it: help was shown, or an
/// option is unknown, or the number of other arguments is not from `least` to `most`.
std::optional<ExitStatus> parseCommandLine(QCommandLineParser& parser, const QStringList& arguments, int least,
                                           int most);

/// --force, for every command that writes a file which the user names.
QCommandLineOption forceOption();

/// Reads a size such as 64x48, each side from 1 to `limit`.
Result<QSize> parseSize(const QString& text, int limit);

} // namespace corbel
