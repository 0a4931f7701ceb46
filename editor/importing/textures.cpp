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

#include <span>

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

/// A PNG or a JPEG file, which every engine can use.
struct UsableImage {
    static UsableImage of(const QImage& image) { return {"png", pngOf(image)}; }

    QImage decoded() const { return QImage::fromData(bytes); }

    QString ending;
    QByteArray bytes;
};

/// `name` is what errors call it.
Result<UsableImage> usableImage(QByteArray bytes, const QString& name) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    CORBEL_TRY(checkImage(buffer, name));
    if (const QByteArray format = QImageReader::imageFormat(&buffer); format == "png" || format == "jpeg") {
        return UsableImage{format == "png" ? "png" : "jpg", bytes};
    }
    buffer.reset();
    return readImage(buffer, name).map(UsableImage::of);
}

/// Turns the textures that a model names into the files of its texture folder.
class TextureTaker {
public:
    TextureTaker(ImportedModel& model, const QStringList& folders, const QString& target)
        : model_(model), folders_(folders), folderName_(QFileInfo(target).fileName()) {}

    void take(int partIndex) {
        ModelPart& part = model_.content.parts[partIndex];
        const ImportedTexture* colour = nullptr;
        const ImportedTexture* opacity = nullptr;
        std::vector<const ImportedTexture*> maps;
        for (const ImportedTexture& texture : model_.textures) {
            if (texture.part != partIndex) {
                continue;
            }
            if (!texture.repeats && reachesPastEdges(part)) {
                model_.report.append(
                    Text::tr("The maps of “%1” repeat past their edges, where the file has them clamped or mirrored.")
                        .arg(part.name));
                model_.report.removeDuplicates();
            }
            if (texture.use == MapUse::Colour) {
                colour = &texture;
            } else if (texture.use == MapUse::Opacity) {
                opacity = &texture;
            } else {
                maps.push_back(&texture);
            }
        }
        takeColour(part, colour, opacity);
        for (const ImportedTexture* map : maps) {
            takeMap(part, *map);
        }
    }

    std::map<QString, QByteArray> files;
    QStringList pathsRead;

private:
    bool reachesPastEdges(const ModelPart& part) const {
        const ModelContent& content = model_.content;
        return std::ranges::any_of(std::span(content.indices).subspan(part.firstIndex, part.indexCount),
                                   [&](std::uint32_t index) {
                                       const glm::vec2 fromMiddle = glm::abs(content.vertices[index].uv - 0.5F);
                                       return std::max(fromMiddle.x, fromMiddle.y) > 0.51F;
                                   });
    }

    const Result<UsableImage>& read(const ImportedTexture& texture) {
        const auto [entry, isNew] = images_.try_emplace(texture.path);
        if (isNew && !texture.embedded.isEmpty()) {
            entry->second = usableImage(texture.embedded, texture.path);
        } else if (const QString found = isNew ? findTexture(texture.path, folders_) : QString(); !found.isEmpty()) {
            pathsRead.append(found);
            entry->second = readBytes(found, textureSizeLimit).and_then([&](const QByteArray& bytes) {
                return usableImage(bytes, QFileInfo(found).fileName());
            });
        } else if (isNew) {
            entry->second = fail(Text::tr("It was not found."));
        }
        return entry->second;
    }

