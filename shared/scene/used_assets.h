#pragma once
// The names of all that a world needs besides itself.

#include "scene/models.h"

namespace corbel {

/// A packed folder lists its files in this one, the level to start with first.
inline constexpr const char* packListName = ".corbel-pack";

/// Sorted, as are the others.
QStringList modelsUsedBy(const World& world);
/// On its cells, objects and models.
QStringList materialsUsedBy(const World& world, const Models& models);
/// Of those materials with their maps, and those that its objects name.
QStringList imagesUsedBy(const World& world, const Models& models);
/// Likewise, for any materials.
QStringList imagesNeededFor(const World& world, const QStringList& materials, const QString& folder);

/// On its objects, its settings and its materials, and in the events of its models' clips.
QStringList soundsUsedBy(const World& world, const Models& models);

/// What there is to choose from: those in the usual folders, and those that the world uses from elsewhere.
QStringList modelsAtHand(const World& world, const Models& models);
QStringList imagesAtHand(const World& world, const Models& models);

/// A sentence for each image that is used and has a file which cannot be read.
QStringList unreadableImages(const World& world, const Models& models);

/// Of those that are used, the ones that have no file. A model's own images do not count: they go wherever it does.
struct MissingAssets {
    QStringList models;
    QStringList images;
    QStringList sounds;

    QStringList all() const { return models + images + sounds; }
};

MissingAssets missingAssets(const World& world, const Models& models);

} // namespace corbel
