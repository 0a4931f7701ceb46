// The level's models as things to import and edit. A new model is written at once, since that replaces nothing. Every
// change to a model that exists is an undo step of the level, and reaches the model's file when the level is saved.
#pragma once

#include "document/editor.h"
#include "importing/staging.h"

namespace corbel {

class ModelShelf {
public:
    /// Registers the `model` and `clip` commands. `endings` are those of the files that can be imported.
    ModelShelf(Editor& editor, const QStringList& endings);

    /// The last file is kept until it changes, so that a preview and the import after it read it once.
    Result<std::shared_ptr<const StagedModel>> stage(const QString& source);

    /// Has the next import read its file again, whose textures may have changed without it.
    void unstage() { staged_.reset(); }

    /// Reads a file as one of many. Call endReading() after the last.
    Result<std::shared_ptr<const StagedModel>> read(const QString& source) const;
    void endReading() const;
    /// Called while an import runs; see stageModel(). It gets nothing once the import is over.
    std::function<bool(const QString& source)> whileImporting;

    // Each of the next four takes the call that asked for it, which is what History shows.

    /// A model that has the name already keeps its edits. The call's arguments may change some, and may ask for a
    /// model from another source to be replaced.
    Result<> import(const QString& source, const QString& name, const Call& call);

    Result<> attach(const QString& name, const QString& source, const Call& call);

    /// Like import(), for a file that has been read, together with clips for it. It does not announce the change.
    /// Gives the model's report.
    Result<QStringList> take(const StagedModel& staged, const std::vector<const StagedModel*>& clips,
                             const QString& name, bool isOfAKit, const Call& call);
    /// A built-in model gets a copy in the level's folder.
    Result<> edit(const QString& name, const std::function<Result<>(const Model&, ModelEdits&)>& change,
                  const Call& call);

    /// Goes back through this model's own states for -1, and forward for 1, whatever else was edited in between.
    Result<> step(const QString& name, int by, const Call& call);

    /// Writes the models that have taken in a file, without saving the level.
    Result<> writeImported();

    /// Whether its source has changed since it was imported.
    bool isOutdated(const QString& name) const;

    /// The name that a file's model gets unless told otherwise: the one that it has already, or else a free one.
    QString nameFor(const QString& source, const QString& kit = {}) const;
    /// The models that have taken in a file since the editor started.
    const QStringList& imported() const { return imported_; }

private:
    /// Where a model of this name is written. Refuses a name that leads out of the level's folder.
    Result<QString> ownPath(const QString& name) const;

    Result<std::shared_ptr<const Model>> loadForEdit(const QString& name);
    Result<> store(const QString& name, const Model& model, const Call& call);

    Result<Model> withTexturesPut(const StagedModel& staged, const QString& name, const Model* old,
                                  bool isOfAKit) const;
    Result<Model> withChangedClipFiles(Model model, const QString& name) const;
    /// If an earlier file of its name is to stay, its clips get a number.
    Result<Model> withClipFile(const Model& model, const QString& name, const StagedModel& clips,
                               bool keepsNamesake = true) const;

    Editor& editor_;
    std::shared_ptr<const StagedModel> staged_;
    std::map<QString, std::vector<std::shared_ptr<const Model>>> states_; ///< By name, the oldest first.
    QStringList imported_;
};

using ModelChange = std::function<Result<>(const Model&, ModelEdits&, const Arguments&)>;

/// Registers a command that edits the model that its first parameter names. `parameters` are the others.
void addModelEdit(Editor& editor, ModelShelf& shelf, const std::string& id, QString help, std::vector<Field> parameters,
                  const ModelChange& change);

void addModelCommands(Editor& editor, ModelShelf& shelf, const QStringList& endings);
/// Those for its submeshes, blend shapes, sockets and bone map.
void addRigCommands(Editor& editor, ModelShelf& shelf);
/// `model import-all`.
void addBatchCommand(Editor& editor, ModelShelf& shelf, const QStringList& endings);
/// `place model`.
void addPlacingCommand(Editor& editor);
void addClipCommands(Editor& editor, ModelShelf& shelf);

} // namespace corbel
