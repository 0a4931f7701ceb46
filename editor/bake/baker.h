// Does the work that a BakeScene has marked, on all cores: what is in view first, direct light before bounces.
#pragma once

#include "bake/bake_scene.h"

#include <QDeadlineTimer>

namespace corbel {

class Baker {
public:
    /// 0 threads is one a core. Their number never changes the result.
    explicit Baker(int threads = 0, bool followsEdits = true) : threads_(threads), followsEdits_(followsEdits) {}

    Result<BakeSize> update(const BakeInput& input);
    /// Call after the first update, with a lightmap of the same world and settings.
    void resume(const Lightmap& stored);
    /// Bakes these cells again, or all if there are none.
    void redo(const Region& cells = {});

    /// Works for a fraction of a second, or until `stopped`, which any thread may call. `focus` lists the clusters in
    /// view. Returns whether the lightmap changed.
    bool advance(const std::vector<CellPos>& focus, const std::function<bool()>& stopped);
    /// Whether the direct light on these clusters has followed the last update, if only roughly.
    bool showsEdits(const std::vector<CellPos>& focus) const;
    bool finished() const;
    /// In a unit that goes in step with time.
    double workLeft() const;
    Lightmap lightmap() const;

private:
    /// In order. A cluster's later stages are the steps of its ClusterBake.
    enum Stage { Glimpse, Linking, Lighting, FirstStep };

    /// Clusters that have the same stage before them.
    struct Batch {
        int stage = 0;
        std::vector<int> clusters;
    };

    static int nextStage(const ClusterBake& bake, bool inView);
    /// Those whose next stage is the earliest.
    Batch earliest(const std::vector<int>& among, bool inView) const;
    /// Returns whether what other clusters read has changed.
    bool take(int stage, int index, const BakeContext& context);
    // These come once the clusters are finished, and return whether they baked anything.
    bool bakeSurfaces(const BakeContext& context, const QDeadlineTimer& enough);
    bool bakeNextLayer(const BakeContext& context);
    /// Has the clusters that see a changed one take the steps after `step` again.
    void passOn(int step, const std::vector<char>& changed);

    int threads_;
    bool followsEdits_; ///< Otherwise it keeps no shadows.
    BakeScene scene_;
    /// While a whole bake runs every change is passed on, however small, so the order of work does not show in it.
    bool whole_ = true;
};

/// A whole bake, at once. `progress` gets the share that is done, and stops the bake by returning false. The
/// lightmap is then not finished.
Result<Lightmap> bakeWorld(const BakeInput& input, int threads = 0, const std::function<bool(double)>& progress = {});

} // namespace corbel
