// Characters: which way they face, their clips from other files and skeletons, their travel, events and sockets.

#include "formats/model_file.h"
#include "formats/world_file.h"
#include "game/session.h"
#include "importing/model_shelf.h"
#include "scene/scene.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/human_fixture.h"
#include "support/programs.h"
#include "support/scripted.h"
#include <QJsonArray>
#include <QJsonObject>

using namespace corbel;
using Names = HumanFbx::Names;

class CharactersTest : public QObject {
    Q_OBJECT

    struct Level : Scripted {
        QTemporaryDir folder;
        ModelShelf shelf{editor, {"fbx"}};
    };

    std::unique_ptr<Level> level_;
    QString output_;

    QString tcl(const QString& script) { return level_->tcl(script); }
    QString source(const QString& name, const HumanFbx& human) {
        return " {" + writeFile(level_->folder.filePath(name), human.bytes()) + "} ";
    }
    /// It has been through a file.
    Model hero() { return readModel(writeModel(*level_->editor.models().find(tcl("set m"))), {}).value(); }

    /// As `m`, with the clip "Walking".
    void importHero(const HumanFbx& human = {}, Names clipNames = Names::Mixamo) {
        tcl("set m [model import" + source("hero.fbx", human) + "]; model attach $m" +
            source("Walking.fbx", {.names = clipNames, .mesh = false, .walks = true}));
    }

    Vec3 jointAt(const QString& joint, const QString& clip, double time) {
        const Model model = hero();
        const QString bone = tcl("dict get [model get $m] map " + joint);
        return model.socketIn(model.skin(model.pose(model.findClip(clip), time)), bone).value()[3];
    }

    Session play(const QString& levelScript = {}) {
        World world = level_->world();
        world.setScript(levelScript);
        output_.clear();
        return Session::start(world, level_->editor.models(), {},
                              [this](const QString& text, bool) { output_ += text; })
            .value();
    }

    static void wait(Session& session, double seconds) {
        for (long step = 0; step < std::lround(seconds * stepsPerSecond); ++step) {
            session.game().step({});
        }
    }

    ObjectId idOf(const QString& variable) { return tcl("set " + variable).toLongLong(); }

private Q_SLOTS:
    void init() {
        level_ = std::make_unique<Level>();
        level_->editor.document.reset(
            greyWorld("cells open 0 0 64 64 -floor 0 -ceiling 9; entity add player-start 1 0 1"),
            level_->folder.filePath("level.corbel"));
    }

    void aCharacterLooksAlongMinusZAndATurnOf180StillMeansThat() {
        const auto swordTip = [&] { return hero().restBounds().min.z; };
        importHero();
        COMPARE_NEAR(swordTip(), -0.9, 1e-4);
        tcl("model set $m -yaw 180");
        COMPARE_NEAR(swordTip(), -0.9, 1e-4);
        tcl("model reimport $m");
        COMPARE_NEAR(swordTip(), -0.9, 1e-4);
        tcl("set m [model import" + source("old.fbx", {}) + "-yaw 180]");
        COMPARE_NEAR(swordTip(), -0.9, 1e-4);

        tcl("model import" + source("posed.fbx", {}));
        const QJsonObject pose =
            runProgram("corbel", {"pose", level_->folder.filePath("models/posed.cmodel"), "--json"}).json();
        COMPARE_NEAR(pose["max"][2].toDouble(), 0.9, 1e-4); // As the file has it.
    }

    void aFolderFromMixamoBecomesOneModelWithNamedClips() {
        source("drop/Knight.fbx", {});
        source("drop/clips/Walking.fbx", {.mesh = false, .walks = true});
        source("drop/clips/Dying Backwards.fbx", {.walks = true}); // With its skin.
        QCOMPARE(tcl("set m [dict get [model import-all {{" + level_->folder.filePath("drop") + "}}] models]"),
                 "models/Knight");
        QCOMPARE(tcl("dict keys [dict get [model get $m] clips]"), "{Dying Backwards} Walking");
        QVERIFY(!hero().findClip("Dying Backwards")->loops);
        COMPARE_NEAR(jointAt("hips", "Walking", 2), Vec3(0, 1, -2), 1e-3);

        source("drop/clips/Walking.fbx", {.size = 1.0001, .mesh = false});
        tcl("model reimport $m");
        COMPARE_NEAR(jointAt("hips", "Walking", 2), Vec3(0, 1, 0), 1e-3);
    }

    void eachCharacterOfADropGetsTheClipsThatLieWithIt() {
        source("cast/knight/Knight.fbx", {});
        source("cast/knight/calm/Walk.fbx", {.mesh = false});
        source("cast/knight/quick/Walk.fbx", {.mesh = false, .walks = true});
        source("cast/goblin/Goblin.fbx", {.size = 0.5});
        source("cast/goblin/clips/Sneak.fbx", {.mesh = false, .walks = true});
        tcl("model import-all {{" + level_->folder.filePath("cast") + "}}; model reimport models/cast/Knight");
        QCOMPARE(tcl("dict keys [dict get [model get models/cast/Knight] clips]"), "Walk {Walk 2}");
        QCOMPARE(tcl("dict keys [dict get [model get models/cast/Goblin] clips]"), "Sneak");
    }

