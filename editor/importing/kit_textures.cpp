#include "importing/kit_textures.h"

#include "assets/image_file.h"
#include "assets/material_maps.h"
#include "formats/files.h"
#include "importing/import.h"

#include <QDir>

namespace corbel {

namespace {

/// The file that an image is named after. Empty for one that was embedded.
QString fileBehind(const Models& models, const QString& name, const Model& model, const QString& image) {
    const QDir folder = QFileInfo(sourceOf(model, models.pathOf(name))).dir();
    for (const SourceFile& file : model.source().textures) {
        const QString stem = QFileInfo(file.path).completeBaseName();
        if (image == stem || image.startsWith(stem + '-')) {
            return QDir::cleanPath(folder.filePath(file.path));
        }
    }
    return {};
}

} // namespace

QStringList replaceableImagesOf(const Models& models, const QString& name) {
    const std::shared_ptr<const Model> model = models.find(name);
    if (!model) {
        return {};
    }
    QStringList images = ownImagesOf(model->content());
    for (const QString& otherName : models.names()) {
        const bool isBeside = otherName != name && otherName.section('/', 0, -2) == name.section('/', 0, -2);
        const std::shared_ptr<const Model> other = isBeside && !images.empty() ? models.find(otherName) : nullptr;
        if (!other || !other->edits().sharesTextures) {
            continue;
        }
        const QStringList theirs = ownImagesOf(other->content());
        images.removeIf([&](const QString& image) {
            const QString file = fileBehind(models, name, *model, image);
            return theirs.contains(image) && (file.isEmpty() || file != fileBehind(models, otherName, *other, image));
        });
    }
    return images;
}

std::map<QString, QString> fitIntoKit(std::map<QString, QByteArray>& files, ModelContent& content,
                                      const QString& folder, const QString& stem, const QStringList& replaceable) {
    std::map<QString, QString> newNames;
    for (const QString& image : ownImagesOf(content)) {
        newNames[image] = image + '-' + stem;
    }
    std::map<QString, QByteArray> fitted;
    for (const auto& [fileName, bytes] : files) {
        const QFileInfo file(fileName);
        const QByteArray digest = digestOf(bytes);
        const auto fits = [&](const QString& name) {
            const QString there = findImageFile(folder + '/' + name);
            return there.isEmpty() || replaceable.contains(name) || digestOfFile(there) == digest;
        };
        QString name = file.completeBaseName();
        for (int copy = 2; !fits(name); ++copy) {
            name = file.completeBaseName() + '-' + QString::number(copy);
        }
        newNames[file.completeBaseName()] = name;
        fitted[name + '.' + file.suffix()] = bytes;
    }
    files = std::move(fitted);
    for (ModelPart& part : content.parts) {
        renameImages(part.material, [&](const QString& image) { return newNames.at(image); });
    }
    return newNames;
}

} // namespace corbel