    /// `recipe` tells apart the images that are made. Gives the name, and whether that image is new.
    std::pair<QString, bool> nameFor(const QString& recipe, const ImportedTexture& texture, const ModelPart& part) {
        static const QRegularExpression unsafe(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
        if (namesByRecipe_.contains(recipe)) {
            return {namesByRecipe_[recipe], false};
        }
        const QStringList steps = stepsOf(texture.path);
        QString name = QFileInfo(steps.value(steps.size() - 1)).completeBaseName();
        const bool isUnnamed = name.isEmpty() || name.startsWith('*');
        if (slotsOf(texture.use)[0] == "normal-map" && !part.material.image.isEmpty()) {
            name = part.material.image + "_normal"; // So they pair when the image is painted on something else.
        } else if (isUnnamed) {
            name = texture.use == MapUse::Colour ? part.name : part.name + '-' + slotsOf(texture.use)[0];
        }
        name = name.replace(unsafe, "_").left(80);
        while (takenNames_.contains(name.toLower())) {
            name += '_';
        }
        takenNames_.insert(name.toLower());
        namesByRecipe_[recipe] = name;
        return {name, true};
    }

    void noteUnused(const ImportedTexture& texture, const Error& error) {
        model_.report.append(Text::tr("The texture “%1” is not used. %2").arg(texture.path, error.message));
        model_.report.removeDuplicates();
    }

    void takeColour(ModelPart& part, const ImportedTexture* colour, const ImportedTexture* opacity) {
        if (opacity && colour && opacity->path == colour->path) {
            if (read(*colour) && !read(*colour)->decoded().hasAlphaChannel() && part.material.opacity == 1) {
                part.material.blends = false;
            }
            opacity = nullptr;
        } else if (opacity && !read(*opacity)) {
            noteUnused(*opacity, read(*opacity).error());
            opacity = nullptr;
        }
        if (!colour && !opacity) {
            return;
        }
        const QString recipe = (colour ? colour->path : QString()) + (opacity ? '\n' + opacity->path : QString());
        const auto [name, isNew] = nameFor(recipe, colour ? *colour : *opacity, part);
        part.material.image = name;
        if (!isNew) {
            return;
        }
        Result<UsableImage> image = colour ? read(*colour) : UsableImage();
        if (!image) {
            model_.report.append(
                Text::tr("The texture “%1” is not used. %2").arg(colour->path, image.error().message) + ' ' +
                Text::tr("A placeholder stands in until “%1.png” is put in “%2”.").arg(name, folderName_));
            return;
        }
        if (opacity) {
            image = UsableImage::of(withOpacity(image->decoded(), read(*opacity)->decoded()));
        }
        files[name + '.' + image->ending] = image->bytes;
    }

    void takeMap(ModelPart& part, const ImportedTexture& map) {
        Material& material = part.material;
        const Result<UsableImage>& image = read(map);
        if (!image) {
            noteUnused(map, image.error());

            // Without its map, all of the part would glow, or be metal.
            material.glow = map.use == MapUse::Glow ? 0 : material.glow;
            material.metallic = map.use == MapUse::Metallic ? 0 : material.metallic;
            return;
        }
        const QString conversion =
            mayNeedConverting(map.use) ? QString::number(static_cast<int>(map.use)) + '\n' : QString();
        const auto [name, isNew] = nameFor(conversion + map.path, map, part);
        for (const QString& slot : slotsOf(map.use)) {
            propertyNamed<Material>(slot.toStdString()).set(material, name);
        }
        if (!isNew) {
            return;
        }
        const std::optional<QImage> converted =
            conversion.isEmpty() ? std::nullopt : convertedMap(image->decoded(), map.use);
        const UsableImage usable = converted ? UsableImage::of(*converted) : *image;
        files[name + '.' + usable.ending] = usable.bytes;
    }

    ImportedModel& model_;
    const QStringList& folders_;
    QString folderName_;
    std::map<QString, Result<UsableImage>> images_; ///< By their paths.
    std::map<QString, QString> namesByRecipe_;
    QSet<QString> takenNames_; ///< In lower case.
};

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

QString placeholderNoteFor(const QString& image) {
    return Text::tr("A placeholder stands in until “%1.png” is put in “%2”.").section("%2", 0, 0).arg(image);
}

Result<QStringList> takeTextures(ImportedModel& model, const QStringList& folders, const QString& target) {
    TextureTaker taker(model, folders, target);
    for (int part = 0; part < std::ssize(model.content.parts); ++part) {
        taker.take(part);
    }
    return putTextures(taker.files, target).map([&](const QStringList& sentences) {
        model.report += sentences;
        return taker.pathsRead;
    });
}

} // namespace corbel
