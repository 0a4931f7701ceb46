#include "importing/textures.h"

#include "assets/materials.h"
#include "core/text.h"
#include "formats/files.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QRegularExpression>

namespace corbel {

namespace {

QStringList stepsOf(const QString& named) {
    static const QRegularExpression separator(R"([\\/:]+)");
    return QString::fromUtf8(QByteArray::fromPercentEncoding(named.toUtf8())).split(separator, Qt::SkipEmptyParts);
}

/// Follows the steps from a folder, in any letter case. With `anyEnding` the last need match only up to its dot.
QString follow(QString path, const QStringList& steps, bool anyEnding) {
    for (const QString& step : steps) {
        const bool loose = anyEnding && &step == &steps.last();
        const QStringList entries = QDir(path).entryList(QDir::AllEntries, QDir::Name);
        const auto match = std::ranges::find_if(entries, [&](const QString& entry) {
            return loose ? QFileInfo(entry).completeBaseName().compare(QFileInfo(step).completeBaseName(),
                                                                       Qt::CaseInsensitive) == 0 &&
                               QImageReader(path + '/' + entry).canRead()
                         : entry.compare(step, Qt::CaseInsensitive) == 0;
        });
        if (match == entries.end()) {
            return {};
        }
        path += '/' + (entries.contains(step) && !loose ? step : *match);
    }
    return QFileInfo(path).isFile() ? path : QString();
}

/// Gives the ending and the bytes of a file that materials can use.
Result<std::pair<QString, QByteArray>> usableImage(QByteArray bytes, const QString& ending) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, ending.toLower().toUtf8());
    if (std::max(reader.size().width(), reader.size().height()) > imageSideLimit) {
        return fail(Text::tr("it is more than %1 pixels wide or high").arg(imageSideLimit));
    }
    buffer.reset();
    if (const QByteArray format = QImageReader::imageFormat(&buffer); format == "png" || format == "jpeg") {
        return std::pair(format == "png" ? "png" : "jpg", bytes);
    }
    QBuffer png;
    const QImage image = QImage::fromData(bytes, ending.isEmpty() ? nullptr : qPrintable(ending.toLower()));
    if (!(image.isNull() ? QImage::fromData(bytes) : image).save(&png, "PNG")) {
        return fail(Text::tr("it is in a format that Corbel cannot read"));
    }
    return std::pair("png", png.data());
}

} // namespace

QString findTexture(const QString& named, const QStringList& folders) {
    const QStringList steps = stepsOf(named);
    if (QDir::isAbsolutePath(named) && QFileInfo(named).isFile()) {
        return named;
    }
    for (const bool anyEnding : {false, true}) {
        for (const QString& folder : folders) {
            // Ever less of the path, from the model's folder, from the one above, and from those that textures go in.
            QStringList roots{folder, folder + "/.."};
            for (const QString& base : QStringList(roots)) {
                for (const QFileInfo& inner :
                     QDir(base).entryInfoList({"tex*", "maps", "images", "sourceimages", "*.fbm"}, QDir::Dirs)) {
                    roots.append(inner.filePath());
                }
            }
            for (qsizetype first = 0; first < steps.size(); ++first) {
                for (const QString& root : roots) {
                    if (const QString path = follow(root, steps.mid(first), anyEnding); !path.isEmpty()) {
                        return QDir::cleanPath(path);
                    }
                }
            }
        }
    }
    return {};
}

Result<> takeTextures(ImportedModel& model, const QStringList& folders, const QString& target) {
    static const QRegularExpression unsafe(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
    std::map<QString, QString> pathsByName;
    std::ranges::stable_sort(model.textures, {}, &ImportedTexture::normalMap);
    for (const ImportedTexture& texture : model.textures) {
        if (texture.part < 0 || texture.part >= std::ssize(model.content.parts)) {
            continue;
        }
        ModelPart& part = model.content.parts[texture.part];
        const QFileInfo named(stepsOf(texture.path).value(stepsOf(texture.path).size() - 1));
        QString name =
            (texture.path.startsWith('*') ? part.name : named.completeBaseName()).replace(unsafe, "_").left(80);
        name = texture.normalMap && !part.texture.isEmpty() ? part.texture + "_normal"
               : name.isEmpty()                             ? "texture"
                                                            : name;
        while (pathsByName.contains(name.toLower()) && pathsByName[name.toLower()] != texture.path) {
            name += '_';
        }
        part.texture = texture.normalMap ? part.texture : name;
        if (!pathsByName.emplace(name.toLower(), texture.path).second) {
            continue;
        }
        const QString found = texture.embedded.isEmpty() ? findTexture(texture.path, folders) : QString();
        const Result<QByteArray> bytes = !texture.embedded.isEmpty() ? texture.embedded
                                         : found.isEmpty()           ? fail(Text::tr("it was not found"))
                                                                     : readBytes(found, 256 * megabyte);
        const auto image = bytes.and_then([&](const QByteArray& read) {
            return usableImage(read, (found.isEmpty() ? named : QFileInfo(found)).suffix());
        });
        if (!image) {
            model.report.append(
                Text::tr("The texture “%1” is not used: %2. A placeholder stands in until “%3.png” is put in “%4”.")
                    .arg(texture.path, image.error().message, name, QFileInfo(target).fileName()));
            continue;
        }
        QDir().mkpath(target);
        CORBEL_TRY(writeBytes(target + '/' + name + '.' + image->first, image->second));
        QFile::remove(target + '/' + name + (image->first == "png" ? ".jpg" : ".png")); // From an earlier import.
    }
    return {};
}

} // namespace corbel
