// What Save As must do so that a level looks the same from another folder.
//
// An asset inside the old folder is copied. If the new folder has something else under its name, the copy goes into a
// folder named after the level. An asset outside the old folder is shared with others, so it stays where it is and only
// gets the name that leads there.
#pragma once

#include "document/file_jobs.h"
#include "operations/files/asset_names.h"

namespace corbel {

/// One thread at a time may use it.
class Relocation {
public:
    /// Looks at the files, and changes none. `models` are those of the old folder, and `newPath` is the level's.
    Relocation(const World& world, const Models& models, const QString& newPath);

    const Renaming& renaming() const { return renaming_; }

    /// A sentence for each thing that the user should know.
    const QStringList& report() const { return report_; }

    /// It only adds files.
    Result<> copyAssets(WorkProgress& progress) const;

    /// Turns any state of the level into what it is in the new folder.
    Result<> apply(World& world);

    /// The same for a model of that old name. Asking twice gives the same pointer.
    std::shared_ptr<const Model> convert(const QString& name, const std::shared_ptr<const Model>& model);

private:
    void planImage(const QString& name);
    void planSound(const QString& name, bool isNeeded);
    void planModel(const QString& name, bool isNeeded);
    void planPrefab(const QString& path);
    QString newPrefabPath(const QString& path) const;
    void planLevelFiles();

    bool isShared(const QString& path) const;
    QString nameFromNewFolder(const QString& path) const;
    QString nameInOwnFolder(const QString& name, const QString& usualFolder, int attempt) const;
    bool imageFits(const QString& name, const QString& newName) const;
    bool modelFits(const QString& name, const QString& newName) const;
    Model converted(const QString& name, const QString& newName, const Model& model) const;
    /// The folder of the images of the model `name`, once it is called `newName`.
    QString textureFolderAs(const QString& name, const QString& newName) const;
    QFileInfoList texturesOf(const QString& name) const;
    void noteRenamed(const QString& name, const QString& newName);

    World world_;
    Models models_;
    QString from_;
    QString to_;
    QString levelName_; ///< Made fit for a folder that Tcl needs no quotes for.
    Renaming renaming_;
    QStringList plannedImages_;
    QStringList copiedPrefabs_;
    std::map<QString, QString> copies_;      ///< From each path in the new folder to its source.
    std::map<QString, Model> modelsToWrite_; ///< By their paths in the new folder.
    std::map<std::shared_ptr<const Model>, std::shared_ptr<const Model>> converted_;
    QStringList report_;
};

} // namespace corbel
