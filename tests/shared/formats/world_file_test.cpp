#include "formats/world_file.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/random_world.h"
#include "support/scripted.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace corbel;

class WorldFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void saveAndLoadIsExact() {
        for (int seed = 0; seed < 25; ++seed) {
            const World world = randomWorld(seed);
            const Result<World> read = readWorld(writeWorld(world), "w");
            VERIFY_OK(read);
            QVERIFY(*read == world);
            QCOMPARE(writeWorld(*read), writeWorld(world));
        }
    }

    void everyVersionOpensWhole() {
        for (int version = 1; version <= worldFormatVersion; ++version) {
            const QString stem = CORBEL_SOURCE "/tests/shared/formats/version-" + QString::number(version);
            const Result<World> read = loadWorld(stem + ".corbel");
            VERIFY_OK(read);
            const QString asItPlayed = version < 3 ? "\nworld set actor-detours 0" : "";
            QVERIFY(*read == built(contentOf(stem + ".tcl") + asItPlayed));
        }
    }

    void aVersion1PrefabOpensWhole() {
        // The prefab is the whole of the level, so pasting it into rock must give the same cells and objects.
        const QString stem = CORBEL_SOURCE "/tests/shared/formats/version-1";
        Scripted original(built(contentOf(stem + ".tcl")));
        Scripted pasted;
        pasted.tcl("piece put 2 2 [prefab load {" + stem + ".cprefab}]");
        const QString describe =
            "set all {}; foreach-cell x z {0 0 24 16} { lappend all [cell get $x $z] }\n"
            "foreach noun {light entity shape} { foreach id [$noun list] { lappend all [$noun get $id] } }\n"
            "list $all [material get red] [face get 2 5 lower 3] [face get 2 5 lower-trim 3]";
        QCOMPARE(pasted.tcl(describe), original.tcl(describe));
    }

    void aVersion2PrefabOpensWhole() {
        const QString folder = CORBEL_SOURCE "/tests/shared/formats/";
        Scripted pasted;
        pasted.tcl("world set bake-density 2; object next-id 4503599627360001; piece put 4 4 [prefab load {" + folder +
                   "version-2.cprefab}]");
        QVERIFY(pasted.world() == loadWorld(folder + "version-3.corbel").value());
    }

    void aVersion3WorldKeepsItsPrefabsRepeatsLayersAndRiders() {
        Scripted level(loadWorld(CORBEL_SOURCE "/tests/shared/formats/version-3-arranged.corbel").value());
        QCOMPARE(level.tcl("lassign [instance list] a b; list [instance overrides $a] [instance overrides $b]"),
                 "{changed {} added {} removed 0 cells {}} {changed {5 power} added {} removed 0 cells {}}");
        QCOMPARE(level.tcl("object delete $b; dict get [cell get 10 9] floor"), "-1.0");
        QCOMPARE(level.tcl("repeat set [repeat list] -count 5; llength [object children [repeat list]]"), "5");
        QCOMPARE(level.tcl("dict get [object state [repeat list]] omitted"), "1");
        QCOMPARE(level.tcl("list [object parent 8] [dict get [object state 8] locked]"), "7 1");
        QCOMPARE(level.tcl("bookmark get [bookmark list]"), "name Hall position {1.0 2.0 3.0} yaw 45.0 pitch 0.0");
    }

    void aVersion3WorldKeepsItsMasonryAndCoats() {
        Scripted level(loadWorld(CORBEL_SOURCE "/tests/shared/formats/version-3-built.corbel").value());
        QCOMPARE(level.tcl("lmap kind {shape wall opening roof spiral moulding solid entity} { $kind list }"),
                 "1 2 {3 5 6} 7 8 9 {10 11} 4");
        QCOMPARE(level.tcl("list [dict get [shape get 1] smooth] [dict get [roof get 7] vault] [object parent 4]"),
                 "1 round 3");
        QCOMPARE(level.tcl("dict get [wall get 2] arcs"), "0.0 90.0");
        QCOMPARE(level.tcl("set face [solid face 10 0]; list [dict get $face material] [dict get $face u]"),
                 "tile/blue 0.25");
        COMPARE_NEAR(level.world().find<Solid>(10)->block()->volume(), 2, 1e-6);
        QCOMPARE(level.world().cell({17, 15}).coats.size(), 1);
    }

    void anEditChangesOnlyTheLinesOfItsRows() {
        Scripted scripted(randomWorld(3));
        const QByteArrayList before = writeWorld(scripted.world()).split('\n');
        scripted.tcl("cells open 5 5 3 2 -floor -7 -ceiling 9; cells paint 5 5 3 2 floor metal/tread");
        const QByteArrayList after = writeWorld(scripted.world()).split('\n');
        const auto changed =
            std::ranges::count_if(after, [&](const QByteArray& line) { return !before.contains(line); });
        QVERIFY(changed == 2 || changed == 3); // The row below may now have to hold a paint.
    }

    void readsAFileAsAnotherEditorSavesIt() {
        const World world = randomWorld(1);
        const QByteArray bytes = writeWorld(world);
        for (const QByteArray& saved :
             {"\xEF\xBB\xBF" + QByteArray(bytes).replace("\n", "\r\n"), QJsonDocument::fromJson(bytes).toJson()}) {
            QVERIFY(readWorld(saved, "w").value() == world);
        }
    }

    void aBadFileGetsItsCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray good = writeWorld(built("cells open 2 2 4 4; light add point 2 2 2; light add point 1 1 1"));
        const auto with = [&](const char* old, const char* text) { return QByteArray(good).replace(old, text); };
        QTest::newRow("empty") << QByteArray() << "is empty";
        QTest::newRow("truncated") << good.left(good.size() / 2) << "cut short";
        QTest::newRow("foreign") << QByteArray("\x89PNG\r\n") << "not a Corbel world";
        QTest::newRow("other JSON") << QByteArray("{\"a\": 1}") << "not a Corbel world";
        QTest::newRow("newer") << with("\"version\": 3", "\"version\": 99") << "newer Corbel";
        QTest::newRow("syntax") << with("\"width\": 64,", "\"width\": 64") << "line 5";
        QTest::newRow("huge") << with("\"width\": 64", "\"width\": 900000") << "2048";
        QTest::newRow("short row") << with("[64]", "[63]") << "Row 0";
        QTest::newRow("bad number") << with("\"power\":100", "\"power\":-5") << "“power” must be from";
        QTest::newRow("lost row") << with("\"z\":7,", "\"z\":8,") << "Row 7";
        QTest::newRow("unknown type") << with("\"type\":\"light\"", "\"type\":\"comet\"") << "“comet”";
        QTest::newRow("same id") << with("\"id\":2", "\"id\":1") << "used twice";
    }

    void aBadFileGetsItsCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString error = errorOf(readWorld(bytes, "my.corbel"));
        VERIFY_CONTAINS(error, cause);
        VERIFY_CONTAINS(error, "my.corbel");
    }

    void whateverADamagedFileReadsAsCanBeSavedAgain() {
        const QByteArray good = writeWorld(randomWorld(2));
        Random random(2);
        int accepted = 0;
        for (int trial = 0; trial < 300; ++trial) {
            QByteArray bytes = good;
            bytes[random.integer(0, static_cast<int>(bytes.size()) - 1)] = "0123456789-,[]\"e"[random.integer(0, 15)];
            if (const Result<World> world = readWorld(bytes, "w")) {
                ++accepted;
                QVERIFY(readWorld(writeWorld(*world), "w").value() == *world);
            }
        }
        QVERIFY(accepted > 0 && accepted < 300);
    }

    void aFailedOpenLeavesTheLevelAsItWas() {
        const QTemporaryDir folder;
        Scripted scripted(randomWorld(4));
        VERIFY_CONTAINS(errorOf(scripted.editor.run({"world open", {{"path", folder.filePath("none.corbel")}}})),
                        "No such file");
        VERIFY_CONTAINS(errorOf(scripted.editor.run({"world open", {{"path", folder.path()}}})), "is a folder");
        QVERIFY(scripted.world() == randomWorld(4));
    }
};

QTEST_GUILESS_MAIN(WorldFileTest)
#include "world_file_test.moc"
