// Lights, entities and splines: what they have in common is a position and a yaw.
#pragma once

#include "document/editor.h"

namespace corbel {

/// A directional light's power is for each square metre. This share of a lamp's looks about as bright.
inline constexpr double directionalShare = 0.03;

struct Placement {
    Vec3 position;
    double yaw = 0;
};

/// Nothing for a shape or an unknown id. A spline is under the middle of its points, and its yaw is always 0.
std::optional<Placement> placementOf(const World& world, ObjectId id);
void place(World& world, ObjectId id, const Placement& placement);
/// Puts the spline into the world with each of its points moved.
ObjectId putMoved(World& world, Spline spline, const std::function<Vec3(const Vec3&)>& move);
/// The lights, entities and splines over `area`.
std::vector<ObjectId> objectsIn(const World& world, const Region& area);
/// Its name, or else what it is and its id.
QString titleOf(const World& world, ObjectId id);

/// Refuses an id that the world does not have.
Result<std::vector<ObjectId>> idsFrom(const World& world, const Value& ids);
Result<> checkObjectRoom(std::size_t count);
Error noSuchObject(ObjectId id);

/// Refuses an id that is not of a T.
template <typename T>
Result<> checkIds(const World& world, const Value& ids) {
    for (const Value& id : ids.list()) {
        if (!world.find<T>(id.integer())) {
            return fail(noSuchObject(id.integer()));
        }
    }
    return {};
}

/// Registers `NOUN get` and `NOUN list`.
template <typename T>
void addObjectQueries(Editor& editor, const std::string& noun, const QString& getHelp, const QString& listHelp) {
    editor.addQuery(noun + " get", getHelp, {integerField("id")},
                    [](const World& world, const Arguments& arguments) -> Result<Value> {
                        const T* object = world.find<T>(arguments["id"].integer());
                        if (!object) {
                            return fail(noSuchObject(arguments["id"].integer()));
                        }
                        return describe(*object, T::properties());
                    });
    editor.addQuery(noun + " list", listHelp, {}, [](const World& world, const Arguments&) {
        List ids;
        std::ranges::transform(world.all<T>(), std::back_inserter(ids), &T::id);
        return Value(ids);
    });
}

} // namespace corbel
