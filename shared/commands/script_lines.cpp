#include "commands/script_lines.h"

#include <QRegularExpression>

#include <ranges>

namespace corbel {

void ScriptLines::remember(const QString& text, const QString& source) {
    static const QRegularExpression definition(R"((?:^|[\s;{])proc\s+(\S+)\s+(?:(\{(?:[^{}]|(?2))*+\})|[^\s{]+)\s)");
    qsizetype counted = 0;
    qsizetype line = 1;
    for (const QRegularExpressionMatch& match : definition.globalMatch(text)) {
        line += QStringView(text).sliced(counted, match.capturedEnd() - counted).count('\n');
        counted = match.capturedEnd();
        procedures_.insert(match.captured(1).section("::", -1), {source, static_cast<int>(line)});
    }
}

ScriptPlace ScriptLines::locate(ScriptPlace outer, const QString& trace) const {
    static const QRegularExpression level(
        R"re(^    \((?:procedure "(.*)"|".*" (?:body|arm|script)|in namespace eval .*) line (\d+)\)$)re");
    const QStringList lines = trace.split('\n');
    for (const QString& line : std::views::reverse(lines)) {
        const QRegularExpressionMatch match = level.match(line);
        if (!match.hasMatch()) {
            continue;
        }
        if (!match.captured(1).isEmpty()) {
            const auto body = procedures_.constFind(match.captured(1).section("::", -1));
            if (body == procedures_.cend()) {
                break; // It was put together at run time, so its call is the nearest known place.
            }
            outer = *body;
        }
        outer.line += match.captured(2).toInt() - 1;
    }
    return outer;
}

} // namespace corbel
