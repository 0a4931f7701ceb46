#pragma once
// The names of all that a world needs besides itself.

#include "formats/models.h"

namespace corbel {

/// Sorted, as are the others.
QStringList modelsUsedBy(const World& world);
/// On its cells, entities, splines and models.
QStringList materialsUsedBy(const World& world, const Models& models);
/// Of those materials with their maps, and of its lights.
QStringList imagesUsedBy(const World& world, const Models& models);

/// Of those, the ones that have no file. A model's own images do not count: they go wherever it does.
struct MissingAssets {
    QStringList models;
    QStringList images;
};

MissingAssets missingAssets(const World& world, const Models& models);

} // namespace corbel
