// Drawing models and their shadows.
#include "core/random.h"
#include "render/gl_start.h"
#include "render/offscreen.h"
#include "support/baked.h"
#include "support/checks.h"

#include <glm/gtc/matrix_transform.hpp>

using namespace corbel;

class ModelsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Offscreen> offscreen_;

    QImage picture(const Scene& scene, const Camera& camera, const Overlay& overlay = {},
                   const DrawOptions& options = {}) {
        offscreen_->draw(scene, camera, options, overlay);
        return offscreen_->image();
    }

    static int differingPixels(const QImage& a, const QImage& b) {
        int count = 0;
        for (const CellPos at : CellRect{0, 0, a.width(), a.height()}) {
            count += a.pixel(at.x, at.z) != b.pixel(at.x, at.z) ? 1 : 0;
        }
        return count;
    }

    static World hall(const QString& script) {
        return greyWorld("cells open 0 0 32 32 -floor 0 -ceiling 12; world set ambient {1 1 1}\n" + script);
    }

public:
    static void initMain() { prepareGraphics(); }

private Q_SLOTS:
    void initTestCase() { offscreen_ = Offscreen::create({300, 300}).value(); }
    void cleanupTestCase() { offscreen_.reset(); }

    // The warden gets eight random weights on each vertex, and is drawn black so that only its shape counts.
    void gpuAndCpuSkinningAgree_data() {
        QTest::addColumn<float>("dualShare");
        QTest::addColumn<float>("morphWeight");
        QTest::newRow("linear") << 0.0F << 0.0F;
        QTest::newRow("dual quaternions") << 1.0F << 0.0F;
        QTest::newRow("blended and morphed") << 0.5F << 0.7F;
    }

    void gpuAndCpuSkinningAgree() {
        QFETCH(float, dualShare);
        QFETCH(float, morphWeight);
        auto content = std::make_shared<ModelContent>(Models().find("models/warden")->content());
        Random random(1);
        for (ModelVertex& vertex : content->vertices) {
            vertex.weights = {16384, 12288, 8192, 8192, 8192, 4096, 4096, 4095};
            std::generate(vertex.joints.begin() + 1, vertex.joints.end(),
                          [&] { return random.integer(0, static_cast<int>(content->joints.size()) - 1); });
        }
        std::ranges::for_each(content->parts, [](ModelPart& part) { part.material.colour = {}; });
        content->dualShares.assign(content->vertices.size(), dualShare);
        content->morphs = {{"idle", 0, {{1}}}, {"swell", morphWeight, {{0.5F}, {1}}}};
        for (std::uint32_t vertex = 0; vertex < content->vertices.size(); ++vertex) {
            const glm::vec3 swelling = content->vertices[vertex].position * 0.3F;
            content->morphs[0].targets[0].offsets.push_back({vertex, swelling});
            content->morphs[1].targets[vertex % 2].offsets.push_back({vertex, swelling});
        }
        const auto skinned = std::make_shared<Model>(content);
        const Skin skin = skinned->skin(skinned->pose(&skinned->clips().back(), 0.3));

        auto flat = std::make_shared<ModelContent>(
            ModelContent{.bones = {{}}, .joints = {{}}, .indices = content->indices, .parts = content->parts});
        for (const glm::vec3& point : skinned->points(skin)) {
            flat->vertices.push_back({.position = point, .normal = {0, 1, 0}, .weights = {fullWeight}});
        }
        const auto posed = std::make_shared<Model>(flat);
        const Scene scene(World(1, 1));
        const auto draw = [&](const ModelInstance& instance) {
            return picture(scene, {{1.6, 0.9, 0.6}, 70}, {.models = {instance}});
        };
        const QImage onGpu = draw({.model = skinned, .skin = skin});
        QVERIFY(differingPixels(onGpu, draw({.model = posed, .skin = posed->restSkin()})) < 5);
        QVERIFY(differingPixels(onGpu, draw({.model = skinned, .skin = skinned->restSkin()})) > 500);
    }

    void aPlacedModelPlaysItsClipInALoop() {
        Scene scene(hall("entity add prop 8 0 8 -model models/warden -clip walk"));
        const auto at = [&](double time) {
            scene.time = time;
            return picture(scene, {{10, 1, 8}, 90});
        };
        QVERIFY(differingPixels(at(0.25), at(0.5)) > 500);
        QVERIFY(differingPixels(at(0.25), at(3.25)) < 20);
    }

    void cullingLeavesAModelThatReachesIntoView() {
        const Scene scene(
            hall("entity add prop 8 0 8 -model models/bench -scale 6; entity add prop 2 0 14 -model models/crate"));
        for (int yaw = -90; yaw <= 0; yaw += 10) {
            const Camera camera{{10, 1.5, 10.5}, static_cast<double>(yaw)};
            QCOMPARE(picture(scene, camera), picture(scene, camera, {}, {.culling = false}));
        }
        QCOMPARE(offscreen_->draw(scene, {{10, 1.5, 10.5}, -40}).entities, 1);
    }

    void aShadowLiesOnASlopeAndTwoAreNoDarkerThanOne() {
        const QString ramp = "shape ramp 8 8 16 16 -along x -from 0 -to 4;";
        const QString marker = "entity add marker 8 2 8 -scale 2;";
        const Camera camera{{8, 6, 8}, 0, -90};
        const QImage bare = picture(Scene(hall(ramp)), camera);
        const QImage one = picture(Scene(hall(ramp + marker)), camera);
        for (const double side : {-0.55, 0.55}) { // Below the entity's feet, and above them.
            const Vec2 pixel = *camera.pixelOf({8 + side, 2 + side / 2, 8.2}, {300, 300});
            QVERIFY(qRed(one.pixel(static_cast<int>(pixel.x), static_cast<int>(pixel.y))) < qRed(bare.pixel(0, 0)) - 5);
        }
        QCOMPARE(one.pixel(0, 0), bare.pixel(0, 0));
        QCOMPARE(picture(Scene(hall(ramp + marker + marker)), camera), one);
    }

    void copiesOfAModelTakeOneCallAndEachHasItsOwnPlaceAndLight() {
        const QString lamp = "world set ambient {0 0 0}; light add point 3 3 8\n";
        const QString near = "entity add prop 5 0 8 -model models/crate -yaw 20 -static 1\n";
        const QString far = "entity add prop 11 0 8 -model models/crate -stretch {-1 2 1} -static 1\n";
        const Camera camera{{8, 3, 14}, 0, -20};
        const auto calls = [&](const QString& script) {
            return offscreen_->draw(Scene(hall(lamp + script)), camera).drawCalls;
        };
        QCOMPARE(calls(near + far + near + far), calls(near));
        const QImage both = picture(Scene(hall(lamp + near + far)), camera);
        const QRect left(0, 0, 150, 300);
        const QRect right(150, 0, 150, 300);
        QCOMPARE(both.copy(left), picture(Scene(hall(lamp + near)), camera).copy(left));
        QCOMPARE(both.copy(right), picture(Scene(hall(lamp + far)), camera).copy(right));
    }

    void hiddenThingsLeaveThePictureButNotTheirShadows() {
        const World world =
            hall("world set ambient {0.1 0.1 0.1}; slab add 8 8 8 8 -bottom 3 -top 3.5\n"
                 "light add point 12 6 12 -mode dynamic -shadows 1 -power 400; entity add prop 12 2 12 -size {1 1 1}");
        const Scene scene(world);
        const Camera camera{{8, 11.5, 8}, 0, -90};
        const auto seen = [&](const Vec3& point, const Hiding& hiding) {
            const Vec2 pixel = camera.pixelOf(point, {300, 300}).value();
            return picture(scene, camera, {}, {.hiding = hiding})
                .pixelColor(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
        };
        const QColor background = picture(Scene(World(1, 1)), camera).pixelColor(0, 0);
        const Hiding cells{.cells = CellRect{20, 4, 4, 4}};
        QCOMPARE(seen({10.1, 0, 2.1}, cells), background);
        QCOMPARE(seen({9.9, 0, 2.1}, cells), seen({9.9, 0, 2.1}, {}));
        QCOMPARE(seen({11.9, 0, 4.1}, cells), seen({11.9, 0, 4.1}, {}));

        const Hiding box{.objects = {world.all<Entity>()[0].id}};
        QVERIFY(seen({12, 3, 12}, {}).red() > 150);
        QVERIFY(seen({12, 0, 12}, box).red() < 80 && seen({12, 0, 10}, box).red() > 100);

        // Under the slab there is only the ambient light, which falls on the floor alike wherever that is shaded.
        QVERIFY(seen({7, 3.5, 7}, {}).red() > seen({12, 0, 12}, box).red() + 10);
        QVERIFY(std::abs(seen({4.5, 0, 4.5}, {.cut = 2}).red() - seen({12, 0, 12}, box).red()) <= 2);
    }

    void aModelIsLitFromTheSideThatTheLampIsOn() {
        const Scene scene = bakedScene(
            greyWorld("cells open 0 0 32 32; light add point 5 1 8; entity add prop 8 0 8 -model models/crate"),
            {.density = 2, .bounces = 0});
        QVERIFY(qRed(picture(scene, {{6.5, 0.4, 8}, -90}).pixel(150, 150)) > 30);
        QCOMPARE(qRed(picture(scene, {{9.5, 0.4, 8}, 90}).pixel(150, 150)), 0);
    }
};

QTEST_MAIN(ModelsTest)
#include "models_test.moc"
