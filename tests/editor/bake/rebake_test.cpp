// Baking again after an edit, and a bake's life in files and commands.
#include "bake/live_bake.h"
#include "formats/bake_inputs.h"
#include "formats/lightmap_file.h"
#include "formats/sealed_file.h"
#include "formats/world_file.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QTemporaryDir>

using namespace corbel;

class RebakeTest : public QObject {
    Q_OBJECT

    const BakeSettings quick_{.density = 4, .samples = 128};
    /// Two rooms with a door between them, and a sealed one far off.
    const World rooms_ =
        greyWorld("cells open 2 2 12 12; cells open 14 6 4 3; cells open 18 2 12 12; cells set 24 2 6 6 -sky 1\n"
                  "cells open 50 50 10 10; light add point 3 2 3; light add point 27 2 27");

    static World edited(const World& world, const QString& script) {
        Scripted scripted(world);
        scripted.tcl(script);
        return scripted.world();
    }

    static Scene sceneOf(const World& world, const Baker& baker) {
        return Scene(world, {}, std::make_shared<Lightmap>(baker.lightmap()));
    }

    QString saved(const QTemporaryDir& folder) {
        QString path = folder.filePath("a level.corbel");
        saveWorld(rooms_, path);
        return path;
    }

    static QString stateOf(const QString& path) {
        return runProgram("corbel", {"info", path, "--json"}).json()["lightmap"].toString();
    }

private Q_SLOTS:
    void aLocalRebakeMatchesAFullOne_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("resumed");
        for (const char* script :
             {"light set 1 -position {11 1 5}", "object delete 1", "light set 1 -color {1 0 0}", "cells solid 7 7 2 2",
              "cells solid 14 6 4 3", "cells open 4 14 3 12", "cells solid 18 2 12 12", "cells set 4 4 2 2 -sky 1",
              "slab add 24 2 3 6 -bottom 2 -top 2.2", "cells paint 2 2 12 12 floor brick/red",
              "entity add marker 3.5 1 3.5 -static 1", "material add hot -glow 20; cells paint 20 4 2 2 floor hot"}) {
            QTest::addRow("%s", script) << script << false;
            QTest::addRow("%s, from a file", script) << script << true;
        }
    }

    void aLocalRebakeMatchesAFullOne() {
        QFETCH(QString, script);
        QFETCH(bool, resumed);
        Baker baker;
        VERIFY_OK(baker.update({rooms_, quick_}));
        if (resumed) {
            baker.resume(*bakeWorld({rooms_, quick_}));
            QVERIFY(baker.finished());
        }
        bakeOn(baker);
        const auto farRoom = baker.lightmap().clusters.back();
        const World world = edited(rooms_, script);
        VERIFY_OK(baker.update({world, quick_}));
        QVERIFY(bakeOn(baker, {{1, 0}}) > 0);
        COMPARE_NEAR(relativeDifference(bakedScene(world, quick_), sceneOf(world, baker)), 0, 0.005);
        QVERIFY(baker.lightmap().clusters.back() == farRoom);
    }

    /// Without bounces nothing is left to a threshold, so the kept shadows must give the very same light.
    void aSeriesOfEditsThatAreCutShortSettlesOnAFreshBakesLight_data() {
        QTest::addColumn<int>("bounces");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("direct") << 0 << 1e-4;
        QTest::newRow("bounced") << 3 << 0.005;
    }

    void aSeriesOfEditsThatAreCutShortSettlesOnAFreshBakesLight() {
        QFETCH(int, bounces);
        QFETCH(double, tolerance);
        BakeSettings settings = quick_;
        settings.bounces = bounces;
        World world = rooms_;
        Baker baker;
        VERIFY_OK(baker.update({world, settings}));
        bakeOn(baker);
        int steps = 0;
        for (const char* script :
             {"light add point 5 1 5", "light set 1 -position {6 1 3}", "light set 1 -color {0 1 0}",
              "cells solid 9 7 2 2", "light set 1 -range 4", "light set 1 -range 14 -size 0.4", "sky sun 40 30",
              "cells raise 20 4 3 3 floor 1", "light set 1 -kind spot -pitch -60", "light set 1 -power 300",
              "cells open 9 7 2 2", "object delete 2"}) {
            world = edited(world, script);
            VERIFY_OK(baker.update({world, settings}));
            steps = (steps + 1) % 4;
            for (int step = 0; step < steps && !baker.finished(); ++step) {
                baker.advance({{0, 0}}, [] { return false; });
            }
        }
        bakeOn(baker);
        COMPARE_NEAR(relativeDifference(bakedScene(world, settings), sceneOf(world, baker)), 0, tolerance);
    }

    void otherSettingsGiveWhatAFreshBakeDoes() {
        Baker baker;
        World world = rooms_;
        for (const BakeSettings& settings :
             {quick_, {.density = 4, .samples = 128, .bounces = 1}, {.density = 2, .samples = 32, .bounces = 4}}) {
            world.editSettings().sunYaw += 40;
            VERIFY_OK(baker.update({world, settings}));
            bakeOn(baker, {{0, 0}});
            QCOMPARE(relativeDifference(bakedScene(world, settings), sceneOf(world, baker)), 0.0);
        }
    }

    void anEditThatCannotChangeTheLightBakesNothing() {
        Baker baker;
        VERIFY_OK(baker.update({rooms_, quick_}));
        bakeOn(baker);
        VERIFY_OK(baker.update(
            {edited(rooms_, "entity add marker 3 0 3; light set 1 -name Lamp; world set exposure 1"), quick_}));
        QVERIFY(baker.finished());
    }

    void aMovedLampShowsInViewAtTheFirstStep() {
        Baker baker;
        VERIFY_OK(baker.update({rooms_, quick_}));
        bakeOn(baker);
        const Lightmap before = baker.lightmap();
        const World world = edited(rooms_, "light set 1 -position {6 1 6}");
        VERIFY_OK(baker.update({world, quick_}));
        QVERIFY(baker.advance({{0, 0}}, [] { return false; }));
        QVERIFY(sceneOf(world, baker).lightOn({6, 0, 6}, {0, 1, 0})->x > 2.5); // 100 / (4 pi^2) from a metre.
        QVERIFY(baker.lightmap().clusters[1] == before.clusters[1]);
    }

    void facesKeepTheirLightUntilTheBakerCatchesUp() {
        const auto lightmap = std::make_shared<Lightmap>(*bakeWorld({rooms_, quick_}));
        Scene scene(rooms_, {}, lightmap);
        const Vec3 before = *scene.lightOn({2, 0, 5}, {0, 1, 0});
        const World world = edited(rooms_, "cells raise 8 8 2 2 floor 0.5");
        scene.show(world, lightmap);
        QCOMPARE(*scene.lightOn({2, 0, 5}, {0, 1, 0}), before);
        COMPARE_NEAR(*scene.lightOn({4.5, 0.5, 4.5}, {0, 1, 0}), *Scene(world).lightOn({4.5, 0.5, 4.5}, {0, 1, 0}),
                     0.005);
    }

    void aBakeTooLargeForMemoryIsRefusedWithItsSize() {
        World world(2048, 2048);
        world.changeCells(CellRect{0, 0, 512, 512}, [](Cell& cell) { cell = Cell::open(0, 3000); });
        const QString refusal = errorOf(bakeWorld({world, {.density = 200}}));
        QVERIFY2(refusal.contains(QRegularExpression("needs [0-9.]+ GB of memory")), qPrintable(refusal));
    }

    void theCommandLineBakesAndKnowsWhenThatIsStale() {
        const QTemporaryDir folder;
        const QString path = saved(folder);
        QCOMPARE(stateOf(path), "none");
        const Outcome baked =
            runProgram("corbel", {"bake", path, "--density", "4", "--bounces", "0", "--threads", "1", "--json"});
        QVERIFY(baked.json()["texels"].toInt() > 5000);
        const QByteArray bytes = contentOf(lightmapPath(path));
        runProgram("corbel", {"bake", path, "--density", "4", "--bounces", "0", "--threads", "3"});
        QVERIFY(contentOf(lightmapPath(path)) == bytes);
        const Outcome sampled = runProgram(
            "corbel", {"run", path, "-e", "puts [light sample 3 0 3 0 1 0]; entity add marker 3 0 3", "--save"});
        COMPARE_NEAR(sampled.out.section(' ', 0, 0).toDouble(), 25 / (4 * M_PI * M_PI), 0.003);
        QCOMPARE(stateOf(path), "fresh");
        runProgram("corbel", {"run", path, "-e", "light set 1 -power 5", "--save"});
        QCOMPARE(stateOf(path), "stale");
        QCOMPARE(runProgram("corbel", {"run", path, "-e", "bake wait", "--save"}).status, 0);
        QCOMPARE(stateOf(path), "fresh");
        QCOMPARE(runProgram("corbel", {"bake", path, "--quality", "best"}).status, 2);
        QCOMPARE(runProgram("corbel", {"bake", path, "--density", "nan"}).status, 2);
    }

    void aScriptsBakeFollowsItsEditsToTheLevelAndToModels() {
        const QTemporaryDir folder;
        const QString path = saved(folder);
        const auto run = [&](const QString& script) {
            return runProgram("corbel", {"run", path, "--allow-files", "--save", "-e", script}).out.trimmed();
        };
        const QString state = "puts [dict get [bake status] state]";
        QCOMPARE(run("world set bake-density 2; world set bake-bounces 0; entity add prop 3 0 3 -model models/crate "
                     "-static 1\n"
                     "bake all; bake cancel; bake wait;" +
                     state),
                 "fresh");
        QCOMPARE(stateOf(path), "fresh");
        QCOMPARE(run("model set models/crate -scale 2; bake wait; puts [expr {[lindex [light sample 3 0 4.5 0 1 0] 0] "
                     "< 0.01}]"),
                 "1");
        QCOMPARE(run("bake wait; model set models/crate -scale 1;" + state), "stale");
        QCOMPARE(stateOf(path), "stale");
        QCOMPARE(run("bake wait; light add point 4 2 4;" + state), "stale");
    }

    void aDamagedLightmapGivesTheDraftAndAWarning() {
        const QTemporaryDir folder;
        const QString path = saved(folder);
        VERIFY_OK(saveLightmap(*bakeWorld({rooms_, quick_}), rooms_, path, {}));
        const QByteArray whole = contentOf(lightmapPath(path));
        QByteArray flipped = whole;
        flipped[whole.size() / 2] = static_cast<char>(~whole[whole.size() / 2]);
        for (const QByteArray& bytes :
             {whole.left(whole.size() - 1), whole.left(10), flipped, QByteArray("junk"), QByteArray()}) {
            writeFile(lightmapPath(path), bytes);
            const StoredLight light = loadLightmap(rooms_, path, {});
            QVERIFY(!light.lightmap);
            VERIFY_CONTAINS(light.warning, "a level.lightmap");
        }
        const Outcome sampled = runProgram("corbel", {"run", path, "-e", "puts [light sample 3 0 3 0 1 0]"});
        VERIFY_CONTAINS(sampled.err, "draft");
        COMPARE_NEAR(sampled.out.section(' ', 0, 0).toDouble(), 25 / (4 * M_PI * M_PI), 0.05);
    }

    void aVersion2LightmapStillFitsItsWorld() {
        const QString path = CORBEL_SOURCE "/tests/shared/formats/version-2.corbel";
        const World world = loadWorld(path).value();
        const StoredLight light = loadLightmap(world, path, {});
        QCOMPARE(light.state, LightmapState::Fresh);
        QCOMPARE(light.lightmap->surfaces.size(), 1U);
        COMPARE_NEAR(relativeDifference(Scene(world, {}, light.lightmap), bakedScene(world, light.lightmap->settings)),
                     0, 0.1);
    }

    void aVersion3LightmapStillFitsItsWorld() {
        const QString path = CORBEL_SOURCE "/tests/shared/formats/version-3.corbel";
        const World world = loadWorld(path).value();
        const StoredLight light = loadLightmap(world, path, {});
        QCOMPARE(light.state, LightmapState::Fresh);
        QVERIFY(light.lightmap->surfaces.contains(world.all<Spline>().at(0).id));
        COMPARE_NEAR(relativeDifference(Scene(world, {}, light.lightmap), bakedScene(world, light.lightmap->settings)),
                     0, 0.1);
    }

    void aVersion2LightmapLastsUntilTheLightChanges() {
        const QString path = CORBEL_SOURCE "/tests/shared/formats/version-2.corbel";
        const auto stateAfter = [&](const QString& script) {
            Scripted level(loadWorld(path).value());
            level.tcl(script);
            return loadLightmap(readWorld(writeWorld(level.world()), {}).value(), path, {}).state;
        };
        QCOMPARE(stateAfter("group add [concat [light list] [patch list]]; entity add health 3 0 3"),
                 LightmapState::Fresh);
        QCOMPARE(stateAfter("object move [patch list] {0 1 0}"), LightmapState::Stale);
    }

    void aVersion1LightmapOpensWhole() {
        const QString path = CORBEL_SOURCE "/tests/shared/formats/version-1.corbel";
        const World world = loadWorld(path).value();
        QCOMPARE(loadLightmap(world, path, {}).state, LightmapState::Stale); // Its dynamic light is baked into it.

        // It is right for the level in which that light is a baked one, so it gets that level's hash and nothing else.
        World asBaked = world;
        Light spot = *world.find<Light>(3);
        spot.mode = LightMode::Baked;
        asBaked.put(spot);
        constexpr int hashSize = 4 + 16;
        const SealedFormat anyVersion{"CORBELLM", 99, "%1"};
        QByteArray hash;
        BodyStream stream(&hash);
        stream << hashOfVersion2Inputs(asBaked, {});
        const QByteArray body = unseal(anyVersion, contentOf(lightmapPath(path)), {})->mid(hashSize);
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.lightmap"), seal({"CORBELLM", 1}, hash + body));

        const StoredLight light = loadLightmap(asBaked, folder.filePath("a.corbel"), {});
        QCOMPARE(light.state, LightmapState::Fresh);
        COMPARE_NEAR(
            relativeDifference(Scene(asBaked, {}, light.lightmap), bakedScene(asBaked, light.lightmap->settings)), 0,
            0.1);
    }

    void aLargeLevelShowsItsStoredBakeAndGoesOnFromIt() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.corbel");
        // The level's own density makes it large. What is stored has a lower one, so that this test is quick.
        const World world =
            greyWorld("world set cell-size 2; world set bake-density 16\n"
                      "cells open 0 0 30 64 -floor 0 -ceiling 4; cells open 50 0 4 4 -floor 0 -ceiling 4\n"
                      "light add point 9 3 9; light add point 104 3 4");
        QVERIFY(isLargeBake(world));
        VERIFY_OK(saveWorld(world, path));
        VERIFY_OK(saveLightmap(bakeWorld({world, {.density = 1, .samples = 16}}).value(), world, path, {}));

        Scripted editor;
        LiveBake bake(editor.editor, LiveBake::Mode::FollowsEdits);
        editor.tcl("world open {" + path + '}');
        const BakeStatus opened = bake.status();
        QCOMPARE(opened.state, BakeStatus::State::Fresh);

        const QString sample = "lindex [light sample 104 0 4 0 1 0] 0";
        const double before = editor.number(sample);
        editor.tcl("light set 2 -power 200; bake wait");
        COMPARE_NEAR(editor.number(sample) / before, 2, 0.05);
        QCOMPARE(bake.status().lightmap->settings.density, 1);
        QVERIFY(bake.status().lightmap->clusters[0]->page.texels == opened.lightmap->clusters[0]->page.texels);
    }
};

QTEST_GUILESS_MAIN(RebakeTest)
#include "rebake_test.moc"
