// Copies sounds into the level's folder.
#include "assets/sound_files.h"
#include "core/text.h"
#include "formats/files.h"
#include "operations/operations.h"

namespace corbel {

namespace {

/// Another sound of the same name, even a built-in one, is never overwritten or hidden.
Result<Value> importSound(Editor& editor, const Arguments& arguments) {
    const QString folder = editor.document.folder();
    const QFileInfo file(arguments["path"].text());
    if (folder.isEmpty()) {
        return fail(Text::tr("Save the level first, so that it has a folder to keep sounds in."));
    }
    const Result<QByteArray> bytes = readBytes(file.filePath(), 512 * megabyte);
    CORBEL_TRY(bytes);
    CORBEL_TRY(checkSoundFile(file.filePath()));
    if (!soundEndings().contains(file.suffix().toLower())) {
        return fail(Text::tr("The name of “%1” must end in .wav, .ogg or .flac.").arg(file.fileName()));
    }
    for (int copy = 1;; ++copy) {
        const QString name =
            QString(soundFolder) + '/' + file.completeBaseName() + (copy > 1 ? '_' + QString::number(copy) : QString());
        const QStringList taken = findSoundFiles(name, folder);
        if (!taken.empty() && digestOfFile(taken[0]) != digestOf(*bytes)) {
            continue;
        }
        if (taken.empty()) {
            CORBEL_TRY(writeInside(folder, name + '.' + file.suffix().toLower(), *bytes));
            Q_EMIT editor.assetsChanged();
        }
        Q_EMIT editor.notice(Text::tr("The sound is now “%1”.").arg(name));
        return name;
    }
}

} // namespace

void addSoundImportCommands(Editor& editor) {
    editor.commands.add(
        {.id = "sound import",
         .title = Text::tr("Import Sound…"),
         .help = Text::tr("Copies a WAV, Ogg or FLAC file into the level's folder, and returns its name."),
         .parameters = {fileField(Text::tr("Sounds"), FieldType::FileToOpen, soundEndings().join(' '))},
         .capability = Capability::File,
         .menu = "play/sound",
         .run = std::bind_front(importSound, std::ref(editor))});
    editor.addQuery(
        "sound names", Text::tr("The names of the level's sounds and the built-in ones."), {},
        [&editor](const World&, const Arguments&) { return Value(listOf(listSounds(editor.document.folder()))); });
}

} // namespace corbel
