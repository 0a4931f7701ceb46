// What Quake's doors, lifts, buttons, triggers and items are in Corbel.
#pragma once

#include "quake/conversion.h"

namespace corbel::quake {

struct Translation {
    Entity entity; ///< It comes with the source's class and keys, its place, and the box around its brushes.
    Vec3 shift;    ///< Where it starts the game, from where the map has it.
};

/// False if Corbel has nothing like it.
bool translate(const Source& source, Translation& translation);

/// The other way: the class and the keys for an entity that may have been edited, or made in Corbel. `isBrushes` says
/// whether it has any. Gives how far its brushes are from where the map must have them.
Vec3 translateBack(const Entity& entity, const World& world, bool isBrushes, MapEntity& result);

} // namespace corbel::quake
