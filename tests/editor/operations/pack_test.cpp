// Packing and relinking, and what a world from someone else may reach.

#include "assets/resources.h"
#include "formats/world_file.h"
#include "scene/used_assets.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QDir>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace corbel;

class PackTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString at(const QString& name) const { return folder_.value().filePath("ein Ordner Ω/" + name); }
    void copy(const QString& resource, const QString& name) { writeFile(at(name), contentOf(resourcePath(resource))); }
    QString level(const QString& name, const QString& script) {
        return writeFile(at(name), writeWorld(built("cells open 4 4 12 12 -floor 0 -ceiling 3; light add point 5 2 5\n"
                                                    "entity add player-start 5 0 7.5\n" +
                                                    script)));
    }
    QByteArray screenshot(const QString& world) {
        const Outcome outcome = runProgram(
            "corbel-player", {world, "--size", "200x120", "--quality", "high", "--screenshot", at("shot.png")}, {});
        return outcome.status == 0 && !outcome.err.contains("draft") ? contentOf(at("shot.png")) : QByteArray();
    }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void aCancelledPackOrSaveAsWritesNoLevel() {
        copy("materials/brick/red.png", "src/textures/wall.png");
        level("src/one.corbel", "cells paint 4 4 12 12 walls textures/wall");
        Scripted scripted;
        scripted.tcl("world open {" + at("src/one.corbel") + "}");
        FileJobs& jobs = scripted.editor.jobs;
        const QMetaObject::Connection cancelling =
            connect(&jobs, &FileJobs::began, [](const std::weak_ptr<WorkProgress>& progress) {
                progress.lock()->isCancelled = progress.lock()->canBeCancelled;
            });
        VERIFY_CONTAINS(scripted.failure("world pack {" + at("out") + "}"), "Cancelled");
        QVERIFY(!QFileInfo::exists(at("out/one.corbel")));
        QVERIFY(QDir().mkpath(at("moved")));
        VERIFY_CONTAINS(scripted.failure("world save-as {" + at("moved/one.corbel") + "}"), "not been saved");
        QVERIFY(!QFileInfo::exists(at("moved/one.corbel")));
        QCOMPARE(scripted.editor.document.path(), at("src/one.corbel"));

        disconnect(cancelling);
        scripted.tcl("world pack {" + at("out") + "}");
        QVERIFY(QFileInfo::exists(at("out/one.corbel")) && QFileInfo::exists(at("out/textures/wall.png")));
    }

    void aPackedLevelLooksTheSameOnceItsSourceIsGone() {
        copy("materials/brick/red.png", "src/textures/wall.png");
        copy("materials/brick/red_normal.png", "src/textures/wall_normal.png");
        copy("materials/tile/blue.png", "src/textures/next.png");
        copy("materials/tile/blue.png", "src/textures/scripted.png");
        copy("materials/tile/blue.png", "src/textures/unused.png");
        copy("models/torus.cmodel", "src/models/ring.cmodel");
        const QString first = level(
            "src/one.corbel", "cells paint 4 4 12 12 walls textures/wall; entity add prop 5 0 4 -model models/ring\n"
                              "level-code set {on spawn a { thing set $self -material textures/scripted }}\n"
                              "entity add exit 3 0 3 -attributes {world two}");
        level("src/two.corbel",
              "cells paint 4 4 12 12 all textures/next; entity add exit 3 0 3 -attributes {world one}");
        QCOMPARE(runProgram("corbel", {"bake", first, "--quality", "preview"}).status, 0);
        const QByteArray before = screenshot(first);
        QVERIFY(!before.isEmpty());
        VERIFY_CONTAINS(runProgram("corbel", {"pack", first, "-o", at("out")}).out,
                        "“two.corbel” has no finished bake");
        QVERIFY(QDir(at("src")).removeRecursively() && QDir().rename(at("out"), at("moved")));
        QCOMPARE(screenshot(at("moved")), before);
        QCOMPARE(runProgram("corbel", {"check", at("moved/two.corbel")}).status, 0);
        QCOMPARE(QDir(at("moved/textures")).entryList(QDir::Files),
                 (QStringList{"next.png", "scripted.png", "wall.png", "wall_normal.png"}));
    }

    void filesFromOutsideAreTakenOnlyWhenAskedAndLandInside() {
        copy("materials/brick/red.png", "private/a.png");
        copy("materials/tile/blue.png", "private/b.png");
        const QString world =
            level("src/one.corbel", "cells paint 4 4 12 12 walls ../private/a; cells paint 4 4 12 12 floor link");
        QVERIFY(QFile::link(at("private/b.png"), at("src/link.png")));
        const Outcome refused = runProgram("corbel", {"pack", world, "-o", at("deep/out")});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "private/a.png");
        VERIFY_CONTAINS(refused.err, "private/b.png");
        QVERIFY(!QFileInfo::exists(at("deep")));

        QCOMPARE(runProgram("corbel", {"bake", world, "--quality", "preview"}).status, 0);
        const QByteArray before = screenshot(world);
        QCOMPARE(runProgram("corbel", {"pack", world, "-o", at("deep/out"), "--outside"}).status, 0);
        QVERIFY(QDir(at("private")).removeRecursively());
        QCOMPARE(QDir(at("deep")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"out"});
        QCOMPARE(screenshot(at("deep/out/one.corbel")), before);
    }

    void aPackReplacesAnEarlierOneAndNothingElse() {
        copy("materials/brick/red.png", "src/wall.png");
        const QString world =
            level("src/one.corbel",
                  "cells paint 4 4 12 12 all wall; level-code set {on a use { game finish two }; set game 1}");
        level("src/two.corbel", {});
        level("src/game.corbel", {});
        level("other/one.corbel", {});
        VERIFY_CONTAINS(runProgram("corbel", {"pack", world, "-o", at("other")}).err, "one.corbel” exists already");
        QCOMPARE(runProgram("corbel", {"pack", world, "-o", at("out")}).status, 0);
        QVERIFY(QFile::rename(at("src/wall.png"), at("src/wall.bmp")));
        QCOMPARE(runProgram("corbel", {"pack", world, "-o", at("out")}).status, 0);
        QCOMPARE(QDir(at("out")).entryList(QDir::Files), (QStringList{"one.corbel", "two.corbel", "wall.bmp"}));
    }

    void aMissingAssetStopsAPack() {
        const Outcome outcome =
            runProgram("corbel", {"pack", level("src/one.corbel", "cells paint 4 4 12 12 all gone"), "-o", at("out")});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "gone");
    }

    void linksInALevelsFolderAreNotWrittenThrough() {
        const QString world = level("src/one.corbel", {});
        writeFile(at("private/notes"), "mine");
        QVERIFY(QFile::link(at("private/notes"), at("src/one.lightmap")) &&
                QFile::link(at("private"), at("src/models")) && QFile::link(at("private"), at("src/textures")));
        QCOMPARE(runProgram("corbel", {"bake", world, "--quality", "preview"}).status, 0);
        for (const QString& script : {QString("model set models/crate -scale 2"),
                                      "material import {" + resourcePath("materials/brick/red.png") + '}'}) {
            VERIFY_CONTAINS(runProgram("corbel", {"run", world, "--allow-files", "-e", script}).err, "level's");
        }
        QCOMPARE(QDir(at("private")).entryList(QDir::Files), QStringList{"notes"});
        QCOMPARE(contentOf(at("private/notes")), "mine");
    }

    void pointingAtOneMovedAssetFindsTheRestOfItsFolder() {
        copy("materials/brick/red.png", "src/new/stone/a.png");
        copy("materials/brick/red.png", "src/new/wood/b.png");
        copy("models/crate.cmodel", "src/new/box.cmodel");
        const QString world =
            level("src/one.corbel", "cells paint 4 4 12 12 walls old/stone/a; material add shiny -image old/wood/b\n"
                                    "cells paint 4 4 12 12 floor shiny; cells paint 4 4 12 12 ceiling lost\n"
                                    "entity add prop 5 0 4 -model old/box");
        Scripted scripted;
        scripted.tcl("world open {" + world + '}');
        VERIFY_CONTAINS(scripted.failure("asset relink {" + world + '}'), "old/stone/a");
        QCOMPARE(scripted.tcl("asset relink {" + at("src/new/stone/a.png") + '}'), "3");
        QCOMPARE(scripted.tcl("asset missing"), "lost");
        QVERIFY(modelsAtHand(scripted.world(), scripted.editor.models()).contains("new/box"));
        QCOMPARE(scripted.world().findMaterial("shiny")->image, "new/wood/b");
        QCOMPARE(scripted.tcl("edit undo; llength [asset missing]"), "4");
    }
};

QTEST_GUILESS_MAIN(PackTest)
#include "pack_test.moc"
