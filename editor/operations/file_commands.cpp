// New, Open and Save.
#include "assets/materials.h"
#include "assets/resources.h"
#include "core/text.h"
#include "formats/files.h"
#include "formats/storable.h"
#include "formats/used_assets.h"
#include "formats/world_file.h"
#include "operations/asset_names.h"
#include "operations/new_world.h"
#include "operations/operations.h"

#include <QDir>
#include <QFile>

#include <ranges>

namespace corbel {

namespace {

/// A sample opens as an untitled copy, so that saving never overwrites what shipped.
bool isSample(const QString& path) {
    return QFileInfo(path).canonicalPath() == QDir(resourcePath("samples")).canonicalPath();
}

QStringList assetFiles(const World& world, const Models& models) {
    QStringList materials = imagesUsedBy(withScriptedAssets(world, models), models);
    QStringList files;
    for (const QString& name : models.names()) {
        files.append(models.pathOf(name));
        for (const QFileInfo& image : QDir(textureFolderOf(models.folder() + '/' + name)).entryInfoList(QDir::Files)) {
            files.append(image.filePath());
        }
        if (const std::shared_ptr<const Model> model = models.find(name)) {
            std::ranges::copy(std::views::values(model->edits().materials), std::back_inserter(materials));
        }
    }
    for (const QString& name : materials) {
        files.append(findMaterialImage(name, models.folder()));
    }
    return files;
}

/// A level that moves to another folder takes its own images and models along.
Result<> copyAssets(const World& world, const Models& models, const QString& to) {
    const QString& from = models.folder();
    for (const QString& source : from.isEmpty() || from == to ? QStringList() : assetFiles(world, models)) {
        const QString target = to + source.mid(from.size());
        const bool ownFile = source.startsWith(from + '/') && liesInside(source, from) && liesInside(target, to);
        if (ownFile && !QFileInfo::exists(target) &&
            !(QDir().mkpath(QFileInfo(target).path()) && QFile::copy(source, target))) {
            return fail(Text::tr("“%1” cannot be copied to “%2”.").arg(source, target));
        }
    }
    return {};
}

Result<Value> openLevel(Editor& editor, const QString& path) {
    editor.jobs.finish();
    const Result<QByteArray> bytes = readBytes(path, worldSizeLimit);
    CORBEL_TRY(bytes);
    const Result<World> world = readWorld(*bytes, QDir::toNativeSeparators(path));
    CORBEL_TRY(world);
    return editor.replaceWorld(*world, isSample(path) ? QString() : QFileInfo(path).absoluteFilePath(), *bytes);
}

QString warningBeforeSave(Editor& editor) {
    editor.jobs.finish();
    const Document& document = editor.document;
    const bool changed = QFileInfo::exists(document.path()) &&
                         readBytes(document.path(), worldSizeLimit).value_or(QByteArray()) != document.fileContent();
    return changed ? Text::tr("Another program changed the file. Save over its changes?") : QString();
}

Result<Value> save(Editor& editor, const QString& given) {
    editor.jobs.finish();
    const QString path = QFileInfo(given).absoluteFilePath();
    const World world = editor.world();
    CORBEL_TRY(checkStorable(editor.document.committed(), world)); // A script's edits are not committed yet.
    const auto written = std::make_shared<QByteArray>();
    const auto work = [=, models = editor.models(),
                       beside = editor.besideSave ? editor.besideSave(path) : nullptr]() -> Result<QStringList> {
        CORBEL_TRY(QFileInfo(path).dir().exists() ? copyAssets(world, models, QFileInfo(path).path()) : Result<>());
        const QByteArray bytes = writeWorld(world);
        CORBEL_TRY(writeBytes(path, bytes));
        *written = bytes;
        CORBEL_TRY(beside ? beside() : Result<>());
        return {};
    };
    const auto then = [=, &editor](bool succeeded) {
        if (!written->isEmpty()) {
            editor.document.markSaved(path, world, *written);
        }
        if (succeeded) {
            Q_EMIT editor.notice(Text::tr("Saved %1").arg(QFileInfo(path).fileName()));
        }
    };
    return editor.jobs.run(Text::tr("Save"), work, then).map([](const QStringList&) { return Value(); });
}

} // namespace

void addFileCommands(Editor& editor) {
    const Field saveField = fileField(Text::tr("Corbel worlds"), FieldType::FileToSave, "corbel");
    editor.commands.add({.id = "world new",
                         .title = Text::tr("New"),
                         .help = Text::tr("Starts a level with one lit room."),
                         .parameters = {integerField("width", Text::tr("Width"), 1, gridLimit).optional(128),
                                        integerField("depth", Text::tr("Depth"), 1, gridLimit).optional(128)},
                         .capability = Capability::File,
                         .menu = "file/open",
                         .key = "Ctrl+N",
                         .icon = "new",
                         .replacesWorld = true,
                         .run = [&](const Arguments& arguments) {
                             return editor.replaceWorld(
                                 starterWorld(arguments["width"].integer(), arguments["depth"].integer()), {});
                         }});
    editor.commands.add(
        {.id = "world open",
         .title = Text::tr("Open…"),
         .help = Text::tr("Opens a level. If it cannot be read, the present one stays."),
         .parameters = {fileField(Text::tr("Corbel worlds"), FieldType::FileToOpen, "corbel")},
         .capability = Capability::File,
         .menu = "file/open",
         .key = "Ctrl+O",
         .icon = "open",
         .replacesWorld = true,
         .run = [&](const Arguments& arguments) { return openLevel(editor, arguments["path"].text()); }});
    editor.commands.add(
        {.id = "world save",
         .title = Text::tr("Save"),
         .help = Text::tr("Saves the level to its file, or to PATH."),
         .parameters = {saveField.optional()},
         .capability = Capability::File,
         .menu = "file/save",
         .key = "Ctrl+S",
         .icon = "save",
         .warning = std::bind_front(warningBeforeSave, std::ref(editor)),
         .suggest =
             [&] {
                 return editor.document.path().isEmpty() ? Arguments() : Arguments{{"path", editor.document.path()}};
             },
         .run = [&](const Arguments& arguments) -> Result<Value> {
             const QString path = arguments.has("path") ? arguments["path"].text() : editor.document.path();
             return path.isEmpty() ? fail(Text::tr("The level has no file yet, so give a path.")) : save(editor, path);
         }});
    editor.commands.add(
        {.id = "world save-as",
         .title = Text::tr("Save As…"),
         .help = Text::tr("Saves the level under another name, with copies of its own images and models."),
         .parameters = {saveField},
         .capability = Capability::File,
         .menu = "file/save",
         .key = "Ctrl+Shift+S",
         .run = [&](const Arguments& arguments) { return save(editor, arguments["path"].text()); }});
}

} // namespace corbel
