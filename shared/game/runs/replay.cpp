#include "game/runs/replay.h"

#include "core/text.h"
#include "formats/files.h"

#include <QRegularExpression>

namespace corbel {

namespace {

QString exactText(double number) {
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

Result<double> readNumber(const QString& word) {
    bool valid = false;
    const double number = word.toDouble(&valid);
    if (!valid || !std::isfinite(number)) {
        return fail(Text::tr("“%1” is not a number such as 1.5.").arg(word));
    }
    return number;
}

Result<glm::ivec2> readStick(const QString& text) {
    const Result<double> right = readNumber(text.section(',', 0, 0));
    CORBEL_TRY(right);
    const Result<double> forward = readNumber(text.section(',', 1));
    CORBEL_TRY(forward);
    return glm::ivec2(glm::round(glm::clamp(Vec2(*right, *forward), -1.0, 1.0) * double{fullTilt}));
}

Result<ReplayLine> readLine(const QStringList& words) {
    if (words[0].toLower() == "edit") {
        return ReplayLine{.edit = QByteArray::fromBase64(words.mid(1).join(QString()).toLatin1())};
    }
    if (words[0].toLower() == "from") {
        return parseCamera(words.mid(1).join(QString())).map([](const Camera& camera) {
            return ReplayLine{.from = camera};
        });
    }
    const Result<double> seconds = readNumber(words[0]);
    CORBEL_TRY(seconds);
    if (*seconds < 0) {
        return fail(Text::tr("A duration cannot be negative."));
    }
    ReplayLine line{*seconds};
    for (const QString& word : words.mid(1)) {
        const QString name = word.section('=', 0, 0).toLower();
        const auto* key =
            std::ranges::find_if(inputWords, [&](const auto& each) { return word.toLower() == each.first; });
        if (key != inputWords.end()) {
            line.input.*key->second = true;
        } else if (name == "stick") {
            const Result<glm::ivec2> stick = readStick(word.section('=', 1));
            CORBEL_TRY(stick);
            line.input.stick = *stick;
        } else if (name == "yaw" || name == "pitch") {
            const Result<double> angle = readNumber(word.section('=', 1));
            CORBEL_TRY(angle);
            std::optional<double>& wanted = name == "yaw" ? line.yaw : line.pitch;
            wanted = *angle;
        } else {
            return fail(Text::tr("“%1” is none of %2.")
                            .arg(word, "forward back left right jump use fire crouch run stick=X,Y yaw=DEG pitch=DEG"));
        }
    }
    return line;
}

} // namespace

Result<Replay> parseReplay(const QString& text, const QString& name) {
    static const QRegularExpression aroundSign(" ?([=,]) ?");
    Replay replay;
    double total = 0;
    int number = 0;
    for (const QString& raw : text.split('\n')) {
        ++number;
        const QStringList words =
            raw.section('#', 0, 0).simplified().replace(aroundSign, "\\1").split(' ', Qt::SkipEmptyParts);
        if (words.empty()) {
            continue;
        }
        const bool isScript = words[0].toLower() == "run";
        const QString afterRun = raw.trimmed().mid(words[0].size()).trimmed();
        Result<ReplayLine> line = isScript ? ReplayLine{.script = afterRun} : readLine(words);
        if (line && line->from && !replay.empty()) {
            line = fail(Text::tr("“from” must be the first line."));
        }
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

QString writeReplay(const Replay& replay) {
    QString text;
    double end = 0;
    for (const ReplayLine& line : replay) {
        if (line.from || !line.script.isEmpty()) {
            text += (line.from ? "from " + cameraText(*line.from) : "run " + line.script) + '\n';
            continue;
        }
        if (!line.edit.isEmpty()) {
            text += "edit " + line.edit.toBase64() + '\n';
            continue;
        }
        // A duration is the difference of two rounded times, so that rounding does not add up.
        const double start = std::round(end * 1e4);
        end += line.seconds;
        text += exactText((std::round(end * 1e4) - start) / 1e4);
        for (const auto& [word, key] : inputWords) {
            if (line.input.*key) {
                text += ' ' + QString(word);
            }
        }
        if (const Vec2 stick = Vec2(line.input.stick) / double{fullTilt}; stick != Vec2()) {
            text += " stick=" + exactText(stick.x) + ',' + exactText(stick.y);
        }
        if (line.yaw) {
            text += " yaw=" + exactText(*line.yaw);
        }
        if (line.pitch) {
            text += " pitch=" + exactText(*line.pitch);
        }
        text += '\n';
    }
    return text;
}

bool hasEdits(const Replay& replay) {
    return std::ranges::any_of(replay, [](const ReplayLine& line) { return !line.edit.isEmpty(); });
}

Result<Camera> parseCamera(const QString& text) {
    const QStringList words = text.split(',');
    std::array<double, 5> numbers{};
    bool valid = words.size() == 5;
    for (int index = 0; index < 5 && valid; ++index) {
        numbers[index] = words[index].toDouble(&valid);
        valid = valid && std::abs(numbers[index]) <= 1e6;
    }
    if (!valid) {
        return fail(Text::tr("“%1” is not a camera: give five numbers, x,y,z,yaw,pitch.").arg(text));
    }
    Camera camera{{numbers[0], numbers[1], numbers[2]}};
    camera.turn(numbers[3], numbers[4]);
    return camera;
}

QString cameraText(const Camera& camera) {
    return QStringList{exactText(camera.eye.x), exactText(camera.eye.y), exactText(camera.eye.z), exactText(camera.yaw),
                       exactText(camera.pitch)}
        .join(',');
}

} // namespace corbel
