// A recovery journal: a world, and then each change to it, as records that are only ever appended. A record that was
// cut short spoils none before it.
#pragma once

#include "core/result.h"
#include "world/world.h"

namespace corbel {

/// `path` is the level's own file, or empty. `world` is the content of a world file.
QByteArray journalStart(const QString& path, const QByteArray& world);
/// Costs in proportion to the change. `after` is an edit of `before`, on the same grid.
QByteArray journalChange(const World& before, const World& after);

/// A model with edits that its own file lacks. Null says that it has none any more.
QByteArray journalModel(const QString& name, const Model* model);

/// Any other world, whatever its grid.
QByteArray journalWorld(const World& world);

struct Journal {
    QString path;
    World world; ///< As of the last whole record.
    ModelTable unsavedModels;
};

Result<Journal> readJournal(const QByteArray& bytes, const QString& name);
/// Applies the whole records among those that follow a journal's start, and gives how many bytes they are.
qsizetype continueJournal(Journal& journal, QByteArrayView records);

} // namespace corbel
