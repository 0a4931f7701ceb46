// Baked light against what physics and geometry say it must be.
#include "support/baked.h"
#include "support/checks.h"
#include "support/random_world.h"
#include "world/ray_cast.h"

#include <numbers>

using namespace corbel;
using std::numbers::pi;

class PhysicsTest : public QObject {
    Q_OBJECT

    const BakeSettings direct_{.bounces = 0};

    static double onFloor(const Scene& scene, double x, double z) { return scene.lightOn({x, 0, z}, {0, 1, 0})->x; }
    static double fromLamp(double watts, const Vec3& offset) {
        return watts * offset.y / (4 * pi * pi * std::pow(glm::length(offset), 3));
    }

    /// The light on all surfaces times their area, by the trapezium rule. The level must be all rectangles.
    static double totalLight(const Scene& scene) {
        double total = 0;
        for (int index = 0; index < scene.world().clusterCount(); ++index) {
            const auto page = scene.baked().page(index);
            if (!page) {
                continue;
            }
            for (const Chart& chart : scene.meshes().mesh(index)->atlas->charts) {
                const Lattice& texels = chart.texels;
                for (const CellPos at : CellRect{0, 0, texels.size.x - 1, texels.size.y - 1}) {
                    const glm::vec3 light = texels.blend(texels.uvOf(at.x, at.z) + 0.5 / texels.perMetre,
                                                         [&](int texel) { return unpackLight(page->texels[texel]); });
                    total += light.x / (texels.perMetre.x * texels.perMetre.y);
                }
            }
        }
        return total;
    }

private Q_SLOTS:
    void directLightFollowsTheInverseSquareAtEveryQuality() {
        const World world = greyWorld("cells open 0 0 32 32 -floor 0 -ceiling 6; light add point 8 3 8 -range 30");
        for (const BakeQuality quality : {BakeQuality::Draft, BakeQuality::Preview, BakeQuality::Final}) {
            const Scene scene = bakedScene(world, {.quality = quality, .bounces = 0});
            for (const double away : {0.0, 2.0, 5.0}) {
                COMPARE_NEAR(onFloor(scene, 8 + away, 8) / fromLamp(100, {away, 3, 0}), 1,
                             quality == BakeQuality::Draft ? 0.03 : 0.005);
            }
        }
    }

    void aSpotLightsOnlyItsCone() {
        const Scene scene =
            bakedScene(greyWorld("cells open 0 0 32 32 -ceiling 6; light add spot 8 4 8 -cone 90"), direct_);
        COMPARE_NEAR(onFloor(scene, 10, 8) / fromLamp(100, {2, 4, 0}), 1, 0.005);
        QCOMPARE(onFloor(scene, 12.5, 8), 0.0);
    }

    void aClosedRoomHoldsTheSumOfAllBounces_data() {
        QTest::addColumn<int>("bounces");
        QTest::addColumn<double>("lampX");
        QTest::newRow("direct") << 0 << 4.0;
        QTest::newRow("one") << 1 << 4.0;
        QTest::newRow("many") << 12 << 4.0;
        QTest::newRow("a hot spot") << 3 << 1.3;
    }

    // A lamp of P watts puts P / pi on the surfaces around it, and each bounce passes on the albedo of that.
    void aClosedRoomHoldsTheSumOfAllBounces() {
        QFETCH(int, bounces);
        QFETCH(double, lampX);
        const World world = greyWorld(QString("cells open 2 2 18 12 -floor 0 -ceiling 4; cells solid 14 6 2 2\n"
                                              "light add point %1 2 3 -range 100")
                                          .arg(lampX));
        const double expected = 100 / pi * (1 - std::pow(0.5, bounces + 1)) / (1 - 0.5);
        COMPARE_NEAR(totalLight(bakedScene(world, {.bounces = bounces})) / expected, 1, 0.02);
    }

    // The slab's edge is halfway between lamp and floor, so the penumbra is as wide as the lamp, and the light in it
    // is the share of the lamp's disc on one side of a chord.
    void aPenumbraIsAsWideAsTheLampMakesIt() {
        const Scene scene =
            bakedScene(greyWorld("cells open 0 0 32 32 -floor 0 -ceiling 10; slab add 0 0 16 32 -bottom "
                                 "3.999 -top 4; light add point 8 8 8 -size 0.5 -range 30"),
                       {.density = 16, .bounces = 0});
        for (const double away : {-0.625, -0.375, -0.25, 0.0, 0.25, 0.375, 0.625}) {
            const double chord = std::clamp(away / 0.5, -1.0, 1.0);
            const double share = 0.5 + (chord * std::sqrt(1 - chord * chord) + std::asin(chord)) / pi;
            COMPARE_NEAR(onFloor(scene, 8 + away, 8) / fromLamp(100, {away, 8, 0}), share,
                         std::abs(away) > 0.5 ? 0.005 : 0.05);
        }
    }

