#pragma once
// What the commands of all kinds of masonry share. Each kind registers its own in a file of this folder.

#include "operations/objects.h"

namespace corbel {

/// Adds one, or replaces the one with its id, unless its form is unsound.
template <typename T>
Result<ObjectId> putChecked(World& world, T object) {
    CORBEL_TRY(checkObjectRoom(world.all<T>().size() + (object.id == 0 ? 1 : 0)));
    CORBEL_TRY(object.checkForm(world.bounds()));
    return world.put(std::move(object));
}

template <typename T>
Result<Value> addChecked(World& world, T object) {
    return putChecked(world, std::move(object)).map([](ObjectId id) { return Value(id); });
}

/// The handler of a `NOUN set`. It works on a copy, so that a refusal halfway changes nothing. `change` gets each
/// object as it was and as the options make it, and puts it into the world.
template <typename T>
Result<Value> setBuilders(World& world, const Arguments& arguments,
                          const std::function<Result<>(World&, const T& old, T changed)>& change = {}) {
    CORBEL_TRY(checkIds<T>(world, arguments["ids"]));
    World result = world;
    for (const ObjectId id : distinctIdsOf(arguments["ids"])) {
        const T old = *result.find<T>(id);
        if (change) {
            CORBEL_TRY(change(result, old, withArguments(old, arguments)));
        } else {
            CORBEL_TRY(putChecked(result, withArguments(old, arguments)));
        }
    }
    world = result;
    return {};
}

/// The same, for a kind that only takes its options.
template <typename T>
Result<Value> setPlainBuilders(World& world, const Arguments& arguments) {
    return setBuilders<T>(world, arguments);
}

template <typename T>
void addBuilderQueries(Editor& editor) {
    addObjectQueries<T>(editor, T::word, Text::tr("A dict of its properties."), Text::tr("The ids of them all."));
}

void addSolidCommands(Editor& editor);
/// addSolidCommands() calls these.
void addSolidFaceCommands(Editor& editor);
void addSolidMenu(Editor& editor);

void addWallCommands(Editor& editor);
void addOpeningCommands(Editor& editor);
void addRoofCommands(Editor& editor);
void addSpiralCommands(Editor& editor);
void addMouldingCommands(Editor& editor);

} // namespace corbel
