#pragma once
// What each entity of a level does to the player's way through it, as its class declares with `passage`.

#include "game/motion/obstacle.h"
#include "game/scripting/entity_classes.h"
#include "scene/models.h"

namespace corbel {

/// How far from the eye something can be used.
inline constexpr double useReach = 2;

/// Passage says what the facts mean.
struct Mechanism {
    ObjectId id = 0;
    std::vector<ObjectId> targets;
    /// The level's script names it, and so may trigger it.
    bool isScripted = false;
    /// Otherwise it can only pass a trigger on.
    bool canBeWorked = false;
    Obstacle shape;
    /// From how far it can be worked. At 0 it has to be touched.
    double reach = 0;

    bool bars = false;
    QString needsKey;
    bool needsLink = false;
    QString givesKey;
    bool carries = false;
    Vec3 travel; ///< From its first stop to its other.
    bool movesRidden = false;
    bool movesAlways = false;
    bool teleports = false;
    bool ends = false;
    bool climbs = false;
    bool hurts = false;
    bool takesWeight = false;
};

std::map<ObjectId, Mechanism> mechanismsOf(const World& world, const Models& models);

/// From a lift's first stop to its other.
Vec3 travelOf(const World& world, const EntityClass& kind, const Entity& lift);

} // namespace corbel
