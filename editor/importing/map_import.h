// From another program's map to a Corbel world, through a plugin.
#pragma once

#include "importing/plugins.h"

namespace corbel {

/// Writes the world to `target` and its textures beside it. `assets` may be empty.
Result<ImportedWorld> importMap(const Plugins& plugins, const QString& source, const QString& target,
                                const QString& assets, double scale, bool replaces);

/// `world import`, if a plugin reads maps.
void addMapImportCommand(Editor& editor, const Plugins& plugins);

} // namespace corbel
