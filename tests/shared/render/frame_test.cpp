// From light to the screen: the tone curve, bloom, edges, fog and shafts of sunlight.
#include "assets/materials.h"
#include "render/gl_start.h"
#include "render/tone_curve.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/pictures.h"

#include <numbers>

using namespace corbel;

namespace {

constexpr double pi = std::numbers::pi;

/// From 2 to 18 m each way and 8 m high. It is black, and has a material that shows 0.5.
World darkHall(const QString& script) {
    return greyWorld("cells open 4 4 32 32 -floor 0 -ceiling 8; grey; material set grey -color {0 0 0}\n"
                     "material add lit -color {0 0 0} -glow-color {1 1 1} -glow 0.5\n" +
                     script);
}

const Camera northwards{{10, 4, 14}};

/// As a player sees it.
QImage shownBy(const World& world, const DrawOptions& options) {
    testScreen().draw(Scene(world), northwards, options);
    return testScreen().image();
}

double totalLightIn(const QImage& image) {
    double sum = 0;
    for (const CellPos pixel : CellRect{0, 0, image.width(), image.height()}) {
        sum += linearColour(image.pixelColor(pixel.x, pixel.z)).y;
    }
    return sum;
}

} // namespace

class FrameTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGraphics(); }

private Q_SLOTS:
    void theFilmicCurveKeepsMiddleGreyAndIsTheSameAtEveryQuality() {
        const auto shadeOf = [](double light, Quality quality) {
            const QString script = "cells paint 4 4 32 32 all lit; material set lit -glow 1; world set exposure %1";
            return qGreen(shownBy(darkHall(script.arg(std::log2(light))), {.quality = quality}).pixel(240, 180));
        };
        COMPARE_NEAR(1.0 * shadeOf(0.18, Quality::Low), displayColour(Vec3(0.18)).green(), 3);
        int darker = -1;
        for (const double light : {0.004, 0.03, 0.18, 0.7, 1.4, 2.8}) {
            const int shade = shadeOf(light, Quality::Low);
            QVERIFY(shade > darker + 2 && shade < 255);
            COMPARE_NEAR(1.0 * shadeOf(light, Quality::Medium), shade, 1);
            COMPARE_NEAR(1.0 * shadeOf(light, Quality::High), shade, 1);
            COMPARE_NEAR(lightShownAs(glm::vec3(static_cast<float>(shade) / 255), ToneCurve::Filmic).x / light, 1,
                         0.08);
            darker = shade;
        }
    }

    void bloomSpreadsLightAndAddsNone() {
        const QString script =
            "entity add prop 10 3 2 -size {2 2 0.1} -material lit; world set tone-curve plain; world set bloom %1";
        const QImage sharp = shownBy(darkHall(script.arg(0)), {.quality = Quality::High});
        const QImage bloomed = shownBy(darkHall(script.arg(0.5)), {.quality = Quality::High});
        QCOMPARE(qGreen(sharp.pixel(275, 180)), 0);
        QVERIFY(qGreen(bloomed.pixel(275, 180)) > 15);
        COMPARE_NEAR(totalLightIn(bloomed) / totalLightIn(sharp), 1, 0.05);
    }

    // The light in a column of pixels says where the edge crosses it. A straight edge must climb evenly.
    void aSlantedEdgeHasNoStepsOnMediumAndHigh() {
        const Scene scene(darkHall("entity add prop 10 0 4 -size {12 4 0.01} -material lit -roll 10"));
        const auto raggedness = [&](Quality quality) {
            const Picture picture(scene, northwards, quality);
            const auto heightAt = [&](int x) {
                double sum = 0;
                for (int y = 140; y < 220; ++y) {
                    sum += picture.at(Vec2(x, y)).y / 0.5;
                }
                return sum;
            };
            double squares = 0;
            for (int x = 200; x < 280; ++x) {
                squares += std::pow(heightAt(x + 1) - heightAt(x) - std::tan(glm::radians(10.0)), 2);
            }
            return std::sqrt(squares / 80);
        };
        QVERIFY(raggedness(Quality::Low) > 0.3);
        QVERIFY2(raggedness(Quality::Medium) < 0.2, qPrintable(shown(raggedness(Quality::Medium))));
        QVERIFY2(raggedness(Quality::High) < 0.2, qPrintable(shown(raggedness(Quality::High))));
    }

    void fogFollowsBeersLaw() {
        const Scene scene(
            darkHall("cells paint 4 4 32 32 all lit; world set fog 0.1; world set fog-color {0 0.2 0.6}"));
        for (const Quality quality : {Quality::Low, Quality::High}) {
            COMPARE_NEAR(Picture(scene, northwards, quality).at(Vec3(10, 4, 2)),
                         glm::mix(Vec3(0, 0.2, 0.6), Vec3(0.5), std::exp(-1.2)), 0.012);
        }
    }

    void mistIsAsThickAsTheIntegralOfItsDensity() {
        const Scene scene(darkHall(
            "cells paint 4 4 32 32 all lit; world set mist 0.3; world set mist-level 1; world set mist-fade 1.5\n"
            "world set fog-color {0 0 0}"));
        const Picture picture(scene, northwards);
        for (const Vec3& point : {Vec3(10, 0, 6), Vec3(10, 4, 2), Vec3(10, 7, 2)}) {
            double thickness = 0;
            for (int step = 0; step < 1000; ++step) {
                const double height = glm::mix(4.0, point.y, (step + 0.5) / 1000);
                thickness +=
                    0.3 * std::min(std::exp(-(height - 1) / 1.5), 1.0) * glm::distance(northwards.eye, point) / 1000;
            }
            COMPARE_NEAR(picture.at(point).x, 0.5 * std::exp(-thickness), 0.01);
        }
    }

    void fogCountsOnceInAMirrorAndThroughGlass() {
        const QString fog = "world set fog 0.05; world set fog-color {0 0 0.5}; cells paint 4 4 32 32 all lit\n";
        const auto through = [](double metres, const Vec3& light) {
            return glm::mix(Vec3(0, 0, 0.5), light, std::exp(-0.05 * metres));
        };
        const Scene mirrored(darkHall(fog + "material add mirror -color {0 0 0} -reflection 1; entity add prop 10 0 "
                                            "9.95 -size {8 8 0.1} -material mirror"));
        COMPARE_NEAR(Picture(mirrored, northwards).at(Vec2(240, 180)), through(4 + 8, Vec3(0.5)), 0.012);

        const Scene tinted(darkHall(fog + "material add glass -kind glass -color {1 1 0.2} -specular 0; entity add "
                                          "prop 10 0 10 -size {8 8 0.01} -material glass"));
        COMPARE_NEAR(Picture(tinted, northwards).at(Vec2(240, 180)),
                     through(4, through(8, Vec3(0.5)) * Vec3(1, 1, 0.2)), 0.012);
    }

    // A beam 2 m deep, seen square on. Dust scatters the share density * depth of pi * strength, by its phase function.
    void aShaftIsAsBrightAsTheDustInItScatters() {
        const Scene scene(darkHall("cells set 18 14 4 4 -sky 1; world set sky {0 0 0}; world set sun-pitch 90\n"
                                   "world set sun-color {1 1 1}; world set sun-strength 20; world set shafts 0.02"));
        const Picture picture(scene, northwards, Quality::High);
        const double sideways = (1 - 0.4 * 0.4) / (4 * pi * std::pow(1 + 0.4 * 0.4, 1.5));
        COMPARE_NEAR(picture.at(Vec3(10, 4, 8)).x, pi * 20 * sideways * (std::exp(-0.02 * 5) - std::exp(-0.02 * 7)),
                     0.01);
        QCOMPARE(picture.at(Vec3(12, 4, 8)).x, 0);
        QCOMPARE(Picture(scene, northwards, Quality::Medium).at(Vec3(10, 4, 8)).x, 0);
    }

    void falseColoursCountStopsFromMiddleGrey() {
        for (const int band : {-3, -1, 0, 2}) {
            const QString script = "cells paint 4 4 32 32 all lit; material set lit -glow 0.18; world set exposure %1";
            const QColor shade = shownBy(darkHall(script.arg(band * stopsToABand)),
                                         {.quality = Quality::Low, .shading = Shading::Brightness})
                                     .pixelColor(240, 180);
            COMPARE_NEAR(Vec3(shade.redF(), shade.greenF(), shade.blueF()), Vec3(brightnessBands[3 + band]) * 0.9,
                         0.02);
        }
    }

    void theOverlayIsHiddenByTheLevelAtEveryQuality() {
        const Scene scene(darkHall("entity add prop 10 0 8 -size {2 8 0.1} -material grey"));
        const Overlay overlay{.lines = {{{4, 4, 4}, {16, 4, 4}, {1, 1, 1, 1}, 5}}, .hiddenOpacity = 0};
        for (const Quality quality : {Quality::Low, Quality::Medium, Quality::High}) {
            testScreen().draw(scene, northwards, {.quality = quality}, overlay);
            QCOMPARE(qGreen(testScreen().image().pixel(240, 180)), 0);
            QCOMPARE(qGreen(testScreen().image().pixel(340, 180)), 255);
        }
    }
};

QTEST_MAIN(FrameTest)
#include "frame_test.moc"
