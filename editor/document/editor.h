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

/// Whoever has the open level's baked light.
class LightKeeper {
public:
    /// It gets the world as it was written, whose assets may have other names. Any thread may run it.
    using Saving = std::function<Result<>(const World&)>;

    LightKeeper() = default;
    Q_DISABLE_COPY_MOVE(LightKeeper)
    virtual ~LightKeeper() = default;

    /// That of the world as it stands, or null.
    virtual std::shared_ptr<const Lightmap> finishedLight() const = 0;
    /// The work that writes it beside the world, once that is saved to this path.
    virtual Saving savingTo(const QString& path) = 0;
};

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
    double cut = infinity;          ///< Neither view shows what is above this height.
                           /// The line on the ground that the section view cuts along. It looks to the left of that.
    std::optional<std::array<Vec2, 2>> section;
    LightKeeper* lightKeeper = nullptr; ///< Null where nothing bakes.

    /// A command that waits calls this now and then, and gives up on false.
    bool keepWaiting();

    /// Registers a command that changes the world. It gets a transaction, its areas are checked against the grid, and
    /// its calls are what History echoes. It must depend on nothing but the world and its arguments.
    void addEdit(Command command, EditHandler handler);
    /// Registers a command that only reads.
    void addQuery(std::string id, QString help, std::vector<Field> parameters,
                  std::function<Result<Value>(const World&, const Arguments&)> handler);

    const World& world() const { return document.world(); }
    /// Starts over with another level. `fileContent` is what it was read from. A sample or a template opens as an
    /// untitled
    /// copy, so that saving never overwrites what shipped.
    Result<Value> replaceWorld(const World& other, const QString& path, const QByteArray& fileContent = {});
    /// The file that the level's stored light lies beside: its own, or else the sample that it is a copy of.
    QString sourcePath() const { return document.path().isEmpty() ? sample_ : document.path(); }
    /// Those of the level's folder as of the last change on disk, with the level's edits.
    const Models& models() const;
    /// Those of any state of the level. The reference lasts until the next call.
    const Surfaces& surfacesOf(const World& state) const;
    /// Likewise. Take a copy to keep it.
    const Masonry& masonryOf(const World& state) const { return surfacesOf(state).masonry(); }
    /// What the views leave out of the level as they show it. The reference lasts until that changes.
    const Hiding& hiding() const;
    /// On the committed world, never on a preview.
    Aim aimAlong(const PickRay& pick) const;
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
    /// The level has been written to its file. `returnsEarly` is as its job had it.
    void saved(bool returnsEarly);
    /// A command is waiting. A listener may handle events meanwhile, and may set `givesUp`.
    void waiting(bool* givesUp);

private:
    /// Runs the handler, and then what each kind of object does after an edit.
    Result<Value> applyEdit(World& changed, const EditHandler& handler, const Arguments& arguments,
                            const CellRect& area) const;
    void reloadModels();
    void announceModels();

    ModelTable announced_; ///< The tracked models, as modelChanged() last told of them.
    QString sample_;
    int lastBurst_ = 0;
    mutable Models models_;
    // A drag asks for those of its start and those of its preview in turn.
    mutable Surfaces committedSurfaces_;
    mutable Surfaces previewSurfaces_;
    mutable Masonry latestMasonry_; ///< Either of those starts from this, which is nearest to it.
    mutable Hiding hiding_;
    mutable std::optional<World> hidingSource_;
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
