// Keeps track of the files of the models that the open level has edited.
//
// An edit puts a new model into the world (World::editedModels), so undo and rollback need no code for it. Its file
// changes only when the level is saved. What the world cannot know is kept here: how the model was before its first
// edit, and what its file holds now.
#pragma once

#include "scene/models.h"

namespace corbel {

/// A value, so that a copy can do the writing on another thread.
class ModelFiles {
public:
    using Conversion =
        std::function<std::shared_ptr<const Model>(const QString& name, const std::shared_ptr<const Model>&)>;

    /// Call before each edit. The first time, it reads the model from `folder` or the built-in ones.
    Result<> track(const QString& name, const QString& folder);

    /// For a model from a journal, whose file may be gone.
    void trackRecovered(const QString& name, const std::shared_ptr<const Model>& model, const QString& folder);

    bool tracks(const QString& name) const { return records_.contains(name); }

    /// Each tracked model, as it is in that state of the level.
    ModelTable current(const World& world) const;

    /// Those of them that differ from their files.
    ModelTable unsaved(const World& world) const;

    /// The first of `models` whose file another program has changed. Empty if there is none.
    QString changedOutside(const ModelTable& models, const QString& folder) const;

    /// A built-in model that is back to how it was has its copy in `folder` removed.
    Result<> write(const ModelTable& models, const QString& folder);

    /// Learns what a copy of this has written.
    void update(const ModelFiles& writer);

    /// Stops tracking the models that have changed on disk and have no unsaved edit, and gives their names.
    QStringList releaseChanged(const World& world, const QString& folder);

    /// After the models were copied to `folder` as they are in `saved`, under the names that `names` gives.
    void move(const World& saved, const QString& folder, const std::map<QString, QString>& names,
              const Conversion& convert);

private:
    struct Record {
        std::shared_ptr<const Model> original; ///< Before the first edit.
        bool isBuiltIn = false;                ///< The original is.
        std::shared_ptr<const Model> stored;   ///< What reading it from disk would give.
        QByteArray digest;                     ///< Of the level's own file. Empty if there is none.
    };

    std::map<QString, Record> records_;
};

} // namespace corbel
