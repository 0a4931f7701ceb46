// Finds the model behind a name. A name is a `.cmodel` file's path without the ending, such as "models/crate", looked
// up beside the world first and then among the built-in resources.
#pragma once

#include "assets/figures.h"
#include "assets/materials.h"
#include "assets/posing.h"

#include <QFileInfo>

namespace corbel {

/// Reads each file once. Copies share what has been read, and any thread may use one.
class Models {
public:
    /// `folder` is the world's, and empty for one that was never saved.
    Models(QString folder = {}); // A folder stands for the models in it.

    const QString& folder() const { return folder_; }
    /// Sorted.
    QStringList names() const;
    /// Those in the world's folder and under its model folder.
    QFileInfoList ownFiles() const;
    /// Empty if there is no such file.
    QString pathOf(const QString& name) const;
    Result<std::shared_ptr<const Model>> load(const QString& name) const;
    /// Null if it is missing or cannot be read.
    std::shared_ptr<const Model> find(const QString& name) const { return load(name).value_or(nullptr); }

    /// The same files, but with these models in place of those of their names.
    Models with(ModelTable edited) const;
    const ModelTable& edited() const { return edited_; }

    /// Its model or its box. Null if it has neither.
    std::shared_ptr<const Model> modelOf(const Entity& entity) const;
    /// As it stands at `time`. Nothing for an entity that shows as a plain figure.
    std::optional<ModelInstance> instanceOf(const Entity& entity, const Playback& playback, double time) const;
    std::optional<ModelInstance> instanceOf(const Entity& entity) const {
        return instanceOf(entity, Playback{entity.clip}, 0);
    }
    /// Of its model at the start of its clip, or else of its figure.
    Box boundsOf(const Entity& entity, const WorldSettings& settings) const;

private:
    struct Cache;

    QString folder_;
    std::shared_ptr<Cache> cache_;
    ModelTable edited_;
};

/// The material of a model's part: the one that it was given, or its own image. Empty for a plain colour.
QString materialOf(const Model& model, const QString& name, const ModelPart& part);

} // namespace corbel
