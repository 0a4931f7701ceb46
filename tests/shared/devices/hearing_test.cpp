// What is heard, rendered through OpenAL's loopback device and measured.
#include "support/checks.h"
#include "support/heard.h"
#include "support/played.h"
#include "support/programs.h"
#include "support/scripted.h"

using namespace corbel;

class HearingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    /// Under the open sky nothing rings.
    const QString field_ = "cells open 0 0 64 64 -floor 0 -ceiling 1.9; cells set 0 0 64 64 -sky 1\n";
    const Camera ear_{{16, 1.6, 16}};

    Recording heard(const QString& script, const Camera& ear, double seconds = 1.6) {
        Listener listener;
        Recording recording = listener.hear(Scene(built(script), folder_.path()), ear, seconds);
        if (!listener.warnings.isEmpty()) {
            QTest::qFail(qPrintable(listener.warnings), __FILE__, __LINE__);
        }
        return recording;
    }

private Q_SLOTS:
    void initTestCase() {
        writeFile(folder_.filePath("low.wav"), toneWav({200}));
        writeFile(folder_.filePath("high.wav"), toneWav({5000}));
        writeFile(folder_.filePath("both.wav"), toneWav({200, 5000}));
        writeFile(folder_.filePath("burst.wav"), toneWav({330, 470, 690, 910}, 0.02));
    }

    void itHalvesWithEachDoublingOfDistanceAndEndsAtItsRange() {
        const auto levelAt = [&](double distance) {
            return heard(field_ + QString("sound add low 16 1.6 %1 -range 10").arg(16 - distance), ear_).level(1, 1.5);
        };
        QVERIFY(levelAt(1) > 0.05);
        COMPARE_NEAR(levelAt(2) / levelAt(1), 0.5, 0.02);
        COMPARE_NEAR(levelAt(4) / levelAt(1), 0.25, 0.02);
        QCOMPARE(levelAt(10.1), 0.0);
    }

    void itComesFromItsSide() {
        const QString script = field_ + "sound add low 19 1.6 16";
        const Recording facingNorth = heard(script, ear_);
        QVERIFY(facingNorth.level(1, 1.5, 1) > 3 * facingNorth.level(1, 1.5, 0));
        const Recording facingSouth = heard(script, {ear_.eye, 180});
        QVERIFY(facingSouth.level(1, 1.5, 0) > 3 * facingSouth.level(1, 1.5, 1));
    }

    void whatIsInTheWayTakesMoreOfTheTrebleThanOfTheBass_data() {
        QTest::addColumn<QString>("wall");
        QTest::newRow("rock") << "cells raise 0 0 64 64 ceiling 3; cells solid 0 27 64 1";
        QTest::newRow("masonry") << "wall add {0 14 32 14} -top 9 -thickness 0.2";
        QTest::newRow("a door") << "entity add door 16 0 14 -size {30 9 0.2}";
    }
    void whatIsInTheWayTakesMoreOfTheTrebleThanOfTheBass() {
        QFETCH(QString, wall);
        const QString script = field_ + "sound add both 16 1.6 12\n";
        const Recording open = heard(script, ear_);
        const Recording shut = heard(script + wall, ear_);
        COMPARE_NEAR(shut.tone(200, 1, 1.5) / open.tone(200, 1, 1.5), 0.3, 0.08);
        QVERIFY(shut.tone(5000, 1, 1.5) / open.tone(5000, 1, 1.5) < 0.03);
    }

    // Eyring's formula: T = 0.161 V / (-S ln(1 - a)).
    void aRoomRingsForAsLongAsItsSizeSays() {
        for (const Vec3& size : {Vec3(5, 3, 4), Vec3(28, 12, 20)}) {
            const double surface = 2 * (size.x * size.y + size.y * size.z + size.z * size.x);
            const double expected = 0.161 * size.x * size.y * size.z / (-surface * std::log(1 - wallAbsorption));
            const Scene scene(
                built(QString("cells open 0 0 %1 %2 -floor 0 -ceiling %3").arg(2 * size.x).arg(2 * size.z).arg(size.y)),
                folder_.path());
            const Camera ear{size * Vec3(0.4, 0.4, 0.45)};
            const Recording recording =
                Listener().hear(scene, ear, expected, {{.name = "burst", .position = ear.eye + 0.5, .serial = 1}});
            const double fall = 20 * std::log10(recording.level(0.2 * expected, 0.4 * expected) /
                                                recording.level(0.6 * expected, 0.8 * expected));
            COMPARE_NEAR(60 / fall * 0.4 * expected, expected, 0.2 * expected);
        }
    }

    void anAreaHasItsOwnAmbienceAndMusic() {
        for (const QString kind : {"ambience", "music"}) {
            const QString script =
                field_ + QString("world set %1 low; sound add high 6 2 6 -kind %1 -extent {8 4 8}").arg(kind);
            const Recording inside = heard(script, {{9.5, 1.6, 3}});
            const Recording outside = heard(script, ear_);
            QVERIFY(inside.tone(5000, 1.1, 1.6) > 0.1 && inside.tone(200, 1.1, 1.6) < 0.001);
            QVERIFY(outside.tone(200, 1.1, 1.6) > 0.1 && outside.tone(5000, 1.1, 1.6) < 0.001);
            const Recording halfway = heard(script, {{11.5, 1.6, 6}});
            COMPARE_NEAR(halfway.tone(200, 1.1, 1.6) / outside.tone(200, 1.1, 1.6), 0.5, 0.02);
        }
    }

    void theVolumesScaleIt() {
        const Scene scene(built(field_ + "world set music low; world set ambience high"), folder_.path());
        const Recording full = Listener().hear(scene, ear_, 1.6);
        Listener listener;
        listener.mixer.volumes = {0.5, 0.2};
        const Recording quiet = listener.hear(scene, ear_, 1.6);
        COMPARE_NEAR(quiet.tone(5000, 1.1, 1.6) / full.tone(5000, 1.1, 1.6), 0.5, 0.01);
        COMPARE_NEAR(quiet.tone(200, 1.1, 1.6) / full.tone(200, 1.1, 1.6), 0.1, 0.01);
    }

    void footstepsAreOfWhatIsUnderfoot() {
        Played played(field_ + "entity add player-start 1 0 4 -yaw -90; material add mat -footsteps low; material add "
                               "tin -footsteps high\n"
                               "cells paint 0 0 20 64 floor mat; solid add {10 0 0 10 0 8 30 0 0 30 0 8 10 0.1 0 10 "
                               "0.1 8 30 0.1 0 30 0.1 8} -material tin",
                      {}, folder_.path());
        const Recording recording = Listener().hear(played.session, "4.5 forward");
        QVERIFY(recording.tone(200, 0.4, 0.6) > 20 * recording.tone(5000, 0.4, 0.6));
        QVERIFY(recording.tone(5000, 4, 4.05) > 20 * recording.tone(200, 4, 4.05));
        for (const auto& [material, kind] : {std::pair("wood/planks", "wood"),
                                             {"metal/tread", "metal"},
                                             {"ground/grass", "grass"},
                                             {"ground/sand", "gravel"},
                                             {"stone/sandstone", "stone"}}) {
            QCOMPARE(footstepsOn(played.game().world, material), QString("sounds/step-") + kind);
        }
    }

    void linksScriptsAndDoorsAreHeard() {
        Played played(
            field_ + "entity add player-start 16 0 16; entity add door 16 0 12 -attributes {sound burst} -name Gate\n"
                     "entity add marker 1 0 1 -name Link -targets [sound add low 18 1 16 -on 0]",
            {}, folder_.path());
        const Recording recording =
            Listener().hear(played.session, "0.5\nrun thing send [game find Gate] trigger\n0.5\nrun sound play "
                                            "high\n1.5\nrun thing signal [game find Link]\n1");
        const std::vector<double> onsets = recording.onsets();
        QCOMPARE(onsets.size(), 3U);
        COMPARE_NEAR(Vec3(onsets[0], onsets[1], onsets[2]), Vec3(0.5, 1, 2.5), 0.05);
        QVERIFY(recording.tone(5000, 1.2, 1.7) > 0.1 && recording.tone(200, 3, 3.5) > 0.05);
    }

    void aFileThatChangesIsHeardAnewAndAMissingOneIsToldOnce() {
        Scene scene(built(field_ + "sound add changing 16 1.6 15"), folder_.path());
        Listener listener;
        QCOMPARE(listener.hear(scene, ear_, 0.5).level(0, 0.5), 0.0);
        QCOMPARE(listener.warnings, "The sound “changing” is missing. Put its file back, or choose another.");
        writeFile(folder_.filePath("changing.wav"), toneWav({200}));
        ++scene.assetRevision;
        QVERIFY(listener.hear(scene, ear_, 1).tone(200, 0.5, 1) > 0.1);
    }
};

QTEST_GUILESS_MAIN(HearingTest)
#include "hearing_test.moc"
