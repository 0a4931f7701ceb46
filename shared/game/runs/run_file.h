// The folder `NAME.runs` beside a level, which has a `.crun` file for each run and a picture for each note.
#pragma once

#include "game/runs/run.h"

#include <QImage>

namespace corbel {

inline constexpr const char* runEnding = ".crun";

/// For a level with that file's name, in that folder.
QString runsFolderOf(const QString& worldPath, const QString& folder);

QByteArray writeRun(const Run& run);
/// `name` is what errors call it.
Result<Run> readRun(const QByteArray& bytes, const QString& name);
Result<Run> loadRun(const QString& path);
/// Under a name made from when it began, so saving it again replaces it. Gives the path.
Result<QString> saveRun(const Run& run, const QString& runsFolder);

/// What a tester has said of a place. It is stored as a PNG file, whose text fields hold the rest.
struct Note {
    QString path;
    QString text;
    Camera camera;
};

Result<> saveNote(const QString& text, const Camera& camera, QImage picture, const QString& runsFolder);
/// The oldest first.
std::vector<Note> notesIn(const QString& runsFolder);
/// Moves it into the folder `done` beside it.
Result<> closeNote(const Note& note);

} // namespace corbel
