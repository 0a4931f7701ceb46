#include "game/replay.h"

#include "core/text.h"
#include "formats/files.h"

#include <QRegularExpression>

namespace corbel {

namespace {

Result<double> readNumber(const QString& word) {
    bool valid = false;
    const double number = word.toDouble(&valid);
    if (!valid || !std::isfinite(number)) {
        return fail(Text::tr("“%1” is not a number such as 1.5.").arg(word));
    }
    return number;
}

Result<ReplayLine> readLine(const QStringList& words) {
    static const std::map<QString, bool Input::*> keys{
        {"forward", &Input::forward}, {"back", &Input::back}, {"left", &Input::left}, {"right", &Input::right},
        {"jump", &Input::jump},       {"use", &Input::use},   {"fire", &Input::fire}};
    const Result<double> seconds = readNumber(words[0]);
    CORBEL_TRY(seconds);
    if (*seconds < 0) {
        return fail(Text::tr("A duration cannot be negative."));
    }
    ReplayLine line{*seconds};
    for (const QString& word : words.mid(1)) {
        const QString name = word.section('=', 0, 0).toLower();
        if (const auto key = keys.find(word.toLower()); key != keys.end()) {
            line.input.*key->second = true;
        } else if (name == "yaw" || name == "pitch") {
            const Result<double> angle = readNumber(word.section('=', 1));
            CORBEL_TRY(angle);
            (name == "yaw" ? line.yaw : line.pitch) = *angle;
        } else {
            return fail(
                Text::tr("“%1” is none of %2.").arg(word, "forward back left right jump use fire yaw=DEG pitch=DEG"));
        }
    }
    return line;
}

} // namespace

Result<Replay> parseReplay(const QString& text, const QString& name) {
    static const QRegularExpression aroundEquals(" ?= ?");
    Replay replay;
    double total = 0;
    int number = 0;
    for (const QString& raw : text.split('\n')) {
        ++number;
        const QStringList words =
            raw.section('#', 0, 0).simplified().replace(aroundEquals, "=").split(' ', Qt::SkipEmptyParts);
        if (words.empty()) {
            continue;
        }
        Result<ReplayLine> line = readLine(words);
        total += line ? line->seconds : 0;
        if (total > replaySecondsLimit) {
            line = fail(Text::tr("A replay can last at most %1 seconds.").arg(replaySecondsLimit));
        }
        if (!line) {
            return fail(Text::tr("“%1”, line %2: %3").arg(name, QString::number(number), line.error().message));
        }
        replay.push_back(*line);
    }
    return replay;
}

Result<Replay> loadReplay(const QString& path) {
    return readText(path, 32 * megabyte).and_then([&](const QString& text) { return parseReplay(text, path); });
}

double play(const Replay& replay, Walker& walker) {
    // Steps are counted from the start, so that rounding does not add up over many short lines.
    double due = 0;
    long steps = 0;
    for (const ReplayLine& line : replay) {
        walker.face(line.yaw, line.pitch);
        for (due += line.seconds; steps < std::lround(due * stepsPerSecond); ++steps) {
            walker.step(line.input);
        }
    }
    return static_cast<double>(steps) / stepsPerSecond;
}

} // namespace corbel
