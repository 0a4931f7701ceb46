// Maps that are written here from the format's description, and real ones where they lie beside the project.

#include "assets/materials.h"
#include "cube/conversion.h"
#include "formats/world_file.h"
#include "game/motion/floor_graph.h"
#include "game/motion/walker.h"
#include "game/scripting/entity_classes.h"
#include "support/checks.h"
#include "support/cube_fixture.h"
#include "support/programs.h"
#include "world/ray_cast.h"
#include "world/spans.h"

#include <QJsonObject>
#include <QTemporaryDir>

using namespace corbel;
using cube::CellType;

namespace {

/// A room from cell 8 to 24 each way, 10 units high.
CubeFixture yard() {
    CubeFixture map;
    map.fill({8, 8, 16, 16}, {CellType::Space, 0, 10});
    return map;
}

ImportedWorld converted(const CubeFixture& fixture) {
    const cube::Map map = cube::readMap(fixture.bytes()).value();
    cube::Config config;
    config.read(map.config);
    return cube::convert(map, config, {});
}

/// From a point in Cube's units, with its z last.
Hit hitFrom(const World& world, const Vec3& from, const Vec3& way) {
    return castRay(world, {Vec3(from.x, from.z, from.y) * 0.36, glm::normalize(Vec3(way.x, way.z, way.y))}).value();
}

QString materialAt(const World& world, const Hit& hit) {
    return world.materialName(finishOf(world.cell(hit.face.cell), hit.face)->material);
}

/// The places on the shortest way from the first start to the farthest one that it leads to.
std::vector<Vec3> wayAcross(const World& world, const Props& props) {
    FloorGraph graph(world, props);
    const Vec3 start = playerStartOf(world)->position;
    std::vector<int> order{graph.placeAt(start).value()};
    std::map<int, int> cameFrom{{order[0], -1}};
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (const int place : graph.waysFrom(order[next])) {
            if (cameFrom.emplace(place, order[next]).second) {
                order.push_back(place);
            }
        }
    }
    int goal = order[0];
    for (const Entity& entity : world.all<Entity>()) {
        const std::optional<int> place = entity.isPlayerStart() ? graph.placeAt(entity.position) : std::nullopt;
        if (place && cameFrom.contains(*place) &&
            glm::distance(entity.position, start) > glm::distance(graph[goal].feet, start)) {
            goal = *place;
        }
    }
    std::vector<Vec3> way;
    for (int place = goal; place >= 0; place = cameFrom[place]) {
        way.insert(way.begin(), graph[place].feet);
    }
    return way;
}

} // namespace

class CubeTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private Q_SLOTS:
    void everyVersionGivesTheSameRoomUnmirrored_data() {
        QTest::addColumn<int>("version");
        for (int version = 1; version <= 10; ++version) {
            QTest::addRow("%d", version) << version;
        }
    }
    void everyVersionGivesTheSameRoomUnmirrored() {
        QFETCH(int, version);
        CubeFixture map = yard();
        map.version = version;
        map.fill({20, 8, 4, 2}, {CellType::Space, 2, 10}); // A step in the north-east.
        map.things = {{2, {12, 20}, 99, {version == 10 ? 900 : 90}}};
        const World world = converted(map).world;
        QCOMPARE(world.openCells(), 256);
        QCOMPARE(world.settings().title, "A yard");
        COMPARE_NEAR(playerStartOf(world)->position, Vec3(12, 0, 20) * 0.36, 1e-9);
        // Cube's yaw 90 faces east, which leaves the north on the left.
        const Camera view{playerStartOf(world)->position, playerStartOf(world)->yaw};
        const Vec3 step = view.eye + view.forward() * 3.6 - view.right() * 3.96;
        COMPARE_NEAR(nearestGap(world, step).value().floor, 0.72, 1e-9);
    }

    void heightfieldsReadTheirCornersFromSolidCellsToo() {
        CubeFixture map = yard();
        map.at({23, 10}).type = CellType::SlopedFloor;
        map.at({23, 9}).type = CellType::SlopedCeiling;
        map.at({24, 10}).delta = 6;
        const World world = converted(map).world;
        QCOMPARE(world.cell({23, 10}).halves[0].floor.corners(), (Corners{0, -540, 0, 0}));
        QCOMPARE(world.cell({23, 9}).halves[0].ceiling.corners(), (Corners{3600, 3600, 4140, 3600}));
    }

    void aBlockOfCornersIsOneDiagonalWallThatLeansOnTheRock() {
        CubeFixture map = yard();
        for (const CellPos corner : {CellPos{8, 8}, {20, 8}, {20, 20}, {8, 20}}) {
            map.fill({corner.x, corner.z, 4, 4}, {CellType::Corner, 0, 10});
        }
        map.at({8, 4}).slots.wall = 9;
        const World world = converted(map).world;
        for (const Vec3& way : {Vec3(-1, -1, 0), {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}) {
            for (const double aside : {-2.3, 0.4, 1.7}) {
                COMPARE_NEAR(hitFrom(world, {16 + aside, 16, 5}, way).distance,
                             (12 - aside * way.x) / std::sqrt(2) * 0.36, 1e-6);
            }
        }
        QCOMPARE(materialAt(world, hitFrom(world, {16.3, 16, 5}, {-1, -1, 0})), "slots/009");
    }

    void aFreeCornerIsADiagonalStepTowardsTheTighterNeighbours() {
        CubeFixture map = yard();
        map.at({14, 15}).floor = map.at({15, 16}).floor = 3;
        map.at({15, 15}) = {CellType::Corner, 3, 10};
        const World world = converted(map).world;
        COMPARE_NEAR(hitFrom(world, {15.2, 15.8, 5}, {0, 0, -1}).point.y, 1.08, 1e-9);
        COMPARE_NEAR(hitFrom(world, {15.8, 15.2, 5}, {0, 0, -1}).point.y, 0, 1e-9);
    }

    void aWallHasTheTextureOfWhatSticksOutAndSlot0IsSky() {
        CubeFixture map = yard();
        map.at({16, 12}) = {CellType::Space, 2, 8, {.wall = 7, .upper = 8, .ceiling = 0}, 0, 0x80};
        map.at({18, 12}) = {CellType::Space, 2, 8, {.wall = 7, .upper = 8}};
        map.at({7, 16}).slots.wall = 0;
        const World world = converted(map).world;
        QCOMPARE(materialAt(world, hitFrom(world, {18.5, 16, 1}, {0, -1, 0})), "slots/007");
        QCOMPARE(materialAt(world, hitFrom(world, {18.5, 16, 9}, {0, -1, 0})), "slots/008");
        QVERIFY(world.findMaterial("slots/007")->colour != world.findMaterial("slots/008")->colour);
        QVERIFY(world.cell({16, 12}).sky && world.cell({16, 12}).clip);
        QVERIFY(hitFrom(world, {16, 16.5, 5}, {-1, 0, 0}).sky);
        QVERIFY(!hitFrom(world, {16, 17.5, 5}, {-1, 0, 0}).sky);
    }

    void lightsComeOutOfTheRockAndModelsKeepTheirNames() {
        CubeFixture map = yard();
        map.licence = "cc-by-4.0";
        map.config =
            "mapmodelreset\r\nmapmodel 0 0 0 0 \"a/fern\" // not \"this\"\nmapmodel 2 3 0 0 crate; exec [rm -r]";
        map.things = {{1, {6, 12}, 5, {10, 200}}, {1, {12, 12}, 40, {20, 200, 100, 50}}, {10, {14, 14}, 0, {0, 0}},
                      {10, {18, 18}, 0, {0, 1}},  {15, {12, 20}, 0, {0, 5, 5, 20}},      {12, {9, 9}}};
        const ImportedWorld result = converted(map);
        const std::vector<Light>& lights = result.world.all<Light>();
        QVERIFY(gapAround(result.world, lights.at(0).position) && gapAround(result.world, lights.at(1).position));
        COMPARE_NEAR(lights[1].power / lights[0].power, 4, 0.02); // Twice the reach.
        COMPARE_NEAR(lights[1].colour, Vec3(1, 0.5, 0.25), 1e-9);
        QCOMPARE(result.world.all<Entity>().at(0).name, "a/fern");
        COMPARE_NEAR(result.world.all<Entity>().at(1).size, Vec3(4, 3, 4) * 0.36, 1e-9);
        const Props props(Masonry(result.world), {});
        COMPARE_NEAR(Walker::spawn(result.world, Vec3(12, 4.2, 20) * 0.36, 0, props).value().feet().x, 12 * 0.36, 0.5);
        QVERIFY(props.has(result.world.all<Entity>().at(2).id));
        for (const char* part : {"cc-by-4.0", "out of the rock: 2", "their names: 2", "over: exec"}) {
            VERIFY_CONTAINS(result.report.join('\n'), part);
        }
    }

    void waterLaddersAndSoundsAreKept() {
        CubeFixture map = yard();
        map.fill({10, 10, 4, 2}, {CellType::Space, -6, 10});
        map.water = -15;
        map.config = "mapsound ambience/wind.ogg -1";
        map.things = {{12, {16, 16}, 0, {8}}, {14, {18, 12}, 3, {0, 20, 0, 51}}};
        const World world = converted(map).world;
        const Box water = world.all<Water>().at(0).bounds();
        COMPARE_NEAR(water.min, Vec3(10, -1.5, 10) * 0.36, 1e-3);
        COMPARE_NEAR(water.max, Vec3(14, -1.5, 12) * 0.36, 1e-3);
        QCOMPARE(world.all<Entity>().at(0).className, "ladder");
        COMPARE_NEAR(world.all<Entity>()[0].size.y, 8 * 0.36, 1e-9);
        const Sound& sound = world.all<Sound>().at(0);
        COMPARE_NEAR(sound.position, Vec3(18, 3, 12) * 0.36, 1e-9);
        COMPARE_NEAR(Vec2(sound.range, sound.volume), Vec2(20 * 0.36, 0.2), 1e-9);
        QCOMPARE(sound.file, "sounds/wind");
    }

    void theGamesFolderGivesTheRealTexturesAndNothingOutsideIt() {
        CubeFixture map = yard();
        map.config =
            "texture 0 sky.jpg\ntexture 0 x.jpg\ntexture 2 \"<decal>joe/wall.png\"\ntexture 0 ../../secret.png";
        QImage image(128, 64, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(QDir().mkpath(folder_.filePath("game/packages/textures/joe")));
        QVERIFY(image.save(folder_.filePath("game/packages/textures/joe/wall.png")) &&
                image.save(folder_.filePath("game/secret.png")));
        const Outcome outcome =
            runProgram("corbel", {"import", writeFile(folder_.filePath("a.cgz"), gzipped(map.bytes())), "-o",
                                  folder_.filePath("out/a.corbel"), "--assets", folder_.filePath("game")});
        VERIFY_CONTAINS(outcome.out, "not found: ../../secret.png");
        const World world = loadWorld(folder_.filePath("out/a.corbel")).value();
        const Hit wall = hitFrom(world, {16.5, 16.5, 5}, {1, 0, 0});
        QCOMPARE(materialImage(materialAt(world, wall), folder_.filePath("out")).pixelColor(100, 100), Qt::red);
        // 128 texels at 64 to the unit.
        COMPARE_NEAR(finishOf(world.cell(wall.face.cell), wall.face)->scale / 1000.0 * textureSpan, 0.72, 1e-9);
        QCOMPARE(listImageFiles(folder_.filePath("out")).size(), 1);
    }

    void aBadMapIsRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        const QByteArray good = CubeFixture{.version = 6}.bytes();
        const auto with = [&](int at, const QByteArray& part) {
            return gzipped(QByteArray(good).replace(at, part.size(), part));
        };
        QTest::newRow("not packed") << good << "gzip";
        QTest::newRow("packed short") << gzipped(good).chopped(20) << "cut short";
        QTest::newRow("short") << gzipped(good.chopped(3)) << "cut short";
        QTest::newRow("fork") << with(0, "ACRM") << "Reloaded";
        QTest::newRow("newer") << with(4, "\x0B") << "version 11";
        QTest::newRow("huge") << with(12, "\x1E") << "a size or a count";
        QTest::newRow("negative count") << with(16, "\xFF\xFF\xFF\xFF") << "a size or a count";
        QTest::newRow("run first") << with(980, "\xFF") << "run at cell 0";
        QTest::newRow("run too long") << with(980 + 5, "\xFF\x07\xFF\xFF\xFF") << "";
        QTest::newRow("type") << with(980, "\x40") << "unknown type 64";
        QTest::newRow("bomb") << gzipped(QByteArray(60 << 20, 0)) << "48 MB";
    }
    void aBadMapIsRefusedWithItsCause() {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        const Outcome outcome = runProgram(
            "corbel", {"import", writeFile(folder_.filePath("bad.cgz"), file), "-o", folder_.filePath("bad.corbel")});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "bad.cgz");
        VERIFY_CONTAINS(outcome.err, cause);
        QVERIFY(!QFileInfo::exists(folder_.filePath("bad.corbel")));
    }

    void realMapsMatchTheirFactsAndCanBeCrossed() {
        const QString data = CORBEL_SOURCE "/../shared/data/cgz/";
        if (!QFileInfo::exists(data)) {
            QSKIP("AssaultCube's maps may not be part of the project.");
        }
        for (const QByteArray& line : contentOf(data + "facts.tsv").trimmed().split('\n').mid(1)) {
            const QByteArrayList facts = line.split('\t');
            const QString source = data + facts[0] + ".cgz";
            const cube::Map map = cube::gunzip(contentOf(source)).and_then(cube::readMap).value();
            for (int type = 0; type < 5; ++type) {
                QCOMPARE(std::ranges::count(map.cells, static_cast<CellType>(type), &cube::MapCell::type),
                         facts[2 + type].toInt());
            }
            VERIFY_CONTAINS(
                runProgram("corbel", {"import", source, "-o", folder_.filePath("real.corbel"), "--force"}).out,
                facts[10]);
            const World world = loadWorld(folder_.filePath("real.corbel")).value();
            QCOMPARE(world.bounds().width, facts[1].toInt());
            QCOMPARE(std::ssize(world.all<Light>()), facts[7].toInt());
            QCOMPARE(std::ranges::count_if(world.all<Entity>(), &Entity::isPlayerStart), facts[8].toInt());
            QCOMPARE(std::ranges::count_if(
                         world.all<Entity>(),
                         [](const Entity& each) { return !each.name.isEmpty() && each.name != "Clip box"; }),
                     facts[9].toInt());

            const Props props(Masonry(world), {});
            const std::vector<Vec3> way = wayAcross(world, props);
            const CellRect open = world.openBounds();
            QVERIFY2(glm::distance(way.front(), way.back()) > 0.4 * 0.36 * std::max(open.width, open.depth), facts[0]);
            Walker walker = Walker::spawn(world, props).value();
            for (const Vec3& place : way) {
                for (int step = 0; step < 240 && glm::distance(place, walker.feet()) > 0.08; ++step) {
                    const Vec2 towards = ground(place - walker.feet());
                    walker.stepAt(towards * std::min(20.0, 2.5 / (glm::length(towards) + 1e-9)), false, {});
                }
            }
            COMPARE_NEAR(walker.feet(), way.back(), 0.3);
        }
    }
};

QTEST_GUILESS_MAIN(CubeTest)
#include "cube_test.moc"
