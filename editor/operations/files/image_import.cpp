// Copies images and their maps into the level's folder.
#include "assets/material_maps.h"
#include "assets/materials.h"
#include "assets/texture_sets.h"
#include "core/text.h"
#include "formats/files.h"
#include "operations/operations.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>

namespace corbel {
namespace {

/// What pairs a map with its image.
QString endingFor(MapUse use) {
    if (use == MapUse::Packed) {
        return "orm";
    }
    const auto member = propertyNamed<Material>(slotsOf(use)[0].toStdString()).text;
    return std::ranges::find(mapKinds(), member, &MapKind::member)->endings[0];
}

/// One that is there already stays. `name` is the map's.
Result<> importMap(const QString& path, MapUse use, const QString& name, const QDir& folder) {
    if (!findImageFile(folder.filePath(name)).isEmpty()) {
        return {};
    }
    if (mayNeedConverting(use)) {
        const Result<QImage> map = loadImage(path);
        CORBEL_TRY(map);
        if (const std::optional<QImage> converted = convertedMap(*map, use)) {
            return writeInside(folder.path(), name + ".png", pngOf(*converted));
        }
    }
    CORBEL_TRY(checkImageFile(path));
    return readBytes(path, 256 * megabyte).and_then([&](const QByteArray& bytes) {
        return writeInside(folder.path(), name + '.' + QFileInfo(path).suffix().toLower(), bytes);
    });
}

/// The maps that lie beside an image go along with it. Gives a sentence for each that cannot be read.
QStringList importMaps(const QFileInfo& source, const QString& name, const QDir& folder) {
    QStringList report;
    const auto take = [&](const QString& path, MapUse use, const QString& ending) {
        if (const Result<> taken = importMap(path, use, name + '_' + ending, folder); !taken) {
            report.append(taken.error().message);
        }
    };
    for (const auto& [use, path] : mapsBeside(source.filePath())) {
        if (use != MapUse::Opacity) {
            take(path, use, endingFor(use));
        }
    }
    const Material found = resolveMaterial(World(1, 1), source.completeBaseName(), source.path());
    for (const auto& [map, ending] : {std::pair(found.detailMap, "detail"), std::pair(found.blurMap, "blur")}) {
        if (!map.isEmpty()) {
            take(findMaterialImage(map, source.path()), MapUse::Colour, ending);
        }
    }
    return report;
}

struct ColourImage {
    QByteArray bytes;
    QString ending;
    bool hasOpacityMap = false; ///< That has become its alpha.
};

Result<ColourImage> readColourImage(const QString& path) {
    const Result<QImage> image = loadImage(path);
    CORBEL_TRY(image);
    if (const std::map<MapUse, QString> maps = mapsBeside(path); maps.contains(MapUse::Opacity)) {
        return loadImage(maps.at(MapUse::Opacity)).map([&](const QImage& opacity) {
            return ColourImage{pngOf(withOpacity(*image, opacity)), "png", true};
        });
    }
    return readBytes(path, 256 * megabyte).map([&](const QByteArray& bytes) {
        return ColourImage{bytes, QFileInfo(path).suffix().toLower()};
    });
}

/// Gives its name. Another image of the same name is never overwritten.
Result<QString> storeImage(const ColourImage& image, const QString& path, const QString& stem, const QDir& folder) {
    for (int copy = 1;; ++copy) {
        const QString name = QString(textureFolder) + '/' + stem + (copy > 1 ? '-' + QString::number(copy) : QString());
        const QString taken = findMaterialImage(name, folder.path());
        if (taken.isEmpty()) {
            CORBEL_TRY(writeInside(folder.path(), name + '.' + image.ending, image.bytes));
        }
        if (findMaterialImage(name, folder.path()).isEmpty()) {
            QFile::remove(folder.filePath(name + '.' + image.ending));
            return fail(
                Text::tr("The name of “%1” does not end as an image's does. Choose PNG, JPEG or TGA files.").arg(path));
        }
        if (taken.isEmpty() || readBytes(taken, 256 * megabyte).value_or(QByteArray()) == image.bytes) {
            return name;
        }
    }
}

Result<Value> importImage(Editor& editor, const QString& path, const QString& stem) {
    const QString folder = editor.document.folder();
    if (folder.isEmpty()) {
        return fail(Text::tr("Save the level first, so that it has a folder to keep images in."));
    }
    const Result<ColourImage> image = readColourImage(path);
    CORBEL_TRY(image);
    const Result<QString> name = storeImage(*image, path, stem, folder);
    CORBEL_TRY(name);
    const QStringList report = importMaps(QFileInfo(path), *name, folder);
    Q_EMIT editor.assetsChanged();
    if (image->hasOpacityMap && !editor.world().findMaterial(*name)) {
        CORBEL_TRY(editor.run({"material set", {{"name", *name}, {"cut-out", true}}}));
    }
    CORBEL_TRY(editor.run({"brush set", {{"material", *name}}}));
    if (!report.empty()) {
        Q_EMIT editor.notice(report.join(' '));
    }
    return *name;
}

/// Of these files, and of the images in these folders: those that are no map of another, nor a preview of a set.
QStringList colourImagesAmong(const QStringList& paths) {
    QStringList images;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            images.append(QFileInfo(path).absoluteFilePath());
        }
        for (QDirIterator files(path, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (const QFileInfo file = files.nextFileInfo(); isImageEnding(file.suffix())) {
                images.append(file.absoluteFilePath());
            }
        }
    }
    QSet<QString> stems; // With their folders, in lower case.
    QSet<QString> setStems;
    const auto stemIn = [](const QString& path, const QString& stem) {
        return (QFileInfo(path).path() + '/' + stem).toLower();
    };
    for (const QString& path : images) {
        stems << stemIn(path, QFileInfo(path).completeBaseName());
        if (const std::optional<SetMember> member = setMemberOf(path); member && member->use == MapUse::Colour) {
            setStems << stemIn(path, member->stem);
        }
    }
    images.removeIf([&](const QString& path) {
        const std::optional<SetMember> member = setMemberOf(path);
        if (!member) {
            const QString stem =
                stemIn(path, QFileInfo(path).completeBaseName().remove("preview", Qt::CaseInsensitive));
            const auto isItsSet = [&](const QString& set) {
                return (set + '_').startsWith(stem + '_') || set + '_' == stem;
            };
            return std::ranges::any_of(setStems, isItsSet);
        }
        const QString stem = stemIn(path, member->stem);
        return member->use != MapUse::Colour && (setStems.contains(stem) || stems.contains(stem));
    });
    images.sort();
    images.removeDuplicates();
    return images;
}

Result<Value> importSets(Editor& editor, const Arguments& arguments) {
    const QStringList images = colourImagesAmong(memberFromValue<QStringList>(arguments["paths"], {}));
    if (images.empty()) {
        return fail(Text::tr("There is no image among these files. Choose PNG, JPEG or TGA files."));
    }
    Transaction transaction(editor.document, Text::tr("Add Images"));
    List names;
    for (const QString& path : images) {
        const std::optional<SetMember> member = setMemberOf(path);
        const bool isOfASet = member && member->use == MapUse::Colour && !mapsBeside(path).empty();
        QString stem = isOfASet ? member->stem : QFileInfo(path).completeBaseName();
        if (stem.isEmpty()) {
            stem = QFileInfo(path).dir().dirName();
        }
        const Result<Value> name = importImage(editor, path, stem);
        CORBEL_TRY(name);
        names.push_back(*name);
    }
    CORBEL_TRY(transaction.commit());
    return names;
}

} // namespace

void addImageImportCommand(Editor& editor) {
    editor.commands.add(
        {.id = "material import",
         .title = Text::tr("Add Image…"),
         .help = Text::tr("Copies an image into the level's folder, and returns the name of its material."),
         .parameters = {fileField(Text::tr("Images"), FieldType::FileToOpen, imageEndings().join(' '))},
         .capability = Capability::File,
         .menu = "paint/materials",
         .run = [&editor](const Arguments& arguments) {
             const QString& path = arguments["path"].text();
             return importImage(editor, path, QFileInfo(path).completeBaseName());
         }});
    editor.commands.add(
        {.id = "material import-sets",
         .help =
             Text::tr("Makes one material of each texture set among these files and folders, and returns their names."),
         .parameters = {typedField("paths", {}, FieldType::Texts)},
         .capability = Capability::File,
         .run = std::bind_front(importSets, std::ref(editor))});
}

} // namespace corbel
