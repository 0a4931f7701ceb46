// Real exports as the GPU draws them, against the boxes that other programs give for their poses. The files lie in the
// reference material beside the project.

#include "importing/import.h"
#include "render/gl_start.h"
#include "render/offscreen.h"
#include "support/checks.h"
#include "support/programs.h"

#include <QTemporaryDir>

using namespace corbel;

class DrawnPosesTest : public QObject {
    Q_OBJECT

    static constexpr int side = 1000;

    /// The pixels that its edges cover.
    static QRect drawnRect(const QImage& image) {
        QRect rect;
        const QImage plain = image.convertToFormat(QImage::Format_RGB32);
        for (int y = 0; y < side; ++y) {
            const auto* line = reinterpret_cast<const QRgb*>(plain.constScanLine(y));
            for (int x = 0; x < side; ++x) {
                if (line[x] != qRgb(255, 0, 255)) {
                    rect |= QRect(x, y, 1, 1);
                }
            }
        }
        return rect;
    }

public:
    static void initMain() { prepareGraphics(); }

private Q_SLOTS:
    void posesAreDrawnAsTheTablesHaveThem_data() {
        QTest::addColumn<QString>("table");
        QTest::newRow("usual") << "expected.tsv";
        QTest::newRow("hard") << "hard.tsv";
    }

    void posesAreDrawnAsTheTablesHaveThem() {
        QFETCH(QString, table);
        const QDir data(CORBEL_SOURCE "/../shared/data/models");
        if (!data.exists(table)) {
            QSKIP("The reference material is not there.");
        }
        const Plugins plugins;
        const QTemporaryDir scratch;
        const std::unique_ptr<Offscreen> screen = Offscreen::create({side, side}).value();
        const Scene scene(World(1, 1));
        const QStringList rows = QString(contentOf(data.filePath(table))).trimmed().split('\n').mid(1);
        QVERIFY(!rows.empty());
        for (const QString& row : rows) {
            const QStringList cells = row.split('\t');
            const Model imported = importModel(plugins, data.filePath(cells[0]), scratch.filePath(cells[0])).value();
            const auto model = std::make_shared<Model>(imported.sharedContent(), ModelEdits{.simplifies = false});
            const auto point = [&](int first) {
                return Vec3(cells[first].toDouble(), cells[first + 1].toDouble(), cells[first + 2].toDouble());
            };
            const Box box{point(3), point(6)};

            // It is scaled to a diagonal of 1 and seen from so far that the picture is as good as parallel.
            const double scale = 1 / glm::distance(box.min, box.max);
            const ModelInstance instance{
                .model = model,
                .placement = Placement{.position = Vec3(0, 500, 0) - box.centre() * scale, .scale = scale}.matrix(),
                .skin = model->skin(model->pose(model->findClip(cells[1]), cells[2].toDouble())),
                .material = "stone/ashlar"};
            for (const double yaw : {0, 90}) {
                const Camera camera{.eye = Vec3(0, 500, 0) - heading(yaw) * 300.0, .yaw = yaw, .fieldOfView = 0.21};
                screen->draw(scene, camera, {.wireframe = true, .background = {1, 0, 1}}, {.models = {instance}});
                const QRect drawn = drawnRect(screen->image());
                const Vec3 half = (box.max - box.min) * scale / 2.0 / (300 * camera.pixelSpread(side));
                const Vec2 wanted(yaw == 0 ? half.x : half.z, half.y);
                const Vec2 miss = glm::max(glm::abs(Vec2(drawn.left(), drawn.top()) + wanted - side / 2.0),
                                           glm::abs(Vec2(drawn.right(), drawn.bottom()) + 1.0 - wanted - side / 2.0));
                QVERIFY2(std::max(miss.x, miss.y) <= 3, qPrintable(row + " is off by " + shown(miss)));
            }
        }
    }
};

QTEST_MAIN(DrawnPosesTest)
#include "drawn_poses_test.moc"
