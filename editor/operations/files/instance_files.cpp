#include "operations/files/instance_files.h"

#include "assets/resources.h"
#include "formats/files.h"
#include "operations/arranging/parenting.h"
#include "prefabs/instance_refresh.h"

#include <QDir>

namespace corbel {

namespace {

QString digestOfText(const QString& text) {
    return QString::fromLatin1(digestOf(text.toUtf8()).toHex());
}

/// A file that is missing or damaged has a digest too.
QString digestOfPrefabFile(const QString& file) {
    if (!QFileInfo::exists(file)) {
        return "missing";
    }
    return loadPrefabText(file).map(digestOfText).value_or("damaged");
}

void changeInstances(World& world, const std::function<void(Instance&)>& change) {
    for (Instance instance : std::vector(world.all<Instance>())) {
        change(instance);
        if (instance != *world.find<Instance>(instance.id)) {
            world.put(std::move(instance));
        }
    }
}

/// The one new text, and otherwise whatever `others` has.
PrefabSource withPrefab(const QString& path, const QString& text, PrefabSource others) {
    return [=, others = std::move(others)](const QString& asked) -> Result<std::optional<QString>> {
        if (asked == path) {
            return text;
        }
        return others(asked).value_or(std::nullopt);
    };
}

} // namespace

QString prefabPathFrom(const QString& folder, const QString& path) {
    if (const QFileInfo file(path); file.absoluteDir() == QDir(resourcePath("kit"))) {
        return "kit/" + file.fileName();
    }
    if (folder.isEmpty() || QDir::isRelativePath(path)) {
        return QDir::cleanPath(path);
    }
    return QDir(folder).relativeFilePath(path);
}

Result<> checkHoldsNotItself(const Editor& editor, const QString& path, const QString& text) {
    PrefabUpdater updater(withPrefab(path, text, newestPrefabs(editor.world(), editor.document.folder())));
    return updater.newest(path, text).map([](const QString&) {});
}

bool refreshOnOpening(World& world, const QString& folder) {
    if (world.all<Instance>().empty()) {
        return false;
    }
    const World before = world;
    changeInstances(world,
                    [](Instance& instance) { instance.editedFrom.clear(); }); // Only the user's own edits are saved.
    world.setNextId(leapFrom(world.highestId() + 1));
    PrefabUpdater(newestPrefabs(world, folder)).update(world); // Problems tells of those that cannot follow.
    return !(world == before);
}

Result<> takeEditedPrefab(World& world, const QString& path, const QString& text, const QString& folder) {
    QString editedFrom;
    for (const Instance& instance : world.all<Instance>()) {
        if (instance.prefab == path && !instance.editedFrom.isEmpty()) {
            editedFrom = instance.editedFrom;
        }
    }
    if (editedFrom.isEmpty()) {
        editedFrom = digestOfPrefabFile(prefabFilePath(path, folder));
    }
    const auto keepAsTheyAre = [](const QString&) { return std::optional<QString>(); };
    const std::map<QString, Error> errors = PrefabUpdater(withPrefab(path, text, keepAsTheyAre)).update(world);
    if (!errors.empty()) {
        return fail(errors.contains(path) ? errors.at(path) : errors.begin()->second);
    }
    changeInstances(world, [&](Instance& instance) {
        if (instance.prefab == path) {
            instance.editedFrom = editedFrom;
        }
    });
    return {};
}

EditedPrefabs editedPrefabsOf(const World& world) {
    EditedPrefabs edited;
    for (const Instance& instance : world.all<Instance>()) {
        if (!instance.editedFrom.isEmpty()) {
            edited.try_emplace(instance.prefab, instance.definition);
        }
    }
    return edited;
}

QString prefabChangedOutside(const World& world, const QString& folder) {
    std::set<QString> checked;
    for (const Instance& instance : world.all<Instance>()) {
        if (instance.editedFrom.isEmpty() || !checked.insert(instance.prefab).second) {
            continue;
        }
        QString file = prefabFilePath(instance.prefab, folder);
        const QString digest = digestOfPrefabFile(file);
        const bool isExpected =
            digest == digestOfText(instance.definition) || (digest == instance.editedFrom && digest != "damaged");
        if (QFileInfo::exists(file) && !isExpected) {
            return file;
        }
    }
    return {};
}

Result<QStringList> writePrefabs(const EditedPrefabs& prefabs, const QString& folder) {
    QStringList report;
    for (const auto& [path, text] : prefabs) {
        const QString file = prefabFilePath(path, folder);
        if (!file.endsWith(".cprefab", Qt::CaseInsensitive) || !(liesInside(file, folder) || QFileInfo::exists(file))) {
            report.append(
                Text::tr("The prefab “%1” cannot be written there, so only this level has your changes to it.")
                    .arg(path));
            continue;
        }
        QDir().mkpath(QFileInfo(file).path());
        CORBEL_TRY(writeBytes(file, text.toUtf8() + '\n'));
    }
    return report;
}

void notePrefabsWritten(World& world, const EditedPrefabs& written) {
    for (const auto& entry : written) {
        const QString digest = digestOfText(entry.second);
        changeInstances(world, [&](Instance& instance) {
            if (instance.prefab == entry.first) {
                instance.editedFrom = instance.definition == entry.second ? QString() : digest;
            }
        });
    }
}

Piece withoutEditMarks(Piece piece) {
    changeInstances(piece.world, [](Instance& instance) { instance.editedFrom.clear(); });
    return piece;
}

QStringList prefabPathsOf(const World& world) {
    QStringList paths;
    std::ranges::transform(world.all<Instance>(), std::back_inserter(paths), &Instance::prefab);
    paths.removeDuplicates();
    return paths;
}

void renamePrefabs(World& world, const std::function<QString(const QString&)>& newPath) {
    changeInstances(world, [&](Instance& instance) { instance.prefab = newPath(instance.prefab); });
}

void dissolveInstances(World& world) {
    std::vector<ObjectId> ids;
    std::ranges::transform(world.all<Instance>(), std::back_inserter(ids), &Object::id);
    dissolve(world, ids);
}

} // namespace corbel