    void clipsAreRetargeted_data() {
        QTest::addColumn<int>("names");
        QTest::newRow("the same names") << static_cast<int>(Names::Mixamo);
        QTest::newRow("Unreal") << static_cast<int>(Names::Unreal);
        QTest::newRow("Biped") << static_cast<int>(Names::Biped);
        QTest::newRow("Blender") << static_cast<int>(Names::Blender);
    }

    // The target is half as large, rests with its arms down, and has its bones turned.
    void clipsAreRetargeted() {
        QFETCH(int, names);
        importHero({.names = static_cast<Names>(names), .size = 0.5, .armDroop = 50, .hasTurnedBones = true});
        for (const char* step : {"", "model reimport $m"}) {
            tcl(step);
            const Vec3 thigh(-0.05, 0.485, -2);
            COMPARE_NEAR(jointAt("left-thigh", "Walking", 4), thigh, 1e-3);
            COMPARE_NEAR(jointAt("left-foot", "Walking", 4), thigh + 0.45 * Vec3(0, -0.5, -std::sqrt(0.75)), 1e-3);
            COMPARE_NEAR(jointAt("right-foot", "Walking", 4), Vec3(0.05, 0.035, -2), 1e-3);
            COMPARE_NEAR(jointAt("right-hand", "Walking", 4), Vec3(0.4, 0.725, -2), 1e-3);
        }
    }

    void retargetingAndSocketsGoByThePoseInWhichTheSkinWasBound() {
        importHero({.names = Names::Unreal, .isSlouched = true});
        COMPARE_NEAR(jointAt("head", "Walking", 3), Vec3(0, 1.65, -3), 1e-3);
        const Model model = hero();
        const glm::dmat4 grip =
            model.socketIn(model.skin(model.pose(model.findClip("Walking"), 0)), "right hand").value();
        COMPARE_NEAR(Vec3(grip * glm::dvec4(0, 1, 0, 1)), Vec3(0.89, 1.45, -1), 2e-3);
    }

    void aBoneMapThatCannotBeGuessedIsGivenByHand() {
        importHero({}, Names::Numbers);
        VERIFY_CONTAINS(tcl("dict get [model get $m] report"), "could not be guessed");
        COMPARE_NEAR(jointAt("hips", "Walking", 6), Vec3(0, 1, 0), 1e-3);
        tcl("foreach {joint bone} {hips 0 left-upper-arm 4 right-upper-arm 14 left-thigh 7 right-thigh 17} {"
            "model map $m $joint $bone -of Walking }");
        COMPARE_NEAR(jointAt("left-foot", "Walking", 6), Vec3(-0.1, 0.97, -6.9), 1e-3);
        tcl("model undo $m");
        COMPARE_NEAR(jointAt("hips", "Walking", 6), Vec3(0, 1, 0), 1e-3);
        VERIFY_CONTAINS(level_->failure("model map $m hips Tail"), "Tail");
    }

    void travelIsKeptPlayedInPlaceOrDrivesTheEntity() {
        importHero();
        tcl("set e [entity add prop 5 0 20 -model $m -clip Walking -yaw -90 -scale 2]; clip set $m Walking -to 2");
        const auto feetAfter = [&](double seconds) {
            Session session = play();
            wait(session, seconds);
            return session.game().find(idOf("e"))->entity.position;
        };
        COMPARE_NEAR(jointAt("hips", "Walking", 1.5), Vec3(0, 1, -1.5), 1e-3);
        QCOMPARE(feetAfter(1), Vec3(5, 0, 20));
        tcl("clip set $m Walking -travel in-place");
        COMPARE_NEAR(jointAt("hips", "Walking", 1.5), Vec3(0, 1, 0), 1e-3);
        QCOMPARE(feetAfter(1), Vec3(5, 0, 20));

        tcl("clip set $m Walking -travel drive");
        COMPARE_NEAR(feetAfter(5), Vec3(15, 0, 20), 1e-3); // Through two loops.
        COMPARE_NEAR(Vec3(Playback{"Walking"}.poseAt(hero(), 1.5).shift), Vec3(0, 0, 1.5), 1e-3);
        tcl("entity set $e -class actor -scale 1 -attributes {hostile 0 clips {Walking Walking Walking Walking}}; "
            "cells solid 16 0 1 64");
        COMPARE_NEAR(feetAfter(2), Vec3(7, 0, 20), 0.02);
        COMPARE_NEAR(feetAfter(5), Vec3(7.7, 0, 20), 0.02); // A body stops at a wall.
    }

