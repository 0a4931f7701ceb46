// The level's models as things to import and edit. A model is a file of its own that several levels may use, so an edit
// is written to that file at once, and each model has its own undo.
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
    /// Called while an import runs; see stageModel(). It gets nothing once the import is over.
    std::function<bool(const QString& source)> whileImporting;

    /// Gives the model's name. One that has it already is replaced, and its edits are kept. `settings` are among them.
    Result<QString> import(const QString& source, const QString& name, const Arguments& settings);
    Result<> attach(const QString& name, const QString& source);
    /// A built-in model is copied into the level's folder by its first edit.
    Result<> edit(const QString& name, const std::function<Result<>(const Model&, ModelEdits&)>& change);
    /// Undoes for -1 and redoes for 1.
    Result<> step(const QString& name, int by);
    bool canStep(const QString& name, int by) const;
    /// Whether its source has changed since it was imported.
    bool isOutdated(const QString& name) const;

    /// The name that a file's model gets unless told otherwise.
    static QString nameFor(const QString& source);

private:
    struct History {
        std::vector<std::shared_ptr<const Model>> states;
        int position = 0;
    };

    /// Where a model of this name is written. Refuses a name that leads out of the level's folder.
    Result<QString> ownPath(const QString& name) const;
    Result<> store(const QString& name, const Model& model);

    Editor& editor_;
    std::shared_ptr<const StagedModel> staged_;
    std::map<QString, History> histories_; ///< By path.
};

using ModelChange = std::function<Result<>(const Model&, ModelEdits&, const Arguments&)>;
/// Registers a command that edits the model that its first parameter names. `parameters` are the others.
void addModelEdit(Editor& editor, ModelShelf& shelf, std::string id, QString help, std::vector<Field> parameters,
                  const ModelChange& change);
void addModelCommands(Editor& editor, ModelShelf& shelf, const QStringList& endings);
void addClipCommands(Editor& editor, ModelShelf& shelf);

} // namespace corbel
