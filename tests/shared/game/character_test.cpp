// The player's model: its clips, its feet and the camera behind it.
#include "core/random.h"
#include "game/character_clips.h"
#include "game/tracing.h"
#include "support/checks.h"
#include "support/hero_fixture.h"
#include "support/played.h"
#include "support/programs.h"
#include "world/spans.h"

using namespace corbel;

class CharacterTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString hall_ = "cells open 0 0 64 16 -floor 0 -ceiling 5; entity add player-start 1 0 4 -yaw -90\n"
                          "world set player-model hero; world set player-view third\n";

    Models models() const { return folder_.path(); }

    /// In the level.
    static Vec3 boneOf(Game& game, const QString& bone) {
        const Stage stage = game.stage();
        const std::shared_ptr<const Model> model = game.models.find("hero");
        const Skin skin = model->skin(stage.playbacks.at(stage.playerBody).poseAt(*model, stage.time));
        return stage.entities.back().matrix() * model->socketIn(skin, bone).value()[3];
    }

private Q_SLOTS:
    void initTestCase() {
        const QString source = writeFile(folder_.filePath("hero.gltf"), heroGltf());
        QCOMPARE(runProgram("corbel", {"import", source, "-o", folder_.filePath("hero.cmodel")}).err, "");
    }

    void clipsAreGuessedFromTheirNamesAndCanBeReassigned() {
        const std::shared_ptr<const Model> hero = models().find("hero");
        WorldSettings settings;
        QStringList names;
        for (int index = 0; index < std::ssize(activityWords); ++index) {
            names.append(playedClip(settings, *hero, static_cast<Activity>(index))->name);
        }
        QCOMPARE(
            names.join(','),
            "Breathing Idle,Walking,Running,Jump,Falling Idle,Crouch Idle,Crouched Walking,Climbing Ladder,Swimming");
        settings.playerClips[0] = "Swimming";
        QCOMPARE(playedClip(settings, *hero, Activity::Idle)->name, "Swimming");
    }

    void aGaitIsMeasuredOnTheSpotOrFromItsTravel() {
        const std::shared_ptr<const Model> hero = models().find("hero");
        const Gait walk = gaitOf(*hero, *hero->findClip("Walking")).value();
        COMPARE_NEAR(Vec2(walk.speed, walk.cycle), Vec2(1.5, 1), 0.01);
        const Gait run = gaitOf(*hero, *hero->findClip("Running")).value();
        COMPARE_NEAR(Vec2(run.speed, run.cycle), Vec2(4, 0.6), 0.01);
        QVERIFY(!gaitOf(*hero, *hero->findClip("Breathing Idle")));
    }

    void aFootOnTheGroundStaysOnItsSpotAtAnySpeed() {
        for (const double speed : {0.7, 1.5, 2.6, 4.0, 6.5}) {
            Played played(hall_ + QString("world set player-speed %1").arg(speed), {}, models());
            played.play("0.5 forward");
            double slid = 0;
            int plantedSteps = 0;
            for (int step = 0; step < 3 * stepsPerSecond; ++step) {
                const Vec3 before = boneOf(played.game(), "LeftFoot");
                played.session.step({.forward = true});
                if (const Vec3 after = boneOf(played.game(), "LeftFoot"); std::max(before.y, after.y) < 1e-4) {
                    slid += glm::distance(before, after);
                    ++plantedSteps;
                }
            }
            QVERIFY(plantedSteps > stepsPerSecond);
            QVERIFY2(slid < 0.02 * speed * plantedSteps * tick,
                     qPrintable(QString("%1 m at %2 m/s").arg(slid).arg(speed)));
        }
    }

    void walkAndRunAreBlendedBySpeed() {
        Played played(hall_ + "world set player-speed 2", {}, models());
        played.play("1 forward");
        const std::vector<ClipShare> mix = played.game().character->playback().mix;
        QCOMPARE(mix.size(), 2U);
        COMPARE_NEAR(mix[1].weight, (2 - 1.5) / (4 - 1.5), 0.01);
    }

    void itFacesItsWayAndCrouchesAndDies() {
        Played played(hall_, {}, models());
        played.play("0.5 right");
        COMPARE_NEAR(std::abs(played.game().character->yaw(1)), 180, 0.01);
        played.play("0.5 crouch");
        QCOMPARE(played.tcl("player clip"), "Crouch Idle");
        played.play("0.5 crouch forward");
        QCOMPARE(played.tcl("player clip"), "Crouched Walking");
        played.play("run thing hurt $player 100\n0.5");
        QCOMPARE(played.tcl("player clip"), "Dying");
    }

    void aClipThatRisesDoesNotLiftTheModelOffItsLadder() {
        Played played(hall_ + "entity add ladder 1 0 4 -size {1 3 1}", {}, models());
        played.play("0.4 forward pitch=60");
        COMPARE_NEAR(boneOf(played.game(), "Hips").y - played.at().y, 1, 0.01);
    }

    void theCameraOrbitsAndNeverEntersAWall() {
        Played played(
            hall_ +
                "cells solid 8 0 2 6; cells flatten 12 0 8 16 ceiling -to 2; wall add {3 5 7 7} -top 4 -thickness 0.2\n"
                "door add 24 0 1 16; slab add 0 10 8 6 -bottom 1.1 -top 1.4",
            {}, models());
        Game& game = played.game();
        played.tcl("thing set $player -position {20 0 4}");
        played.play("2 yaw=90 pitch=-20");
        COMPARE_NEAR(glm::distance(game.view().eye, game.camera().eye), 1.8 * 1.8, 0.1);
        QVERIFY(game.view().eye.x > 22);

        played.tcl("thing set $player -position {3 0 4}");
        Random random(3);
        Input input;
        for (int step = 0; step < 12000; ++step) {
            if (step % 40 == 0) {
                input = {.forward = true, .jump = random.chance(0.2), .crouch = random.chance(0.3)};
                game.player().walker->face(random.real(-180, 180), random.real(-90, 90));
            }
            const Vec3 eye = game.view().eye;
            const Vec3 chest = game.player().shape.middle();
            QVERIFY2(gapAround(game.world, eye + Vec3(0, 0.02, 0), 0) && eye.y > 0.02 && !game.masonry.contains(eye) &&
                         eye.x < 12,
                     qPrintable(shown(eye) + " from " + shown(chest)));
            played.session.step(input);
        }
    }

    void aShotGoesThroughTheMiddleOfThePicture() {
        Played played(hall_, {}, models());
        played.play("1 yaw=-70 pitch=5\n0.01 fire");
        const Camera view = played.game().view();
        const Vec3 aimed =
            view.eye + view.forward() * trace(played.game(), {view.eye, view.forward()}, 99, &Thing::solid).distance;
        COMPARE_NEAR(Vec3(played.game().stage().shotMarks.at(0).position), aimed, 0.15);
    }
};

QTEST_GUILESS_MAIN(CharacterTest)
#include "character_test.moc"
