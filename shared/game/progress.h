// What the built-in classes let a player do, worked out without running a script: which doors open once what has been
// reached, and where lifts and teleporters lead. A class that extends one of them counts as that one.
#pragma once

#include "game/motion/floor_graph.h"
#include "game/scripting/entity_classes.h"

#include <set>

namespace corbel {

/// How far from the eye something can be used.
inline constexpr double useReach = 2;

/// From a lift's first stop to its other.
Vec3 travelOf(const World& world, const EntityClass& kind, const Entity& lift);

class Progress {
public:
    Progress(const World& world, const Models& models);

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
    struct Mechanism {
        const Entity* entity;
        const EntityClass* kind;
        Obstacle shape;
        double reach = 0; ///< From how far it can be worked.

        Value operator[](const char* property) const { return kind->valueOf(*entity, property); }
    };

    Obstacle bodyAt(const FloorGraph::Place& place) const;
    std::vector<const Mechanism*> nearby(const FloorGraph::Place& place) const;
    bool works(const Mechanism& mechanism, const FloorGraph::Place& place) const;
    void signal(const Entity& entity);

    const World& world_;
    std::shared_ptr<const Classes> classes_;
    std::vector<Mechanism> mechanisms_;
    std::map<CellPos, std::vector<int>> byCluster_;
    std::set<QString> keys_;
    std::set<ObjectId> worked_;
    std::set<ObjectId> triggered_;
};

} // namespace corbel
