#include "support/programs.h"

#include "formats/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QProcess>

namespace corbel {

QJsonObject Outcome::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Vec3 Outcome::position() const {
    const QJsonValue point = json().value("position");
    return {point[0].toDouble(infinity), point[1].toDouble(infinity), point[2].toDouble(infinity)};
}

Outcome runProgram(const QString& name, const QStringList& arguments, const QStringList& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString& entry : environment) {
        variables.insert(entry.section('=', 0, 0), entry.section('=', 1));
    }
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(QCoreApplication::applicationDirPath() + "/../bin/" + name, arguments);
    const bool ended = process.waitForFinished(300000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Outcome replayInPlayer(const QString& world, const QByteArray& input) {
    return runProgram("corbel-player", {world, "--replay", writeFile(world + ".replay", input)});
}

QByteArray contentOf(const QString& path) {
    return readBytes(path, 512 * megabyte).value();
}

QString writeFile(const QString& path, const QByteArray& content) {
    QDir().mkpath(QFileInfo(path).path());
    return writeBytes(path, content).map([&] { return path; }).value();
}

} // namespace corbel
