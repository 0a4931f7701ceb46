#include "prefabs/instance_refresh.h"

#include "assets/resources.h"
#include "formats/world_file.h"
#include "prefabs/instance_cells.h"
#include "prefabs/instance_following.h"
#include "prefabs/instance_members.h"
#include "world/objects/family.h"

#include <QDir>

namespace corbel {

namespace {

/// An outer copy brings those inside it up to date, so it goes first.
std::vector<ObjectId> instancesOutermostFirst(const World& world) {
    std::vector<std::pair<std::size_t, ObjectId>> byDepth;
    for (const Instance& instance : world.all<Instance>()) {
        byDepth.emplace_back(instancesAround(world, instance.id).size(), instance.id);
    }
    std::ranges::sort(byDepth);
    std::vector<ObjectId> ids;
    std::ranges::transform(byDepth, std::back_inserter(ids), [](const auto& entry) { return entry.second; });
    return ids;
}

} // namespace

QString prefabFilePath(const QString& path, const QString& folder) {
    if (folder.isEmpty() && QDir::isRelativePath(path)) {
        return {};
    }
    return QDir(folder).filePath(path);
}

bool isInKit(const QString& path) {
    return path.startsWith("kit/") && QFileInfo::exists(resourcePath(path));
}

PrefabSource newestPrefabs(const World& world, const QString& folder) {
    std::map<QString, QString> edited;
    std::map<QString, QString> taken;
    for (const Instance& instance : world.all<Instance>()) {
        taken.try_emplace(instance.prefab, instance.definition);
        if (!instance.editedFrom.isEmpty()) {
            edited.try_emplace(instance.prefab, instance.definition);
        }
    }
    return [edited, taken, folder](const QString& path) -> Result<std::optional<QString>> {
        if (edited.contains(path)) {
            return edited.at(path);
        }
        QString file = prefabFilePath(path, folder);
        if (!QFileInfo::exists(file)) {
            if (!isInKit(path)) {
                return std::nullopt;
            }
            if (taken.contains(path)) {
                return taken.at(path);
            }
            file = resourcePath(path);
        }
        return loadPrefabText(file).map([](const QString& text) { return std::optional(text); });
    };
}

Result<QString> PrefabUpdater::newest(const QString& path, const QString& fallback) {
    if (chain_.contains(path)) {
        const QStringList circle = chain_.sliced(chain_.indexOf(path)) + QStringList{path};
        return fail(Text::tr("A prefab cannot hold itself: %1.").arg(circle.join(" → ")));
    }
    if (chain_.size() > prefabNestingLimit) {
        return fail(Text::tr("Prefabs can lie at most %1 deep inside others: %2.")
                        .arg(prefabNestingLimit)
                        .arg(chain_.join(" → ")));
    }
    if (!sourced_.contains(path)) {
        sourced_.emplace(path, source_(path));
    }
    const Result<std::optional<QString>>& sourced = sourced_.at(path);
    CORBEL_TRY(sourced);
    const QString text = sourced->value_or(fallback);
    if (!updated_.contains(text)) {
        chain_.append(path);
        const Result<QString> updated = withNestedUpdated(text);
        chain_.removeLast();
        CORBEL_TRY(updated);
        updated_[text] = *updated;
    }
    return updated_[text];
}

Result<QString> PrefabUpdater::withNestedUpdated(const QString& text) {
    const Piece* original = pieces.of(text);
    if (!original) {
        return QString();
    }
    Piece piece = *original;
    if (const auto failure = tryUpdate(piece.world, {})) {
        return fail(failure->second);
    }
    if (piece.world == original->world) {
        return text;
    }
    for (const Instance& nested : piece.world.all<Instance>()) { // It may have grown.
        piece.mask = piece.mask.united(cellsOfInstance(piece.world, nested.id, pieces));
    }
    return QString::fromUtf8(writePrefab(piece));
}

std::optional<std::pair<QString, Error>> PrefabUpdater::tryUpdate(World& world,
                                                                  const std::map<QString, Error>& except) {
    for (const ObjectId id : instancesOutermostFirst(world)) {
        const auto* instance = world.find<Instance>(id);
        if (!instance || except.contains(instance->prefab)) {
            continue;
        }
        const QString path = instance->prefab;
        const Result<> followed = newest(path, instance->definition).and_then([&](const QString& text) {
            const bool isCurrent = text.isEmpty() || text == instance->definition;
            return isCurrent ? Result<>() : followPrefab(world, id, text, pieces);
        });
        if (!followed) {
            return std::pair(path, followed.error());
        }
    }
    return std::nullopt;
}

std::map<QString, Error> PrefabUpdater::update(World& world) {
    std::map<QString, Error> errors;
    World updated = world;
    while (const auto failure = tryUpdate(updated, errors)) { // A copy may be half done, so it starts over.
        errors.insert(*failure);
        updated = world;
    }
    if (!updated.sharesObjectsWith(world)) {
        mendFamilies(updated);
    }
    world = std::move(updated);
    return errors;
}

Result<World> openWorld(const QString& path, const QString& folder) {
    return loadWorld(path).map([&](World world) {
        PrefabUpdater(newestPrefabs(world, folder.isEmpty() ? QFileInfo(path).absolutePath() : folder)).update(world);
        return world;
    });
}

} // namespace corbel
