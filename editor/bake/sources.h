// The lamps and glowing faces of a level, and which cells each can reach. A cluster is lit only by those that reach
// it, which keeps the cost of a bake in step with its lit area.
#pragma once

#include "bake/emitters.h"
#include "bake/kept_shadows.h"

#include <map>
#include <set>
#include <variant>

namespace corbel {

using Emitter = std::variant<LampEmitter, GlowEmitter>;

struct Reach {
    const Emitter* emitter;
    CellRect cells;
    ShadowKey shadowKey = 0;
};

/// Each change notes the clusters whose direct light it can affect.
class Sources {
public:
    /// `lamps` are in order of id.
    void setLamps(const World& world, const std::vector<Lamp>& lamps);
    void setGlows(const World& world, int cluster, const std::vector<GlowEmitter>& glows);
    /// The shape of these clusters has changed, and with it perhaps the shadows and the reach of what lights them.
    void reshape(const World& world, const std::set<int>& clusters);
    /// Ends a round of changes, and gives the clusters that they noted.
    std::set<int> settle(const World& world);

    const std::vector<Reach>& at(int cluster) const { return byCluster_[cluster]; }

private:
    struct Source {
        Emitter emitter;
        CellRect square;            ///< Around its range.
        std::vector<Vec2> lookouts; ///< In cell units. What none of them sees is in its shadow. None if it casts none.
        std::map<int, CellRect> reach;
        ShadowKey shadowKey = 0;
    };
    using Key = std::pair<int, std::int64_t>; ///< -1 and a lamp's id, or a cluster and the number of a face.

    void put(const World& world, const Key& key, Source source);
    void noteReach(const Source& source);

    std::map<Key, Source> sources_;
    std::map<ObjectId, Lamp> lamps_;
    std::set<int> noted_;
    ShadowKey lastShadowKey_ = sunShadowKey;
    std::vector<std::vector<Reach>> byCluster_;
};

} // namespace corbel
