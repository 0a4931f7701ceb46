// Exporting through a plugin: a level, a single model, and the level again on each save.
#pragma once

#include "document/file_jobs.h"
#include "importing/plugins.h"
#include "scene/lit_level.h"

namespace corbel {

// These replace an earlier export that nobody has changed, and anything else only if they are told to.
/// If the level must be baked first, `progress` learns how far that is, and can cancel it.
Result<QStringList> exportWith(const Exporter& exporter, const LitLevel& level, const QString& path, bool replaces,
                               WorkProgress* progress = nullptr);
/// The level gives the model's folder, and the materials that its parts may have.
Result<QStringList> exportModelWith(const Exporter& exporter, const LitLevel& level, const QString& model,
                                    const QString& path, bool replaces);

/// An `export` command for each exporter, and `model export`.
void addExportCommands(Editor& editor, const Plugins& plugins);

} // namespace corbel
