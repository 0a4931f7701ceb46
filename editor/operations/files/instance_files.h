// The files of a level's linked prefabs: finding them, taking them on opening, and writing edits made in place.
#pragma once

#include "document/editor.h"
#include "formats/prefab_file.h"

namespace corbel {

/// What an instance calls a file: its path from the level's folder, or the whole path while the level has none.
QString prefabPathFrom(const QString& folder, const QString& path);
/// Refuses `text` as the prefab of that path if it would then hold itself.
Result<> checkHoldsNotItself(const Editor& editor, const QString& path, const QString& text);

/// Has a level that was just read take its prefabs as they are now. Gives whether that changed it.
bool refreshOnOpening(World& world, const QString& folder);
/// Has every copy of a prefab follow a new version, which Save will write to its file.
Result<> takeEditedPrefab(World& world, const QString& path, const QString& text, const QString& folder);

/// The text of each prefab that has edits which its file lacks, by path.
using EditedPrefabs = std::map<QString, QString>;

EditedPrefabs editedPrefabsOf(const World& world);
/// The file of one of them that another program has changed since its edits began. Empty if there is none.
QString prefabChangedOutside(const World& world, const QString& folder);
/// Gives a sentence for each that it leaves unwritten. A level from elsewhere could name any path, so no new file is
/// made outside the level's folder.
Result<QStringList> writePrefabs(const EditedPrefabs& prefabs, const QString& folder);
/// Tells any state of the level what the files now hold. An earlier version then counts as an edit, so that undoing and
/// saving again puts it back.
void notePrefabsWritten(World& world, const EditedPrefabs& written);
/// For a piece that goes into a file of its own.
Piece withoutEditMarks(Piece piece);

/// Each once.
QStringList prefabPathsOf(const World& world);
void renamePrefabs(World& world, const std::function<QString(const QString&)>& newPath);
/// For a level that goes to players: the copies' cells and objects stay, and nothing is left of their links.
void dissolveInstances(World& world);

} // namespace corbel
