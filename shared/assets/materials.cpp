#include "assets/materials.h"

#include "assets/material_maps.h"
#include "assets/resources.h"

#include <QColor>
#include <QDir>
#include <QDirIterator>
#include <QFileInfoList>
#include <QSet>
#include <glm/gtc/color_space.hpp>

namespace corbel {

namespace {

QFileInfoList imagesIn(const QString& folder, QDirIterator::IteratorFlags flags) {
    QFileInfoList images;
    for (QDirIterator files(folder, QDir::Files, flags); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (isImageEnding(file.suffix())) {
            images.append(file);
        }
    }
    return images;
}

} // namespace

QString findMaterialImage(const QString& name, const QString& folder) {
    if (name.isEmpty()) {
        return {};
    }
    QString own = folder.isEmpty() ? QString() : findImageFile(folder + '/' + name);
    if (own.isEmpty()) {
        return findImageFile(resourcePath("materials") + '/' + name);
    }
    return own;
}

bool materialExists(const World& world, const QString& name, const QString& folder) {
    return world.findMaterial(name) || !findMaterialImage(name, folder).isEmpty();
}

QFileInfoList listImageFiles(const QString& folder) {
    if (folder.isEmpty()) {
        return QFileInfoList();
    }
    return imagesIn(folder, {}) + imagesIn(folder + '/' + textureFolder, QDirIterator::Subdirectories) +
           imagesIn(folder + '/' + modelFolder, QDirIterator::Subdirectories);
}

QStringList listImageMaterials(const QString& folder) {
    QStringList names;
    const auto addAll = [&](const QDir& root, const QFileInfoList& files) {
        for (const QFileInfo& file : files) {
            names.append(root.relativeFilePath(file.path() + '/' + file.completeBaseName()));
        }
    };
    addAll(resourcePath("materials"), imagesIn(resourcePath("materials"), QDirIterator::Subdirectories));
    addAll(folder, listImageFiles(folder));
    QSet<QString> stems;
    for (const QString& name : names) {
        stems << name << stemsOf(name).last();
    }
    names.removeIf([&](const QString& name) {
        return stems.contains(name.section('_', 0, -2)) && std::ranges::any_of(mapKinds(), [&](const MapKind& kind) {
                   return kind.endings.contains(name.section('_', -1), Qt::CaseInsensitive);
               });
    });
    names.sort();
    names.removeDuplicates();
    return names;
}

QImage placeholderImage() {
    QImage image(128, 128, QImage::Format_RGB32);
    for (const CellPos pixel : CellRect{0, 0, image.width(), image.height()}) {
        image.setPixel(pixel.x, pixel.z, ((pixel.x ^ pixel.z) & 16) != 0 ? qRgb(235, 40, 220) : qRgb(40, 30, 45));
    }
    return image;
}

QImage materialImage(const QString& name, const QString& folder) {
    const QString path = findMaterialImage(name, folder);
    const Result<QImage> image = path.isEmpty() ? placeholderImage() : loadImage(path);
    return image ? *image : placeholderImage();
}

Vec3 meanColour(const QImage& image) {
    constexpr int side = 61; // Shares no period with a tiling pattern.
    Vec3 sum;
    for (const CellPos spot : CellRect{0, 0, side, side}) {
        sum += linearColour(image.pixelColor(spot.x * image.width() / side, spot.z * image.height() / side));
    }
    return sum / double{side * side};
}

QColor displayColour(const Vec3& linear) {
    const glm::vec3 shown = glm::clamp(glm::convertLinearToSRGB(linear, 2.4), 0.0, 1.0);
    return QColor::fromRgbF(shown.x, shown.y, shown.z);
}

Vec3 linearColour(const QColor& colour) {
    return glm::convertSRGBToLinear(Vec3(colour.redF(), colour.greenF(), colour.blueF()));
}

} // namespace corbel
