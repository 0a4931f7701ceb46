#include "assets/materials.h"
#include "render/gl_start.h"
#include "render/offscreen.h"
#include "support/checks.h"
#include "support/outdoors.h"
#include "support/random_world.h"
#include "support/scripted.h"

#include <numbers>

using namespace corbel;

class RenderTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Offscreen> offscreen_;

    QImage picture(const Scene& scene, const Camera& camera, const DrawOptions& options = {}) {
        offscreen_->draw(scene, camera, options);
        return offscreen_->image();
    }

    /// Of the pixels, by more than would be seen.
    static double shareThatDiffers(const QImage& a, const QImage& b) {
        int count = 0;
        for (const CellPos pixel : CellRect{0, 0, a.width(), a.height()}) {
            count += std::abs(qGray(a.pixel(pixel.x, pixel.z)) - qGray(b.pixel(pixel.x, pixel.z))) > 6 ? 1 : 0;
        }
        return static_cast<double>(count) / (a.width() * a.height());
    }

    static Camera randomCamera(const Scene& scene, Random& random) {
        Vec3 eye = randomAirPoint(scene.world(), random);
        while (scene.masonry().contains(eye)) {
            eye = randomAirPoint(scene.world(), random);
        }
        return {eye, random.real(-180, 180), random.real(-89, 89) * random.unit()};
    }

public:
    static void initMain() { prepareGraphics(); }

