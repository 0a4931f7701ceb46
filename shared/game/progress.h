#pragma once
// How far a player can get, worked out without running a script: which doors open once what has been reached, and
// where lifts and teleporters lead. It knows no class by name, only the facts that each declares.

#include "game/entity_passage.h"
#include "game/motion/floor_graph.h"

#include <set>

namespace corbel {

class Progress {
public:
    Progress(const World& world, const Models& models);
    Q_DISABLE_COPY_MOVE(Progress)
    ~Progress() = default;

    /// Each lift at each of its stops.
    std::vector<Obstacle> platforms() const;
    /// Takes the keys and works the switches that can be got at from a place. Returns whether that may open a new way.
    bool visit(const FloorGraph::Place& place);
    /// Whether a door that cannot be opened yet stands there.
    bool bars(const FloorGraph::Place& place) const;
    /// Where a lift or a teleporter takes a player from there, as things stand.
    std::vector<Vec3> leapsFrom(const FloorGraph::Place& place) const;
    bool isExit(const FloorGraph::Place& place) const;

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
};

} // namespace corbel
