// How models are lit and what their materials show, against values from geometry and from glTF's formulas.

#include "core/placement.h"
#include "formats/model_file.h"
#include "render/gl_start.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/pictures.h"
#include "support/scripted.h"

#include <QTemporaryDir>

using namespace corbel;

class ModelLooksTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const Camera above_{{8, 9, 8}, 0, -90};

    /// A square from -1 to 1 in X and Z, which rises by `slope` along X.
    static ModelContent square(const Material& material, float slope = 0) {
        ModelContent content{
            .bones = {{"root"}}, .joints = {{}}, .indices = {0, 2, 1, 1, 2, 3}, .parts = {{"square", 0, 6, material}}};
        for (const glm::vec2& corner : {glm::vec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}}) {
            content.vertices.push_back({.position = {corner.x, corner.x * slope, corner.y},
                                        .normal = glm::normalize(glm::vec3(-slope, 1, 0)),
                                        .tangent = {1, 0, 0, 1},
                                        .uv = corner / 2.0F + 0.5F,
                                        .weights = {fullWeight}});
        }
        return content;
    }

    /// It stands at (8, 2, 8), over a floor of albedo 0.5.
    Scene sceneWith(const ModelContent& content, const QString& script, const QString& options = {}) const {
        saveModel(Model(std::make_shared<ModelContent>(content)), folder_.filePath("m.cmodel"));
        return Scene(greyWorld("cells open 0 0 32 32 -floor 0 -ceiling 12; cells set 0 0 32 32 -sky 1\n"
                               "world set sun-strength 0; world set sky {0 0 0}; entity add prop 8 2 8 -model m " +
                               options + '\n' + script),
                     folder_.path());
    }

    /// Its left half has the first colour.
    void putImage(const QString& name, const QColor& left, const QColor& right) const {
        QImage image(16, 16, QImage::Format_ARGB32);
        for (const CellPos at : CellRect{0, 0, 16, 16}) {
            image.setPixelColor(at.x, at.z, at.x < 8 ? left : right);
        }
        QDir().mkpath(folder_.filePath("m_textures"));
        image.save(folder_.filePath("m_textures/" + name + ".png"));
    }

    static constexpr const char* evenLight = "world set ambient {0.5 0.5 0.5}";
    /// White that faces it shows as 0.5.
    static constexpr const char* lightFromAbove = "light add directional 8 6 8 -pitch -90 -power 1.5708 -shadows 1";

public:
    static void initMain() { prepareGraphics(); }

