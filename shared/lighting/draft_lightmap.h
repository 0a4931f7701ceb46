// The draft lightmap: direct light at one lumel a cell, quick enough to follow every edit.
#pragma once

#include "lighting/lumels.h"
#include "world/ray_cast.h"

#include <memory>

namespace corbel {

class DraftLightmap {
public:
    /// 0 is one thread a core.
    explicit DraftLightmap(int threads = 0) : threads_(threads) {}
    /// Lights again the clusters that the changes since the last call can affect, and returns how many those were.
    int update(const World& world);

    /// By World::clusterIndex. Null for a cluster of rock. A page never changes; it is replaced.
    const std::shared_ptr<const LightPage>& page(int index) const { return pages_[index]; }

    /// The baked lamps that it shows.
    const std::vector<Lamp>& lamps() const { return *lamps_; }

    /// What the floor under `point` receives. Ambient light inside rock.
    Vec3 onFloor(const Vec3& point) const { return onFlat(point, false); }
    Vec3 onCeiling(const Vec3& point) const { return onFlat(point, true); }
    Vec3 onFace(const Hit& hit) const;
    /// Whether no rock lies between two points.
    bool inSight(const Vec3& from, const Vec3& to) const {
        return world_->bounds().contains(world_->cellAt(from)) &&
               shadows_.seenFrom(to, ground(from), glm::vec3(Vec3(from.y))) != 0;
    }
    /// The tint of something that stands at `point`.
    Vec3 around(const Vec3& point) const { return onFloor(point) * 0.75 + onCeiling(point) * 0.25; }

private:
    Vec3 onFlat(const Vec3& point, bool ceiling) const;
    /// Notes whether a cluster has sky, and how low its floors go.
    void survey(CellPos cluster);
    bool skyNear(CellPos cluster) const;
    /// In the clusters that these cells touch.
    double lowestFloorNear(const CellRect& cells) const;
    /// The cells whose light may differ between the last world and `world`.
    std::vector<CellRect> affectedCells(const World& world, const std::vector<CellRect>& changed,
                                        const std::vector<Lamp>& oldLamps) const;

    int threads_;
    std::optional<World> world_;
    SharedValue<std::vector<Lamp>> lamps_;
    ShadowGrid shadows_;
    std::vector<bool> hasSky_;
    std::vector<Mm> lowestFloors_;
    std::vector<std::shared_ptr<const LightPage>> pages_;
};

} // namespace corbel
