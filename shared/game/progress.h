#pragma once
// How far a player can get, worked out without running a script: which doors open once what has been reached, and
// where lifts and teleporters lead. It knows no class by name, only the facts that each declares.

#include "game/entity_passage.h"
#include "game/motion/player_ways.h"

#include <set>

namespace corbel {

struct Transfer {
    const Mechanism* by = nullptr;
    Vec3 to;
};

class Progress {
public:
    Progress(const World& world, const Models& models);
    Q_DISABLE_COPY_MOVE(Progress)
    ~Progress() = default;

    /// The level's ways, with its ladders and with each lift at each of its stops.
    PlayerWays waysThrough(const Masonry& masonry, const Props& props) const;
    /// Takes the keys and works the switches that can be got at from a place. Returns whether that may open a new way.
    bool visit(const FloorGraph::Place& place);
    /// One that has not been worked yet, can be from there, and may matter. Null if there is none.
    const Mechanism* workableFrom(const FloorGraph::Place& place,
                                  const std::function<bool(const Mechanism&)>& counts = {}) const;
    void work(const Mechanism& mechanism);
    /// It is not offered again, but opens nothing.
    void passOver(const Mechanism& mechanism) { worked_.insert(mechanism.id); }
    /// What they have opened stays open.
    void forgetWork() { worked_.clear(); }
    /// A door that stands there and cannot be opened yet, or null.
    const Mechanism* barrierAt(const FloorGraph::Place& place) const;
    const Mechanism* barrierBetween(const Vec3& from, const Vec3& to) const;
    /// It bars the way from now on, until something else has been worked.
    void noteShut(ObjectId door);
    /// Where a lift or a teleporter takes a player from there, as things stand.
    std::vector<Transfer> transfersFrom(const FloorGraph::Place& place) const;
    /// Whether the body there touches one for which that fact holds.
    bool touches(const FloorGraph::Place& place, bool Mechanism::*fact) const;
    const std::map<ObjectId, Mechanism>& mechanisms() const { return mechanisms_; }

private:
    Obstacle bodyAt(const FloorGraph::Place& place) const;
    std::span<const Mechanism* const> nearby(const FloorGraph::Place& place) const;
    bool works(const Mechanism& mechanism, const FloorGraph::Place& place) const;
    void signal(const Mechanism& first);

    const World& world_;
    std::map<ObjectId, Mechanism> mechanisms_;
    std::map<CellPos, std::vector<const Mechanism*>> byCluster_;
    std::set<QString> keys_{QString()}; ///< What needs no key needs the empty one.
    std::set<ObjectId> worked_;
    std::set<ObjectId> triggered_;
    std::set<ObjectId> shut_;
};

} // namespace corbel
