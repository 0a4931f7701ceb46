#include "quake/textures.h"

#include "assets/materials.h"
#include "formats/files.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace corbel::quake {
namespace {

/// Files spell a texture's first mark in several ways, and some say that they have glowing pixels.
QString looseNameOf(const QString& name) {
    static const QRegularExpression star("(^|/)(star_|#)");
    static const QRegularExpression plus("(^|/)plus_");
    static const QRegularExpression minus("(^|/)minu_");
    static const QRegularExpression glowing("_fbr$");
    return name.toLower().replace(star, "\\1*").replace(plus, "\\1+").replace(minus, "\\1-").remove(glowing);
}

/// One that any file system takes. Its ending keeps a name such as "wall_n" from passing for another texture's map.
QString imageNameOf(const QString& texture) {
    QString safe = QString::fromLatin1(texture.toLower().toUtf8().toPercentEncoding("+{!", "."));
    return QString(textureFolder) + '/' + materialPrefix + safe.replace("%2A", "#") + "_color";
}

/// Sorted, so that every machine finds the same one first.
QStringList filesUnder(const QString& folder, const QStringList& endings) {
    constexpr int fileLimit = 200000;
    QStringList paths;
    QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
    for (int count = 0; !folder.isEmpty() && count < fileLimit && files.hasNext(); ++count) {
        if (const QFileInfo file = files.nextFileInfo(); endings.contains(file.suffix(), Qt::CaseInsensitive)) {
            paths.append(file.filePath());
        }
    }
    paths.sort();
    return paths;
}

} // namespace

Textures::Textures(const QString& mapFolder, const QStringList& wads, const QString& assets, ImportedWorld& result)
    : result_(result) {
    QStringList nearby = filesUnder(assets, {"wad"});
    for (const QFileInfo& file : QDir(mapFolder).entryInfoList({"*.wad"}, QDir::Files, QDir::Name)) {
        nearby.append(file.filePath());
    }
    for (const QString& named : wads) {
        const QFileInfo given(QDir(mapFolder), named.trimmed().replace('\\', '/'));
        const auto isNamesake = [&](const QString& path) {
            return path.endsWith('/' + given.fileName(), Qt::CaseInsensitive);
        };
        if (given.isFile()) {
            addWad(given.filePath());
        } else if (const auto found = std::ranges::find_if(nearby, isNamesake); found != nearby.end()) {
            addWad(*found);
        }
    }
    for (const QString& path : nearby) {
        addWad(path);
    }
    addImagesUnder(assets);
    addImagesUnder(mapFolder + "/textures");
    addImagesUnder(mapFolder + "/../textures");
}

void Textures::addWad(const QString& path) {
    const QString real = QFileInfo(path).canonicalFilePath();
    if (wadPaths_.contains(real)) {
        return;
    }
    wadPaths_.append(real);
    Result<Wad> wad = readBytes(path, 512 * megabyte).and_then(Wad::of);
    if (wad) {
        wads_.push_back(std::move(*wad));
    } else {
        result_.report.append(
            Text::tr("“%1” is passed over. %2").arg(QDir::toNativeSeparators(path), wad.error().message));
    }
}

void Textures::addImagesUnder(const QString& folder) {
    for (const QString& path : filesUnder(folder, imageEndings())) {
        const QFileInfo file(path);
        const QString stem = file.completeBaseName();
        imagePaths_.emplace(looseNameOf(stem), path);
        imagePaths_.emplace(looseNameOf(file.dir().dirName() + '/' + stem), path);
    }
}

Textures::Texture& Textures::find(const QString& name) {
    const auto [entry, isNew] = textures_.try_emplace(name.toLower(), Texture{name});
    Texture& texture = entry->second;
    if (!isNew) {
        return texture;
    }
    for (const Wad& wad : wads_) {
        if (const std::optional<WadTexture> found = wad.texture(entry->first)) {
            texture.image = found->colour;
            texture.glow = found->glow;
            texture.size = texture.image.size();
            return texture;
        }
    }
    const auto path = imagePaths_.find(looseNameOf(name.section('/', -2)));
    if (path == imagePaths_.end()) {
        return texture;
    }
    if (const Result<QImage> image = loadImage(path->second)) {
        texture.image = *image;
        texture.size = image->size();
    } else {
        result_.report.append(image.error().message);
    }
    return texture;
}

QString Textures::materialOf(const QString& name) {
    Texture& texture = find(name);
    Material material{.name = materialPrefix + texture.name, .colour = Vec3(1), .image = defaultMaterial};
    if (std::exchange(texture.isMaterial, true)) {
        return material.name;
    }
    material.cutOut = name.startsWith('{');
    if (!texture.image.isNull()) {
        material.image = imageNameOf(name);
        result_.files[material.image + ".png"] = pngOf(texture.image);
    }
    if (name.startsWith('*')) { // Quake shows these at full brightness.
        material.glow = 1;
    } else if (!texture.glow.isNull()) {
        material.glow = 1;
        material.glowMap = material.image + "_glow";
        result_.files[material.glowMap + ".png"] = pngOf(texture.glow);
    }
    result_.world.setMaterial(material);
    return material.name;
}

void Textures::reportMissing() const {
    QStringList missing;
    for (const auto& [key, texture] : textures_) {
        if (texture.isMaterial && texture.image.isNull()) {
            missing.append(texture.name);
        }
    }
    if (!missing.empty()) {
        result_.report.append(Text::tr("The grid stands in for textures that were not found. Name the folder that "
                                       "holds their WAD files or images: %1")
                                  .arg(missing.join(", ")));
    }
}

} // namespace corbel::quake