    void aLoopRangeRepeatsAndScriptsHearEachEventOnce() {
        importHero();
        tcl("entity add prop 5 0 20 -model $m -clip Walking -name hero\n"
            "clip set $m Walking -from 1 -loop-from 2 -loop-to 2.5 -fade 0\n"
            "clip events $m Walking {2.25 {a [step]} 1 start 0.5 trimmed 3 late}");
        COMPARE_NEAR(hero().findClip("Walking")->progressAfter(3.2).time, 1.2, 1e-9);
        const auto heard = [&] {
            Session session = play("on hero clip { puts -nonewline \"$detail@[format %.1f [game time]] \" }");
            wait(session, 2.4);
            return output_;
        };
        QCOMPARE(heard(), "start@0.0 a [step]@1.3 a [step]@1.8 a [step]@2.3 ");
        tcl("clip set $m Walking -loop 0 -to 3.1");
        QCOMPARE(heard(), "start@0.0 a [step]@1.3 late@2.0 end@2.1 ");
        VERIFY_CONTAINS(level_->failure("clip set $m Walking -loop-from 3 -loop-to 2"), "must end after");
        VERIFY_CONTAINS(level_->failure("clip events $m Walking {9 beyond}"), "time");
    }

    void aClipChoosesItsOwnFade() {
        importHero();
        tcl("clip set $m Walking -from 5 -fade 2 -travel in-place -loop 0");
        Playback playback;
        playback.play("Walking", 10);
        const Model model = hero();
        const auto knee = [&](double now) {
            return Vec3(model.socketIn(model.skin(playback.poseAt(model, now)), "mixamorig:LeftLeg").value()[3]);
        };
        COMPARE_NEAR(knee(11).y, 0.97 - 0.45 * std::sqrt(0.5), 1e-3);
        COMPARE_NEAR(knee(12).y, 0.97, 1e-3);
    }

    void whatASocketHoldsMovesWithItsBone() {
        importHero();
        tcl("model socket $m knee -bone mixamorig:LeftLeg -offset {0 0 0.1}\n"
            "set e [entity add prop 10 0 20 -model $m -clip Walking]\n"
            "set box [entity add prop 3 0 3 -model models/crate -static 1]; set lamp [light add point 3 3 3]\n"
            "object attach [list $box $lamp] $e knee");
        const auto place = [&](const char* variable) { return level_->world().header(idOf(variable))->position; };
        COMPARE_NEAR(place("box"), Vec3(9.9, 0.52, 19.9), 2e-3);
        tcl("object move $e {2 0 0}; object move $lamp {0 0.2 0}");
        COMPARE_NEAR(place("box"), Vec3(11.9, 0.52, 19.9), 2e-3);
        tcl("model socket $m knee -name kneecap; model socket $m kneecap -offset {0 0 0.2}");
        COMPARE_NEAR(place("lamp"), Vec3(11.9, 0.72, 19.8), 2e-3);
        tcl("world save; world open {" + level_->editor.document.path() + '}');

        // At the end the shin is level, so what lay before the knee lies over it.
        Session session = play();
        wait(session, 5.99);
        const Vec3 boxThen(11.9, 1.17, 13.55);
        const Vec3 lampThen = boxThen + Vec3(0, 0, 0.2);
        COMPARE_NEAR(session.game().find(idOf("box"))->entity.position, boxThen, 0.02);
        Scene scene(level_->world(), level_->editor.models());
        scene.time = 5.99;
        COMPARE_NEAR(Vec3(scene.instanceOf(scene.surfaces().of(idOf("box"))[0]).placement[3]), boxThen, 0.02);
        COMPARE_NEAR(scene.dynamicLamps().at(0).position, lampThen, 0.02);
        scene.setStage(session.game().stage());
        COMPARE_NEAR(scene.dynamicLamps().at(0).position, lampThen, 0.02);

        VERIFY_CONTAINS(tcl("model unsocket $m kneecap; world check"), "missing-socket");
        tcl("object reparent $box 0; object reparent $box $e; entity set $e -clip {}");
        QVERIFY(!holdsOf(level_->world()).contains(idOf("box")));
        VERIFY_CONTAINS(level_->failure("object attach $box $e tail"), "tail");
    }

    void submeshesAreHiddenForTheModelOrForOneEntity() {
        importHero();
        tcl("set a [entity add prop 10 0 20 -model $m]; set b [entity add prop 20 0 20 -model $m]");
        const auto reach = [&](const QString& variable) {
            return 20 - level_->number("lindex [object bounds $" + variable + "] 2");
        };
        tcl("model hide $m Sword; entity set $b -show Sword");
        COMPARE_NEAR(reach("a"), 0.4, 1e-3);
        COMPARE_NEAR(reach("b"), 0.9, 1e-3);
        tcl("entity set $a -hide Axe; model reimport $m");
        COMPARE_NEAR(reach("a"), 0.07, 1e-3);
        QCOMPARE(tcl("ray cast 10.8 5 19.7 0 -1 0").section(' ', 1, 1).toDouble(), 5.0);
        VERIFY_CONTAINS(level_->failure("model hide $m Bow"), "Bow");
    }
};

QTEST_GUILESS_MAIN(CharactersTest)
#include "characters_test.moc"
