// Changes the names by which a world knows its images, models and sounds.
#pragma once

#include "scene/models.h"
#include "world/world.h"

#include <map>

namespace corbel {

struct Renaming {
    std::map<QString, QString> images;
    std::map<QString, QString> models;
    std::map<QString, QString> sounds;
};

/// Puts each new material wherever the old one is, on cells and objects.
Result<> replaceMaterials(World& world, const std::map<QString, QString>& names);
/// Wherever the world names them, its script and attributes included. With `inEveryState`, the caller does the same to
/// all states of the level, which lets cells stay as they are.
Result<> renameAssets(World& world, const Renaming& renaming, bool inEveryState = false);

/// The edits of a model, with the images that its parts were given and the sounds of its clips under their new names.
ModelEdits withRenamedMaterials(ModelEdits edits, const World& world, const Renaming& renaming);

/// The name itself if it has no new one.
QString renamed(const std::map<QString, QString>& names, const QString& name);

} // namespace corbel
