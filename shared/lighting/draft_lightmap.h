// The draft lightmap: direct light at one lumel a cell, quick enough to follow every edit. A cluster is lit only when
// its light is asked for, so what is out of view or under baked light costs nothing. For one thread at a time.
#pragma once

#include "geometry/level_mesh.h"
#include "lighting/lumels.h"
#include "world/ray_cast.h"

#include <map>
#include <memory>

namespace corbel {

class DraftLightmap {
public:
    /// 0 is one thread a core.
    explicit DraftLightmap(int threads = 0) : threads_(threads) {}
    /// Notes the clusters that the changes since the last call can affect, and returns how many those were.
    /// The meshes must be up to date with the masonry. Without them, details get no light.
    /// `glows` are GlowLamps::lamps().
    int update(const Masonry& masonry, const LevelMesh* meshes = nullptr,
               const SharedValue<std::vector<Lamp>>& glows = {});

    /// By World::clusterIndex. Null for a cluster of rock. A page never changes; it is replaced.
    const std::shared_ptr<const LightPage>& page(int index) const;
    /// Does at once, and on all its threads, the work that page() would do for each of these.
    void prepare(const std::vector<CellPos>& clusters) const;
    void prepareAll() const;

    /// The baked lamps that it shows, with those that stand for glowing faces.
    const std::vector<Lamp>& lamps() const { return *lamps_; }

    /// What the floor under `point` receives. Ambient light inside rock.
    Vec3 onFloor(const Vec3& point) const { return onFlat(point, false); }
    Vec3 onCeiling(const Vec3& point) const { return onFlat(point, true); }
    Vec3 onFace(const Hit& hit) const;
    /// A point on one of the meshes' details.
    struct OnDetail {
        Vec3 point;
        Vec3 normal;
        Vec3 light;
    };
    /// The first that is met from the front, within `reach` along a ray that stays over one spot or nearly so.
    std::optional<OnDetail> onDetail(const Ray& ray, double reach) const;
    /// Whether neither rock nor masonry lies between two points.
    bool inSight(const Vec3& from, const Vec3& to) const {
        return world_->bounds().contains(world_->cellAt(from)) && shadows_.sees(from, to);
    }
    /// Whether the sun shines on a point, past rock and masonry.
    bool inSun(const Vec3& point) const;
    /// Whether daylight may reach these cells.
    bool skyNear(const CellRect& cells) const;
    /// The tint of something that stands at `point`.
    Vec3 around(const Vec3& point) const;

private:
    /// Some cells that have changed, or that changed masonry stands over.
    struct Change {
        CellRect cells;
        double top = infinity; ///< No ray can tell the difference above this height.
        Box masonry;           ///< Around what has changed, if that is masonry.
    };

    /// A page's light can be kept only in one of the same form.
    struct PageForm {
        bool hasDaylight = false;
        int layerRows = 0;

        bool operator==(const PageForm&) const = default;
    };

    struct Cluster {
        bool hasSky = false;
        Mm lowestFloor = 0;
        std::shared_ptr<const ClusterMesh> detailed; ///< Its mesh, if that has details.

        std::shared_ptr<const LightPage> page;
        std::shared_ptr<const ClusterMesh> detailedOfPage;
        PageForm form;
        bool isDue = false;
        /// While it is due, where the page may be wrong. Nothing if none of it can be kept.
        std::optional<std::vector<Affected>> affected;
    };

    Vec3 onFlat(const Vec3& point, bool ceiling) const;
    /// Notes whether a cluster has sky, and how low its floors go.
    void survey(CellPos cluster);
    /// In the clusters that these cells touch.
    double lowestFloorNear(const CellRect& cells) const;
    /// The cells whose light may differ between the last world and `world`.
    std::vector<Affected> affectedCells(const World& world, const std::vector<Change>& changes,
                                        const std::vector<Lamp>& oldLamps) const;
    std::vector<Change> changesTo(const Masonry& masonry, const std::vector<CellRect>& changed) const;

    void addShadowsOfLamp(std::vector<Affected>& affected, const World& world, const Lamp& light,
                          const std::vector<Change>& changes) const;
    void addDaylightOfMasonry(std::vector<Affected>& affected, const World& world, const Change& change) const;
    /// Returns how many clusters that makes due. Without `affected`, all are, and none of their light is kept.
    int noteDue(const std::vector<Affected>* affected, const LevelMesh* meshes);
    /// Of the lamps whose range the pages of these clusters read.
    std::vector<const LampReach*> reachesOver(const CellRect& clusters, int threads) const;
    void forgetReaches(const std::vector<Change>& changes);
    void relight(CellPos pos, const std::vector<const LampReach*>& lamps) const;

    int threads_;
    std::optional<World> world_;
    SharedValue<std::vector<Lamp>> lamps_;
    SharedValue<std::vector<Lamp>> glows_; ///< Those among them.
    ShadowGrid shadows_;
    mutable std::vector<Cluster> clusters_;
    /// Those that were worked out lately and still hold, each with its lamp.
    mutable std::map<ObjectId, std::pair<Lamp, std::shared_ptr<const LampReach>>> reaches_;
};

} // namespace corbel
