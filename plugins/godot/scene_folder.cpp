#include "godot/scene_folder.h"

#include "core/text.h"
#include "formats/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace corbel::godot {
namespace {

constexpr const char* namesFile = ".corbel-names";
constexpr int longestName = 60;

QString folderBeside(const QString& scenePath) {
    const QFileInfo scene(scenePath);
    return scene.absolutePath() + '/' + scene.completeBaseName();
}

} // namespace

SceneFolder::SceneFolder(const QString& scenePath) : path_(folderBeside(scenePath)), ledger_(path_) {
    const QJsonDocument kept = QJsonDocument::fromJson(readBytes(path_ + '/' + namesFile, 256 * megabyte).value_or(""));
    names_ = kept["names"].toObject();
    oldFiles_ = kept["files"].toVariant().toStringList();
    for (const QJsonValue name : std::as_const(names_)) {
        taken_.insert(name.toString().toLower());
    }
}

QString SceneFolder::nameFor(const QString& key, const QString& wanted) {
    const QString entry = key + '=' + wanted;
    if (QString known = names_.value(entry).toString(); known.startsWith(wanted) && !known.contains('/')) {
        return known;
    }
    QString name = wanted;
    for (int& number = lastNumbers_.try_emplace(wanted, 1).first->second; !taken_.insert(name.toLower()).second;) {
        name = wanted + '_' + QString::number(++number);
    }
    names_[entry] = name;
    return name;
}

QString SceneFolder::nodeName(const QString& key, const QString& wanted) {
    static const QRegularExpression refused(R"([.:@/"%\x00-\x1F])"); // Godot allows none of the first six.
    const QString name = wanted.simplified().left(longestName).replace(refused, "_");
    return nameFor(key, name.isEmpty() ? "_" : name);
}

QString SceneFolder::add(const QString& kind, const QString& key, const QString& wanted, const QString& ending,
                         const QByteArray& bytes, Changed changed) {
    static const QRegularExpression unsafe("[^a-z0-9]+");
    const QString stem = kind + '-' + wanted.toLower().replace(unsafe, "_").right(longestName);
    for (int attempt = 0;; ++attempt) {
        QString name = nameFor(key + (attempt > 0 ? '#' + QString::number(attempt) : QString()), stem) + '.' + ending;
        const Ledger::Standing standing = ledger_.standingOf(name);
        const bool isOwn = standing == Ledger::Standing::Absent || standing == Ledger::Standing::AsWritten;
        if (digestOfFile(path_ + '/' + name) == digestOf(bytes)) {
            ledger_.note(name, "export");
        } else if (isOwn) {
            write(name, bytes);
        } else if (standing == Ledger::Standing::Changed && changed == Changed::Serves) {
            report.append(
                Text::tr("“%1” has been edited, so it stays as it is. Delete it to have it made afresh.").arg(name));
        } else {
            continue;
        }
        files_.insert(name);
        return name;
    }
}

void SceneFolder::write(const QString& name, const QByteArray& bytes) {
    outcome_ = outcome_.and_then([&] { return writeInside(path_, name, bytes); });
    ledger_.note(name, "export");
}

void SceneFolder::addImportSettings(const QString& name, const QByteArray& importer, const QByteArray& parameters) {
    // With no path, Godot does not see the importer either. It then takes images last, and an open editor reports each
    // as missing while it makes the thumbnails of materials.
    const QByteArray unimported = "path=\"res://.godot/imported/none\"\n";
    if (!QFileInfo::exists(path_ + '/' + name + ".import")) {
        write(name + ".import", "[remap]\n\n" + importer + unimported + "\n[params]\n\n" + parameters);
    }
    files_.insert(name + ".import");
}

QString SceneFolder::pathFromScene(const QString& name) const {
    return "./" + QFileInfo(path_).fileName() + '/' + name;
}

Result<> SceneFolder::finish() {
    for (const QString& name : oldFiles_) {
        if (outcome_ && !files_.contains(name) && staysInside(name) &&
            ledger_.standingOf(name) == Ledger::Standing::AsWritten) {
            QFile::remove(path_ + '/' + name);
        }
    }
    const QJsonObject kept{{"names", names_}, {"files", QJsonArray::fromStringList({files_.begin(), files_.end()})}};
    outcome_ = outcome_.and_then([&] { return writeInside(path_, namesFile, QJsonDocument(kept).toJson()); });
    ledger_.save();
    return outcome_;
}

} // namespace corbel::godot
