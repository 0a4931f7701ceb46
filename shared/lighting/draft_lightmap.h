// The draft lightmap: direct light at one lumel a cell, quick enough to follow every edit.
#pragma once

#include "geometry/level_mesh.h"
#include "lighting/lumels.h"
#include "world/ray_cast.h"

#include <memory>

namespace corbel {

class DraftLightmap {
public:
    /// 0 is one thread a core.
    explicit DraftLightmap(int threads = 0) : threads_(threads) {}
    /// Lights again the clusters that the changes since the last call can affect, and returns how many those were.
    /// The meshes must be up to date with the masonry. Without them, details get no light.
    /// `glows` are GlowLamps::lamps().
    int update(const Masonry& masonry, const LevelMesh* meshes = nullptr,
               const SharedValue<std::vector<Lamp>>& glows = {});

    /// By World::clusterIndex. Null for a cluster of rock. A page never changes; it is replaced.
    const std::shared_ptr<const LightPage>& page(int index) const { return pages_[index]; }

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

    Vec3 onFlat(const Vec3& point, bool ceiling) const;
    /// Notes whether a cluster has sky, and how low its floors go.
    void survey(CellPos cluster);
    /// In the clusters that these cells touch.
    double lowestFloorNear(const CellRect& cells) const;
    /// The cells whose light may differ between the last world and `world`.
    std::vector<Affected> affectedCells(const Masonry& masonry, const std::vector<CellRect>& changed,
                                        const std::vector<Lamp>& oldLamps) const;

    void addShadowsOfLamp(std::vector<Affected>& affected, const World& world, const Lamp& light,
                          const std::vector<Change>& changes) const;
    void addDaylightOfMasonry(std::vector<Affected>& affected, const World& world, const Change& change) const;
    /// Whether its mesh has details now or had some, and is not the one that its page was made for.
    bool hasOtherDetails(int index, const LevelMesh* meshes) const;
    /// Without `affected`, none of its light is kept.
    void relight(CellPos cluster, const std::vector<const LampReach*>& lamps, const LevelMesh* meshes,
                 const std::vector<Affected>* affected);

    int threads_;
    std::optional<World> world_;
    SharedValue<std::vector<Lamp>> lamps_;
    SharedValue<std::vector<Lamp>> glows_; ///< Those among them.
    ShadowGrid shadows_;
    std::vector<bool> hasSky_;
    std::vector<PageForm> forms_;
    std::vector<Mm> lowestFloors_;
    std::vector<std::shared_ptr<const LightPage>> pages_;
    std::vector<std::shared_ptr<const ClusterMesh>> detailed_; ///< For each page with details, the mesh that has those.
};

} // namespace corbel
