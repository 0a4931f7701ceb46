// Everything that commands act on, and no widgets: `corbel run` uses the same Editor as the window does.
#pragma once

#include "commands/registry.h"
#include "core/camera.h"
#include "document/aim.h"
#include "document/document.h"
#include "document/export.h"
#include "document/file_jobs.h"
#include "document/model_files.h"
#include "formats/output_file.h"
#include "scene/lit_level.h"
#include "scene/models.h"

namespace corbel {

class CORBEL_EDITING_API Editor : public QObject {
    Q_OBJECT

public:
    /// Checks its arguments before it writes, because inside a script its failure may be caught.
    using EditHandler = std::function<Result<Value>(World&, const Arguments&)>;

    Editor();

    Document document;
    Registry commands;
    ModelFiles modelFiles;
    FileJobs jobs;
    Camera camera;
    Aim aim;
    QString brush = "stone/ashlar"; ///< The material that painting applies.
    QString clipboard;              ///< The text of a prefab.
    bool showsNets = true;          ///< The lines between the selected spline's control points.
    /// Runs after each edit that names an area, with that area.
    std::function<void(World&, const CellRect&)> afterAreaEdit;
    /// Gives the work that writes what belongs beside the world as it stands, once that is saved to this path. The work
    /// gets the world as it was written, whose assets may have other names.
    std::function<std::function<Result<>(const World&)>(const QString&)> besideSave;
    /// The finished light of the world as it stands, or null.
    std::function<std::shared_ptr<const Lightmap>()> bakedLight = [] { return nullptr; };
    /// A command that waits calls this now and then, and gives up on false. It keeps the window alive in a script.
    std::function<bool()> keepWaiting = [] { return true; };

    /// Registers a command that changes the world. It gets a transaction, its areas are checked against the grid, and
    /// its calls are what History echoes. It must depend on nothing but the world and its arguments.
    void addEdit(Command command, EditHandler handler);
    /// Registers a command that only reads.
    void addQuery(std::string id, QString help, std::vector<Field> parameters,
                  std::function<Result<Value>(const World&, const Arguments&)> handler);

    const World& world() const { return document.world(); }
    /// Starts over with another level. `fileContent` is what it was read from.
    Result<Value> replaceWorld(const World& other, const QString& path, const QByteArray& fileContent = {});
    /// Those of the level's folder as of the last change on disk, with the level's edits.
    const Models& models() const;
    /// Puts another model in the place of one that `modelFiles` tracks, as an undo step that `call` would repeat.
    Result<> editModel(const QString& name, const std::shared_ptr<const Model>& model, const Call& call);

    /// The level as it stands, for another thread to export or pack.
    LitLevel snapshot() const;
    Result<Value> run(Call call) const { return commands.run(std::move(call)); }
    /// Runs the calls as one step, or not at all. Gives the last one's result.
    Result<Value> runAll(const QString& title, const std::vector<Call>& calls, int burst = 0);
    /// A new value for Step::burst.
    int newBurst() { return ++lastBurst_; }
    /// Tells the user why, if `result` is a failure.
    bool succeeded(const Result<Value>& result);

Q_SIGNALS:
    /// The camera, the aim, the brush, a tool or a view setting changed.
    void viewChanged();
    /// The user asked to see this part of the level.
    void framed(const corbel::Box& box);
    /// Image, model or prefab files were added or changed.
    void assetsChanged();
    /// Only this model has changed.
    void modelChanged(const QString& name);
    void notice(const QString& text);

private:
    void reloadModels();
    void announceModels();

    ModelTable announced_; ///< The tracked models, as modelChanged() last told of them.
    int lastBurst_ = 0;
    mutable Models models_;
};

Result<> checkInGrid(const World& world, const CellRect& area);

/// The option of each command that writes a file. The shell sets it once the user has agreed.
Field replaceField();

/// What such a command's `path` and `replace` ask for.
OutputFile outputOf(const Arguments& arguments, const QString& source);

Field areaField();
Field idsField();
Field materialField(std::string name = "material");

} // namespace corbel
