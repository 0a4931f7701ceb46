#include "assets/image_file.h"

#include "assets/stb_images.h"
#include "core/git_lfs.h"
#include "core/text.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QImageReader>
#include <QSet>

#include <mutex>

namespace corbel {
namespace {

/// Enough for the largest image, with four floats to a pixel. Qt's own limit stops at 5,792 pixels a side.
constexpr int imageMegabyteLimit = 1024;
constexpr qint64 imageHeadSize = 64;

/// These are known without loading Qt's image plugins, which a program that needs none of them is spared.
const QStringList& usualEndings() {
    static const QStringList endings{"png", "jpg", "jpeg", "bmp", "tga", "hdr"};
    return endings;
}

/// A material asks for dozens of maps that mostly do not exist. Trying every ending for each would take thousands of
/// calls to the system, so the names in each folder are remembered until the folder changes.
bool mayHoldFile(const QString& stem) {
    struct Listing {
        QDateTime time;
        QSet<QString> stems; ///< In lower case, since some file systems ignore it.
    };
    constexpr int settlingMilliseconds = 2500; // FAT keeps times in steps of two seconds.
    static std::mutex mutex;
    static QHash<QString, Listing> listings;

    const QFileInfo file(stem);
    const QFileInfo folder(file.path());
    if (!folder.isDir()) {
        return false;
    }
    const QDateTime time = folder.lastModified();
    if (time.toMSecsSinceEpoch() > QDateTime::currentMSecsSinceEpoch() - settlingMilliseconds) {
        return true; // Another change so soon might leave its time as it is.
    }
    const std::lock_guard lock(mutex);
    Listing& listing = listings[folder.filePath()];
    if (listing.time != time) {
        listing = {time};
        for (const QString& name :
             QDir(folder.filePath()).entryList(QDir::AllEntries | QDir::Hidden | QDir::System, QDir::Unsorted)) {
            listing.stems.insert(name.section('.', 0, -2).toLower());
        }
    }
    return listing.stems.contains(file.fileName().toLower());
}

QString withOneOf(const QString& stem, const QStringList& endings) {
    for (const bool upperCase : {false, true}) {
        for (const QString& ending : endings) {
            QString path = stem + '.' + (upperCase ? ending.toUpper() : ending);
            if (QFileInfo(path).isFile()) {
                return path;
            }
        }
    }
    return {};
}

Error unreadableImage(const QString& name, const QString& cause) {
    return {Text::tr("“%1” cannot be read as an image: %2. Save it again as PNG.").arg(name, cause)};
}

QByteArray formatNamedBy(const QString& name) {
    return QFileInfo(name).suffix().toLower().toUtf8();
}

/// Qt's own reader for TGA takes neither compressed files nor those without the footer of version 2.
std::optional<QSize> sizeByStb(QIODevice& device, const QString& name) {
    constexpr qint64 longestHeader = 4096; // That of an HDR file is lines of text.
    const QByteArray format = formatNamedBy(name);
    if (format != "tga" && format != "hdr" && !format.isEmpty()) {
        return std::nullopt;
    }
    return stbImageSize(device.peek(longestHeader));
}

} // namespace

const QStringList& imageEndings() {
    static const QStringList endings = [] {
        QStringList all = usualEndings();
        for (const QByteArray& format : QImageReader::supportedImageFormats()) {
            all.append(QString::fromUtf8(format));
        }
        all.removeDuplicates();
        return all;
    }();
    return endings;
}

bool isImageEnding(const QString& ending) {
    const QString lowerCase = ending.toLower();
    if (ending != lowerCase && ending != ending.toUpper()) {
        return false;
    }
    return usualEndings().contains(lowerCase) || imageEndings().contains(lowerCase);
}

QString findImageFile(const QString& stem) {
    if (!mayHoldFile(stem)) {
        return {};
    }
    QString usual = withOneOf(stem, usualEndings());
    if (usual.isEmpty()) {
        return withOneOf(stem, imageEndings().mid(usualEndings().size()));
    }
    return usual;
}

Result<> checkImage(QIODevice& device, const QString& name) {
    CORBEL_TRY(refuseLfsPointer(device.peek(imageHeadSize), name));
    std::optional<QSize> size = sizeByStb(device, name);
    if (!size) {
        QImageReader reader(&device);
        if (!reader.canRead()) {
            return fail(unreadableImage(name, reader.errorString()));
        }
        size = reader.size();
    }
    device.reset();
    if (std::max(size->width(), size->height()) > imageSideLimit) {
        return fail(Text::tr("“%1” is more than %2 pixels wide or high. Scale it down in an image editor.")
                        .arg(name, QString::number(imageSideLimit)));
    }
    return {};
}

Result<QImage> readImage(QIODevice& device, const QString& name) {
    static std::once_flag once;
    std::call_once(once, QImageReader::setAllocationLimit, imageMegabyteLimit);

    CORBEL_TRY(checkImage(device, name));
    if (sizeByStb(device, name)) {
        return readStbImage(device).map_error([&](const Error& cause) { return unreadableImage(name, cause.message); });
    }
    QImageReader reader(&device);
    QImage image = reader.read();
    if (image.isNull()) {
        return fail(unreadableImage(name, reader.errorString()));
    }
    return image;
}

Result<QImage> loadImage(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(unreadableImage(QDir::toNativeSeparators(path), file.errorString()));
    }
    return readImage(file, QDir::toNativeSeparators(path));
}

Result<> checkImageFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(unreadableImage(QDir::toNativeSeparators(path), file.errorString()));
    }
    return checkImage(file, QDir::toNativeSeparators(path));
}

QByteArray pngOf(const QImage& image) {
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

} // namespace corbel
