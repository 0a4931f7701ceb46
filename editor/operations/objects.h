#pragma once
// What the commands of all kinds of object share.

#include "document/editor.h"
#include "world/objects/family.h"

namespace corbel {

/// Its position is the object's pivot. Nothing for an unknown id, or for an object that stays with its cells.
std::optional<Placement> placementOf(const World& world, ObjectId id);
/// Takes its pivot to that position and turns it to that yaw.
void place(World& world, ObjectId id, const Placement& placement);

/// Under the middle of their pivots. There must be at least one.
Vec3 sharedPivotOf(const World& world, const std::vector<ObjectId>& ids);
/// Its own X, Y and Z. A group has none, so those of its first member stand in.
glm::dmat3 axesOf(const World& world, ObjectId id);
std::vector<ObjectId> movableAmong(const World& world, std::vector<ObjectId> ids);

/// Its name, or else what it is and its short id.
QString titleOf(const World& world, ObjectId id);

/// Around what is drawn for these objects and all under them. It is quicker if it may be larger than that.
enum class Fit { Exact, Rough };
Box boundsOf(const Editor& editor, const World& world, const std::vector<ObjectId>& ids, Fit fit);

/// The height of what lies under a point: the floor, or a surface that is not of one of `except`, which is sorted.
/// Nothing over solid rock.
std::optional<double> groundUnder(const World& world, const Surfaces& surfaces, const Vec3& point,
                                  const std::vector<ObjectId>& except = {});

/// Each once, in order of id.
std::vector<ObjectId> distinctIdsOf(const Value& ids);
/// Refuses an id that the world does not have.
Result<std::vector<ObjectId>> idsFrom(const World& world, const Value& ids);

/// Refuses if the world has no room for copies of these objects of `source`.
Result<> checkRoomForCopies(const World& world, const World& source, const std::vector<ObjectId>& ids);
/// These with all that lies under them, less the shapes whose cells do not go along.
std::vector<ObjectId> copiedWith(const World& world, const std::vector<ObjectId>& ids);
/// Has links between objects that were copied lead to the copies. Links to any other stay only with `keepOthers`.
void relinkCopies(World& world, const std::map<ObjectId, ObjectId>& copies, bool keepOthers);
/// The same for copies that are new objects. They are members only of the prefab copies that were copied with them.
void settleCopies(World& world, const std::map<ObjectId, ObjectId>& copies, bool keepOthers);
Error noSuchObject(ObjectId id);

/// Refuses an id that is not of a T.
template <typename T>
Result<> checkIds(const World& world, const Value& ids) {
    for (const Value& id : ids.list()) {
        if (!world.find<T>(id.id())) {
            return fail(noSuchObject(id.id()));
        }
    }
    return {};
}

/// The handler of a `NOUN set` that only takes its options.
template <typename T>
Result<Value> setObjects(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<T>(world, arguments["ids"]));
    for (const ObjectId id : idsOf(arguments["ids"])) {
        world.put(withArguments(*world.find<T>(id), arguments));
    }
    return {};
}

template <typename T>
std::vector<ObjectId> selectedOfKind(const Editor& editor) {
    std::vector<ObjectId> ids = editor.document.selection().objects;
    std::erase_if(ids, [&](ObjectId id) { return !editor.world().find<T>(id); });
    return ids;
}

/// Runs a call that gives one id or a list of them, and selects those.
Result<Value> runAndSelect(Editor& editor, Call call);

/// Registers `NOUN get` and `NOUN list`.
template <typename T>
void addObjectQueries(Editor& editor, const std::string& noun, const QString& getHelp, const QString& listHelp) {
    editor.addQuery(noun + " get", getHelp, {idField()},
                    [](const World& world, const Arguments& arguments) -> Result<Value> {
                        const T* object = world.find<T>(arguments["id"].id());
                        if (!object) {
                            return fail(noSuchObject(arguments["id"].id()));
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
