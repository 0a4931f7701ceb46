// Model edits are part of the level's undo, unsaved mark, journal and rollback.
#include "assets/resources.h"
#include "bake/live_bake.h"
#include "document/recovery.h"
#include "formats/model_file.h"
#include "formats/world_file.h"
#include "importing/model_shelf.h"
#include "support/checks.h"
#include "support/model_fixtures.h"
#include "support/programs.h"
#include "support/scripted.h"

using namespace corbel;

class ModelUndoTest : public QObject {
    Q_OBJECT

    struct Level : Scripted {
        ModelShelf shelf{editor, {"fbx"}};
        double scaleOf(const QString& name) const { return editor.models().find(name)->edits().scale; }
    };

    std::optional<QTemporaryDir> folder_;
    std::unique_ptr<Level> level_;

    QString tcl(const QString& script) { return level_->tcl(script); }
    static double scaleOnDisk(const QString& folder = ".") {
        return loadModel(folder + "/models/arm.cmodel").value().edits().scale;
    }

    static Outcome runElsewhere(const QString& script, bool saves) {
        QStringList arguments{"run", "other.corbel", "--allow-files", "-e", script};
        return runProgram("corbel", saves ? arguments << "--save" : arguments);
    }

private Q_SLOTS:
    void init() {
        folder_.emplace();
        QDir::setCurrent(folder_->path());
        writeFile("arm.fbx", ArmFbx{.texture = "gone.png"}.bytes());
        writeFile("other.corbel", writeWorld(World()));
        level_ = std::make_unique<Level>();
        tcl("cells open 0 0 20 20 -floor 0 -ceiling 9; world save level.corbel\n"
            "entity add prop 5 0 5 -model [model import arm.fbx]; world save");
    }

    void cleanup() { QDir::setCurrent(QCoreApplication::applicationDirPath()); }

    void anEditReachesItsFileOnlyWithASave() {
        const Document& document = level_->editor.document;
        tcl("model set models/arm -scale 2");
        QVERIFY(document.modified());
        QCOMPARE(level_->scaleOf("models/arm"), 2);
        QCOMPARE(scaleOnDisk(), 1);
        QCOMPARE(tcl("history script 2"), "model set models/arm -scale 2.0\n");

        tcl("edit undo");
        QVERIFY(!document.modified());
        QCOMPARE(level_->scaleOf("models/arm"), 1);

        tcl("edit redo; world save");
        QVERIFY(!document.modified());
        QCOMPARE(scaleOnDisk(), 2);

        tcl("edit undo");
        QVERIFY(document.modified());
        QCOMPARE(level_->scaleOf("models/arm"), 1);
        tcl("world save");
        QCOMPARE(scaleOnDisk(), 1);
    }

    void aFailedScriptLeavesNoEditBehind() {
        const QByteArray before = contentOf("models/arm.cmodel");
        writeFile("arm.fbx", ArmFbx{.reach = 300.5}.bytes());
        VERIFY_CONTAINS(
            level_->failure(
                "model set models/arm -scale 2; clip remove models/arm Bend; model reimport models/arm; error Oops"),
            "Oops");
        QVERIFY(writeModel(*level_->editor.models().find("models/arm")) == before);
        QVERIFY(!level_->editor.document.modified());
        tcl("world save");
        QVERIFY(contentOf("models/arm.cmodel") == before);
    }

    void undoingTheEditOfABuiltInModelRemovesItsCopy() {
        tcl("model set models/crate -scale 2; world save");
        QVERIFY(QFileInfo::exists("models/crate.cmodel"));
        tcl("edit undo; world save");
        QVERIFY(!QFileInfo::exists("models/crate.cmodel"));
    }

    void anEditOutlastsACrash() {
        const Recovery recovery(level_->editor, "recovery");
        tcl("model set models/crate -scale 5");
        tcl("edit undo; model set models/arm -scale 2");
        tcl("model set models/arm -scale 3");
        writeFile("crashed/a.journal", contentOf(QDir("recovery").entryInfoList({"*.journal"}).at(0).filePath()));

        Level next;
        const Recovery offered(next.editor, "crashed");
        next.tcl("recovery restore");
        QCOMPARE(next.scaleOf("models/arm"), 3);
        QCOMPARE(next.scaleOf("models/crate"), 1);
        QCOMPARE(scaleOnDisk(), 1);
        next.tcl("world save");
        QCOMPARE(scaleOnDisk(), 3);
    }

    void anotherLevelsEditOfTheModelIsNotSavedOver() {
        tcl("model set models/arm -scale 2");
        QCOMPARE(runElsewhere("model set models/arm -scale 7", true).status, 0);
        Q_EMIT level_->editor.assetsChanged();
        VERIFY_CONTAINS(level_->failure("world save"), "arm.cmodel” since it was read");
        QCOMPARE(scaleOnDisk(), 7);
        tcl("world save -replace 1");
        QCOMPARE(scaleOnDisk(), 2);
    }

    void norDoesUndoTakeItBack() {
        tcl("model set models/arm -scale 2; world save");
        QCOMPARE(runElsewhere("model set models/arm -scale 7", true).status, 0);
        Q_EMIT level_->editor.assetsChanged();
        QCOMPARE(level_->scaleOf("models/arm"), 7);
        tcl("edit undo; world save");
        QCOMPARE(scaleOnDisk(), 7);
    }

    void aRunWithoutSaveKeepsImportsAndSaysWhatItDrops() {
        VERIFY_CONTAINS(runElsewhere("model set models/arm -scale 7", false).err, "--save");
        QCOMPARE(scaleOnDisk(), 1);
        QCOMPARE(runElsewhere("model set [model import arm.fbx] -scale 7", false).err, "");
        QCOMPARE(scaleOnDisk(), 7);
    }

    void theBakeAndAPackSeeUnsavedEdits() {
        const LiveBake bake(level_->editor, LiveBake::Mode::OnRequest);
        tcl("world open level.corbel; world set ambient {0 0 0}; world set bake-bounces 0; world set bake-density 4\n"
            "light add point 2 8 2 -size 0 -range 20; entity add prop 2 0 2 -model models/crate -static 1");
        const QString lightBeside = "bake wait; lindex [light sample 3 0 2 0 1 0] 0";
        QVERIFY(level_->number(lightBeside) > 0.01);
        tcl("model set models/crate -scale 4; model set models/arm -scale 2");
        QCOMPARE(level_->number(lightBeside), 0);
        tcl("world pack out");
        QCOMPARE(scaleOnDisk("out"), 2);
        QCOMPARE(runProgram("corbel", {"info", "out/level.corbel", "--json"}).json()["lightmap"], "fresh");
        tcl("edit undo");
        QVERIFY(level_->number(lightBeside) > 0.01);
    }

    void relinkMendsAModelsMaterialsInOneStep() {
        const QByteArray image = contentOf(resourcePath("materials/brick/red.png"));
        writeFile("found/gone.png", image);
        QCOMPARE(tcl("asset relink found/gone.png"), "1");
        QCOMPARE(tcl("dict get [model get models/arm] materials sleeve"), "found/gone");

        QVERIFY(QDir().rename("found", "moved"));
        QCOMPARE(tcl("asset missing"), "found/gone");
        QCOMPARE(tcl("asset relink moved/gone.png; asset missing"), "");
        QCOMPARE(tcl("edit undo; asset missing"), "found/gone");
    }
};

QTEST_GUILESS_MAIN(ModelUndoTest)
#include "model_undo_test.moc"
