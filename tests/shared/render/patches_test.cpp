// Patches on the GPU, against the CPU's evaluation.

#include "core/random.h"
#include "render/gl_start.h"
#include "support/checks.h"
#include "support/pictures.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QTemporaryDir>

using namespace corbel;

class PatchesTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGraphics(); }

private Q_SLOTS:
    void theGpusPointsAndNormalsAreTheCpus_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("bezier")
            << "patch make sheet 8 0 8 4 1 4; patch insert 1 row 0; patch move 1 {5 14} 0.2 0.8 0.3";
        QTest::newRow("bspline") << "patch make sheet 8 0 8 4 1 4 -basis bspline; patch move 1 {7 16} 0.3 1 0";
        QTest::newRow("pole") << "patch make dome 8 0 8 4 1 4";
    }
    void theGpusPointsAndNormalsAreTheCpus() {
        QFETCH(QString, script);
        const Scene scene(built(script + "; patch set 1 -tessellation 32"));
        const Spline& net = scene.world().all<Spline>()[0];
        const Camera camera{{8, 7, 8.5}, 0, -85};
        for (const bool normals : {false, true}) {
            const QTemporaryDir shaders;
            writeFile(
                shaders.filePath("surface.frag.glsl"),
                "#include \"spot.glsl\"\nuniform vec3 eye; out vec4 pixel; void main() { pixel = vec4(" +
                    QByteArray(normals ? "spotHere().normal * 0.5 + 0.5" : "(point + eye - vec3(6, 0, 6)) / 4.0") +
                    ", 1); }");
            const auto screen = Offscreen::create({800, 800}, shaders.path()).value();
            screen->draw(scene, camera);
            const QImage image = screen->image();
            Random random(2);
            for (int sample = 0; sample < 100; ++sample) {
                const double u = random.real(0.03, 0.97);
                const double v = sample == 0 && script.contains("dome") ? 1 : random.real(0.2, 0.97);
                const Vec3 point = evaluate(net, u, v).position;
                const glm::ivec2 pixel(camera.pixelOf(point, {800, 800}).value());
                const QColor shown = image.pixelColor(pixel.x, pixel.y);
                const Vec3 read(shown.redF(), shown.greenF(), shown.blueF());
                const Vec3 normal = glm::faceforward(normalAt(net, u, v), point - camera.eye, normalAt(net, u, v));
                COMPARE_NEAR(normals ? read * 2.0 - 1.0 : read * 4.0 + Vec3(6, 0, 6), normals ? normal : point, 0.03);
            }
        }
    }

    void noBackgroundShowsThroughTheJoinsOfAClosedSurface() {
        for (const QString basis : {"bezier", "bspline"}) {
            const Scene scene(built("patch make torus 8 0 8 6 2 6 -tessellation 5 -basis " + basis +
                                    "; patch move 1 {0 30 47} 0.13 0.21 -0.17"));
            for (int view = 0; view < 24; ++view) { // From inside its tube.
                const Camera camera{Vec3(8, 1, 8) + heading(view * 15) * 2.0, view * 77.0, view * 7 - 80.0, 100};
                testScreen().draw(scene, camera, {.background = {1, 0, 1}});
                const QImage first = testScreen().image();
                testScreen().draw(scene, camera, {.background = {0, 1, 0}});
                QVERIFY(first == testScreen().image());
            }
        }
    }

    void draggingAPointUploadsNoMesh() {
        Scripted scripted;
        scripted.tcl("world set ambient {1 1 1}; patch make sheet 8 0 8 4 1 4");
        Scene scene(scripted.world());
        const Picture before(scene, {{8, 3, 14}});
        scripted.tcl("patch move [patch list] 5 0 3 0");
        scene.show(scripted.world());
        const Picture after(scene, {{8, 3, 14}});
        QCOMPARE(after.stats.meshUploads, 0);
        QVERIFY(after.image != before.image);
    }

    void aTextureIsSpacedByLengthNotByParameter() {
        const QString sheet = "world set ambient {1 1 1}; patch make sheet 8 0 8 4 1 4 -tessellation 32";
        const Picture even(Scene(built(sheet)), {{8, 5, 8}, 0, -90});
        const Picture bunched(Scene(built(sheet + "; patch move 1 {1 5 9 13} -1 0 0")), even.camera);
        double difference = 0;
        for (int x = 110; x < 370; ++x) {
            difference += glm::distance(even.at(Vec2(x, 170)), bunched.at(Vec2(x, 170))) / 260;
        }
        QVERIFY2(difference < 0.02, qPrintable(shown(difference)));
    }
};

QTEST_MAIN(PatchesTest)
#include "patches_test.moc"
