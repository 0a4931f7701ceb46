// Sounds, as nodes that play them and as their files.
#include "assets/sound_files.h"
#include "formats/files.h"
#include "godot/scene_writer.h"

namespace corbel::godot {
namespace {

/// Nothing if the sound is missing.
std::optional<Fields> playingOf(SceneWriter& writer, const QString& name, bool loops) {
    const QString file = name.isEmpty() ? QString() : writer.resources.sound(name, loops);
    if (file.isEmpty()) {
        return std::nullopt;
    }
    Fields fields{{"stream", writer.file("AudioStream", file)}};
    if (file.endsWith(".ogg")) {
        fields.emplace_back("parameters/looping", loops);
    }
    return fields;
}

} // namespace

QString Resources::sound(const QString& name, bool loops) {
    const QString key = (loops ? "loop " : "once ") + name;
    return once("sound " + key, [&] {
        const QString path = findSoundFiles(name, assets_).value(0);
        const Result<QByteArray> bytes = readBytes(path, 512 * megabyte);
        constexpr int headerSize = 64;
        if (bytes && bytes->startsWith("OggS") && bytes->left(headerSize).contains("vorbis")) {
            return folder_.add("sound", name, name, "ogg", *bytes);
        }
        const Result<Samples> samples = loadSound(path, 2);
        if (!samples) {
            folder_.report.append(
                path.isEmpty() ? Text::tr("The sound “%1” is missing. Put its file back, or choose another.").arg(name)
                               : samples.error().message);
            return QString();
        }
        constexpr int sixteenBits = 1;
        const QByteArray data(reinterpret_cast<const char*>(samples->values.data()), 2 * std::ssize(samples->values));
        const Fields fields{
            {"data", Variant::bytes(data)}, {"format", sixteenBits},
            {"loop_mode", loops ? 1 : 0},   {"loop_end", qint64{std::ssize(samples->values) / samples->channels}},
            {"mix_rate", samples->rate},    {"stereo", samples->channels == 2}};
        return folder_.add("sound", key, name, "tres", ResourceText().resource("AudioStreamWAV", fields));
    });
}

void describeSound(SceneWriter& writer, const exporting::Node& node, SceneNode& result) {
    const auto* sound = writer.scene.world().find<Sound>(node.id);
    if (!sound) {
        return;
    }
    constexpr int fadesOnlyByRange = 3;
    constexpr double quietest = 1e-4;
    const double reach = sound->range + (sound->fillsArea() ? glm::length(sound->area) / 2 : 0);
    result.type = "AudioStreamPlayer3D";
    result.fields = playingOf(writer, sound->file, !sound->playsOnce()).value_or(Fields());
    result.fields.insert(result.fields.end(), {{"volume_db", 20 * std::log10(std::max(sound->volume, quietest))},
                                               {"pitch_scale", sound->rate},
                                               {"autoplay", sound->on && !sound->playsOnce()},
                                               {"max_distance", reach}});
    if (sound->fillsArea()) {
        result.fields.insert(result.fields.end(), {{"attenuation_model", fadesOnlyByRange}, {"panning_strength", 0.0}});
    } else {
        result.fields.emplace_back("unit_size", sound->range / 4);
    }
}

void addMusicAndAmbience(SceneWriter& writer) {
    const WorldSettings& settings = writer.scene.world().settings();
    for (const auto& [title, name] : {std::pair("Music", settings.music), std::pair("Ambience", settings.ambience)}) {
        if (std::optional<Fields> fields = playingOf(writer, name, true)) {
            fields->emplace_back("autoplay", true);
            writer.addFixture(title, {.type = "AudioStreamPlayer", .fields = *fields});
        }
    }
}

} // namespace corbel::godot
