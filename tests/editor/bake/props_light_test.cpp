// The light on props and on what moves, and the light that passes cut-outs and glass.
#include "formats/lightmap_file.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/pictures.h"
#include "support/programs.h"
#include "support/scripted.h"

#include "render/gl_start.h"

#include <numbers>

using namespace corbel;

namespace {

constexpr double pi = std::numbers::pi;
const QString testFolder = CORBEL_SOURCE "/tests/editor/bake/";

struct CyclesSpot {
    QString on;
    Vec3 point;
    Vec3 normal;
    Vec3 light;
};

std::vector<CyclesSpot> cyclesSpots() {
    std::vector<CyclesSpot> spots;
    for (const QByteArray& line : contentOf(testFolder + "cycles-props.tsv").trimmed().split('\n').mid(1)) {
        const QByteArrayList words = line.split('\t');
        const auto triple = [&](int first) {
            return Vec3(words[first].toDouble(), words[first + 1].toDouble(), words[first + 2].toDouble());
        };
        spots.push_back({words[0], triple(1), glm::normalize(triple(4)), triple(7)});
    }
    return spots;
}

World cyclesRoom(const QString& script = {}) {
    return built(contentOf(testFolder + "cycles-props.tcl") + script);
}

/// Of the three colours together.
double errorAgainst(const Vec3& light, const Vec3& right) {
    return glm::distance(light, right) / glm::length(right);
}

/// A black hall, so that nothing bounces, with a lamp 4 m over the floor at 10, 10.
World blackHall(const QString& script) {
    return greyWorld("cells open 4 4 32 32 -floor 0 -ceiling 6; grey; material set grey -color {0 0 0}\n"
                     "light add point 10 4 10 -power 400 -size 0.01 -range 30\n" +
                     script);
}

double lampOnFloor(double off) {
    return 400 * 4 / (4 * pi * pi * std::pow(16 + off * off, 1.5));
}

} // namespace

class PropsLightTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    Scene bakedHere(const World& world) const {
        return Scene(world, folder_.path(), std::make_shared<Lightmap>(bakeWorld({world, {}, folder_.path()}).value()));
    }

public:
    static void initMain() { prepareGraphics(); }

