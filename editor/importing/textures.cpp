#include "importing/textures.h"

#include "assets/materials.h"
#include "core/text.h"
#include "formats/files.h"
#include "formats/output_file.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QRegularExpression>
#include <QScopeGuard>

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
            if (!loose) {
                return entry.compare(step, Qt::CaseInsensitive) == 0;
            }
            const QFileInfo file(entry);
            const bool hasSameStem =
                file.completeBaseName().compare(QFileInfo(step).completeBaseName(), Qt::CaseInsensitive) == 0;
            return hasSameStem && isImageEnding(file.suffix().toLower());
        });
        if (match == entries.end()) {
            return {};
        }
        path += '/' + (entries.contains(step) && !loose ? step : *match);
    }
    return QFileInfo(path).isFile() ? path : QString();
}

/// Gives the ending and the bytes of a PNG or JPEG file, which every engine can use. `name` is what errors call it.
Result<std::pair<QString, QByteArray>> usableImage(QByteArray bytes, const QString& name) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    CORBEL_TRY(checkImage(buffer, name));
    if (const QByteArray format = QImageReader::imageFormat(&buffer); format == "png" || format == "jpeg") {
        return std::pair(format == "png" ? "png" : "jpg", bytes);
    }
    buffer.reset();
    return readImage(buffer, name).map([](const QImage& image) {
        QBuffer png;
        image.save(&png, "PNG");
        return std::pair(QStringLiteral("png"), png.data());
    });
}

Result<std::pair<QString, QByteArray>> readTexture(const ImportedTexture& texture, const QStringList& folders) {
    if (!texture.embedded.isEmpty()) {
        return usableImage(texture.embedded, texture.path);
    }
    const QString found = findTexture(texture.path, folders);
    if (found.isEmpty()) {
        return fail(Text::tr("It was not found."));
    }
    return readBytes(found, textureSizeLimit).and_then([&](const QByteArray& bytes) {
        return usableImage(bytes, QFileInfo(found).fileName());
    });
}

/// Gives the new name of the file.
Result<QString> setAside(const QDir& folder, const QString& name) {
    QString aside = name + ".old";
    for (int copy = 2; folder.exists(aside); ++copy) {
        aside = name + ".old" + QString::number(copy);
    }
    QFile file(folder.filePath(name));
    if (!file.rename(folder.filePath(aside))) {
        return fail(cannotWrite(file));
    }
    return aside;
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

Result<QStringList> putTextures(const std::map<QString, QByteArray>& files, const QString& folder) {
    constexpr const char* source = "import";
    Ledger ledger(folder);
    const auto noteWhatWasWritten = qScopeGuard([&] { ledger.save(); });
    QStringList report;
    for (const auto& [name, bytes] : files) {
        // An earlier import may have given it the other ending.
        const QString stem = QFileInfo(name).completeBaseName();
        QStringList inTheWay{stem + ".png", stem + ".jpg"};
        if (digestOfFile(folder + '/' + name) == digestOf(bytes)) {
            inTheWay.removeAll(name);
        }
        const auto retouched = std::ranges::find_if(
            inTheWay, [&](const QString& old) { return ledger.standingOf(old) == Ledger::Standing::Changed; });
        if (retouched != inTheWay.end()) {
            report.append(
                Text::tr("“%1” has been retouched, so it stays. Delete it to get the source's again.").arg(*retouched));
            continue;
        }
        for (const QString& old : inTheWay) {
            if (ledger.standingOf(old) == Ledger::Standing::Unknown) {
                const Result<QString> aside = setAside(folder, old);
                CORBEL_TRY(aside);
                report.append(Text::tr("The earlier “%1” is kept as “%2”.").arg(old, *aside));
            } else if (old != name) {
                QFile::remove(folder + '/' + old);
            }
        }
        CORBEL_TRY(writeInside(folder, name, bytes));
        ledger.note(name, source);
    }
    return report;
}

Result<> takeTextures(ImportedModel& model, const QStringList& folders, const QString& target) {
    static const QRegularExpression unsafe(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
    std::map<QString, QString> pathsByName;
    std::map<QString, QByteArray> files;
    std::ranges::stable_sort(model.textures, {}, &ImportedTexture::normalMap);
    for (const ImportedTexture& texture : model.textures) {
        if (texture.part < 0 || texture.part >= std::ssize(model.content.parts)) {
            continue;
        }
        ModelPart& part = model.content.parts[texture.part];
        const QFileInfo named(stepsOf(texture.path).value(stepsOf(texture.path).size() - 1));
        QString name =
            (texture.path.startsWith('*') ? part.name : named.completeBaseName()).replace(unsafe, "_").left(80);
        if (texture.normalMap && !part.texture.isEmpty()) {
            name = part.texture + "_normal";
        } else if (name.isEmpty()) {
            name = "texture";
        }
        while (pathsByName.contains(name.toLower()) && pathsByName[name.toLower()] != texture.path) {
            name += '_';
        }
        if (!texture.normalMap) {
            part.texture = name;
        }
        if (!pathsByName.emplace(name.toLower(), texture.path).second) {
            continue;
        }
        const auto image = readTexture(texture, folders);
        if (!image) {
            model.report.append(
                Text::tr("The texture “%1” is not used. %2 A placeholder stands in until “%3.png” is put in “%4”.")
                    .arg(texture.path, image.error().message, name, QFileInfo(target).fileName()));
            continue;
        }
        files[name + '.' + image->first] = image->second;
    }
    return putTextures(files, target).map([&](const QStringList& sentences) { model.report += sentences; });
}

} // namespace corbel