private Q_SLOTS:
    void aDeformedModelIsLitAndShadesTheFloor_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"plain", "stretched", "mirrored", "mirrored bone", "skinned", "morphed"}) {
            QTest::newRow(way) << way;
        }
    }

    // Each way ends as a slope of 1, one-sided, under a light that comes from -X at 60 degrees above the level.
    void aDeformedModelIsLitAndShadesTheFloor() {
        QFETCH(QString, way);
        const Material white{.colour = Vec3(1), .twoSided = false};
        ModelContent content = square(white, way.startsWith("mirrored") ? -1 : 1);
        QString options;
        if (way == "stretched") {
            content = square(white, 0.25);
            options = "-stretch {1 4 1}";
        } else if (way == "mirrored") {
            options = "-stretch {-1 1 1}";
        } else if (way == "mirrored bone") {
            content.bones[0].rest.scale.x = -1;
        } else if (way == "skinned") {
            content = square(white);
            content.bones[0].rest = {.rotation = glm::quat(glm::mat3(rotationAbout({0, 0, 1}, 45))),
                                     .scale = {std::sqrt(2.0F), 1, 1}};
        } else if (way == "morphed") {
            const ModelContent sloped = std::exchange(content, square(white));
            content.morphs = {{"tilt", 1, {{}}}};
            for (std::uint32_t index = 0; index < 4; ++index) {
                const ModelVertex& to = sloped.vertices[index];
                const ModelVertex& from = content.vertices[index];
                content.morphs[0].targets[0].offsets.push_back(
                    {index, to.position - from.position, to.normal - from.normal});
            }
        }
        const Picture picture(
            sceneWith(content, "light add directional 8 6 8 -yaw -90 -pitch -60 -power 1.5708 -shadows 1", options),
            above_);
        COMPARE_NEAR(picture.at(Vec3(8, 2, 8)).y, 0.5 * std::cos(glm::radians(15.0)), 0.015);

        // Its upper edge, 3 m up at X = 9, throws its shadow to 9 + 3 / tan(60).
        COMPARE_NEAR(picture.at(Vec3(10.55, 0, 8)).y, 0, 0.005);
        COMPARE_NEAR(picture.at(Vec3(10.95, 0, 8)).y, 0.25 * std::sin(glm::radians(60.0)), 0.015);
    }

    void aBackIsLitFromItsOwnSideOrNotDrawn() {
        const Material red{.colour = {1, 0, 0}};
        COMPARE_NEAR(Picture(sceneWith(square(red), lightFromAbove, "-roll 180"), above_).at(Vec3(8, 2, 8)),
                     Vec3(0.5, 0, 0), 0.015);
        const Material oneSided{.colour = {1, 0, 0}, .twoSided = false};
        const Vec3 floor = Picture(sceneWith(square(oneSided), evenLight, "-roll 180"), above_).at(Vec3(8, 2, 8));
        QVERIFY(floor.y > 0.05 && floor.x == floor.y);
    }

    void theFactorTheImageAndTheVertexColoursMultiply() {
        putImage("paint", Qt::white, QColor(188, 188, 188)); // Half of the light.
        ModelContent content = square(
            {.colour = {1, 0.5, 1}, .glow = 0.1, .glowColour = {0, 0, 1}, .image = "paint", .vertexColours = true});
        content.paints.assign(4, {.colour = {0.5, 1, 0, 1}, .secondUv = {0.75, 0.5}});
        const Picture picture(sceneWith(content, lightFromAbove), above_);
        COMPARE_NEAR(picture.at(Vec3(7.5, 2, 8)), Vec3(0.25, 0.25, 0.1), 0.015);
        COMPARE_NEAR(picture.at(Vec3(8.5, 2, 8)), Vec3(0.125, 0.125, 0.1), 0.015);
        content.parts[0].material.onSecondUv = QStringList{"image"};
        COMPARE_NEAR(Picture(sceneWith(content, lightFromAbove), above_).at(Vec3(7.5, 2, 8)), Vec3(0.125, 0.125, 0.1),
                     0.015);
    }

    void alphaCutsOutOrBlends() {
        putImage("veil", QColor(0, 0, 0, 255), QColor(0, 0, 0, 102));
        const auto shown = [&](const Material& material, double x) {
            const Picture picture(sceneWith(square(material), evenLight), above_, Quality::Low);
            return picture.at(Vec3(x, 2, 8)).y;
        };
        const double floor = shown({.image = "veil", .cutOut = true}, 8.5);
        QVERIFY(floor > 0.05);
        QCOMPARE(shown({.image = "veil"}, 8.5), 0);
        QCOMPARE(shown({.image = "veil", .cutOut = true, .cutOff = 0.3}, 8.5), 0);
        QCOMPARE(shown({.image = "veil", .blends = true}, 7.5), 0);
        COMPARE_NEAR(shown({.image = "veil", .blends = true}, 8.5), 0.6 * floor, 0.005);
        COMPARE_NEAR(shown({.image = "veil", .blends = true, .opacity = 0.5}, 8.5), 0.8 * floor, 0.005);
    }

    // Lit and seen from straight on, glTF's highlight is F0 / (4 roughness^4) times what white would show.
    void roughnessAndMetalGiveGltfsHighlight() {
        const auto middle = [&](const Material& material) {
            return Picture(sceneWith(square(material), lightFromAbove), above_).at(Vec3(8, 2, 8));
        };
        const double peak = 0.5 / (4 * std::pow(0.7, 4));
        COMPARE_NEAR(middle({.colour = {1, 0.5, 0}, .roughness = 0.7, .metallic = 1}), Vec3(1, 0.5, 0) * peak, 0.02);
        COMPARE_NEAR(middle({.colour = {1, 0, 0}, .roughness = 0.7}), Vec3(0.5, 0, 0) + 0.04 * peak, 0.015);
        putImage("packed", QColor(255, 179, 255), QColor(255, 179, 255));
        COMPARE_NEAR(middle({.colour = Vec3(1), .roughnessMap = "packed", .metallicMap = "packed", .metallic = 1}),
                     Vec3(peak), 0.03);

        putImage("shade", Qt::white, QColor(128, 128, 128));
        const Picture shaded(sceneWith(square({.occlusionMap = "shade"}), evenLight), above_);
        COMPARE_NEAR(shaded.at(Vec3(8.5, 2, 8)).y / shaded.at(Vec3(7.5, 2, 8)).y, 0.5, 0.03);
    }

    void fromAfarAModelHasFewerTrianglesAndTheSameOutline() {
        const std::shared_ptr<const Model> torus = Models().find("models/torus");
        const auto draw = [&](bool simplifies, double distance) {
            saveModel(Model(torus->sharedContent(), {.simplifies = simplifies}), folder_.filePath("m.cmodel"));
            const World world =
                built("material add black -color {0 0 0}; entity add prop 8 0 8 -model m -material black");
            return Picture(Scene(world, folder_.path()), {{8, 1, 8 + distance}});
        };
        QCOMPARE(draw(true, 1).stats.triangles, draw(false, 1).stats.triangles);
        const Picture coarse = draw(true, 30);
        const Picture full = draw(false, 30);
        QVERIFY2(coarse.stats.triangles < full.stats.triangles / 3,
                 qPrintable(QString::number(coarse.stats.triangles)));
        int covered = 0;
        int differing = 0;
        for (const CellPos at : CellRect{0, 0, full.image.width(), full.image.height()}) {
            covered += full.image.pixel(at.x, at.z) != full.image.pixel(0, 0) ? 1 : 0;
            differing += full.image.pixel(at.x, at.z) != coarse.image.pixel(at.x, at.z) ? 1 : 0;
        }
        QVERIFY(covered > 100 && differing < covered / 6);
    }
};

QTEST_MAIN(ModelLooksTest)
#include "model_looks_test.moc"
