// The one rule of all writers: a file that holds work which the command did not make is never replaced unasked.
#include "assets/resources.h"
#include "formats/model_file.h"
#include "formats/output_file.h"
#include "formats/world_file.h"
#include "support/checks.h"
#include "support/cube_fixture.h"
#include "support/model_fixtures.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QTemporaryDir>

using namespace corbel;

class WritersTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    static Outcome corbel(const QStringList& arguments) { return runProgram("corbel", arguments); }
    static Outcome script(const QString& code) { return corbel({"run", "a.corbel", "--allow-files", "-e", code}); }
    static int trianglesOf(const QString& path) { return loadModel(path).value().triangles(); }

    /// The source of every writer, which has other content for each `size`.
    static void writeSources(int size) {
        writeFile(
            "a.corbel",
            writeWorld(built(QString("cells open 2 2 %1 %1 -floor 0 -ceiling 3; entity add player-start 2 0 2\n"
                                     "light add point 2 2 2 -power %1; curve add bspline {1 1 1 2 1 1 2 1 %1 1 1 2}")
                                 .arg(size))));
        CubeFixture map;
        map.fill({8, 8, size, size}, {cube::CellType::Space, 0, 16});
        writeFile("a.cgz", gzipped(map.bytes()));
        writeFile("a.replay", QByteArray::number(size / 10.0) + " back");
    }

