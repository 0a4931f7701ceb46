// The sun and the sky: where they stand, what colour they have, and that what is seen is what gives light.
#include "render/gl_start.h"
#include "scene/used_assets.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/outdoors.h"
#include "support/pictures.h"
#include "support/programs.h"

#include <numbers>

using namespace corbel;

namespace {

constexpr double pi = std::numbers::pi;

/// Black land with a black box on it, so that only the sky gives light.
const QString blackLand =
    "world set ambient {0 0 0}; material add black -color {0 0 0}; cells paint 0 0 64 64 floor black\n"
    "entity add prop 16 0 16 -size {2 2 2} -material black -static 1\n";

/// What a surface receives from the sky as it is drawn, summed over the five faces of a cube.
Vec3 drawnSkyOn(const Scene& scene, const Vec3& normal) {
    Vec3 sum;
    for (const auto& [yaw, pitch] : {std::pair(0.0, 0.0), {90, 0}, {180, 0}, {270, 0}, {0, 90}}) {
        const Camera camera{{16, 5, 16}, yaw, pitch, 90};
        const Picture picture(scene, camera);
        const Vec2 size(picture.image.width(), picture.image.height());
        const int side = picture.image.height();
        for (const CellPos pixel : CellRect{(picture.image.width() - side) / 2, 0, side, side}) {
            const Vec3 way = camera.rayThrough(pixel.point() + 0.5, size).direction;
            const double solidAngle = std::pow(glm::dot(way, camera.forward()), 3) * 4 / (side * side);
            sum += picture.at(pixel.point()) * (way.y > 0 ? std::max(glm::dot(way, normal), 0.0) * solidAngle / pi : 0);
        }
    }
    return sum / std::exp2(scene.world().settings().exposure);
}

/// A Radiance file of 256 x 128. The sky is 0.5 to the left of the middle and 0.125 to the right, with a sun of one
/// pixel.
QByteArray panoramaFile() {
    QByteArray bytes = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 128 +X 256\n";
    for (const CellPos pixel : CellRect{0, 0, 256, 128}) {
        int power = pixel.x < 128 ? -1 : -3;
        if (pixel == CellPos{63, 31}) {
            power = 13;
        }
        bytes += QByteArray(3, '\x80') + static_cast<char>(129 + power);
    }
    return bytes;
}

} // namespace

class SkyLightTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGraphics(); }

