// Imports small Quake maps, plays them and exports them again.
#include "assets/image_file.h"
#include "bake/baker.h"
#include "formats/world_file.h"
#include "game/runs/replay.h"
#include "game/session.h"
#include "quake/brightness.h"
#include "quake/conversion.h"
#include "quake/export.h"
#include "quake/level_classes.h"
#include "scene/scene.h"
#include "scene/water_bodies.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/quake_fixture.h"
#include "support/scripted.h"
#include "world/objects/family.h"
#include "world/objects/layers.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <numbers>

using namespace corbel;

namespace {

const QString start = quakeEntity("info_player_start", "origin 64 128 24\nangle 0");

QString roomWith(const QString& brushes, const QString& entities = {}, const QString& keys = {}) {
    return quakeEntity("worldspawn", keys, quakeRoom() + brushes) + start + entities;
}

} // namespace

class QuakeTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    ImportedWorld map_;

    void import(const QString& text) {
        Result<ImportedWorld> map = quake::readMap(text).and_then(
            [&](const quake::Map& read) { return quake::convert(read, folder_->path(), folder_->path()); });
        VERIFY_OK(map);
        map_ = *map;
        VERIFY_OK(readWorld(writeWorld(map_.world), {}));
    }

    Vec3 inLevel(const Vec3& point) const { return Vec3(point.x, point.z, -point.y) / 32.0 + map_.offset; }

    SurfaceHit hitFrom(const Vec3& from, const Vec3& way) const {
        Surfaces surfaces;
        surfaces.setMasonry(Masonry(map_.world));
        const Ray ray{inLevel(from), glm::normalize(Vec3(way.x, way.z, -way.y))};
        return surfaces.castRay(ray, infinity, [](const ObjectSurface&) { return true; }).value();
    }

    /// In pixels of a texture of 16 x 8, within one repeat of it.
    Vec2 pixelFrom(const Vec3& from, const Vec3& way) const {
        const SurfaceHit hit = hitFrom(from, way);
        return glm::fract(FacetReader(*hit.facet).textureAt(hit.point)) * Vec2(16, 8);
    }

    const Entity& entityOf(const char* className) const {
        return *std::ranges::find(map_.world.all<Entity>(), className, &Entity::className);
    }

    Session played(const QString& input) const {
        Session session =
            Session::start(map_.world, {}, {}, [](const QString& text, bool) { QFAIL(qPrintable(text)); }).value();
        session.watch(parseReplay(input, {}).value());
        session.skipToEnd();
        return session;
    }

