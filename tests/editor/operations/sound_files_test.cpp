// Sounds are imported, packed, relinked and moved as other assets are.
#include "assets/sound_files.h"
#include "formats/world_file.h"
#include "support/checks.h"
#include "support/heard.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <sndfile.hh>

#include <numbers>

using namespace corbel;

class SoundFilesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    std::optional<Scripted> level_;

    QString path(const QString& name) const { return folder_->filePath(name); }

private Q_SLOTS:
    void init() {
        folder_.emplace();
        level_.emplace(built("cells open 0 0 16 16; entity add player-start 2 0 2"));
        QDir().mkpath(path("game"));
        level_->tcl(QString("world save-as {%1}").arg(path("game/level.corbel")));
    }

    void eachFormatIsReadAsItWasWritten() {
        std::vector<float> stereo;
        for (int frame = 0; frame < 22050; ++frame) {
            stereo.insert(stereo.end(), {static_cast<float>(0.8 * std::sin(2 * std::numbers::pi * frame / 50)), 0});
        }
        for (const auto& [name, format] : {std::pair("a.WAV", SF_FORMAT_WAV | SF_FORMAT_FLOAT),
                                           {"b.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_24},
                                           {"c é.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS}}) {
            SndfileHandle(QFile::encodeName(path(name)).constData(), SFM_WRITE, format, 2, 22050)
                .write(stereo.data(), std::ssize(stereo));
            const QString sound = level_->tcl(QString("sound import {%1}").arg(path(name)));
            const Samples mono = loadSound(findSoundFiles(sound, path("game")).at(0), 1).value();
            QCOMPARE(mono.rate, 22050);
            QCOMPARE(mono.values.size(), 22050U);
            COMPARE_NEAR(std::ranges::max(mono.values) / 32767.0, 0.4, 0.04);
        }
    }

    void anImportHidesNoOtherSoundAndRefusesWhatIsNone() {
        const QString import = QString("sound import {%1}").arg(writeFile(path("door.wav"), toneWav({200})));
        QCOMPARE(level_->tcl(import), "sounds/door_2");
        QCOMPARE(level_->tcl(import), "sounds/door_2");
        VERIFY_CONTAINS(level_->failure(QString("sound import {%1}").arg(writeFile(path("text.wav"), "hello"))),
                        "is no WAV");
    }

    void aPackHasEachSoundThatAnythingNames() {
        const QStringList files{"a.wav", "door-sound.wav", "music.wav", "scripted.wav", "step-1.wav", "step-2.wav"};
        for (const QString& name : files + QStringList{"unused.wav"}) {
            writeFile(path("game/sounds/" + name), toneWav({200}, 0.01));
        }
        writeFile(path("shared/far.wav"), toneWav({300}, 0.01));
        level_->tcl(
            "sound add sounds/a 1 1 1; sound add ../shared/far 1 1 1; sound add sounds/fire 1 1 1; world set music "
            "sounds/music\n"
            "material add mud -footsteps sounds/step; entity add door 4 0 4 -attributes {sound sounds/door-sound}\n"
            "level-code set {sound play sounds/scripted}");
        level_->tcl(QString("world pack {%1} -outside 1").arg(path("pack")));
        QCOMPARE(QDir(path("pack/sounds")).entryList(QDir::Files), files);
        const QString far = loadWorld(path("pack/level.corbel"))->all<Sound>()[1].file;
        QCOMPARE(contentOf(findSoundFiles(far, path("pack")).at(0)), toneWav({300}, 0.01));
    }

    void saveAsTakesThemAlongAndReplacesNone() {
        writeFile(path("game/sounds/hum.wav"), toneWav({200}, 0.01));
        writeFile(path("other/sounds/hum.wav"), toneWav({900}, 0.01));
        level_->tcl(QString("sound add sounds/hum 1 1 1; world save-as {%1}").arg(path("other/copy.corbel")));
        QCOMPARE(contentOf(findSoundFiles(level_->world().all<Sound>()[0].file, path("other")).at(0)),
                 toneWav({200}, 0.01));
        QCOMPARE(contentOf(path("other/sounds/hum.wav")), toneWav({900}, 0.01));
    }

    void oneThatHasMovedIsAProblemUntilItIsRelinked() {
        level_->tcl("sound add old/hum 1 1 1; material add mud -footsteps old/step; entity add door 4 0 4 -attributes "
                    "{sound old/hum}");
        VERIFY_CONTAINS(level_->tcl("world check"), "missing-sound");
        writeFile(path("game/new/hum.wav"), toneWav({200}, 0.01));
        QCOMPARE(
            level_->tcl(QString("asset relink {%1}").arg(writeFile(path("game/new/step-1.wav"), toneWav({200}, 0.01)))),
            "2");
        QCOMPARE(level_->tcl("world check"), "");
    }

    void eachBuiltInSoundIsAudibleAndDoesNotClip() {
        const QStringList names = listSounds({});
        QVERIFY(names.size() >= 20 && names.contains("sounds/step-stone"));
        for (const QString& name : names) {
            const Samples samples = loadSound(findSoundFiles(name, {}).at(0), 2).value();
            const auto [low, high] = std::ranges::minmax(samples.values);
            QVERIFY2(std::max(-low, int{high}) > 3000 && std::max(-low, int{high}) < 30000, qPrintable(name));
        }
    }
};

QTEST_GUILESS_MAIN(SoundFilesTest)
#include "sound_files_test.moc"
