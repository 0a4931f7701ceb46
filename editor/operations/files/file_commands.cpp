// New, Open and Save.
#include "core/text.h"
#include "document/waiting.h"
#include "formats/files.h"
#include "formats/world_file.h"
#include "operations/files/instance_files.h"
#include "operations/files/ready_worlds.h"
#include "operations/files/saving.h"
#include "operations/operations.h"

#include <QDir>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace corbel {

namespace {

struct OpenedLevel {
    World world;
    QByteArray bytes;
    bool wasRefreshed = false;
};

Result<OpenedLevel> readLevel(const QString& path) {
    const Result<QByteArray> bytes = readBytes(path, worldSizeLimit);
    CORBEL_TRY(bytes);
    Result<World> world = readWorld(*bytes, QDir::toNativeSeparators(path));
    CORBEL_TRY(world);
    const bool wasRefreshed = refreshOnOpening(*world, QFileInfo(path).absolutePath());
#ifdef __GLIBC__
    malloc_trim(0); // No other thread could use the memory that this one has just freed.
#endif
    return OpenedLevel{std::move(*world), *bytes, wasRefreshed};
}

Result<Value> openLevel(Editor& editor, const QString& path) {
    editor.jobs.finish();
    const QFileInfo file(path);
    const Result<OpenedLevel> level =
        waitFor(editor, Text::tr("Opening %1").arg(file.fileName()), [path] { return readLevel(path); });
    CORBEL_TRY(level);
    CORBEL_TRY(editor.replaceWorld(level->world, file.absoluteFilePath(), level->bytes));
    if (level->wasRefreshed) {
        editor.document.markUnsaved(level->bytes);
        Q_EMIT editor.notice(Text::tr("Linked prefabs have followed their files."));
    }
    return {};
}

QString warningBeforeSave(Editor& editor) {
    const QString name = fileChangedOutside(editor);
    if (name.isEmpty()) {
        return {};
    }
    return Text::tr("Another program changed “%1”. Save over its changes?").arg(name);
}

Result<Value> save(Editor& editor, const Arguments& arguments) {
    const QString path = arguments.has("path") ? arguments["path"].text() : editor.document.path();
    if (path.isEmpty()) {
        return fail(Text::tr("The level has no file yet, so give a path."));
    }
    return saveLevel(editor, path, arguments["replace"].flag()).map(listOf<QStringList>);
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
    editor.commands.add({.id = "world outdoors",
                         .title = Text::tr("New Outdoors"),
                         .help = Text::tr("Starts a level as open ground under the sky."),
                         .parameters = editor.commands.find("world new")->parameters,
                         .capability = Capability::File,
                         .menu = "file/open",
                         .replacesWorld = true,
                         .run = [&](const Arguments& arguments) {
                             return editor.replaceWorld(
                                 openGround(arguments["width"].integer(), arguments["depth"].integer()), {});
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
         .help = Text::tr("Saves the level and the models that it has edited, to its file or to PATH."),
         .parameters = {saveField.optional(), replaceField()},
         .capability = Capability::File,
         .menu = "file/save",
         .key = "Ctrl+S",
         .icon = "save",
         .warning = std::bind_front(warningBeforeSave, std::ref(editor)),
         .suggest =
             [&] {
                 return editor.document.path().isEmpty() ? Arguments() : Arguments{{"path", editor.document.path()}};
             },
         .run = std::bind_front(save, std::ref(editor))});
    editor.commands.add(
        {.id = "world save-as",
         .title = Text::tr("Save As…"),
         .help = Text::tr("Saves the level under another name, with copies of its own images and models."),
         .parameters = {saveField, replaceField()},
         .capability = Capability::File,
         .menu = "file/save",
         .key = "Ctrl+Shift+S",
         .run = std::bind_front(save, std::ref(editor))});
}

} // namespace corbel
