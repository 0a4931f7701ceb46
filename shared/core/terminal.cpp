#include "core/terminal.h"

#include "core/system.h"
#include "core/text.h"

#include <QCommandLineParser>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

namespace corbel {

void print(const QString& text, bool toStderr) {
    const QByteArray bytes = text.toLocal8Bit();
    std::FILE* stream = toStderr ? stderr : stdout;
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

void printJson(const QJsonObject& json) {
    print(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
}

void showProgress(const QString& text) {
    if (stderrIsTerminal()) {
        print("\r\033[K" + text, true);
    }
}

ExitStatus report(const Error& error, ExitStatus status) {
    print(error.message + '\n', true);
    return status;
}

std::optional<ExitStatus> parseCommandLine(QCommandLineParser& parser, const QStringList& arguments, int least,
                                           int most) {
    parser.addOptions({{{"h", "help"}, Text::tr("Show this help.")}, {"version", Text::tr("Show the version.")}});
    if (!parser.parse(arguments)) {
        return report({Text::tr("%1 Try --help.").arg(parser.errorText())}, WrongUsage);
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        print(parser.isSet("help") ? parser.helpText() : QStringLiteral("Corbel " CORBEL_VERSION "\n"));
        return Done;
    }
    const QStringList given = parser.positionalArguments();
    if (given.size() < least) {
        return report({Text::tr("A file name is missing. Try --help.")}, WrongUsage);
    }
    if (given.size() > most) {
        return report({Text::tr("“%1” is one argument too many. Try --help.").arg(given[most])}, WrongUsage);
    }
    return std::nullopt;
}

QCommandLineOption forceOption() {
    return {"force", Text::tr("Replace files even if they hold other work.")};
}

Result<QSize> parseSize(const QString& text, int limit) {
    const QStringList sides = text.toLower().split('x');
    const QSize size(sides.first().toInt(), sides.last().toInt());
    if (sides.size() != 2 || size.isEmpty() || std::max(size.width(), size.height()) > limit) {
        return fail(Text::tr("“%1” is not a size: give two whole numbers from 1 to %2, such as 64x48.")
                        .arg(text, QString::number(limit)));
    }
    return size;
}

} // namespace corbel
