#include "operations/files/saving.h"

#include "core/text.h"
#include "formats/files.h"
#include "formats/model_file.h"
#include "formats/storable.h"
#include "formats/world_file.h"
#include "operations/files/instance_files.h"
#include "operations/files/relocation.h"

#include <QDir>

namespace corbel {
namespace {

bool holdsOtherThan(const QString& path, const QByteArray& content) {
    return QFileInfo(path).size() > 0 && readBytes(path, worldSizeLimit).value_or(QByteArray()) != content;
}

Error changedMeanwhile(const QString& path) {
    return notReplaced(
        Text::tr("Another program has changed “%1” since it was read. Open the level again to take its changes.")
            .arg(QDir::toNativeSeparators(path)));
}

/// One save. It takes a snapshot on the editor's thread, writes on another, and then tells the editor what it wrote.
class LevelSave {
public:
    LevelSave(Editor& editor, const QString& path, bool replaces)
        : output_{QFileInfo(path).absoluteFilePath(), {}, replaces}, world_(editor.world()), models_(editor.models()),
          modelFiles_(editor.modelFiles), knownContent_(editor.document.fileContent()) {
        const Document& document = editor.document;
        isOwnFile_ = output_.path == document.path() || isSameFile(output_.path, document.path());
        movesFolder_ = !isOwnFile_ && !isSameFile(folder(), document.folder());
        // What a script makes of a saved level, it can make again. Anything else is work.
        if (!isOwnFile_ && !editor.jobs.returnsEarly && !document.modified()) {
            output_.source = document.path();
        }
        if (editor.lightKeeper) {
            writeBeside_ = editor.lightKeeper->savingTo(output_.path);
        }
    }

    /// Only copying its assets takes long enough to be cancelled.
    bool movesFolder() const { return movesFolder_; }

    Result<QStringList> write(WorkProgress& progress) {
        World world = world_;
        if (movesFolder_ && QFileInfo(folder()).isDir()) {
            relocation_.emplace(world_, models_, output_.path);
            CORBEL_TRY(relocation_->apply(world));
        }
        const QString changedPrefab = prefabChangedOutside(world, folder());
        if (!changedPrefab.isEmpty() && !output_.replaces) {
            return fail(changedMeanwhile(changedPrefab));
        }
        const EditedPrefabs prefabs = editedPrefabsOf(world);
        notePrefabsWritten(world, prefabs);
        const QByteArray bytes = writeWorld(world);
        const ModelTable unsaved = movesFolder_ ? ModelTable() : modelFiles_.unsaved(world_);
        CORBEL_TRY(checkNothingIsLost(bytes, unsaved));

        // The level comes after what it needs, so that it is whole wherever this is cut off.
        if (relocation_) {
            CORBEL_TRY(relocation_->copyAssets(progress));
        } else {
            CORBEL_TRY(modelFiles_.write(unsaved, models_.folder()));
        }
        const Result<QStringList> unwritten = writePrefabs(prefabs, folder());
        CORBEL_TRY(unwritten);
        writtenPrefabs_ = prefabs;
        CORBEL_TRY(isOwnFile_ ? writeBytes(output_.path, bytes) : writeOutput(output_, bytes));
        written_ = world;
        writtenContent_ = bytes;

        if (writeBeside_) {
            CORBEL_TRY(writeBeside_(world));
        }
        return relocation_ ? relocation_->report() + *unwritten : *unwritten;
    }

    void finish(Editor& editor, bool succeeded) {
        editor.modelFiles.update(modelFiles_);
        if (!written_) {
            return;
        }
        if (relocation_) {
            const Renaming& renaming = relocation_->renaming();
            editor.document.rewrite([this](World& state) { relocation_->apply(state); });
            editor.modelFiles.move(world_, folder(), renaming.models,
                                   std::bind_front(&Relocation::convert, &*relocation_));
            if (!world_.findMaterial(editor.brush)) {
                editor.brush = renamed(renaming.images, editor.brush);
            }
        }
        if (!writtenPrefabs_.empty()) {
            editor.document.rewrite([this](World& state) { notePrefabsWritten(state, writtenPrefabs_); });
        }
        editor.document.markSaved(output_.path, *written_, writtenContent_);
        if (relocation_ || !writtenPrefabs_.empty()) {
            Q_EMIT editor.document.worldChanged();
        }
        if (succeeded) {
            Q_EMIT editor.notice(Text::tr("Saved %1").arg(QFileInfo(output_.path).fileName()));
        }
    }

private:
    QString folder() const { return QFileInfo(output_.path).absolutePath(); }

    Result<> checkNothingIsLost(const QByteArray& bytes, const ModelTable& unsaved) const {
        if (output_.replaces) {
            return {};
        }
        if (const QString model = modelFiles_.changedOutside(unsaved, models_.folder()); !model.isEmpty()) {
            return fail(changedMeanwhile(models_.pathOf(model)));
        }
        if (!isOwnFile_) {
            return holdsOtherThan(output_.path, bytes) ? checkOutput(output_) : Result<>();
        }
        if (holdsOtherThan(output_.path, knownContent_) && holdsOtherThan(output_.path, bytes)) {
            return fail(changedMeanwhile(output_.path));
        }
        return {};
    }

    OutputFile output_;
    World world_;
    Models models_;
    ModelFiles modelFiles_;
    QByteArray knownContent_; ///< Of the level's own file.
    bool isOwnFile_ = false;
    bool movesFolder_ = false;
    std::function<Result<>(const World&)> writeBeside_;

    std::optional<Relocation> relocation_;
    std::optional<World> written_;
    QByteArray writtenContent_;
    EditedPrefabs writtenPrefabs_;
};

} // namespace

QString fileChangedOutside(Editor& editor) {
    editor.jobs.finish();
    const Document& document = editor.document;
    if (holdsOtherThan(document.path(), document.fileContent())) {
        return QFileInfo(document.path()).fileName();
    }
    if (const QString prefab = prefabChangedOutside(editor.world(), document.folder()); !prefab.isEmpty()) {
        return QFileInfo(prefab).fileName();
    }
    const QString model =
        editor.modelFiles.changedOutside(editor.modelFiles.unsaved(editor.world()), document.folder());
    return model.isEmpty() ? model : model + modelEnding;
}

Result<QStringList> saveLevel(Editor& editor, const QString& path, bool replaces) {
    editor.jobs.finish();
    CORBEL_TRY(checkStorable(editor.document.committed(), editor.world())); // A script's edits are not committed yet.
    const auto save = std::make_shared<LevelSave>(editor, path, replaces);
    const auto progress = std::make_shared<WorkProgress>(Text::tr("Save"), save->movesFolder());
    return editor.jobs.run(
        progress, [save, progress] { return save->write(*progress); },
        [save, &editor, returnsEarly = editor.jobs.returnsEarly](bool succeeded) {
            save->finish(editor, succeeded);
            if (succeeded) {
                Q_EMIT editor.saved(returnsEarly);
            }
        });
}

} // namespace corbel