    void aSealedRoomStaysBlack_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("one-cell wall") << "cells open 9 0 8 8";
        QTest::newRow("touching corners") << "cells open 8 8 8 8";
        QTest::newRow("arch")
            << "cells open 9 0 8 8; shape arch 9 0 8 8 -span z -rise 2; shape arch 0 0 8 8 -span z -rise 1";
        QTest::newRow("diagonals") << "cells open 8 0 8 8; cells diagonal 0 0 8 8 se; cells diagonal 8 0 8 8 nw";
        QTest::newRow("floor meets ceiling") << "cells open 8 0 8 8 -floor 3 -ceiling 6";
    }

    void aSealedRoomStaysBlack() {
        QFETCH(QString, script);
        const Scene scene = bakedScene(greyWorld("cells open 0 0 8 8 -floor 0 -ceiling 3; " + script +
                                                 "; light add point 2.5 1.5 1 -power 100000 -size 0.3 -range 100"));
        QVERIFY(onFloor(scene, 1, 1) > 100);
        for (const int index : {0, 1}) {
            if (!scene.meshes().mesh(index)) {
                continue;
            }
            for (const Chart& chart : scene.meshes().mesh(index)->atlas->charts) {
                const Vec3 middle =
                    std::reduce(chart.points.begin(), chart.points.end()) / static_cast<double>(chart.points.size());
                for (const CellPos at : CellRect{0, 0, (middle + chart.normal * 0.01).x > 4 ? chart.texels.size.x : 0,
                                                 chart.texels.size.y}) {
                    QCOMPARE(unpackLight(scene.baked().page(index)->texels[chart.texels.index(at.x, at.z)]),
                             glm::vec3());
                }
            }
        }
        Vec3 beyond(4.6, 0.5, 3.7);
        if (script.contains("8 8 8 8")) {
            beyond = {4.1, 1, 4.1};
        } else if (script.contains("-floor 3")) {
            beyond = {4.1, 3.1, 2};
        }
        QCOMPARE(scene.lightAround(beyond), AmbientCube{});
    }

    // Where every surface sends out the same, every surface receives just that: any rim, seam or leak would show.
    void inAFurnaceEverySurfaceReceivesTheSame() {
        const Scene scene = bakedScene(
            greyWorld("cells open 12 12 8 8 -floor 0 -ceiling 3; cells diagonal 12 12 3 3 nw\n"
                      "shape ramp 17 17 3 3 -along x -from 0 -to 1\n"
                      "material add hot -color {0.5 0.5 0.5} -glow 2; cells paint 0 0 64 64 all hot; set painted 1"),
            {.density = 4, .bounces = 1});
        const std::vector<glm::vec3> texels = texelsOf(scene);
        const auto nearby =
            std::ranges::count_if(texels, [](const glm::vec3& light) { return std::abs(light.x - 1.5) < 0.075; });
        QVERIFY2(nearby > std::ssize(texels) * 95 / 100,
                 qPrintable(QString("%1 of %2").arg(nearby).arg(texels.size())));
    }

    void aGlowingPanelGivesItsFormFactor() {
        const Scene scene =
            bakedScene(greyWorld("cells open 0 0 32 32 -floor 0 -ceiling 2; grey\n"
                                 "material add hot -color {1 1 1} -glow 10; cells paint 14 14 4 4 ceiling hot"),
                       direct_);
        const double side = 0.5 / std::sqrt(1.25); // Of each 1 m quarter, from 2 m under its corner.
        COMPARE_NEAR(onFloor(scene, 8, 8), 10 * 4 / pi * side * std::atan(side), 0.02);
    }

    void sunAndSkyComeThroughTheSkyOnly() {
        const Scene scene =
            bakedScene(greyWorld("cells open 0 0 64 64 -floor 0 -ceiling 1; cells set 0 0 32 64 -sky 1\n"
                                 "world set sky {0 0 1}; world set sun-color {1 0 0}; world set sun-strength 2\n"
                                 "world set sun-pitch 30; world set sun-yaw 90"),
                       {.density = 4, .bounces = 0});
        COMPARE_NEAR(*scene.lightOn({8, 0, 16}, {0, 1, 0}), Vec3(1, 0, 1), 0.02);
        COMPARE_NEAR(*scene.lightOn({16, 0, 16}, {0, 1, 0}), Vec3(1, 0, 0.5), 0.03); // Half of the sky is roofed.
        COMPARE_NEAR(onFloor(scene, 16 + std::sqrt(3) - 0.5, 16), 1, 0.01);
        QCOMPARE(onFloor(scene, 16 + std::sqrt(3) + 0.5, 16), 0.0);
    }

    void colourBleedsFromTheSurfaceThatWasStruck() {
        const Scene scene = bakedScene(
            greyWorld("cells open 0 0 16 16; material add black -color {0 0 0}; material add red -color {0.8 0 0}\n"
                      "cells paint 0 0 16 16 all black; cells paint 0 0 16 16 floor red; set painted 1\n"
                      "light add spot 4 2.5 4"));
        const Vec3 ceiling = *scene.lightOn({4, 3, 4}, {0, -1, 0});
        QVERIFY(ceiling.x > 0.03 && ceiling.y == 0 && ceiling.z == 0);
    }

    void aLampByAWallLeavesNoBlotches() {
        const World world =
            greyWorld("cells open 0 0 20 20 -floor 0 -ceiling 4; light add spot 0.3 2 5 -yaw 90 -pitch 0 -cone 120");
        const Scene first = bakedScene(world, {.seed = 1});
        const Scene second = bakedScene(world, {.seed = 2});
        for (double z = 1; z < 10; ++z) {
            COMPARE_NEAR(first.lightOn({10, 2, z}, {-1, 0, 0})->x / second.lightOn({10, 2, z}, {-1, 0, 0})->x, 1, 0.04);
        }
    }

    void lightRunsOnAcrossClustersAndMaterials() {
        const Scene scene = bakedScene(
            greyWorld("cells open 4 4 24 24; cells solid 12 12 2 2; grey; material add other -color {0.5 0.5 0.5}\n"
                      "cells paint 4 20 24 8 floor other; light add point 4 2 5 -size 0.3 -range 30"));
        for (double along = 2.1; along < 14; along += 0.37) {
            COMPARE_NEAR(onFloor(scene, 7.999, along) / onFloor(scene, 8.001, along), 1, 0.03);
            COMPARE_NEAR(onFloor(scene, along, 9.999) / onFloor(scene, along, 10.001), 1, 0.03);
        }
    }

    void everyFaceInSightOfALampGetsItsLight() {
        for (int seed = 0; seed < 4; ++seed) {
            World world = randomCells(seed);
            Random random(seed);
            world.editSettings().sky = {};
            world.editSettings().sunStrength = 0;
            const Light light({.position = randomAirPoint(world, random), .range = 100, .size = 0});
            world.put(light);
            const Scene scene =
                bakedScene(world, {.quality = BakeQuality::Preview, .density = 16, .samples = 16, .bounces = 0});
            std::vector<double> shares; // Of what the inverse square gives.
            while (shares.size() < 300) {
                const Ray ray{light.position, heading(random.real(0, 360), random.real(-80, 80))};
                const Hit hit = *castRay(world, ray);
                if (hit.sky ||
                    hit.distance < 0.15) { // The spike of light right beside a lamp is narrower than a texel.
                    continue;
                }
                const double expected = fromLamp(100, {0, hit.distance, 0}) * -glm::dot(ray.direction, hit.normal);
                shares.push_back(scene.baked().on(world, hit.point, hit.normal).value().x / expected);
            }
            // The rest lie on the edge of a shadow, or on a curve, whose smooth normals are not those of its faces.
            std::ranges::sort(shares);
            QVERIFY(shares[5] > 0.3);
            COMPARE_NEAR(shares[45], 1, 0.05);
            COMPARE_NEAR(shares[150], 1, 0.01);
            COMPARE_NEAR(shares[255], 1, 0.05);
        }
    }

    void onlyAStaticEntityCastsAShadow() {
        const Scene scene = bakedScene(
            greyWorld("cells open 0 0 32 32; light add point 4 2.5 8 -size 0; light add point 12 2.5 8 -size 0\n"
                      "light set {1 2} -range 5; entity add marker 4 0.5 8 -static 1; entity add marker 12 0.5 8"),
            direct_);
        QCOMPARE(onFloor(scene, 4, 8), 0.0);
        COMPARE_NEAR(onFloor(scene, 12, 8), fromLamp(100, {0, 2.5, 0}), 0.005);
    }

    void probesKnowWhereTheLightComesFrom() {
        const Scene scene = bakedScene(greyWorld("cells open 0 0 32 32; light add point 2 1.5 8 -range 30"), direct_);
        const AmbientCube cube = scene.lightAround({10, 1.5, 8});
        COMPARE_NEAR(cube[1].x / fromLamp(100, {0, 8, 0}), 1, 0.05);
        QCOMPARE(cube[0].x, 0.0F);
    }

    void theSameSeedGivesTheSameLightOnAnyNumberOfThreads() {
        const auto pages = [world = randomWorld(3)](int threads, int seed) {
            std::vector<std::uint32_t> all;
            const Lightmap lightmap = *bakeWorld({world, {.density = 4, .samples = 32, .seed = seed}}, threads);
            for (const auto& cluster : lightmap.clusters) {
                std::ranges::copy(cluster ? cluster->page.texels : std::vector<std::uint32_t>(),
                                  std::back_inserter(all));
            }
            return all;
        };
        QVERIFY(pages(1, 7) == pages(5, 7));
        QVERIFY(pages(1, 7) != pages(1, 8));
    }
};

QTEST_GUILESS_MAIN(PhysicsTest)
#include "physics_test.moc"
