// The open level's baked light: it follows every edit, is saved beside the world, and comes back with it.
#pragma once

#include "bake/bake_thread.h"
#include "document/editor.h"
#include "document/export.h"
#include "scene/scene.h"

namespace corbel {

class CORBEL_EDITING_API LiveBake : public QObject, public LightKeeper {
    Q_OBJECT

public:
    enum class Mode { FollowsEdits, OnRequest };

    LiveBake(Editor& editor, Mode mode);
    ~LiveBake() override { editor_.lightKeeper = nullptr; }
    Q_DISABLE_COPY_MOVE(LiveBake)

    std::shared_ptr<const Lightmap> finishedLight() const override;
    Saving savingTo(const QString& path) override;

    BakeQuality quality() const { return settings_.quality; }
    void setQuality(BakeQuality quality);
    /// Bakes these cells again, or all if there are none. From draft quality it goes on to preview.
    void rebake(const Region& cells = {});
    /// Until the next edit or rebake.
    void cancel() { thread_.pause(); }
    /// Until the light of the world as it stands is baked, or the script that waits is stopped.
    Result<> wait();
    /// Hands the baker the light that the level came with, so that the first edit need not wait for that. A large level
    /// is left until an edit needs it, since the baker takes much memory.
    void prepareForEdits();
    void focusOn(std::vector<CellPos> clusters) { thread_.focusOn(std::move(clusters)); }

    /// Its lightmap is null while the draft stands in.
    BakeStatus status() const;
    /// What a face of the world as it stands receives, if there is one there.
    std::optional<Vec3> sample(const Vec3& point, const Vec3& normal);

Q_SIGNALS:
    /// The status changed, and perhaps its lightmap.
    void changed();
    void warned(const QString& text);

private:
    void open();
    /// Hands the baker this world, which also ends a pause.
    void submit(const World& world, BakeRequest request = {});
    /// The same, unless it has that world already.
    void follow(const World& world);
    /// Whether the baker has this world, and its assets as they are now.
    bool hasSubmitted(const World& world) const;
    /// Whether the level came with a finished bake, and the baker has not been handed that yet.
    bool restsOnStored() const;

    void takeReport();

    Editor& editor_;
    Mode mode_;
    BakeSettings settings_{BakeQuality::Preview};
    WorldSettings worldSettings_; ///< As last seen. A stored bake keeps its own settings until these change.
    int assetRevision_ = 0;

    std::optional<BakeInput> submitted_; ///< Nothing until the baker has been told of this level.
    std::optional<World> opened_;
    std::shared_ptr<const Lightmap> stored_; ///< What came with that world.
    int storedRevision_ = 0;                 ///< Of the assets that it fits.
    QString warning_;
    bool savesWhenFresh_ = false;
    std::optional<Scene> sampled_;

    std::atomic<bool> reportPending_ = false;
    BakeThread thread_;
};

/// `bake` and `light sample`.
void addBakeCommands(Editor& editor, LiveBake& bake);

} // namespace corbel