private Q_SLOTS:
    void init() {
        folder_.emplace();
        QDir::setCurrent(folder_->path());
        writeSources(6);
        writeFile("tree/scene.obj", "v 0 0 0\nv 1 0 0\nv 0 5 0\nf 1 2 3\n");
        writeFile("rock/scene.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nf 1 2 3\nf 2 4 3\n");
    }

    void cleanup() { QDir::setCurrent(QCoreApplication::applicationDirPath()); }

    void aWriterReplacesOnlyItsOwnUnchangedFile_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("output");
        const auto command = [](const char* name, const QString& program, const QString& line, const QString& output) {
            QTest::newRow(name) << program << line.split(' ') << output;
        };
        const auto tcl = [](const char* name, const QString& code, const QString& output) {
            QTest::newRow(name) << "corbel" << QStringList{"run", "a.corbel", "--allow-files", "-e", code} << output;
        };
        command("map import", "corbel", "import a.cgz -o out.corbel", "out.corbel");
        command("export", "corbel", "export a.corbel -o out.glb", "out.glb");
        command("pack", "corbel", "pack a.corbel -o out", "out/a.corbel");
        command("record", "corbel-player", "a.corbel --replay a.replay --record out.replay", "out.replay");
        command("trail", "corbel-player", "a.corbel --replay a.replay --trail out.json", "out.json");
        command("screenshot", "corbel-player", "a.corbel --size 64x48 --screenshot out.png", "out.png");
        tcl("save as", "world save-as out.corbel", "out.corbel");
        tcl("save to a path", "world save out.corbel", "out.corbel");
        tcl("prefab", "selection all; prefab save out.cprefab", "out.cprefab");
        tcl("points", "curve write 3 out.txt", "out.txt");
        tcl("export in a script", "export gltf out.glb", "out.glb");
        tcl("map import in a script", "world import a.cgz out.corbel", "out.corbel");
    }

    void aWriterReplacesOnlyItsOwnUnchangedFile() {
        QFETCH(QString, program);
        QFETCH(QStringList, arguments);
        QFETCH(QString, output);
        const auto run = [&] { return runProgram(program, arguments, {}); };

        writeFile(output, "Somebody's work");
        const Outcome refused = run();
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, output + "” exists already");
        QCOMPARE(contentOf(output), "Somebody's work");

        QVERIFY(QFile::remove(output));
        QCOMPARE(run().status, 0);
        const QByteArray first = contentOf(output);
        writeSources(9);
        QCOMPARE(run().status, 0);
        const QByteArray second = contentOf(output);
        QVERIFY(second != first);

        writeFile(output, second + "\n");
        VERIFY_CONTAINS(run().err, "has been changed since");
        QCOMPARE(contentOf(output), second + "\n");

        if (arguments.contains("-e")) {
            arguments.last() += " -replace 1";
        } else {
            arguments.append("--force");
        }
        QCOMPARE(run().status, 0);
        QCOMPARE(contentOf(output), second);
    }

    void anotherSourceMayNotTakeAnOutputsPlace() {
        QCOMPARE(corbel({"import", "a.cgz", "-o", "out.corbel"}).status, 0);
        writeSources(9);
        QVERIFY(QFile::rename("a.cgz", "b.cgz"));
        VERIFY_CONTAINS(corbel({"import", "b.cgz", "-o", "out.corbel"}).err, "exists already");
    }

    void aLedgerOutlastsAMoveAndAMergeConflict() {
        VERIFY_OK(writeOutput({"tree/odd name\n%41", folder_->filePath("tree/scene.obj")}, "one"));
        const QString ledger = QString("tree/") + ledgerName;
        QVERIFY(!contentOf(ledger).contains("scene"));
        writeFile(ledger, "<<<<<<< ours\r\n" + contentOf(ledger).replace("\n", "\r\n") + "=======\r\n");
        QVERIFY(QDir().rename("tree", "moved"));
        VERIFY_OK(writeOutput({"moved/odd name\n%41", folder_->filePath("moved/scene.obj")}, "two"));
    }

    void savingInPlaceKeepsWhatAnotherProgramSavedMeanwhile() {
        Scripted mine;
        mine.tcl("world open a.corbel");
        mine.tcl("world set title Mine");
        QCOMPARE(corbel({"run", "a.corbel", "--save", "-e", "world set title Theirs"}).status, 0);
        VERIFY_CONTAINS(mine.failure("world save"), "Another program has changed");
        QCOMPARE(loadWorld("a.corbel").value().settings().title, "Theirs");
        mine.tcl("world save -replace 1");
        QCOMPARE(loadWorld("a.corbel").value().settings().title, "Mine");
    }

    void aCopyWithHandMadeEditsIsNotTakenForAScriptsOutput() {
        Scripted mapper;
        mapper.tcl("world open a.corbel");
        mapper.tcl("world set title {By hand}");
        mapper.tcl("world save-as copy.corbel");
        VERIFY_CONTAINS(script("world save-as copy.corbel").err, "exists already");
    }

    void aSecondFileOfOneNameBecomesASecondModel() {
        QCOMPARE(script("foreach f {tree rock tree rock} { puts [model import $f/scene.obj] }").out,
                 "models/scene\nmodels/scene-2\nmodels/scene\nmodels/scene-2\n");
        VERIFY_CONTAINS(script("model import rock/scene.obj -model models/scene").err, "imported from another file");
        VERIFY_CONTAINS(corbel({"import", "rock/scene.obj", "-o", "models/scene.cmodel"}).err, "tree/scene.obj");
        QCOMPARE(trianglesOf("models/scene.cmodel"), 1);
        QCOMPARE(trianglesOf("models/scene-2.cmodel"), 2);

        QVERIFY(QDir().rename("tree", "art"));
        QCOMPARE(corbel({"import", "art/scene.obj", "-o", "models/scene.cmodel"}).status, 0);
        QCOMPARE(script("model import rock/scene.obj -model models/scene -replace 1").status, 0);
        QCOMPARE(trianglesOf("models/scene.cmodel"), 2);
    }

    void anImportDoesNotChangeTheBuiltInModelsThatALevelShows() {
        QVERIFY(QFile::rename("tree/scene.obj", "tree/crate.obj"));
        QCOMPARE(script("entity add prop 3 0 3 -model models/crate; puts [model import tree/crate.obj]").out,
                 "models/crate-2\n");
    }

    void aRetouchedTextureOutlastsAnImport() {
        const QByteArray red = contentOf(resourcePath("materials/brick/red.png"));
        const QByteArray blue = contentOf(resourcePath("materials/tile/blue.png"));
        const auto import = [] { return corbel({"import", "art/arm.fbx", "-o", "arm.cmodel"}).out; };
        writeFile("art/arm.fbx", ArmFbx{.texture = "skin.png"}.bytes());
        writeFile("art/skin.png", red);
        writeFile("arm_textures/skin.png", "Put here by hand");
        VERIFY_CONTAINS(import(), "skin.png.old");
        QCOMPARE(contentOf("arm_textures/skin.png.old"), "Put here by hand");

        writeFile("art/skin.png", blue);
        import();
        QVERIFY(contentOf("arm_textures/skin.png") == blue);

        writeFile("arm_textures/skin.png", "Retouched");
        VERIFY_CONTAINS(import(), "has been retouched");
        QCOMPARE(contentOf("arm_textures/skin.png"), "Retouched");
    }

    void aPackLeavesAnotherLevelAndItsAssets() {
        writeFile("wall.png", contentOf(resourcePath("materials/brick/red.png")));
        writeFile("b.corbel", writeWorld(built("cells open 1 1 4 4; cells paint 1 1 4 4 all wall")));
        QCOMPARE(corbel({"pack", "b.corbel", "-o", "out"}).status, 0);
        VERIFY_CONTAINS(corbel({"pack", "a.corbel", "-o", "out"}).out, "“b.corbel” was in the folder already");
        QCOMPARE(QDir("out").entryList(QDir::Files), (QStringList{"a.corbel", "b.corbel", "wall.png"}));
        QCOMPARE(runProgram("corbel-player", {"out", "--replay", "a.replay"}).json()["world"], "a.corbel");
    }

    void aGitLfsPointerIsNamedAsOne_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("line");
        QTest::newRow("world") << "a.corbel"
                               << "info a.corbel";
        QTest::newRow("map") << "a.cgz"
                             << "import a.cgz -o b.corbel";
        QTest::newRow("source") << "x.fbx"
                                << "import x.fbx -o x.cmodel";
        QTest::newRow("material library") << "x.mtl"
                                          << "import x.obj -o x.cmodel";
        QTest::newRow("model's texture") << "skin.png"
                                         << "import arm.fbx -o x.cmodel";
        QTest::newRow("model") << "thing.cmodel"
                               << "check uses.corbel";
        QTest::newRow("image") << "wall.png"
                               << "check uses.corbel";
        QTest::newRow("lightmap") << "a.lightmap"
                                  << "run a.corbel sample.tcl";
        QTest::newRow("prefab") << "x.cprefab"
                                << "run a.corbel prefab.tcl --allow-files";
    }

    void aGitLfsPointerIsNamedAsOne() {
        QFETCH(QString, file);
        QFETCH(QString, line);
        writeFile("x.obj", "mtllib x.mtl\n" + contentOf("tree/scene.obj"));
        writeFile("arm.fbx", ArmFbx{.texture = "skin.png"}.bytes());
        writeFile(
            "uses.corbel",
            writeWorld(built("cells open 1 1 4 4; cells paint 1 1 4 4 all wall; entity add prop 1 0 1 -model thing")));
        writeFile("sample.tcl", "light sample 2 0 2 0 1 0");
        writeFile("prefab.tcl", "prefab load x.cprefab");
        writeFile(file,
                  "version https://git-lfs.github.com/spec/v1\noid sha256:" + QByteArray(64, 'a') + "\nsize 1234\n");
        const Outcome outcome = corbel(line.split(' '));
        VERIFY_CONTAINS(outcome.out + outcome.err, file + "” is only a Git LFS pointer");
    }
};

QTEST_GUILESS_MAIN(WritersTest)
#include "writers_test.moc"
