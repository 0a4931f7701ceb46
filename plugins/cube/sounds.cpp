// A map's sounds, from the game's folder or else from among the built-in ones.
#include "assets/sound_files.h"
#include "core/text.h"
#include "cube/conversion.h"
#include "formats/files.h"

#include <QDir>

namespace corbel::cube {
namespace {

/// Empty if nothing built in is like it.
QString soundLike(const QString& path) {
    constexpr std::array<std::pair<const char*, const char*>, 9> byWord{{{"rain", "rain"},
                                                                         {"wind", "wind"},
                                                                         {"fire", "fire"},
                                                                         {"torch", "fire"},
                                                                         {"cricket", "crickets"},
                                                                         {"cave", "cave"},
                                                                         {"drip", "cave"},
                                                                         {"water", "brook"},
                                                                         {"stream", "brook"}}};
    for (const auto& [word, name] : byWord) {
        if (path.contains(word, Qt::CaseInsensitive)) {
            return QStringLiteral("sounds/") + name;
        }
    }
    return {};
}

/// Gives its name in the level. Empty if the game's folder lacks it.
QString copySound(const QString& path, const QString& assets, ImportedWorld& result) {
    const QFileInfo named(QDir::cleanPath(path));
    const QString stem = QDir::cleanPath(named.path() + '/' + named.completeBaseName());
    for (const QString& ending : soundEndings()) {
        const QString file = assets + "/packages/audio/" + stem + '.' + ending;
        if (assets.isEmpty() || !staysInside(stem) || !checkSoundFile(file)) {
            continue;
        }
        if (const Result<QByteArray> bytes = readBytes(file, 64 * megabyte)) {
            QString name = soundFolder + ("/cube/" + stem);
            result.files[name + '.' + ending] = *bytes;
            return name;
        }
    }
    return {};
}

} // namespace

void convertSounds(const Map& map, const Config& config, const QString& assets, ImportedWorld& result) {
    constexpr int usualRadius = 32;
    std::map<QString, QString> names;
    QStringList missing;
    for (const MapThing& thing : map.things) {
        if (thing.kind != ThingKind::Sound || !result.world.bounds().contains(thing.at)) {
            continue;
        }
        const QString path = config.sounds.value(thing.values[0], Text::tr("Sound %1").arg(thing.values[0]));
        if (!names.contains(path)) {
            names[path] = copySound(path, assets, result);
        }
        Sound sound{.file = names[path].isEmpty() ? soundLike(path) : names[path]};
        if (names[path].isEmpty()) {
            missing.append(path);
        }
        sound.name = path;
        sound.position =
            snapped(atHeight(thing.at.point() * unit, std::clamp(thing.z * unit, -heightLimit, heightLimit)));
        sound.range = snapped((thing.values[1] > 0 ? thing.values[1] : usualRadius) * unit);
        sound.volume = thing.values[3] > 0 ? snapped(thing.values[3] / 255.0) : 1;
        result.world.put(sound);
    }
    missing.removeDuplicates();
    if (!missing.empty()) {
        result.report.append(Text::tr("These sounds were not found in the game's folder. A built-in one stands in "
                                      "where there is one like it: %1")
                                 .arg(missing.join(", ")));
    }
}

} // namespace corbel::cube
