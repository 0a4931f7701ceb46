// Editing a model, and what placed models do to the level.
#include "formats/model_file.h"
#include "game/motion/walker.h"
#include "importing/model_shelf.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/model_fixtures.h"
#include "support/programs.h"
#include "support/scripted.h"

using namespace corbel;

class ModelEditsTest : public QObject {
    Q_OBJECT

    struct Level : Scripted {
        QTemporaryDir folder;
        ModelShelf shelf{editor, {"fbx", "obj"}};

        Level() {
            editor.document.reset(greyWorld("cells open 0 0 40 20 -floor 0 -ceiling 9"),
                                  folder.filePath("level.corbel"));
        }
        QString source(const QString& name, const QByteArray& bytes) const {
            return '{' + writeFile(folder.filePath(name), bytes) + '}';
        }
        Model arm() const { return *editor.models().find("models/arm"); }

        /// Eastward from 1 0 5.
        Vec3 walk(double seconds, bool jumps = false) const {
            Walker walker = Walker::spawn(world(), {1, 0, 5}, -90, Props(Masonry(world()), editor.models())).value();
            for (int step = 0; step < seconds * stepsPerSecond; ++step) {
                walker.step({.forward = true, .jump = jumps && step == 0});
            }
            return walker.feet();
        }
    };
    std::unique_ptr<Level> level_;

    QString tcl(const QString& script) { return level_->tcl(script); }

private Q_SLOTS:
    void init() {
        level_ = std::make_unique<Level>();
        QCOMPARE(tcl("set m [model import " + level_->source("arm.fbx", ArmFbx().bytes()) + ']'), "models/arm");
    }

    void aBoneThatIsSwitchedOffStillCarriesItsChildren() {
        const Model warden = *Models().find("models/warden");
        const auto boneOf = [&](const Model& model, const char* name) {
            const auto index =
                std::ranges::find(model.content().bones, name, &Bone::name) - model.content().bones.begin();
            return std::pair(model.pose(model.findClip("walk"), 0.25).bones[index].rotation,
                             Vec3(model.skin(model.pose(model.findClip("walk"), 0.25)).bones[index][3]));
        };
        tcl("model bone models/warden shin.L 0; world save");
        const Model edited = loadModel(level_->folder.filePath("models/warden.cmodel")).value();
        COMPARE_NEAR(boneOf(edited, "shin.L").second, boneOf(warden, "shin.L").second,
                     1e-6); // The thigh still swings it.
        QVERIFY(boneOf(edited, "shin.L").first != boneOf(warden, "shin.L").first);
        QVERIFY(boneOf(edited, "foot.L").first == boneOf(warden, "foot.L").first);
        COMPARE_NEAR(glm::distance(boneOf(edited, "foot.L").second, boneOf(edited, "shin.L").second), 0.4, 1e-4);
        tcl("model bone $m Elbow 0");
        COMPARE_NEAR(tipAt(level_->arm(), "Bend", 1), Vec3(0, 2, 0), 1e-4);
    }

    void withoutInterpolationAKeyHoldsUntilTheNext() {
        tcl("model set $m -interpolate 0");
        COMPARE_NEAR(tipAt(level_->arm(), "Bend", 0.9), Vec3(0, 2, 0), 1e-4);
        COMPARE_NEAR(tipAt(level_->arm(), "Bend", 1), Vec3(-1, 1, 0), 1e-4);
    }

    void aChangeOfClipFadesAlongTheArc() {
        tcl("clip set $m Bend -from 0.99999");
        const Model model = level_->arm();
        Playback playback;
        playback.play("Bend", 10);
        const auto leftmost = [&](double time) {
            return model.boundsOf(model.skin(playback.poseAt(model, time))).min.x;
        };
        COMPARE_NEAR(leftmost(10), 0, 1e-4);
        COMPARE_NEAR(leftmost(10 + Clip().fade / 2), -std::sqrt(0.5), 1e-3);
        COMPARE_NEAR(leftmost(10 + Clip().fade), -1, 1e-3);
    }

    void editsCanBeUndoneAndSurviveAReimport() {
        const QByteArray first = writeModel(level_->arm());
        tcl("clip set $m Bend -name {up [1]}; clip split $m {up [1]} 0.5; model material $m sleeve brick/red; model "
            "set $m -collision mesh\n"
            "model attach $m " +
            level_->source("wave.fbx", ArmFbx{.mesh = false}.bytes()));
        QVERIFY(!level_->shelf.isOutdated("models/arm"));
        level_->source("arm.fbx", ArmFbx{.reach = 300.5}.bytes());
        QVERIFY(level_->shelf.isOutdated("models/arm"));
        tcl("entity add prop 5 0 5 -model $m; model reimport $m");
        QCOMPARE(tcl("dict keys [dict get [model get $m] clips]"), "{up [1]} {up [1] 2} wave");
        QCOMPARE(tcl("dict get [model get $m] materials sleeve"), "brick/red");
        COMPARE_NEAR(tipAt(level_->arm(), "up [1] 2", 0.5), Vec3(-2.005, 1, 0), 1e-3);
        COMPARE_NEAR(level_->number("lindex [object bounds [lindex [entity list] 0]] 4"), 3.005, 1e-3);
        tcl("foreach step {1 2 3 4 5 6} { model undo $m }");
        QVERIFY(writeModel(level_->arm()) == first);
        QCOMPARE(tcl("model redo $m; dict keys [dict get [model get $m] clips]"), "{up [1]}");
    }

