// Brings a level's instances up to date, with prefabs inside prefabs.
#pragma once

#include "prefabs/instance_space.h"

namespace corbel {

/// A prefab can lie this many deep inside others.
inline constexpr int prefabNestingLimit = 8;

/// The newest text of the prefab of a path. Nothing if each copy should keep what it has.
using PrefabSource = std::function<Result<std::optional<QString>>(const QString& path)>;

/// Where the file of an instance's `prefab` is. `folder` is the level's.
QString prefabFilePath(const QString& path, const QString& folder);
/// Whether the path names a part of the kit that comes with Corbel, such as "kit/well.cprefab".
bool isInKit(const QString& path);
/// The level's edits that are not saved yet, and for any other prefab its file. A missing file gives nothing. A part of
/// the kit that has no file beside the level stays as the level first took it, whatever later releases ship.
PrefabSource newestPrefabs(const World& world, const QString& folder);

class PrefabUpdater {
public:
    explicit PrefabUpdater(PrefabSource source) : source_(std::move(source)) {}

    /// The newest text of a prefab, with the prefabs inside it up to date too. `fallback` stands in if the source has
    /// none. It refuses a prefab that holds itself.
    Result<QString> newest(const QString& path, const QString& fallback);
    /// Has every instance follow. One that cannot stays as it is, and its error is given, once for each prefab.
    std::map<QString, Error> update(World& world);

    Pieces pieces;

private:
    Result<QString> withNestedUpdated(const QString& text);
    /// Stops at the first that cannot follow, and gives its prefab's path.
    std::optional<std::pair<QString, Error>> tryUpdate(World& world, const std::map<QString, Error>& except);

    PrefabSource source_;
    QStringList chain_; ///< The prefabs that are being updated, outermost first.
    std::map<QString, Result<std::optional<QString>>> sourced_;
    QHash<QString, QString> updated_;
};

/// Loads a level as every program sees it, with its instances up to date. `folder` is where its assets are, if they
/// are not beside it.
Result<World> openWorld(const QString& path, const QString& folder = {});

} // namespace corbel
