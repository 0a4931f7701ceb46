// Water, particles and decals.
#include "render/gl_start.h"
#include "scene/particles_in_flight.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/pictures.h"
#include "support/played.h"
#include "support/scripted.h"

using namespace corbel;

namespace {

constexpr double waterIndex = 1.333;

/// From 2 to 18 m each way and 8 m high. It is black, with a material that shows 0.5 and one that shows red.
World blackHall(const QString& script) {
    return greyWorld("cells open 4 4 32 32 -floor 0 -ceiling 8; grey; material set grey -color {0 0 0}\n"
                     "material add lit -color {0 0 0} -glow-color {1 1 1} -glow 0.5; material add red -color {0 0 0} "
                     "-glow-color {1 0 0} -glow 0.5\n" +
                     script);
}

const QString stillWater = "water add 4 4 32 32 -level 1 -ripples 0 -murk 0 -color {1 1 1}\n";

/// For unpolarised light that comes from the air.
double fresnelShare(double degrees) {
    const double in = glm::radians(std::max(degrees, 0.01));
    const double out = std::asin(std::sin(in) / waterIndex);
    return (std::pow(std::sin(in - out) / std::sin(in + out), 2) +
            std::pow(std::tan(in - out) / std::tan(in + out), 2)) /
           2;
}

const Vec2 middle(240, 180);

} // namespace

class SceneryTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGraphics(); }

