// Finds and reads the sound behind a name. A name is a file's path without its ending, such as "sounds/door", looked
// up beside the world first and then among the built-in resources. Any thread may call these.
#pragma once

#include "core/result.h"
#include "world/world.h"

#include <QFileInfo>

namespace corbel {

/// Where a level keeps the sounds that are added to it.
inline constexpr const char* soundFolder = "sounds";

/// Without dots.
const QStringList& soundEndings();
/// The file of that name, or else its variations NAME-1, NAME-2 and so on. Empty if there is none.
QStringList findSoundFiles(const QString& name, const QString& folder);
/// What follows the name in the path of one of those, such as "-2.wav".
QString tailOfSoundFile(const QString& name, const QString& path);
/// Those in `folder` and anywhere under its sound folder.
QFileInfoList listSoundFiles(const QString& folder);
/// The names of those and of the built-in sounds, sorted. Variations count as one.
QStringList listSounds(const QString& folder);
/// The name of the sound of a step on a material.
QString footstepsOn(const World& world, const QString& material);

struct Samples {
    int rate = 0;
    int channels = 1;
    std::vector<std::int16_t> values; ///< The channels take turns.
};

/// Reads only as much as tells that it is a sound of a length that can be played.
Result<> checkSoundFile(const QString& path);
/// It is mixed down to one channel if it has more than `mostChannels`.
Result<Samples> loadSound(const QString& path, int mostChannels);

} // namespace corbel
