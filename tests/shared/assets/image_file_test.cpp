// Image files of every kind and size that the manual promises.
#include "assets/materials.h"
#include "support/checks.h"
#include "support/programs.h"

#include <QTemporaryDir>

#include <filesystem>

using namespace corbel;

namespace {

/// Two by two pixels: red and green at the top, over two of blue. Pixels are stored as blue, green and red.
QByteArray tgaFile(bool isCompressed, bool startsAtTop) {
    QByteArray header(18, 0);
    header[2] = isCompressed ? 10 : 2;
    header[12] = 2;
    header[14] = 2;
    header[16] = 24;
    header[17] = startsAtTop ? 0x20 : 0;
    const QByteArray top = QByteArray::fromHex(isCompressed ? "01 0000ff 00ff00" : "0000ff 00ff00");
    const QByteArray bottom = QByteArray::fromHex(isCompressed ? "81 ff0000" : "ff0000 ff0000");
    return header + (startsAtTop ? top + bottom : bottom + top);
}

} // namespace

class ImageFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private Q_SLOTS:
    void everyKindOfTgaIsAMaterial() {
        for (const bool isCompressed : {false, true}) {
            for (const bool startsAtTop : {false, true}) {
                writeFile(folder_.filePath("textures/old.TGA"), tgaFile(isCompressed, startsAtTop));
                const QImage image = materialImage("textures/old", folder_.path());
                QCOMPARE(image.size(), QSize(2, 2));
                QCOMPARE(image.pixelColor(0, 0), QColor(Qt::red));
                QCOMPARE(image.pixelColor(1, 0), QColor(Qt::green));
                QCOMPARE(image.pixelColor(1, 1), QColor(Qt::blue));
            }
        }
        QVERIFY(listImageMaterials(folder_.path()).contains("textures/old"));
    }

    void aTgaThatIsCutShortIsRefused() {
        for (const bool isCompressed : {false, true}) {
            const QString path = writeFile(folder_.filePath("short.tga"), tgaFile(isCompressed, true).chopped(4));
            VERIFY_CONTAINS(errorOf(loadImage(path)), "cut short");
        }
    }

    void whatQtCanReadIsAMaterial() {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::yellow);
        for (const char* ending : {"tiff", "webp", "ppm", "jpeg"}) {
            QVERIFY(image.save(folder_.filePath(QString("as-%1.%1").arg(ending))));
            COMPARE_NEAR(meanColour(materialImage(QString("as-") + ending, folder_.path())), Vec3(1, 1, 0), 0.03);
        }
    }

    void theLargestImageIsReadAndOneMorePixelIsNot() {
        QImage image(imageSideLimit, imageSideLimit, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(folder_.filePath("large.jpg")));
        QCOMPARE(loadImage(folder_.filePath("large.jpg")).value_or(QImage()).size(), QSize(8192, 8192));

        QVERIFY(image.copy(0, 0, imageSideLimit + 1, 1).save(folder_.filePath("wide.png")));
        VERIFY_CONTAINS(errorOf(loadImage(folder_.filePath("wide.png"))), "8192 pixels");
    }

    void aFileThatIsAddedToAQuietFolderIsFound() {
        const QString quiet = folder_.filePath("quiet");
        const auto age = [&](int hours) {
            std::filesystem::last_write_time(quiet.toStdString(),
                                             std::filesystem::file_time_type::clock::now() - std::chrono::hours(hours));
        };
        writeFile(quiet + "/first.v2.tga", tgaFile(false, false));
        age(2);
        QCOMPARE(findMaterialImage("first.v2", quiet), quiet + "/first.v2.tga");
        QCOMPARE(findMaterialImage("second", quiet), "");
        writeFile(quiet + "/second.tga", tgaFile(false, false));
        QCOMPARE(findMaterialImage("second", quiet), quiet + "/second.tga");
        age(1);
        QCOMPARE(findMaterialImage("second", quiet), quiet + "/second.tga");
    }
};

QTEST_GUILESS_MAIN(ImageFileTest)
#include "image_file_test.moc"
