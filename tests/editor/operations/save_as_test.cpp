// After Save As to another folder, a level looks the same and reimports as before.
#include "assets/material_maps.h"
#include "assets/resources.h"
#include "bake/live_bake.h"
#include "formats/world_file.h"
#include "importing/model_shelf.h"
#include "support/checks.h"
#include "support/model_fixtures.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QTemporaryDir>

using namespace corbel;

class SaveAsTest : public QObject {
    Q_OBJECT

    struct Level : Scripted {
        ModelShelf shelf{editor, {"fbx"}};
        LiveBake bake{editor, LiveBake::Mode::OnRequest};
    };

    std::optional<QTemporaryDir> folder_;
    std::unique_ptr<Level> level_;

    QString tcl(const QString& script) { return level_->tcl(script); }

    static void copyImage(const QString& builtIn, const QString& path) {
        writeFile(path, contentOf(resourcePath("materials/" + builtIn + ".png")));
    }

    /// As the player draws it. Null if that has anything to complain of.
    static QImage pictureOf(const QString& world) {
        const Outcome outcome = runProgram(
            "corbel-player", {world, "--size", "200x120", "--quality", "high", "--screenshot", "shot.png"}, {});
        return outcome.status == 0 && !outcome.err.contains("missing") && !outcome.err.contains("draft")
                   ? QImage("shot.png")
                   : QImage();
    }

    /// Gives the report.
    QString verifySameAfterSavingAs(const QString& path) {
        tcl("bake preview; bake wait; world save");
        const QImage before = pictureOf("game/level.corbel");
        QDir().mkpath(QFileInfo(path).path());
        QString report = tcl("world save-as {" + path + '}');
        [&] {
            QVERIFY(!before.isNull());
            QVERIFY(pictureOf(path) == before);
            QVERIFY(!level_->editor.document.modified());
            QCOMPARE(writeWorld(level_->world()), contentOf(path));
        }();
        return report;
    }

private Q_SLOTS:
    void init() {
        folder_.emplace();
        QDir::setCurrent(folder_->path());
        writeFile("game/level.corbel",
                  writeWorld(built("cells open 4 4 12 12 -floor 0 -ceiling 3; light add point 5 2 5\n"
                                   "entity add player-start 5 0 7.5; world set bake-density 2")));
        level_ = std::make_unique<Level>();
        tcl("world open game/level.corbel");
    }

    void cleanup() { QDir::setCurrent(QCoreApplication::applicationDirPath()); }

    void sharedAssetsStayWhereTheyAre() {
        copyImage("brick/red", "library/wall.png");
        copyImage("brick/red_normal", "library/wall_normal.png");
        copyImage("tile/blue", "linked/floor.png");
        writeFile("library/ring.cmodel", contentOf(resourcePath("models/torus.cmodel")));
        QVERIFY(QFile::link(folder_->filePath("linked"), "game/textures"));
        tcl("cells paint 4 4 12 12 walls ../library/wall; cells paint 4 4 12 12 floor textures/floor\n"
            "level-code set {on player spawn { game spawn prop 5 0 4 -model ../library/ring }}");

        verifySameAfterSavingAs("game/old/level.corbel");
        QCOMPARE(QDir("game/old").entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"level.corbel", "level.lightmap"}));
        VERIFY_CONTAINS(level_->world().script(), "-model ../../library/ring }");
    }

    void aNewNameWithSpacesStaysOneWordOfTheScript() {
        copyImage("tile/blue", "game/my [art]/library/wall.png");
        tcl("world save-as {game/my [art]/level.corbel}");
        QVERIFY(QDir().mkpath("game/my [art]/inner"));
        tcl("world save-as {game/my [art]/inner/level.corbel}");
        tcl("level-code set {list ../library/wall \"../library/wall\" {../library/wall}}; world save-as "
            "game/other.corbel");
        QCOMPARE(tcl("join [lsort -unique [eval [level-code get]]] |"), "my [art]/library/wall");
    }

    void anotherProjectsFilesOfTheSameNamesAreNeitherTakenNorTouched() {
        copyImage("brick/red", "game/textures/wall.png");
        copyImage("tile/blue", "game/textures/floor.png");
        copyImage("tile/blue", "other/textures/wall.png");
        copyImage("brick/red_normal", "other/textures/floor_normal.png"); // It would pair with this level's floor.
        copyImage("tile/blue", "other/wood/planks.png");                  // It would hide the built-in one.
        writeFile("game/models/thing.cmodel", contentOf(resourcePath("models/torus.cmodel")));
        writeFile("other/models/thing.cmodel", contentOf(resourcePath("models/crate.cmodel")));
        tcl("cells paint 4 4 12 12 walls textures/wall; cells paint 4 4 12 12 floor textures/floor\n"
            "cells paint 4 4 12 12 ceiling wood/planks; entity add prop 5 0 4 -model models/thing");
        tcl("entity add marker 3 0 3");

        VERIFY_CONTAINS(verifySameAfterSavingAs("other/castle.corbel"), "“textures/castle/wall”");
        QVERIFY(contentOf("other/textures/wall.png") == contentOf(resourcePath("materials/tile/blue.png")));
        QVERIFY(contentOf("other/models/thing.cmodel") == contentOf(resourcePath("models/crate.cmodel")));
        QCOMPARE(tcl("edit undo; material used"),
                 "textures/castle/floor textures/castle/wall textures/castle/wood/planks");
    }

    void aModelKeepsItsSourceItsTexturesAndItsUndo() {
        writeFile("art/arm.fbx", ArmFbx{.texture = "skin.png"}.bytes());
        copyImage("brick/red", "art/skin.png");
        copyImage("tile/blue", "other/place/models/arm_textures/skin.png");
        tcl("entity add prop 5 0 5 -model [model import art/arm.fbx]");
        tcl("model set models/arm -scale 1.25");
        verifySameAfterSavingAs("other/place/level.corbel");

        tcl("edit undo");
        QCOMPARE(tcl("dict get [model get models/level/arm] scale"), "1.0");
        tcl("world save");
        writeFile("art/arm.fbx", ArmFbx{.reach = 300}.bytes());
        tcl("world open other/place/level.corbel; model reimport models/level/arm");
        COMPARE_NEAR(level_->editor.models().find("models/level/arm")->restBounds().max.y, 3, 1e-4);
        QCOMPARE(Models("game").find("models/arm")->edits().scale, 1.25);
    }

    void unsavedModelEditsGoToTheNewFolderAlone() {
        QVERIFY(QDir().mkpath("other"));
        writeFile("game/scripts/tidy.tcl", "puts tidy");
        writeFile("game/next.corbel", contentOf("game/level.corbel"));
        tcl("model set models/crate -scale 2; entity add exit 3 0 3 -attributes {world next}");
        VERIFY_CONTAINS(tcl("world save-as other/level.corbel"), "leads to “next”");
        QCOMPARE(Models("other").find("models/crate")->edits().scale, 2);
        QVERIFY(!QFileInfo::exists("game/models"));
        QCOMPARE(contentOf("other/scripts/tidy.tcl"), "puts tidy");
    }
};

QTEST_GUILESS_MAIN(SaveAsTest)
#include "save_as_test.moc"