private Q_SLOTS:
    void initTestCase() { offscreen_ = Offscreen::create({240, 160}).value(); }
    void cleanupTestCase() { offscreen_.reset(); }

    void noBackgroundPixelShowsThroughAClosedLevel() {
        for (int seed = 0; seed < 12; ++seed) {
            const Scene scene(randomWorld(seed));
            Random random(seed);
            for (int view = 0; view < 15; ++view) {
                const Camera camera = randomCamera(scene, random);
                QVERIFY2(picture(scene, camera, {.background = {1, 0, 1}}) ==
                             picture(scene, camera, {.background = {0, 1, 0}}),
                         qPrintable(QString("seed %1, view %2").arg(seed).arg(view)));
            }
        }
    }

    void cullingNeverChangesThePicture() {
        for (int seed = 20; seed < 32; ++seed) {
            // A directional light fits its shadow map around whatever is drawn, so its shadows do change.
            Scripted level(randomWorld(seed));
            level.tcl("object delete [lmap id [light list] {\n"
                      "if {[dict get [light get $id] kind] ne {directional}} continue; set id }]");
            const Scene withScenery(level.world());
            level.tcl("object delete [concat [water list] [particles list] [decal list]]");
            const Scene scene(level.world());
            Random random(seed);
            for (int view = 0; view < 15; ++view) {
                Camera camera = randomCamera(scene, random);
                camera.eye += view % 5 == 0 ? Vec3(random.real(-9, 9), random.real(-3, 20), 0) : Vec3(); // Outside too.
                QVERIFY2(picture(scene, camera) == picture(scene, camera, {.culling = false}),
                         qPrintable(QString("seed %1, view %2").arg(seed).arg(view)));
                // What may be in view decides whether the picture is linear, and so how it is rounded.
                QVERIFY2(shareThatDiffers(picture(withScenery, camera),
                                          picture(withScenery, camera, {.culling = false})) < 0.01,
                         qPrintable(QString("seed %1, view %2").arg(seed).arg(view)));
            }
        }
    }

    void rockHidesClustersAndEntities() {
        const Scene scene(
            built("cells open 2 2 10 10; cells open 50 2 10 10; entity add marker 5 0 3; entity add marker 28 0 3"));
        const Camera camera{{1.5, 1, 3}, -90};
        const FrameStats culled = offscreen_->draw(scene, camera);
        QCOMPARE(culled.clusters.size(), 1U);
        QCOMPARE(culled.entities, 1);
        QCOMPARE(offscreen_->draw(scene, camera, {.culling = false}).entities, 2);
    }

    void aSurfaceShowsItsColourTimesTheLightInSrgb() {
        const Scene scene(built("cells open 0 0 32 32 -floor 0 -ceiling 6; material add paint -color {0.8 0.4 0.1}; "
                                "cells paint 0 0 32 32 all paint\n"
                                "world set ambient {0.1 0.1 0.1}; light add point 8 4 8 -power 300"));
        const QColor expected =
            displayColour(Vec3(0.8, 0.4, 0.1) * (0.1 + 300 / (4 * std::numbers::pi * std::numbers::pi * 16)));
        const QColor pixel = picture(scene, {{8, 2, 8}, 0, -90}, {.isPlain = true}).pixelColor(120, 80);
        COMPARE_NEAR(Vec3(pixel.red(), pixel.green(), pixel.blue()),
                     Vec3(expected.red(), expected.green(), expected.blue()), 4);
    }

    void theLandRunsOnToTheHorizonAsBrightAsItIsWithin() {
        const Scene scene(Outdoors("material add lawn -color {0.2 0.5 0.1}; cells paint 0 0 64 64 floor lawn").world());
        const QImage image = picture(scene, {{16, 2, 2}, 0, -45}); // The edge of the grid is in the middle.
        const auto colourAt = [&](int y) {
            return Vec3(qRed(image.pixel(120, y)), qGreen(image.pixel(120, y)), qBlue(image.pixel(120, y)));
        };
        COMPARE_NEAR(colourAt(70), colourAt(90), 4);
        const QColor sky = picture(scene, {{16, 2, 2}}).pixelColor(120, 70);
        QVERIFY(sky.blue() > sky.green());
    }

    void aCoatBlendsFromCornerToCorner() {
        World world =
            built("cells open 0 0 8 8 -floor 0 -ceiling 3; world set ambient {0.5 0.5 0.5}\n"
                  "material add red -color {1 0 0}; material add blue -color {0 0 1}; cells paint 0 0 8 8 all red");
        const MaterialId blue = *world.materialId("blue");
        world.changeCells(CellRect{4, 0, 1, 8}, [&](Cell& cell) { cell.coats = {{{blue}, {0, 255, 255, 0}}}; });
        for (const double share : {0.25, 0.5, 0.75}) {
            const QColor pixel = picture(Scene(world), {{2 + share / 2, 1, 2.25}, 0, -90}).pixelColor(120, 80);
            COMPARE_NEAR(pixel.blueF() / (pixel.redF() + pixel.blueF()), glm::smoothstep(0.0, 1.0, share), 0.03);
        }
    }

    void anEntityIsTintedByTheLightWhereItStands() {
        const Scene scene(built("cells open 0 0 16 16; world set ambient {0 0 0}; entity add marker 4 0 4; light add "
                                "point 4 2.5 4 -color {0 1 0}"));
        const QColor pixel = picture(scene, {{4, 0.4, 5}}).pixelColor(125, 80);
        QVERIFY(pixel.green() > 100 && pixel.red() == 0 && pixel.blue() == 0);
    }

    void aMissingMaterialShowsThePlaceholder() {
        const Scene scene(built("cells open 0 0 16 16; cells paint 0 0 16 16 all no/such"));
        const QColor mean = picture(scene, {{4, 1.5, 4}}, {.shading = Shading::FullBright})
                                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                .pixelColor(0, 0);
        QVERIFY(mean.red() > 2 * mean.green() && mean.blue() > 2 * mean.green());
    }

    void aNewContextDrawsTheSamePicture() {
        Scene scene(randomWorld(1));
        Random random(1);
        const Camera camera = randomCamera(scene, random);
        picture(scene, camera);
        World world = scene.world();
        for (int edit = 0; edit < 40; ++edit) {
            editAtRandom(world, random);
        }
        scene.show(world);
        const QImage kept = picture(scene, camera);
        offscreen_.reset();
        initTestCase();
        QCOMPARE(picture(scene, camera), kept);
    }
};

QTEST_MAIN(RenderTest)
#include "render_test.moc"