private Q_SLOTS:
    void init() {
        folder_.emplace();
        writeFile(folder_->filePath("a.wad"), quakeWad(2, "BRICK"));
    }

    void aPointArrivesWhereTheReportsOffsetSays() {
        const QString source = writeFile(folder_->filePath("a.map"), roomWith({}).toUtf8());
        const QString level = folder_->filePath("a.corbel");
        const QJsonArray offset =
            runProgram("corbel", {"import", source, "-o", level, "--scale", "2", "--json"}).json()["offset"].toArray();
        Scripted opened(loadWorld(level).value());
        const QString ray =
            QString("ray cast %1 1 %2 1 0 0").arg(offset[0].toDouble() + 4).arg(offset[2].toDouble() - 8);
        COMPARE_NEAR(opened.number("dict get [" + ray + "] distance"), 2 * 512 / 32.0 - 4, 1e-5);
        QCOMPARE(opened.tcl("dict get [" + ray + "] material"), "quake/stone");
    }

    void texturesLieAsInQuake_data() {
        QTest::addColumn<QString>("look");
        QTest::addColumn<QPointF>("onTop");
        QTest::addColumn<QPointF>("onSide");
        // The points are (101, 102, 32) and (96, 102, 13). Plainly, u is x or y, and v is -y or -z.
        QTest::newRow("plain") << "brick 0 0 0 1 1" << QPointF(5, 2) << QPointF(6, 3);
        QTest::newRow("shifted and scaled") << "brick 3 1 0 2 -4" << QPointF(5.5, 2.5) << QPointF(6, 4.25);
        // A quarter turn makes u the old -v, and v the old u.
        QTest::newRow("turned") << "brick 0 0 90 1 1" << QPointF(6, 5) << QPointF(13, 6);
        QTest::newRow("Quake II") << "brick 0 0 0 0 0 0 0 0" << QPointF(5, 2) << QPointF(6, 3);
        QTest::newRow("Valve") << "brick [ 0.6 0.8 0 2 ] [ 0 1 1 0.5 ] 45 2 1" << QPointF(9.1, 6.5)
                               << QPointF(7.6, 3.5);
    }
    void texturesLieAsInQuake() {
        QFETCH(QString, look);
        QFETCH(QPointF, onTop);
        QFETCH(QPointF, onSide);
        import(roomWith(quakeBox({96, 96, 0}, {128, 128, 32}, look)));
        COMPARE_NEAR(pixelFrom({101, 102, 64}, {0, 0, -1}), Vec2(onTop.x(), onTop.y()), 1e-3);
        COMPARE_NEAR(pixelFrom({64, 102, 13}, {1, 0, 0}), Vec2(onSide.x(), onSide.y()), 1e-3);
    }

    void texturesComeFromWadsAndFolders() {
        writeFile(folder_->filePath("deep/b.WAD"), quakeWad(3, "{fence"));
        writeFile(folder_->filePath("textures/plus_0lamp_fbr.png"), pngOf(QImage(4, 2, QImage::Format_Mono)));
        QString brushes;
        for (const char* name : {"brick", "{fence", "+0lamp"}) {
            brushes += quakeBox({96, 96, 0}, {128, 128, 32}, name + QString(" 0 0 0 1 1"));
        }
        import(roomWith(brushes, {}, "wad C:\\quake\\a.wad;"));
        const auto imageOf = [&](const QString& name, QString Material::*map = &Material::image) {
            return QImage::fromData(map_.files.at(map_.world.findMaterial("quake/" + name)->*map + ".png"));
        };
        QCOMPARE(imageOf("brick").pixel(0, 0), qRgb(235, 235, 235));
        QCOMPARE(imageOf("brick", &Material::glowMap).pixel(0, 0), qRgb(0, 0, 0));
        QCOMPARE(imageOf("brick", &Material::glowMap).pixel(15, 7), qRgb(255, 0, 0));
        QCOMPARE(imageOf("{fence").pixel(15, 7), qRgb(251, 0, 4));
        QVERIFY(map_.world.findMaterial("quake/{fence")->cutOut);
        QCOMPARE(imageOf("+0lamp").size(), QSize(4, 2));
        VERIFY_CONTAINS(map_.report.join('\n'), "or images: stone");
    }

    void onlyTheInsideOfASealedMapIsDrawn() {
        const auto drawnArea = [this] {
            const Scene scene(map_.world);
            double area = 0;
            for (int cluster = 0; cluster < map_.world.clusterCount(); ++cluster) {
                const ClusterMesh* mesh = scene.meshes().mesh(cluster).get();
                for (std::size_t first = 0; mesh && first < mesh->indices.size(); first += 3) {
                    const auto at = [&](int corner) { return mesh->vertices[mesh->indices[first + corner]].position; };
                    area += glm::length(glm::cross(at(1) - at(0), at(2) - at(0))) / 2;
                }
            }
            return area;
        };
        // The walls' brushes meet only along edges, so the rock shows in the notches behind those.
        const QString filler = quakeBox({-16, -16, -16}, {528, 272, 0}) + quakeBox({-16, -16, 128}, {528, 272, 144}) +
                               quakeBox({-16, -16, 0}, {528, 0, 128}) + quakeBox({-16, 256, 0}, {528, 272, 128});
        import(roomWith(filler, quakeEntity("light", "origin 900 0 0")));
        COMPARE_NEAR(drawnArea(), 2 * (16 * 8 + 16 * 4 + 8 * 4), 1e-2);

        import(quakeEntity("worldspawn", {}, quakeBox({0, 0, -16}, {512, 256, 0})) + start);
        VERIFY_CONTAINS(map_.report.join('\n'), "not sealed");
        COMPARE_NEAR(played("1").game().player().entity.position, inLevel({64, 128, 0}), 1e-3);
    }

    void theSunShinesThroughSkyBrushes() {
        import(quakeEntity("worldspawn", "_sunlight 256\n_sun_mangle 0 -60 0", quakeRoom("sky4")) + start);
        const WorldSettings& settings = map_.world.settings();
        COMPARE_NEAR(heading(settings.sunYaw, settings.sunPitch), Vec3(-0.5, std::sqrt(0.75), 0), 1e-4);
        World world = map_.world;
        world.editSettings().sky = {};
        world.editSettings().ambient = {};
        const Vec3 floor = inLevel({300, 128, 0});
        COMPARE_NEAR(Scene(world).lightOn(floor, {0, 1, 0}).value().x, std::sqrt(0.75), 0.03);
        const Scene baked(world, {}, std::make_shared<Lightmap>(bakeWorld({world, {.bounces = 0}}).value()));
        COMPARE_NEAR(baked.lightOn(floor, {0, 1, 0}).value().x, std::sqrt(0.75), 0.01);
    }

    void aLightGivesWhatQuakesDoesWhereThatIsHalf() {
        // 300 has fallen to 128 after 172 units. The other has after 128 x sqrt(200 / 128) / 2 = 80.
        import(roomWith({}, quakeEntity("light", "origin 64 64 64") +
                                quakeEntity("light_fluoro",
                                            "origin 64 64 64\nlight 200\ndelay 2\nwait 2\n_color 255 0 255\n"
                                            "mangle 90 0 0\nangle 50\ntargetname lamp\nspawnflags 1")));
        const std::vector<Light>& lights = map_.world.all<Light>();
        const auto lightAt = [](const Light& light, double units) {
            return light.power / std::pow(2 * std::numbers::pi * units / 32, 2);
        };
        COMPARE_NEAR(lightAt(lights.at(0), 172), std::pow(0.5, 2.2), 1e-3);
        COMPARE_NEAR(lightAt(lights.at(1), 80), std::pow(0.5, 2.2), 1e-3);
        COMPARE_NEAR(heading(lights[1].yaw, lights[1].pitch), Vec3(0, 0, -1), 1e-6);
        QVERIFY(lights[1].cone == 50 && lights[1].colour == Vec3(1, 0, 1) && lights[1].switchable && !lights[1].on);
        COMPARE_NEAR(quake::lightValueOf(lights[0].power), 300, 1);
    }

    void layersAndGroupsAreKept() {
        const QString box = quakeBox({96, 96, 0}, {128, 128, 32});
        import(roomWith({},
                        quakeEntity("func_detail", "_tb_group 3", box) +
                            quakeEntity("func_group", "_tb_type _tb_group\n_tb_name Inner\n_tb_id 3\n_tb_group 2") +
                            quakeEntity("func_group", "_tb_type _tb_group\n_tb_name Outer\n_tb_id 2\n_tb_layer 1") +
                            quakeEntity("func_group",
                                        "_tb_type _tb_layer\n_tb_name Notes\n_tb_id 1\n_tb_layer_omit_from_export 1")));
        const ObjectId solid = map_.world.all<Solid>().back().id;
        QStringList names;
        for (const ObjectId id : ancestorsOf(map_.world, solid)) {
            names.append(map_.world.header(id)->name);
        }
        QCOMPARE(names.join(' '), "func_detail Inner Outer");
        QCOMPARE(map_.world.header(layerOf(map_.world, solid))->name, "Notes");
        QVERIFY(isOmitted(map_.world, solid));
    }

    void clipStopsThePlayerUnseenAndIllusionsDoNot() {
        import(roomWith(quakeBox({320, 0, 0}, {336, 256, 128}, "clip 0 0 0 1 1"),
                        quakeEntity("func_illusionary", {}, quakeBox({160, 0, 0}, {176, 256, 128}))));
        COMPARE_NEAR(played("4 forward").game().player().entity.position.x, inLevel({320, 0, 0}).x - 0.45, 0.02);
        COMPARE_NEAR(hitFrom({200, 128, 64}, {1, 0, 0}).distance, (512 - 200) / 32.0, 1e-5);
        COMPARE_NEAR(hitFrom({64, 128, 64}, {1, 0, 0}).distance, 3, 1e-5);
    }

    void liquidsBecomeWaterAndLavaHurts() {
        import(roomWith(quakeBox({0, 0, 0}, {128, 256, 16}, "*lava1 0 0 0 1 1") +
                        quakeBox({256, 0, 0}, {512, 256, 32}, "*water0 0 0 0 1 1") +
                        quakeBox({256, 0, 32}, {512, 256, 64}, "*water0 0 0 0 1 1")));
        QCOMPARE(map_.world.all<Water>().size(), 2U);
        QCOMPARE(waterLevelOver(Masonry(map_.world), inLevel({300, 100, 8})), 2);
        QVERIFY(!waterLevelOver(Masonry(map_.world), inLevel({200, 100, 8})));
        QVERIFY(played("0.5").game().state.health < 100);
    }

    void aTriggerOpensADoorWhoseSolidsGoAlong() {
        import(roomWith({}, quakeEntity("func_door", "angle 90\nlip 16\nwait -1\ntargetname gate",
                                        quakeBox({320, 64, 0}, {336, 192, 128})) +
                                quakeEntity("trigger_relay", "targetname relay\ntarget gate") +
                                quakeEntity("trigger_once", "target relay",
                                            quakeBox({128, 0, 0}, {160, 256, 64}, "trigger 0 0 0 1 1"))));
        const auto doorAfter = [this](const QString& input) {
            Scene scene(map_.world);
            scene.setStage(played(input).game().stage(1));
            Box box;
            scene.forEachLooseBody([&](const LooseBody& body) { box.add(body.instance.bounds()); });
            return box.centre();
        };
        COMPARE_NEAR(doorAfter("2"), inLevel({328, 128, 64}), 1e-3);
        COMPARE_NEAR(doorAfter("0.6 forward\n3"), inLevel({328, 128 + 112, 64}), 1e-3);
        QVERIFY(played("0.6 forward\n3\n3 forward").game().player().entity.position.x > inLevel({400, 0, 0}).x);
    }

    void aLiftStartsAtTheBottomAndATeleporterTurnsThePlayer() {
        import(roomWith({}, quakeEntity("func_plat", "height 40", quakeBox({32, 96, 32}, {96, 160, 40}))));
        COMPARE_NEAR(entityOf("lift").position.y, -0.25, 1e-6);
        COMPARE_NEAR(played("2").game().player().entity.position.y, 40 / 32.0, 1e-2);

        import(roomWith({}, quakeEntity("trigger_teleport", "target far",
                                        quakeBox({128, 0, 0}, {160, 256, 64}, "trigger 0 0 0 1 1")) +
                                quakeEntity("info_teleport_destination", "targetname far\norigin 400 32 0\nangle 90")));
        const Vec3 end = played("3 forward").game().player().entity.position;
        COMPARE_NEAR(end.x, inLevel({400, 0, 0}).x, 0.3);
    }

    void otherEntitiesKeepTheirClassAndKeysAsText() {
        import(roomWith({}, quakeEntity("monster_[exit]{", "origin 64 64 24\nsays \\\"hi\\\" $x\npath C:\\")));
        const Entity& monster = entityOf("monster_[exit]{");
        QCOMPARE(monster.attributes.at("says"), "\"hi\" $x");
        QCOMPARE(monster.attributes.at("path"), "C:\\");
        QVERIFY(classesOf(map_.world)->errors.empty() && classesOf(map_.world)->find(monster.className));
    }

    void aDamagedFileGetsItsLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("number") << "// a\n{\n{\n( 0 0 x1 )"
                                << "Line 4: “x1” stands where a number should.";
        QTest::newRow("short") << "{\n\"a\" \"b\"\n"
                               << "Line 3: the file ends";
        QTest::newRow("quote") << "{\n\"a\" \"b\n}\n"
                               << "Line 2: the file ends where a closing quote";
        QTest::newRow("endless") << "{\n{\n( 0 0 nan )"
                                 << "Line 3";
        QTest::newRow("other") << "PK\3\4"
                               << "Line 1";
    }
    void aDamagedFileGetsItsLine() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf(quake::readMap(text)), message);
    }

    void anExportedMapImportsAsTheSame() {
        import(roomWith(quakeBox({96, 96, 0}, {128, 128, 32}, "brick 3 1 30 2 -4"),
                        quakeEntity("func_door", "angle 180\nspawnflags 1\nspeed 64\ntargetname gate",
                                    quakeBox({320, 64, 0}, {384, 192, 128})) +
                            quakeEntity("func_plat", "height 40", quakeBox({32, 96, 40}, {96, 160, 48})) +
                            quakeEntity("func_button", "target gate", quakeBox({200, 0, 32}, {216, 8, 48})) +
                            quakeEntity("monster_dog", "origin 40 50 24\nangle 45\nhealth 7")));
        for (const auto& [name, bytes] : map_.files) {
            writeFile(folder_->filePath("level/" + name), bytes);
        }
        const World first = map_.world;
        const Vec2 pixel = pixelFrom({101, 102, 64}, {0, 0, -1});
        const QString path = folder_->filePath("again.map");
        VERIFY_OK(quake::exportMap(first, folder_->filePath("level"), path));
        import(contentOf(path));
        COMPARE_NEAR(pixelFrom({101, 102, 64}, {0, 0, -1}), pixel, 2e-3);
        QCOMPARE(map_.world.all<Solid>().size(), first.all<Solid>().size());
        for (const Entity& was : first.all<Entity>()) {
            const Entity& now = entityOf(qPrintable(was.className));
            COMPARE_NEAR(now.position, was.position, 1e-5);
            QVERIFY(now.yaw == was.yaw && now.size == was.size && now.targets.size() == was.targets.size());
            for (const auto& [key, value] : was.attributes) {
                QCOMPARE(now.attributes.at(key), value);
            }
        }
    }

    void anFgdFileGivesTheLevelItsClasses() {
        writeFile(folder_->filePath("base.fgd"),
                  "@BaseClass size(-16 -16 -24, 16 16 32) = Beast [ health(integer) : \"Health\" : 30 ]");
        const QString path = writeFile(folder_->filePath("game.fgd"),
                                       "@include \"base.fgd\" // A note\n"
                                       "@PointClass base(Beast) model({{ spawnflags == 1 -> \"a(.mdl\", \"b.mdl\" }}) "
                                       "= monster_dog : \"A [dog] {\" + \" that bites\" [\n"
                                       "coat(choices) : \"Coat\" : 1 = [ 0 : \"Black\" 1 : \"Brown $x\" ]\n"
                                       "spawnflags(flags) = [ 1 : \"Ambush\" : 0  4 : \"Loud\" : 1 ]\n"
                                       "says(string) : : \"woof\" : \"What it says\"\n"
                                       "]\n"
                                       "@SolidClass = door : \"Not Corbel's\" []");
        Scripted level;
        level.tcl("level-code set {class gong {on use {puts a}}}");
        World world = level.world();
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(quake::declareClasses(world, quake::loadFgd(path).value(), quake::ClassesWanted::Defined),
                     QStringList{"monster_dog"});
        }
        QCOMPARE(world.script().count("monster_dog"), 1);
        const std::shared_ptr<const Classes> classes = classesOf(world);
        const EntityClass& dog = classes->named("monster_dog");
        QVERIFY(classes->errors.empty() && classes->find("gong"));
        VERIFY_CONTAINS(dog.help, "A [dog] { that bites");
        QCOMPARE(dog.valueOf({}, "health").number(), 30);
        QCOMPARE(dog.valueOf({}, "spawnflags").integer(), 4);
        QCOMPARE(dog.valueOf({}, "says").text(), "woof");
        QCOMPARE(dog.findProperty("coat")->choiceTitles.at(1), "Brown $x");
        VERIFY_CONTAINS(errorOf(quake::loadFgd(writeFile(path, "@PointClass = a [\n b : \"c\" ]"))), "line 2");
    }
};

QTEST_GUILESS_MAIN(QuakeTest)
#include "quake_test.moc"
