#include "assets/sound_files.h"

#include "assets/resources.h"
#include "core/text.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

#include <sndfile.hh>

#include <numeric>

namespace corbel {

namespace {

constexpr int mostVariations = 32;
constexpr int longestSoundMinutes = 20;

QString soundFileAt(const QString& stem) {
    for (const QString& ending : soundEndings()) {
        for (const QString& path : {QString(stem + '.' + ending), QString(stem + '.' + ending.toUpper())}) {
            if (QFileInfo(path).isFile()) {
                return path;
            }
        }
    }
    return {};
}

QStringList soundFilesAt(const QString& stem) {
    if (const QString path = soundFileAt(stem); !path.isEmpty()) {
        return {path};
    }
    QStringList paths;
    while (paths.size() < mostVariations) {
        const QString path = soundFileAt(stem + '-' + QString::number(paths.size() + 1));
        if (path.isEmpty()) {
            break;
        }
        paths.append(path);
    }
    return paths;
}

Result<SndfileHandle> openSound(const QString& path) {
    constexpr sf_count_t mostFrames = sf_count_t{longestSoundMinutes} * 60 * 48000;
    const SndfileHandle file(QFile::encodeName(path).constData());
    const QString shown = QDir::toNativeSeparators(path);
    if (file.error() != SF_ERR_NO_ERROR || file.frames() <= 0) {
        return fail(
            Text::tr("“%1” is no WAV, Ogg or FLAC sound, or it is damaged or empty. Convert it to one of those.")
                .arg(shown));
    }
    if (file.frames() > mostFrames) {
        return fail(Text::tr("“%1” is too long. A sound can last %2 minutes at 48 kHz.")
                        .arg(shown, QString::number(longestSoundMinutes)));
    }
    return file;
}

std::int16_t wholeSample(float value) {
    return std::isfinite(value) ? static_cast<std::int16_t>(std::clamp(value, -1.0F, 1.0F) * INT16_MAX)
                                : std::int16_t{0};
}

} // namespace

const QStringList& soundEndings() {
    static const QStringList endings{"wav", "ogg", "flac"};
    return endings;
}

QStringList findSoundFiles(const QString& name, const QString& folder) {
    if (name.isEmpty()) {
        return {};
    }
    if (QStringList own = folder.isEmpty() ? QStringList() : soundFilesAt(folder + '/' + name); !own.empty()) {
        return own;
    }
    return soundFilesAt(resourcePath(name));
}

QString tailOfSoundFile(const QString& name, const QString& path) {
    return QFileInfo(path).fileName().mid(name.section('/', -1).size());
}

QFileInfoList listSoundFiles(const QString& folder) {
    QFileInfoList found;
    const auto addFrom = [&](const QString& place, QDirIterator::IteratorFlags flags) {
        for (QDirIterator files(place, QDir::Files, flags); files.hasNext();) {
            if (const QFileInfo file = files.nextFileInfo(); soundEndings().contains(file.suffix().toLower())) {
                found.append(file);
            }
        }
    };
    if (!folder.isEmpty()) {
        addFrom(folder, {});
        addFrom(folder + '/' + soundFolder, QDirIterator::Subdirectories);
    }
    return found;
}

QStringList listSounds(const QString& folder) {
    static const QRegularExpression variation(R"(-\d+\z)");
    QStringList names;
    for (const QString& root : {resourcePath({}), folder}) {
        for (const QFileInfo& file : listSoundFiles(root)) {
            const QString name = QDir(root).relativeFilePath(file.path() + '/' + file.completeBaseName());
            const QString family = QString(name).remove(variation);
            const bool isVariation = family != name && soundFilesAt(root + '/' + family).size() > 1;
            names.append(isVariation ? family : name);
        }
    }
    names.sort();
    names.removeDuplicates();
    return names;
}

QString footstepsOn(const World& world, const QString& material) {
    static const std::vector<std::pair<QString, QStringList>> guesses{
        {"metal", {"metal", "steel", "iron", "grate", "grating", "rust"}},
        {"wood", {"wood", "plank", "parquet", "board", "timber", "crate"}},
        {"grass", {"grass", "moss", "leaves", "lawn", "carpet", "snow"}},
        {"gravel", {"gravel", "dirt", "sand", "soil", "mud", "earth"}}};
    const Material* stored = world.findMaterial(material);
    if (stored && !stored->footsteps.isEmpty()) {
        return stored->footsteps;
    }
    const QString names = (stored ? material + ' ' + stored->image : material).toLower().remove("sandstone");
    for (const auto& [kind, words] : guesses) {
        if (std::ranges::any_of(words, [&](const QString& word) { return names.contains(word); })) {
            return "sounds/step-" + kind;
        }
    }
    return QStringLiteral("sounds/step-stone");
}

Result<> checkSoundFile(const QString& path) {
    CORBEL_TRY(openSound(path));
    return {};
}

Result<Samples> loadSound(const QString& path, int mostChannels) {
    constexpr sf_count_t framesAtOnce = 4096;
    Result<SndfileHandle> file = openSound(path);
    CORBEL_TRY(file);
    const int channels = file->channels();
    Samples samples{.rate = file->samplerate(), .channels = channels <= mostChannels ? channels : 1};
    std::vector<float> block(framesAtOnce * channels);
    while (const sf_count_t frames = file->readf(block.data(), framesAtOnce)) {
        const int merged = channels / samples.channels;
        for (auto first = block.begin(); first != block.begin() + frames * channels; first += merged) {
            samples.values.push_back(wholeSample(std::reduce(first, first + merged) / static_cast<float>(merged)));
        }
    }
    return samples;
}

} // namespace corbel
