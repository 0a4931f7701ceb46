#include "game/runs/run_file.h"

#include "assets/image_file.h"
#include "core/text.h"
#include "formats/files.h"

#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace corbel {

namespace {

constexpr const char* runFormatName = "corbel-run";
constexpr int runFormatVersion = 1;
constexpr const char* noteField = "Comment";
constexpr const char* cameraField = "CorbelCamera"; // QImageReader finds no key that has a space.

QString stampOf(const QDateTime& time) {
    return time.toString("yyyy-MM-dd-hhmmss-zzz");
}

Result<> writeAmongRuns(const QString& runsFolder, const QString& name, const QByteArray& bytes) {
    if (!QFileInfo::exists(runsFolder)) { // Runs are many, and no part of the level.
        if (!QDir().mkpath(runsFolder)) {
            return fail(
                Text::tr("The folder “%1” cannot be made. Check that the disk has room, and that you may write there.")
                    .arg(QDir::toNativeSeparators(runsFolder)));
        }
        CORBEL_TRY(writeInside(runsFolder, ".gitignore", QByteArray("*") + runEnding + '\n'));
    }
    return writeInside(runsFolder, name, bytes);
}

/// Each row starts with a time and a point.
QJsonArray rowOf(double time, const Vec3& point) {
    return {snapped(time), snapped(point.x), snapped(point.y), snapped(point.z)};
}

Vec3 pointInRow(const QJsonValue& row) {
    return glm::clamp(Vec3(row[1].toDouble(), row[2].toDouble(), row[3].toDouble()), -1e6, 1e6);
}

} // namespace

QString runsFolderOf(const QString& worldPath, const QString& folder) {
    return folder + '/' + QFileInfo(worldPath).completeBaseName() + ".runs";
}

QByteArray writeRun(const Run& run) {
    QJsonArray path;
    for (const RunSample& sample : run.path) {
        path.append(rowOf(sample.time, sample.feet) << std::round(sample.yaw) << sample.isLeap);
    }
    QJsonArray mishaps;
    for (const Mishap& mishap : run.mishaps) {
        mishaps.append(rowOf(mishap.time, mishap.place) << mishapWords[static_cast<int>(mishap.kind)]);
    }
    const QJsonObject json{{"format", runFormatName},
                           {"version", runFormatVersion},
                           {"started", run.started.toUTC().toString(Qt::ISODateWithMs)},
                           {"seconds", run.seconds},
                           {"finished", run.isFinished},
                           {"path", path},
                           {"mishaps", mishaps},
                           {"level", QString::fromLatin1(run.level.toBase64())},
                           {"health", run.health},
                           {"replay", run.replay}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

Result<Run> readRun(const QByteArray& bytes, const QString& name) {
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    if (json["format"] != runFormatName || json["path"].toArray().empty()) {
        return fail(Text::tr("“%1” is no recorded run, or it is damaged. Check that it is the right file.").arg(name));
    }
    if (json["version"].toInt() > runFormatVersion) {
        return fail(Text::tr("“%1” was saved by a newer Corbel: it has format version %2, and this one reads up to %3. "
                             "Update Corbel to open it.")
                        .arg(name, QString::number(json["version"].toInt()), QString::number(runFormatVersion)));
    }
    Run run{.started = QDateTime::fromString(json["started"].toString(), Qt::ISODateWithMs).toLocalTime(),
            .seconds = std::clamp(json["seconds"].toDouble(), 0.0, 1e6),
            .isFinished = json["finished"].toBool(),
            .level = QByteArray::fromBase64(json["level"].toString().toLatin1()),
            .health = json["health"].toDouble(),
            .replay = json["replay"].toString()};
    for (const QJsonValue row : json["path"].toArray()) {
        run.path.push_back({row[0].toDouble(), pointInRow(row), row[4].toDouble(), row[5].toBool()});
    }
    std::ranges::stable_sort(run.path, {}, &RunSample::time);
    for (const QJsonValue row : json["mishaps"].toArray()) {
        if (const auto* word = std::ranges::find_if(mishapWords, [&](const char* each) { return row[4] == each; });
            word != mishapWords.end()) {
            run.mishaps.push_back(
                {static_cast<Mishap::Kind>(word - mishapWords.begin()), row[0].toDouble(), pointInRow(row)});
        }
    }
    return run;
}

Result<Run> loadRun(const QString& path) {
    return readBytes(path, 256 * megabyte).and_then([&](const QByteArray& bytes) {
        return readRun(bytes, QDir::toNativeSeparators(path));
    });
}

Result<QString> saveRun(const Run& run, const QString& runsFolder) {
    const QString name = stampOf(run.started) + runEnding;
    CORBEL_TRY(writeAmongRuns(runsFolder, name, writeRun(run)));
    return runsFolder + '/' + name;
}

Result<> saveNote(const QString& text, const Camera& camera, QImage picture, const QString& runsFolder) {
    picture.setText(noteField, text);
    picture.setText(cameraField, cameraText(camera));
    return writeAmongRuns(runsFolder, "note-" + stampOf(QDateTime::currentDateTime()) + ".png", pngOf(picture));
}

std::vector<Note> notesIn(const QString& runsFolder) {
    std::vector<Note> notes;
    for (const QFileInfo& file : QDir(runsFolder).entryInfoList({"*.png"}, QDir::Files, QDir::Name)) {
        const QImageReader reader(file.filePath());
        if (const Result<Camera> camera = parseCamera(reader.text(cameraField))) {
            notes.push_back({file.filePath(), reader.text(noteField), *camera});
        }
    }
    return notes;
}

Result<> closeNote(const Note& note) {
    const QFileInfo file(note.path);
    if (!file.dir().mkpath("done") || !QFile::rename(note.path, file.path() + "/done/" + file.fileName())) {
        return fail(Text::tr("“%1” cannot be moved into the folder “done”. Check that the disk has room, and that you "
                             "may write there.")
                        .arg(QDir::toNativeSeparators(note.path)));
    }
    return {};
}

} // namespace corbel
