// Declares another game's entity classes in a level's script.
#pragma once

#include "quake/fgd_file.h"
#include "world/world.h"

namespace corbel::quake {

enum class ClassesWanted {
    Defined, ///< All that the definitions have.
    InUse,   ///< And also a bare one for any other that an entity names.
};

/// Gives the names of those that it declared. It renews one that is declared already, unless that has been given some
/// behaviour. Corbel's own stay as they are.
QStringList declareClasses(World& world, const std::vector<FgdClass>& definitions, ClassesWanted wanted);

/// The classes that the level's entities name, each once.
QStringList classNamesIn(const World& world);

} // namespace corbel::quake