    void anAttachedClipNeverTakesThePlaceOfTheModelsOwn() {
        const QString attach = "model attach $m " + level_->source("Bend.fbx", ArmFbx{.mesh = false}.bytes()) + ';';
        QCOMPARE(tcl(attach + attach + "model reimport $m; dict keys [dict get [model get $m] clips]"), "Bend Bend+");
    }

    void wrongEditsAreRefusedAndChangeNothing() {
        const QByteArray before = writeModel(level_->arm());
        VERIFY_CONTAINS(level_->failure("clip set $m Bend -from 2"), "must end after");
        VERIFY_CONTAINS(level_->failure("clip split $m Bend 1.5"), "between");
        VERIFY_CONTAINS(level_->failure("model bone $m Knee 0"), "Knee");
        VERIFY_CONTAINS(level_->failure("model import [dict get [model get $m] source] -model ../out"),
                        "inside the level's folder");
        VERIFY_CONTAINS(level_->failure("model set models/arm -scale 2", Trust::Level), "not allowed");
        QVERIFY(writeModel(level_->arm()) == before);
    }

    void theBoundsOfEveryPoseHoldItsVertices() {
        const Model model = *Models().find("models/warden");
        for (int step = 0; step < 10; ++step) {
            const Skin skin = model.skin(model.pose(model.findClip("walk"), step / 10.0));
            const Box exact = model.boundsOf(skin);
            COMPARE_NEAR(glm::min(exact.min, skin.bounds.min), skin.bounds.min, 1e-5);
            COMPARE_NEAR(glm::max(exact.max, skin.bounds.max), skin.bounds.max, 1e-5);
            COMPARE_NEAR(skin.bounds.max - skin.bounds.min, exact.max - exact.min, 0.4);
        }
    }

    void theCollisionShapeDecidesWhereThePlayerGoes() {
        // A wedge that rises 1 m over 4 m eastward.
        tcl("set w [model import " +
            level_->source(
                "wedge.obj",
                "v 0 0 -2\nv 0 0 2\nv 4 1 2\nv 4 1 -2\nv 4 0 2\nv 4 0 -2\nf 1 2 3 4\nf 4 3 5 6\nf 2 5 3\nf 1 4 6\n") +
            "]; entity add prop 3 0 5 -model $w");
        COMPARE_NEAR(level_->walk(1), Vec3(5.5, 0, 5), 0.01);
        tcl("model set $w -collision box");
        COMPARE_NEAR(level_->walk(1), Vec3(2.7, 0, 5), 0.01);
        tcl("model set $w -collision mesh");
        COMPARE_NEAR(level_->walk(1), Vec3(5.5, (2.5 + 0.3) / 4, 5), 0.01); // The body rests on its rim.
        COMPARE_NEAR(level_->walk(3), Vec3(14.5, 0, 5), 0.01);
        tcl("entity set [entity list] -yaw 180 -position {7 0 5}");
        COMPARE_NEAR(level_->walk(1), Vec3(2.7, 0, 5), 0.01);
    }

    void thePlayerSlidesRoundABarrelAndJumpsOntoACrate() {
        tcl("set id [entity add prop 3 0 5.2 -model models/barrel]");
        QVERIFY(level_->walk(2).x > 8);
        QVERIFY(level_->walk(2).z < 4.6);
        tcl("entity set $id -model models/crate -position {2.8 0 5}");
        COMPARE_NEAR(level_->walk(0.47, true).y, 0.8, 0.01);
    }

    void aStaticModelShadesTheFloor() {
        tcl("light add point 5 4 5 -size 0; entity add prop 5 0 5 -model models/bench -static 1");
        const Scene scene = bakedScene(level_->world(), {.bounces = 0});
        QCOMPARE(scene.lightOn({5, 0, 5}, {0, 1, 0})->x, 0.0);
        QVERIFY(scene.lightOn({5, 0, 5.5}, {0, 1, 0})->x > 0.15);
    }

    void missingModelsAndClipsAreProblemsAndSaveAsTakesModelsAlong() {
        tcl("entity add player-start 1 0 1; entity add prop 5 0 5 -model models/gone; entity add prop 6 0 5 -model $m "
            "-clip Run");
        QCOMPARE(tcl("lmap p [world check] { dict get $p kind }"), "missing-clip missing-model");
        const QTemporaryDir other;
        tcl("world save-as {" + other.filePath("copy.corbel") + '}');
        VERIFY_OK(loadModel(other.filePath("models/arm.cmodel")));
    }
};

QTEST_GUILESS_MAIN(ModelEditsTest)
#include "model_edits_test.moc"
