#include "assets/materials.h"
#include "assets/resources.h"
#include "support/checks.h"
#include "support/programs.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTransform>

using namespace corbel;

class MaterialsTest : public QObject {
    Q_OBJECT

    /// The mean difference between column `x` and the one to its left, going round at the edge.
    static double stepAt(const QImage& image, int x) {
        double sum = 0;
        for (int y = 0; y < image.height(); ++y) {
            sum += std::abs(qGray(image.pixel(x, y)) - qGray(image.pixel((x + image.width() - 1) % image.width(), y)));
        }
        return sum / image.height();
    }

private Q_SLOTS:
    void everyBuiltInMaterialHasThreeMapsThatTile() {
        const QStringList names = listImageMaterials({}).filter(QRegularExpression("^(?!light/|decal/)"));
        QVERIFY(names.size() >= 16);
        for (const QString& name : names) {
            for (const char* map : {"", "_normal", "_height"}) {
                const Result<QImage> image = loadImage(findMaterialImage(name + map, {}));
                VERIFY_OK(image);
                for (const QImage& turned : {*image, image->transformed(QTransform().rotate(90))}) {
                    double inside = 0;
                    for (int x = 1; x < turned.width(); ++x) {
                        inside = std::max(inside, stepAt(turned, x));
                    }
                    // Across a joint that lies on the edge, normals swing from one side's tilt to the other's.
                    QVERIFY2(stepAt(turned, 0) <= inside * (map == QLatin1String("_normal") ? 4 : 1.5) + 0.5,
                             qPrintable(name + map));
                }
            }
        }
    }

    void anImageBesideTheWorldComesFirst() {
        const QTemporaryDir folder;
        const QString own = writeFile(folder.filePath("brick/red.png"), "");
        QCOMPARE(findMaterialImage("brick/red", folder.path()), own);
        QVERIFY(findMaterialImage("brick/buff", folder.path()).startsWith(resourcePath("materials")));
    }

    void aMissingOrBrokenImageGivesThePlaceholder() {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(errorOf(loadImage(writeFile(folder.filePath("junk.png"), "junk"))),
                        "cannot be read as an image");
        QCOMPARE(materialImage("junk", folder.path()), placeholderImage());
        QCOMPARE(materialImage("absent", folder.path()), placeholderImage());
    }
};

QTEST_GUILESS_MAIN(MaterialsTest)
#include "materials_test.moc"
