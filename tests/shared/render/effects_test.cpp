// Dynamic lights, maps, mirrors and glass, each against what optics predicts.

#include "assets/material_maps.h"
#include "assets/models/box_model.h"
#include "assets/rain.h"
#include "render/gl_start.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/pictures.h"
#include "support/played.h"
#include "support/scripted.h"

#include <QDir>
#include <QTemporaryDir>

using namespace corbel;

namespace {

constexpr double pi = std::numbers::pi;

/// From 2 to 18 m each way and 8 m high, of albedo 0.5 with no ambient light.
World hall(const QString& script) {
    return greyWorld("cells open 4 4 32 32 -floor 0 -ceiling 8; grey; material add red -color {1 0 0} -glow 0.5\n" +
                     script);
}

const Camera fromAbove{{10, 7, 10}, 0, -90};

/// Where along X the floor's light at z = 10 has fallen to half of that in `open`.
double shadowEdge(const Picture& shaded, const Picture& open, double from, double to) {
    for (int step = 0; step < 1000; ++step) {
        if (const Vec3 point(glm::mix(from, to, step / 1000.0), 0, 10); shaded.at(point).x < open.at(point).x / 2) {
            return point.x;
        }
    }
    return infinity;
}

/// The sideways shift of a ray through a pane.
double paneShift(double thickness, double degrees) {
    const double inside = std::asin(std::sin(glm::radians(degrees)) / 1.5);
    return thickness * std::sin(glm::radians(degrees) - inside) / std::cos(inside);
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// Its left half is one colour and its right half another.
    void writeImage(const QString& name, const QColor& left, const QColor& right) {
        QImage image(64, 64, QImage::Format_ARGB32);
        for (const CellPos pixel : CellRect{0, 0, 64, 64}) {
            image.setPixelColor(pixel.x, pixel.z, pixel.x < 32 ? left : right);
        }
        QVERIFY(image.save(folder_.filePath(name + ".png")));
    }
    Scene sceneOf(const QString& script) const { return Scene(hall(script), folder_.path()); }

public:
    static void initMain() { prepareGraphics(); }

private Q_SLOTS:
    void initTestCase() {
        writeImage("ridge_diffuse", Qt::white, Qt::white);
        writeImage("ridge_normal", {64, 128, 238}, {191, 128, 238}); // Tilted 30 degrees to the left, and to the right.
        writeImage("halves", Qt::red, Qt::green);
        writeImage("holed", Qt::white, Qt::transparent);
        writeImage("black", Qt::black, Qt::black);
    }

    void aDynamicLightFollowsTheLightModelAndIsNotBaked_data() {
        QTest::addColumn<int>("count");
        for (const int count : {1, 5, 40}) {
            QTest::addRow("%d", count) << count;
        }
    }
    void aDynamicLightFollowsTheLightModelAndIsNotBaked() {
        QFETCH(int, count);
        const Scene scene = bakedScene(
            hall(QString("light add point 10 2 10 -mode dynamic -power %1\n").arg(120.0 / count).repeated(count)),
            {.density = 1, .samples = 16});
        const Picture picture(scene, fromAbove);
        for (const double off : {0.0, 1.0, 3.0}) {
            const double squared = 4 + off * off;
            COMPARE_NEAR(picture.at(Vec3(10 + off, 0, 10)).x,
                         0.5 * 120 * (2 / std::sqrt(squared)) / (4 * pi * pi * squared), 0.008);
        }
        QCOMPARE(scene.lightOn({10, 0, 10}, {0, 1, 0}).value().x < 1e-3, true);
    }

    void aShadowsEdgeFallsWhereTheRayPastTheCornerDoes_data() {
        QTest::addColumn<QString>("script");
        const QString slab = "slab add 22 16 6 8 -bottom 1.9 -top 2\n";
        const QString point = "light add point 10 4 10 -mode dynamic -power 400\n";
        QTest::newRow("point") << slab + point;
        QTest::newRow("spot") << slab + "light add spot 10 4 10 -mode dynamic -power 400 -cone 100";
        QTest::newRow("model") << "entity add prop 12.5 1.9 10 -size {3 0.1 4}\n" + point;
        QTest::newRow("directional")
            << slab + "world set sky {0 0 0}; world set sun-strength 0; cells set 4 4 32 32 -sky 1; "
                      "light add directional 0 0 0 -yaw -90 -pitch -63.435";
    }
    void aShadowsEdgeFallsWhereTheRayPastTheCornerDoes() {
        QFETCH(QString, script);
        const Camera under{{12, 1.8, 10}, 0, -90, 100};
        const Picture shaded(sceneOf(script), under);
        const Picture open(sceneOf(script + "\nlight set [light list] -shadows 0"), under);
        // The nearer of the rays past its upper and its lower edge at x = 11.
        COMPARE_NEAR(shadowEdge(shaded, open, 11, 13.5), script.contains("directional") ? 11.95 : 10 + 4 / 2.1, 0.07);
    }

    // The sun stands at 45 degrees in the west, so it meets the ridge's two slopes at 15 and at 75 degrees.
    void aModelsOwnNormalMapTiltsItsSurface() {
        QVERIFY(QDir(folder_.path()).mkpath("panel_textures"));
        writeImage("panel_textures/ridge", Qt::white, Qt::white);
        writeImage("panel_textures/ridge_normal", {64, 128, 238}, {191, 128, 238});
        auto content = std::make_shared<ModelContent>(boxModel({4, 0.5, 4})->content());
        content->parts[0].material = {.colour = Vec3(1), .image = "ridge"};
        const Models models = Models(folder_.path()).with({{"panel", std::make_shared<Model>(content)}});
        const World world = hall("entity add prop 10 0 10 -model panel\n"
                                 "light add directional 10 4 10 -yaw -90 -pitch -45 -power 1.5 -shadows 0");
        const Picture picture(Scene(world, models), fromAbove);
        COMPARE_NEAR(picture.at(Vec3(10.5, 0.5, 10)).x, 1.5 / pi * std::cos(glm::radians(15.0)), 0.015);
        COMPARE_NEAR(picture.at(Vec3(11.5, 0.5, 10)).x, 1.5 / pi * std::cos(glm::radians(75.0)), 0.015);
    }

    void nothingShadowsItself_data() {
        QTest::addColumn<QString>("light");
        QTest::newRow("point") << "point 5 0.5 9 -power 900";
        QTest::newRow("spot") << "spot 4 1 10 -yaw -90 -pitch -5 -cone 110 -power 900";
    }
    void nothingShadowsItself() {
        QFETCH(QString, light);
        for (const Quality quality : {Quality::Low, Quality::High}) {
            const QString script = "light add " + light + " -range 30 -mode dynamic";
            const Camera view{{3, 3, 12}, -70, -15};
            const Picture shadowed(sceneOf(script), view, quality);
            QVERIFY(shadowed.at(Vec3(8, 0, 10)).x > 0.02);
            const QImage open = Picture(sceneOf(script + " -shadows 0"), view, quality).image;
            int worst = 0;
            for (const CellPos at : CellRect{0, 0, open.width(), open.height()}) {
                worst =
                    std::max(worst, std::abs(qGray(open.pixel(at.x, at.z)) - qGray(shadowed.image.pixel(at.x, at.z))));
            }
            // With several samples, the middle of a pixel in a corner lies a little behind the next wall.
            QVERIFY2(worst <= (quality == Quality::High ? 10 : 0), qPrintable(QString::number(worst)));
        }
    }

    void aShadowIsDrawnAgainOnlyWhenSomethingInItMoved() {
        Scripted scripted(
            hall("light add spot 10 5 10 -mode dynamic -flicker 1; entity add prop 10 0 10 -model models/crate\n"
                 "entity add prop 3 0 3 -model models/warden -clip walk"));
        Scene scene(scripted.world());
        const auto drawnAfter = [&](const QString& script) {
            scripted.tcl(script);
            scene.time += 0.3;
            scene.show(scripted.world());
            return Picture(scene, {{10, 3, 16 + scene.time / 9}, scene.time, -30}).stats.shadowsDrawn;
        };
        QCOMPARE(drawnAfter(""), 1);
        QCOMPARE(drawnAfter(""), 0);
        QCOMPARE(drawnAfter("object move 2 0.1 0 0"), 1);
        QCOMPARE(drawnAfter("entity set 3 -position {11 0 10}"), 1);
        QCOMPARE(drawnAfter(""), 1); // He walks on the spot.
    }

    void lightsProjectTheirPictures() {
        for (const QString kind : {"spot", "point"}) {
            const Picture picture(sceneOf("light add " + kind + " 10 4 10 -mode dynamic -power 400 -projects halves"),
                                  fromAbove);
            QVERIFY(picture.at(Vec3(9, 0, 10)).x > 0.2 && picture.at(Vec3(9, 0, 10)).y < 0.01);
            QVERIFY(picture.at(Vec3(11, 0, 10)).y > 0.2 && picture.at(Vec3(11, 0, 10)).x < 0.01);
        }
    }

    void aNormalMapTiltsTheLightBakedOrNot() {
        QCOMPARE(resolveMaterial(World(), "ridge_diffuse", folder_.path()).normalMap, "ridge_normal");
        QVERIFY(listImageMaterials(folder_.path()).filter("ridge") == QStringList{"ridge_diffuse"});
        for (const QString mode : {"dynamic", "baked"}) {
            const World world =
                hall("cells paint 4 4 32 32 floor ridge_diffuse; light add point 7.5 3 10 -power 200 -mode " + mode);
            const Scene scene(world, folder_.path(),
                              std::make_shared<Lightmap>(bakeWorld({world, {.bounces = 0}}).value()));
            const Picture flat(scene, fromAbove, Quality::Low);
            const Picture bumped(scene, fromAbove);
            for (const auto& [x, tilt] : {std::pair(10.5, 30.0), {11.5, -30.0}}) {
                const double angle = std::atan((x - 7.5) / 3);
                COMPARE_NEAR(bumped.at(Vec3(x, 0, 10)).x / flat.at(Vec3(x, 0, 10)).x,
                             std::cos(angle - glm::radians(tilt)) / std::cos(angle), 0.08);
            }
        }
    }

    void aHighlightLiesAtTheMirrorPoint() {
        const Picture picture(sceneOf("material set grey -color {0 0 0} -specular 0.05 -gloss 900\n"
                                      "light add point 13 7 10 -mode dynamic -color {1 0 0} -power 700"),
                              fromAbove);
        COMPARE_NEAR(picture.redSpot(), picture.pixelOf({11.5, 0, 10}), 2);
    }

    void parallaxShowsTheTextureAtItsDepth() {
        const Scene scene = sceneOf("material add deep -image halves -glow 0.5 -height-map black -parallax 0.2; cells "
                                    "paint 4 4 32 32 floor deep");
        const Picture picture(scene, {{9, 2, 10}, -90, -45}, Quality::High);
        // Red turns green at x = 11, 0.2 m down, which is seen through the floor at 9 + 2 * 2 / 2.2.
        QVERIFY(picture.at(Vec3(10.79, 0, 10)).x > 0.3);
        QVERIFY(picture.at(Vec3(10.85, 0, 10)).y > 0.3);
    }

    void aCutOutLetsSightAndLightThrough() {
        const Picture picture(sceneOf("material add net -image holed -cut-out 1 -color {0 1 0}; entity add prop 10 2 "
                                      "10 -size {2 0.01 2} -material net\n"
                                      "light add point 10 7 10 -mode dynamic -power 900"),
                              fromAbove);
        QVERIFY(picture.at(Vec3(10.5, 2, 10)).x < 0.01);
        COMPARE_NEAR(picture.at(Vec3(9.3, 0, 10)).x, 0.5 * 900 / (4 * pi * pi * 49), 0.012);
    }

    void aMirrorShowsTheMarkerAsFarBehindAsItIsBefore() {
        const QString marker = "material add mirror -color {0 0 0} -reflection 1; entity add prop 11 2.95 8 -size {0.1 "
                               "0.1 0.1} -material red\n";
        const Picture floor(sceneOf(marker + "cells paint 4 4 32 32 floor mirror"), {{10, 1.5, 14}, 0, -40, 50});
        COMPARE_NEAR(floor.redSpot(), floor.pixelOf({11, -3, 8}), 1);
        const Picture wall(sceneOf(marker + "entity add prop 10 0 3.95 -size {8 6 0.1} -material mirror"), {{9, 2, 7}},
                           Quality::Low);
        COMPARE_NEAR(wall.redSpot(), wall.pixelOf({11, 3, 0}), 1.5);
        QCOMPARE(
            Picture(sceneOf(marker + "entity add prop 10 0 3.95 -size {8 6 0.1} -material mirror"), {{9, 2, 7}, 180})
                .stats.mirrors,
            0);
    }

    void eachPaneShiftsAndTintsWhatIsBehindIt_data() {
        QTest::addColumn<QString>("panes");
        QTest::addColumn<int>("count");
        const auto box = [](double z) {
            return QString("entity add prop 10 0 %1 -size {14 4 0.5} -material glass\n").arg(z);
        };
        const auto slab = [](int z) {
            return QString("slab add 6 %1 28 1 -bottom 0 -top 4; cells paint 6 %1 28 1 all glass -slab 0\n").arg(z);
        };
        QTest::newRow("box") << box(13) << 1;
        QTest::newRow("two boxes") << box(11.5) + box(13) << 2;
        QTest::newRow("two slabs") << slab(22) + slab(26) << 2;
        QTest::newRow("both, four deep") << box(12.2) + slab(22) + box(10.2) + slab(26) << 4;
    }
    void eachPaneShiftsAndTintsWhatIsBehindIt() {
        QFETCH(QString, panes);
        QFETCH(int, count);
        // The marker lies on the far wall, where the ray that leaves the eye at 40 degrees comes out.
        const double x =
            4 + 13 * std::tan(glm::radians(40.0)) - count * paneShift(0.5, 40) / std::cos(glm::radians(40.0));
        const Picture picture(sceneOf(QString("material add glass -kind glass -color {0.8 1 1} -specular 0\n"
                                              "entity add prop %1 1.85 2 -size {0.3 0.3 0.002} -material red\n")
                                          .arg(x) +
                                      panes),
                              {{4, 2, 15}, -40, 0, 20});
        COMPARE_NEAR(picture.redSpot(), Vec2(240, 180), 1.5);
        COMPARE_NEAR(picture.at(Vec2(240, 180)).x, 0.5 * std::pow(0.8, count), 0.015);
    }

    void aHighlightHidesWhatIsBehindIt() {
        const Picture picture(
            sceneOf("material add glass -kind glass; entity add prop 10 0 10 -size {4 4 0.1} -material glass\n"
                    "cells paint 4 4 32 32 walls red; light add point 10 2 13 -color {0 1 0}"),
            {{10, 2, 14}});
        QVERIFY(picture.at(Vec3(10, 2, 10)).y > 0.8 && picture.at(Vec3(10, 2, 10)).x < 0.08);
        QVERIFY(picture.at(Vec3(11.5, 2, 10)).x > 0.4);
    }

    void mistSpreadsALampIntoADiscOfTheSameLight() {
        const auto look = [&](const QString& options) {
            return Picture(
                sceneOf(
                    "material set grey -color {0 0 0}; material add wet -kind rain -rain-drops none -rain-halos some " +
                    options +
                    "; entity add prop 10 0 12 -size {4 4 0.02} -material wet; light add point 10 2 4 -power 20 -size "
                    "0.3 -range 1"),
                {{10, 2, 14}});
        };
        const Picture sharp = look("-blur-map black");
        const Picture misted = look("");
        const Vec3 beside(10.5, 2, 4);
        QVERIFY(sharp.at(beside).x < 0.005 && misted.at(beside).x > 0.01);
        const auto total = [](const Picture& picture) {
            double sum = 0;
            for (const CellPos pixel : CellRect{200, 140, 80, 80}) {
                sum += picture.at(pixel.point()).x;
            }
            return sum;
        };
        COMPARE_NEAR(total(misted) / total(sharp), 1, 0.15);
    }

    void dropsMergeWithoutLossAndRunOnceHeavy() {
        Rain rain;
        rain.land({{100, 100}, 200});
        rain.land({{300, 100}, 200});
        rain.land({{306, 100}, 200});
        for (int step = 0; step < 30; ++step) {
            rain.flow();
        }
        const std::vector<Rain::Drop>& drops = rain.drops();
        QCOMPARE(std::ranges::find(drops, 200.0, &Rain::Drop::volume)->at, Vec2(100, 100));
        QVERIFY(std::ranges::max(drops, {}, &Rain::Drop::volume).at.y > 115);
        COMPARE_NEAR(
            std::transform_reduce(drops.begin(), drops.end(), 0.0, std::plus(), std::mem_fn(&Rain::Drop::volume)), 600,
            1e-9);
    }

    void aSwitchAndTheTorchLightTheGame() {
        Played played(
            "cells open 4 4 32 32 -floor 0 -ceiling 8; world set ambient {0 0 0}; entity add player-start 10 0 6\n"
            "entity add switch 10.7 0 5 -targets [light add point 10 2 3 -mode dynamic -on 0]");
        Scene scene(played.game().world);
        const auto lightAfter = [&](const QString& input) {
            played.play(input);
            scene.setStage(played.game().stage());
            return Picture(scene, {{10, 1.62, 6}}).at(Vec3(10, 1.7, 2)).x;
        };
        QCOMPARE(lightAfter("0.1"), 0);
        QVERIFY(lightAfter("0.1 use yaw=-35 pitch=-30\n0.1 yaw=0 pitch=0") > 0.1);
        QCOMPARE(lightAfter("run light switch [light find]"), 0);
        QVERIFY(lightAfter("run player torch") > 0.1);
    }
};

QTEST_MAIN(EffectsTest)
#include "effects_test.moc"
