// Finds the model behind a name. A name is a `.cmodel` file's path without the ending, such as "models/crate", looked
// up beside the world first and then among the built-in resources.
#pragma once

#include "assets/figures.h"
#include "assets/materials.h"
#include "assets/models/posing.h"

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
    /// The same, with these submeshes hidden and those shown.
    std::shared_ptr<const Model> find(const QString& name, const QStringList& hidden, const QStringList& shown) const;

    /// The same files, but with these models in place of those of their names.
    Models with(ModelTable edited) const;
    const ModelTable& edited() const { return edited_; }

    /// A plain box of this size, or a ladder that fills one.
    std::shared_ptr<const Model> box(const Vec3& size, bool hasRungs = false) const;

    /// Whether every name gives the same model in both.
    bool operator==(const Models&) const = default;

private:
    struct Cache;

    QString folder_;
    std::shared_ptr<Cache> cache_;
    ModelTable edited_;
};

} // namespace corbel
