// Imports in a child process, into a folder of its own, so that a file that crashes or hangs an importer costs only a
// message and leaves nothing behind in the level.
#pragma once

#include "assets/models/model.h"

#include <QTemporaryDir>

namespace corbel {

struct StagedModel {
    /// Its name in `folder`, which also holds its textures.
    static constexpr const char* name = "model";

    QString source;
    QTemporaryDir folder;
    std::shared_ptr<const Model> model;
};

/// `keepWaiting` is called many times a second, and kills the import by returning false. `program` is Corbel itself
/// unless given.
Result<std::shared_ptr<const StagedModel>> stageModel(const QString& source, const std::function<bool()>& keepWaiting,
                                                      const QString& program = {});

Error cancelledImport();
/// Its report, as it reads for a model of that name.
QStringList reportFor(const StagedModel& staged, const QString& name);

/// Its image files, by their names.
Result<std::map<QString, QByteArray>> texturesOf(const StagedModel& staged);

} // namespace corbel