private Q_SLOTS:
    void initTestCase() {
        QImage image(64, 64, QImage::Format_ARGB32);
        for (const CellPos pixel : CellRect{0, 0, 64, 64}) {
            image.setPixelColor(pixel.x, pixel.z, pixel.x < 32 ? QColor(Qt::red) : QColor(0, 0, 255, 0));
        }
        QVERIFY(image.save(folder_.filePath("halves.png")));
        for (const CellPos pixel : CellRect{0, 0, 64, 64}) {
            image.setPixelColor(pixel.x, pixel.z, pixel.x >= 16 && pixel.x < 48 ? Qt::black : Qt::transparent);
        }
        QVERIFY(image.save(folder_.filePath("bars.png")));
    }

    void aLightmappedPropIsWithinFivePercentOfCycles() {
        const Scene scene = bakedScene(cyclesRoom());
        double worst = 0;
        for (const CyclesSpot& spot : cyclesSpots()) {
            if (spot.on == "small-ball") {
                continue;
            }
            const Vec3 light = scene.lightOn(spot.point, spot.normal).value();
            worst = std::max(worst, errorAgainst(light, spot.light));
        }
        QVERIFY2(worst < 0.05, qPrintable(shown(worst)));
    }

    void aBallIsDrawnWithinTenPercentOfCycles_data() {
        QTest::addColumn<QString>("ball");
        QTest::addColumn<QString>("script");
        QTest::newRow("by its lightmap") << "ball"
                                         << "";
        QTest::newRow("by probes and a key light") << "small-ball"
                                                   << "entity set 1 -static 0 -scale 0.5 -position {4 1.3 5}";
    }

    void aBallIsDrawnWithinTenPercentOfCycles() {
        QFETCH(QString, ball);
        QFETCH(QString, script);
        const Scene scene = bakedScene(cyclesRoom("world set exposure -1\n" + script));
        double worst = 0;
        for (const CyclesSpot& spot : cyclesSpots()) {
            if (spot.on == ball) {
                const Picture picture(scene,
                                      {spot.point + spot.normal * 0.5, yawOf(-spot.normal), pitchOf(-spot.normal)});
                worst = std::max(worst, errorAgainst(picture.at(spot.point) / 0.25, spot.light));
            }
        }
        QVERIFY2(worst < 0.1, qPrintable(shown(worst)));
    }

    void aPropsPageIsSavedAndIsDroppedOnceThePropMoves() {
        Scripted scripted(cyclesRoom());
        const QString path = folder_.filePath("room.corbel");
        VERIFY_OK(
            saveLightmap(bakeWorld({scripted.world(), {BakeQuality::Preview}}).value(), scripted.world(), path, {}));
        const std::shared_ptr<const Lightmap> light = loadLightmap(scripted.world(), path, {}).lightmap;
        Scene scene(scripted.world(), {}, light);
        QVERIFY(scene.pageOf(scene.surfaces().of(2).front()));

        scripted.tcl("object move 2 0 0 1");
        scene.show(scripted.world(), light);
        QVERIFY(!scene.pageOf(scene.surfaces().of(2).front()));
        QVERIFY(scene.pageOf(scene.surfaces().of(1).front()));
    }

    void smallAndAnimatedPropsAreLeftToTheProbes() {
        const World world = blackHall("entity add prop 8 0 8 -size {0.1 0.1 0.1} -static 1; entity add prop 12 0 8 "
                                      "-model models/warden -static 1");
        QCOMPARE(bakeWorld({world, {BakeQuality::Preview}}).value().surfaces.size(), 0U);
    }

    void copiesOfALightmappedPropShareTheirDrawCalls() {
        const auto callsFor = [](int count) {
            const QString script = "for {set n 0} {$n < %1} {incr n} { entity add prop [expr {5 + $n % 8}] 0 [expr {5 "
                                   "+ $n / 8}] -size {0.5 0.5 0.5} -static 1 }";
            return Picture(bakedScene(blackHall(script.arg(count)), {BakeQuality::Preview}), {{9, 5.5, 16}, 0, -35})
                .stats.drawCalls;
        };
        QVERIFY(callsFor(64) - callsFor(1) < 8);
    }

    // The image spans 2 m, with a bar 1 m wide in its middle. On the floor all is twice as large.
    void aCutOutCastsItsPattern_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("prop") << "entity add prop 10 1.99 10 -size {4 0.01 4} -material net -static 1";
        QTest::newRow("slab") << "slab add 16 16 8 8 -bottom 1.99 -top 2; cells paint 16 16 8 8 all net -slab 0";
    }

    void aCutOutCastsItsPattern() {
        QFETCH(QString, script);
        const Scene scene = bakedHere(blackHall("material add net -image bars -cut-out 1 -color {0 0 0}\n" + script));
        COMPARE_NEAR(scene.lightOn({11.3, 0, 10}, {0, 1, 0})->x, 0, 0.005);
        COMPARE_NEAR(scene.lightOn({10.7, 0, 10}, {0, 1, 0})->x, lampOnFloor(0.7), 0.01);
    }

    void eachPieceOfGlassTintsTheLightOnce_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("pieces");
        const QString box = "entity add prop 10 1 10 -size {3 0.2 3} -material glass -static 1\n";
        const QString slab = "slab add 16 16 8 8 -bottom 2 -top 2.1; cells paint 16 16 8 8 all glass -slab 0\n";
        const QString solid =
            "solid add {9 3 9 11 3 9 11 3 11 9 3 11 9 3.1 9 11 3.1 9 11 3.1 11 9 3.1 11} -material glass\n";
        QTest::newRow("prop") << box << 1;
        QTest::newRow("slab") << slab << 1;
        QTest::newRow("masonry") << solid << 1;
        QTest::newRow("all three") << box + slab + solid << 3;
    }

    void eachPieceOfGlassTintsTheLightOnce() {
        QFETCH(QString, script);
        QFETCH(int, pieces);
        const Scene scene = bakedScene(blackHall("material add glass -kind glass -color {1 0.5 0.2}\n" + script));
        COMPARE_NEAR(*scene.lightOn({10, 0, 10}, {0, 1, 0}), glm::pow(Vec3(1, 0.5, 0.2), Vec3(pieces)) * lampOnFloor(0),
                     0.01);
    }

    void stainedGlassCastsItsPictureUnderTheSunAndTheSky() {
        const QString yard = "material add glass -kind glass -image halves -color {1 1 1}; light set 1 -on 0\n"
                             "cells set 4 4 32 32 -sky 1; world set sun-pitch 90; world set sun-color {1 1 1}; world "
                             "set sun-strength 1\n"
                             "entity add prop 10 3 10 -size {16 0.05 16} -material glass -static 1\n";
        const Scene sunny = bakedHere(blackHall(yard + "world set sky {0 0 0}"));
        COMPARE_NEAR(*sunny.lightOn({10.5, 0, 10}, {0, 1, 0}), Vec3(1, 0, 0), 0.02);
        COMPARE_NEAR(*sunny.lightOn({11.5, 0, 10}, {0, 1, 0}), Vec3(0, 0, 1), 0.02);

        const Scene dull = bakedHere(blackHall(yard + "world set sky {1 1 1}; world set sun-strength 0"));
        QVERIFY(dull.lightOn({10, 0, 10}, {0, 1, 0})->x > 0.2);
        COMPARE_NEAR(dull.lightOn({10, 0, 10}, {0, 1, 0})->y, 0, 1e-3);
    }

    void aBakeFollowsAChangeOfGlassOrHoles() {
        Scripted scripted(blackHall("material add glass -kind glass -color {1 0.5 0.2}; material add net -image bars\n"
                                    "slab add 16 16 8 8 -bottom 2 -top 2.1; cells paint 16 16 8 8 all glass -slab 0"));
        Baker baker;
        const auto lightAfter = [&](const QString& script) {
            scripted.tcl(script);
            baker.update({scripted.world(), {BakeQuality::Preview}, folder_.path()}).value();
            bakeOn(baker);
            return Scene(scripted.world(), {}, std::make_shared<Lightmap>(baker.lightmap()))
                       .lightOn({10, 0, 10}, {0, 1, 0})
                       ->y /
                   lampOnFloor(0);
        };
        COMPARE_NEAR(lightAfter(""), 0.5, 0.02);
        COMPARE_NEAR(lightAfter("material set glass -color {1 0.25 1}"), 0.25, 0.02);
        COMPARE_NEAR(lightAfter("cells paint 16 16 8 8 all net -slab 0"), 0, 0.02);
        COMPARE_NEAR(lightAfter("material set net -cut-out 1"), 1, 0.02);
    }

    // A disc of radiance L and radius r gives L r^2 / (r^2 + h^2), and a square of the same area nearly as much.
    void aGlowingPanelLightsTheDraft() {
        Scripted scripted(blackHall("light set 1 -on 0; material add panel -color {1 0.5 0} -glow 10"));
        Scene scene(scripted.world());
        scripted.tcl("cells paint 20 20 4 4 ceiling panel");
        scene.show(scripted.world());
        COMPARE_NEAR(*scene.lightOn({11, 0, 11}, {0, 1, 0}), Vec3(10, 5, 0) * (4 / pi) / (4 / pi + 36), 0.03);

        scripted.tcl("material set panel -glow 0");
        scene.show(scripted.world());
        COMPARE_NEAR(*scene.lightOn({11, 0, 11}, {0, 1, 0}), Vec3(), 1e-4);
    }
};

QTEST_MAIN(PropsLightTest)
#include "props_light_test.moc"