private Q_SLOTS:
    void theHourPutsTheSunWhereItStandsAtTheEquinox() {
        Outdoors level;
        const auto toSunAt = [&](double hour) {
            level.tcl(QString("world set hour %1").arg(hour));
            return heading(level.world().settings().sunYaw, level.world().settings().sunPitch);
        };
        COMPARE_NEAR(toSunAt(12), heading(180, 90 - 35), 0.005);
        COMPARE_NEAR(toSunAt(6), Vec3(1, 0, 0), 0.03);
        COMPARE_NEAR(toSunAt(18), Vec3(-1, 0, 0), 0.03);
        COMPARE_NEAR(toSunAt(15).y, std::cos(glm::radians(45.0)) * std::cos(glm::radians(35.0)), 0.005);
    }

    // By Beer's law, the logarithm of a ratio of colours grows as the air on the way does: twice from 90 to 30 degrees.
    void theSunReddensWithTheAirInItsWay() {
        Outdoors level;
        const auto rednessAt = [&](double pitch) {
            level.tcl(QString("sky sun 0 %1").arg(pitch));
            return std::log(level.world().settings().sunColour.x / level.world().settings().sunColour.z);
        };
        QVERIFY(rednessAt(90) > 0.1);
        COMPARE_NEAR(rednessAt(30) / rednessAt(90), 2, 0.1);
        QVERIFY(level.world().settings().sky.z > level.world().settings().sky.x);
    }

    void theSettingsOfEarlierScriptsStillSayHowMuchLightThereIs() {
        Outdoors level(blackLand + "world set sky {0.2 0.4 0.1}; world set sun-color {1 1 1}; world set sun-strength "
                                   "2; world set sun-pitch 30");
        COMPARE_NEAR(*bakedScene(level.world(), {.density = 2}).lightOn({16, 2, 16}, {0, 1, 0}),
                     Vec3(0.2, 0.4, 0.1) + 1.0, 0.02);
    }

    void theSkyThatIsSeenIsTheSkyThatLights_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("clear, with a low sun") << "world set clouds 0; sky sun 90 12" << 0.05;
        QTest::newRow("overcast") << "sky overcast; world set fog 0; world set mist 0" << 0.05;
        // The bake has their mean, and the picture the few that are overhead just then.
        QTest::newRow("broken clouds") << "world set clouds 0.5; sky sun 90 40" << 0.2;
    }

    void theSkyThatIsSeenIsTheSkyThatLights() {
        QFETCH(QString, script);
        QFETCH(double, tolerance);
        const Outdoors level(blackLand + script + "; world set sun-strength 0; world set exposure -2.5");
        const Scene scene = bakedScene(level.world(), {.density = 2, .samples = 1024});
        for (const Vec3& normal : {Vec3(0, 1, 0), Vec3(-1, 0, 0), Vec3(1, 0, 0)}) {
            const Vec3 seen = drawnSkyOn(scene, normal);
            COMPARE_NEAR(*scene.lightOn(Vec3(16, 1, 16) + normal, normal), seen, tolerance * glm::length(seen));
        }
    }

    void aPanoramaGivesItsSunAndItsSky() {
        const QTemporaryDir folder;
        Outdoors level(blackLand);
        level.tcl(QString("world save {%1}").arg(folder.filePath("yard.corbel")));
        level.tcl(QString("sky panorama {%1}").arg(writeFile(folder.filePath("downloads/field.hdr"), panoramaFile())));
        const WorldSettings& settings = level.world().settings();
        QVERIFY(imagesUsedBy(level.world(), folder.path()).contains("textures/field"));

        // The sun's pixel is a quarter of the way across and down, and covers 2 pi^2 cos(pitch) / (256 * 128)
        // steradians.
        COMPARE_NEAR(heading(settings.sunYaw, settings.sunPitch), heading(90.7, 45.7), 0.005);
        COMPARE_NEAR(settings.sunStrength, 8192 * 2 * pi * std::cos(glm::radians(45.7)) / (256 * 128), 0.01);
        COMPARE_NEAR(settings.sky, Vec3((0.5 + 0.125) / 2), 0.005);

        level.tcl("world set panorama-yaw 90; world set sun-strength 0");
        const BakeInput input{level.world(), {.density = 2}, folder.path()};
        const Scene scene(level.world(), folder.path(), std::make_shared<Lightmap>(bakeWorld(input).value()));
        COMPARE_NEAR(scene.lightOn({16, 1, 17}, {0, 0, 1})->x, 0.5 / 2, 0.025);
        COMPARE_NEAR(scene.lightOn({16, 1, 15}, {0, 0, -1})->x, 0.125 / 2, 0.01);
        COMPARE_NEAR(Picture(scene, {{16, 5, 16}, 180, 20}).at(Vec2(240, 180)).x, 0.5, 0.01);
        COMPARE_NEAR(Picture(scene, {{16, 5, 16}, 0, 20}).at(Vec2(240, 180)).x, 0.125, 0.005);
    }

    void aPanoramaThatIsCutShortIsRefused() {
        const QTemporaryDir folder;
        Outdoors level;
        level.tcl(QString("world save {%1}").arg(folder.filePath("yard.corbel")));
        const QByteArray plain = panoramaFile().left(5000);
        const QByteArray inRuns = plain.left(plain.indexOf("256\n") + 4) + QByteArray::fromHex("02020100ff80");
        for (const QByteArray& bytes : {plain, inRuns}) {
            const QString path = writeFile(folder.filePath("downloads/field.hdr"), bytes);
            VERIFY_CONTAINS(level.failure(QString("sky panorama {%1}").arg(path)), "cut short");
        }
        QCOMPARE(level.tcl("world get sky-kind"), "physical");
    }

    void eachPresetIsOneStepAndLeavesNothingOfTheLast() {
        Outdoors level;
        const WorldSettings before = level.world().settings();
        level.tcl("sky noon");
        const WorldSettings noon = level.world().settings();
        level.tcl("edit undo");
        QVERIFY(level.world().settings() == before);
        level.tcl("sky night");
        QVERIFY(level.world().settings().sunStrength < noon.sunStrength / 8);
        level.tcl("sky overcast");
        QVERIFY(level.world().settings().sunStrength < level.world().settings().sky.x / 4);
        level.tcl("sky dusk");
        QVERIFY(level.world().settings().sunPitch < 15);
        level.tcl("sky noon");
        QVERIFY(level.world().settings() == noon);
    }
};

QTEST_MAIN(SkyLightTest)
#include "sky_light_test.moc"