private Q_SLOTS:
    void waterFillsItsCellsAndRaysPassIt() {
        Scripted level(blackHall(""));
        const QString id = level.tcl("water add 6 8 4 10 -level 1.5");
        QCOMPARE(level.tcl("object bounds " + id), "3.0 1.5 4.0 5.0 1.5 9.0");
        QCOMPARE(level.number("dict get [ray cast 4 5 6 0 -1 0] distance"), 5);
        level.tcl(QString("water set %1 -level 2; object rotate %1 y 90").arg(id));
        COMPARE_NEAR(level.world().all<Water>()[0].bounds().min, Vec3(1.5, 2, 5.5), 1e-6);
    }

    void waterTakesItsColourWithDepth() {
        const Scene scene(blackHall(
            stillWater + "cells paint 4 4 32 32 floor lit; water set 1 -level 3 -color {0.25 0.64 1} -clarity 2"));
        for (const Quality quality : {Quality::Low, Quality::High}) {
            const Picture picture(scene, {{10, 6, 10}, 0, -90}, quality);
            COMPARE_NEAR(picture.at(middle), glm::pow(Vec3(0.25, 0.64, 1), Vec3(1.5)) * 0.5 * (1 - fresnelShare(0)),
                         0.012);
        }
    }

    void waterReflectsAsFresnelSays() {
        const Scene scene(blackHall(stillWater + "cells paint 4 4 32 32 ceiling lit; cells paint 4 4 32 32 walls lit"));
        for (const double degrees : {0.0, 55.0, 70.0, 80.0}) {
            const Picture picture(scene, {{10, 2, 17}, 0, degrees - 90});
            COMPARE_NEAR(picture.at(middle).y, 0.5 * fresnelShare(degrees), 0.006);
        }
    }

    void whatStandsOverWaterIsMirroredInIt() {
        const Scene scene(blackHall(
            stillWater + "material set red -glow 3; entity add prop 11 1.9 6 -size {0.2 0.2 0.2} -material red"));
        const Picture picture(scene, {{10, 2, 14}, 0, -18, 30});
        COMPARE_NEAR(picture.redSpot(), picture.pixelOf({11, 0, 6}), 1.5);
    }

    void theBedIsSeenWhereSnellsLawPutsIt() {
        const double inside = std::asin(std::sin(glm::radians(45.0)) / waterIndex);
        const QString marker =
            QString("entity add prop 10 0 %1 -size {0.2 0.002 0.2} -material red").arg(14 - 3 - std::tan(inside));
        COMPARE_NEAR(Picture(Scene(blackHall(stillWater + marker)), {{10, 4, 14}, 0, -45, 40}).redSpot(), middle, 2.5);
    }

    // Past 48.6 degrees from the upright, the surface mirrors all.
    void fromBeneathTheAirShowsOnlyInSnellsWindow() {
        const Scene scene(blackHall(stillWater + "water set 1 -level 3 -color {1 0.5 1} -clarity 2\n"
                                                 "cells paint 4 4 32 32 ceiling lit; cells paint 4 4 32 32 floor red"));
        const auto seenAt = [&](double pitch) { return Picture(scene, {{10, 1, 14}, 0, pitch}).at(middle); };
        COMPARE_NEAR(seenAt(90), Vec3(0.5, 0.25 * (1 - fresnelShare(0)), 0.5 * (1 - fresnelShare(0))), 0.012);
        COMPARE_NEAR(seenAt(38), Vec3(0.5, 0, 0), 0.012);
    }

    void aRoomUnderAPoolIsDry() {
        const Scene scene(blackHall("cells paint 4 4 32 32 walls lit; slab add 4 4 32 32 -bottom 3 -top 3.5\n"
                                    "water add 4 4 32 32 -level 5 -color {0.1 0.1 0.1}"));
        COMPARE_NEAR(Picture(scene, {{10, 1.5, 10}}).at(middle).y, 0.5, 0.01);
    }

    void glassShowsUnderWaterAndWaterThroughGlass() {
        const QString script = stillWater + "cells paint 4 4 32 32 floor lit; water set 1 -color {0.5 1 1} -clarity 1\n"
                                            "material add glass -kind glass -color {1 0.5 1} -specular 0; entity add "
                                            "prop 10 %1 10 -size {2 0.001 2} -material glass";
        const Camera down{{10, 6, 10}, 0, -90};
        COMPARE_NEAR(Picture(Scene(blackHall(script.arg(3))), down).at(middle), Vec3(0.25, 0.25, 0.5) * 0.98, 0.012);
        COMPARE_NEAR(Picture(Scene(blackHall(script.arg(0.01))), down).at(middle), Vec3(0.25, 0.25, 0.5) * 0.98, 0.012);
    }

    void ripplesMove() {
        Scene scene(blackHall(stillWater + "water set 1 -ripples 0.5; cells paint 4 4 32 32 walls lit"));
        const Picture first(scene, {{10, 2, 14}, 0, -15});
        scene.time = 0.5;
        QVERIFY(first.stats.moving && Picture(scene, first.camera).image != first.image);
    }

    void particlesFlyOnParabolasAtTheirRate() {
        const Particles source =
            built("particles add sparks 1 2 3 -rate 100 -life 2 -speed 5 -spread 30 -gravity 9.8 -extent {0 0 0}")
                .all<Particles>()[0];
        const std::vector<Particle> all = particlesAt(source, 7.003);
        QCOMPARE(all.size(), 200U);
        for (const Particle& particle : all) {
            const double seconds = particle.age * 2;
            const Vec3 launch = (particle.position - Vec3(1, 2, 3) + Vec3(0, 4.9 * seconds * seconds, 0)) / seconds;
            COMPARE_NEAR(glm::length(launch), 5, 1e-6);
            QVERIFY(pitchOf(launch) >= 60);
        }
    }

    void everyPresetStaysWithinItsReachAndTheLimit() {
        for (const QString& kind : propertyNamed<Particles>("kind").field.choices) {
            const Particles source =
                built("particles add " + kind + " 1 2 3 -pitch 30 -rate 100000").all<Particles>()[0];
            const std::vector<Particle> all = particlesAt(source, 3.7);
            COMPARE_NEAR(static_cast<double>(all.size()), particleLimit, 1);
            QVERIFY(std::ranges::all_of(
                all, [&](const Particle& each) { return source.reach().distanceTo(each.position) == 0; }));
        }
    }

    void anotherKindBringsItsPresetAndKeepsThePlace() {
        const World world = built("particles set [particles add fire 1 2 3 -name Hearth] -kind smoke -rate 3");
        Particles wanted = Particles::preset(ParticleKind::Smoke);
        static_cast<Object&>(wanted) = {{.position = {1, 2, 3}}, 1, "Hearth"};
        wanted.rate = 3;
        QVERIFY(world.all<Particles>()[0] == wanted);
    }

    void smokeShowsTheLightAroundItAndFireItsOwn() {
        const QString thick = " 10 4 10 -rate 300 -opacity 1 -speed 0 -gravity 0 -swirl 0 -size 1 -growth 1";
        const auto seen = [&](const QString& script) {
            return Picture(bakedScene(blackHall(script), {.density = 1, .samples = 16}), {{10, 4, 14}}).at(middle);
        };
        COMPARE_NEAR(seen("world set ambient {0.5 0.5 0.5}; particles add smoke" + thick + " -color {0.8 0.4 0}"),
                     Vec3(0.4, 0.2, 0), 0.015);
        QCOMPARE(seen("particles add smoke" + thick), Vec3());
        QVERIFY(seen("particles add fire" + thick).x > 0.6);
    }

    void aRoofKeepsTheRainOff() {
        const Scene scene(blackHall("particles add rain 10 7.5 10 -glow 1 -color {1 0 0} -extent {6 0 2} -spread 0\n"
                                    "slab add 4 4 16 32 -bottom 5 -top 5.2"));
        const Picture picture(scene, {{10, 2, 15}, 0, 0, 40});
        const auto rainIn = [&](const CellRect& pixels) {
            return std::ranges::count_if(Region(pixels).cells(),
                                         [&](CellPos pixel) { return picture.at(pixel.point()).x > 0.02; });
        };
        QCOMPARE(rainIn({0, 0, 235, 360}), 0);
        QVERIFY(rainIn({245, 0, 235, 360}) > 1000);
    }

    void aSwitchPutsAFireOut() {
        Played played(
            "cells open 4 4 32 32 -floor 0 -ceiling 8; world set ambient {0 0 0}; entity add player-start 10 0 6\n"
            "entity add switch 10.7 0 5 -targets [particles add fire 10 1.4 3]");
        Scene scene(played.game().world);
        const auto lightAfter = [&](const QString& input) {
            played.play(input);
            scene.setStage(played.game().stage());
            return Picture(scene, {{10, 1.62, 6}}).at(Vec3(10, 1.55, 3)).x;
        };
        QVERIFY(lightAfter("0.1") > 0.3);
        QCOMPARE(lightAfter("0.1 use yaw=-35 pitch=-30\n0.1"), 0);
    }

    void aDecalShowsItsColourTimesTheLightOnTheWallUnderIt() {
        const World world = greyWorld(
            "cells open 4 4 32 32 -floor 0 -ceiling 8; grey; light add point 9 3 4 -power 100\n"
            "material add paint -color {0.9 0.1 0.3}; decal add paint 8 3 2 -width 3 -height 2 -opacity 0.75");
        for (const Scene& scene : {Scene(world), bakedScene(world)}) {
            const Picture picture(scene, {{8, 3, 6}});
            for (const Vec3& point : {Vec3(6.7, 3.8, 2), Vec3(9.3, 2.2, 2), Vec3(9.7, 3, 2), Vec3(8, 4.2, 2)}) {
                const bool isInside = std::abs(point.x - 8) < 1.5 && std::abs(point.y - 3) < 1;
                const Vec3 colour = glm::mix(Vec3(0.5), Vec3(0.9, 0.1, 0.3), isInside ? 0.75 : 0);
                COMPARE_NEAR(picture.at(point), colour * *scene.lightOn(point, {0, 0, 1}), 0.012);
            }
        }
    }

    void aSignReadsFromLeftToRightAndShowsOnlyOnTheSideThatFacesIt() {
        const Scene scene(blackHall(
            "world set ambient {0.5 0.5 0.5}; wall add {6 10 14 10} -bottom 0 -top 6 -thickness 0.1 -material grey\n"
            "decal add decal/arrow 10 3 10.05 -width 4 -height 4"));
        const Picture front(scene, {{10, 3, 14}});
        const auto paintBetween = [&](double from, double to) {
            double sum = 0;
            for (const CellPos step : CellRect{0, 0, 20, 20}) {
                sum += front.at(Vec3(glm::mix(from, to, step.x / 20.0), 3.4 + step.z / 50.0, 10.05)).x;
            }
            return sum / 400;
        };
        QVERIFY(paintBetween(10.45, 10.7) > 0.1); // The head is wider than the shaft.
        QCOMPARE(paintBetween(9.3, 9.55), 0);
        QCOMPARE(Picture(scene, {{10, 3, 6}, 180}).at(middle).x, 0);
    }
};

QTEST_MAIN(SceneryTest)
#include "scenery_test.moc"
