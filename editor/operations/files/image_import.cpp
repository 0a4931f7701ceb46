// Copies an image and its maps into the level's folder.
#include "assets/material_maps.h"
#include "assets/materials.h"
#include "core/text.h"
#include "formats/files.h"
#include "operations/operations.h"

#include <QDir>
#include <QFile>

namespace corbel {
namespace {

/// The maps that lie beside an image go along with it.
void importMaps(const QFileInfo& source, const QString& name, const QDir& folder) {
    const Material found = resolveMaterial(World(1, 1), source.completeBaseName(), source.path());
    for (const MapKind& kind : mapKinds()) {
        if (const QString map = findMaterialImage(found.*kind.member, source.path()); !map.isEmpty()) {
            if (const QString target = folder.filePath(name + '_' + kind.endings[0] + '.' + QFileInfo(map).suffix());
                liesInside(target, folder.path())) {
                QFile::copy(map, target);
            }
        }
    }
}

Result<QString> importImage(const QString& path, const QDir& folder) {
    CORBEL_TRY(loadImage(path));
    const Result<QByteArray> bytes = readBytes(path, 256 * megabyte);
    CORBEL_TRY(bytes);
    const QFileInfo source(path);
    for (int copy = 1;; ++copy) { // Another image of the same name is never overwritten.
        const QString name = QString(textureFolder) + '/' + source.completeBaseName() +
                             (copy > 1 ? '-' + QString::number(copy) : QString());
        const QString taken = findMaterialImage(name, folder.path());
        if (taken.isEmpty()) {
            CORBEL_TRY(writeInside(folder.path(), name + '.' + source.suffix().toLower(), *bytes));
        }
        if (findMaterialImage(name, folder.path()).isEmpty()) {
            QFile::remove(folder.filePath(name + '.' + source.suffix().toLower()));
            return fail(Text::tr("The name of “%1” does not end as an image's does.").arg(path));
        }
        if (taken.isEmpty() || readBytes(taken, 256 * megabyte).value_or(QByteArray()) == *bytes) {
            importMaps(source, name, folder);
            return name;
        }
    }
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
         .run = [&editor](const Arguments& arguments) -> Result<Value> {
             if (editor.document.folder().isEmpty()) {
                 return fail(Text::tr("Save the level first, so that it has a folder to keep images in."));
             }
             const Result<QString> name = importImage(arguments["path"].text(), editor.document.folder());
             CORBEL_TRY(name);
             Q_EMIT editor.assetsChanged();
             CORBEL_TRY(editor.run({"brush set", {{"material", *name}}}));
             return *name;
         }});
}

} // namespace corbel
