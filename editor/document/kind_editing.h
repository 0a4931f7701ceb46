#pragma once
// What the editor needs to know of a kind of object, beyond its properties and surfaces. Each kind says it in its own
// file in editor/objects, so the rest of the editor treats all kinds alike.

#include "document/editor.h"
#include "document/inspector_section.h"

namespace corbel {

struct Grip;
struct Overlay;
struct Problem;

/// What one edit has just done.
struct EditTrace {
    /// The objects that it has put, and those that have lost a child. Sorted.
    std::vector<ObjectId> written;
    /// The ids from this one up to the world's next are those that it gave out.
    ObjectId firstNewId = 0;
    /// Only while a prefab is being edited in place, since holding it slows the edit down.
    std::optional<World> before;
};

template <ObjectKind T>
struct KindEditing {
    QString icon;
    /// What one without a name is called.
    std::function<QString(const World&, const T&)> noun;
    /// The Inspector's title for several, with %1 for their number.
    QString plural;
    /// Takes `ids`, and an option for each property.
    std::string setCommand;
    std::function<void(Editor&)> addCommands;

    // The rest may be left out.

    /// What Delete runs.
    std::string removeCommand = "object delete";
    /// What Ungroup runs, if anything. It takes `ids`.
    std::string ungroupCommand;
    /// What a double click in the Outliner runs in place of framing it. It takes `id`.
    std::string openCommand;
    /// Other words that the Outliner's search finds it by.
    std::function<QString(const T&)> searchWord;
    /// How far above the floor Drop leaves it.
    double dropHeight = 0;
    /// If it is on the floor when a drag starts, it stays on the floor.
    bool followsFloor = false;
    bool hasTurnGrip = true;

    /// Around what it has besides surfaces.
    std::function<Box(const World&, const T&)> bounds;
    /// The distance along a ray to that.
    std::function<std::optional<double>(const World&, const T&, const PickRay&)> pick;
    /// Where the arrow of a link ends, if not at its middle.
    std::function<Vec3(const T&)> linkEnd;
    /// Adds what a view shows of all of the kind, besides their surfaces.
    std::function<void(Overlay&, const Editor&, const PickRay& view)> mark;
    /// Those of one that is selected alone.
    std::function<void(std::vector<Grip>&, const Editor&, const T&, const PickRay& view)> addGrips;
    /// Adjusts the rows that the selected ones got from their properties.
    std::function<void(InspectorSection&, const Editor&, const std::vector<T>&)> inspect;
    /// Any thread may call it.
    std::function<void(const World&, const Models&, std::vector<Problem>&)> findProblems;
    /// What Turn or Mirror runs, if not `object turn` or `object mirror`.
    std::function<Call(const T&, bool mirror)> turnCall;
    /// For masonry: what paints one of its facets. Without it, the material property of the facet's slot is set.
    std::function<Call(const T&, const Facet&, const Arguments& settings)> paintCall;
    /// For masonry: what the wheel runs over one of its facets, to go that many metres up or out.
    std::function<Call(const T&, const Facet&, double metres)> wheelCall;
    /// What the status line says of that.
    QString wheelHint;
    /// Runs after each edit that names an area, with that area.
    std::function<void(World&, const CellRect&)> afterCellEdit;
    /// Runs after each edit, for what follows from it.
    std::function<Result<>(const Editor&, World&, const EditTrace&)> afterEdit;
    /// Readies one that has been put on a lift or a door.
    std::function<void(T&)> startRiding;
    /// It moves by itself, so the view plays while one is selected.
    bool isLively = false;
    /// The commands that its context menu starts with.
    std::vector<std::string> menu;
};

/// Each kind defines its own. One that does not is refused by the linker.
template <ObjectKind T>
const KindEditing<T>& editingOf();

/// Calls `visit(editing)` for each kind.
void forEachKindEditing(auto&& visit) {
    Kinds::forEach([&]<typename T>() { visit(editingOf<T>()); });
}

/// Calls `visit(editing, object)` for the object of this id, if there is one.
void visitWithEditing(const World& world, ObjectId id, auto&& visit) {
    world.visitObject(id, [&]<typename T>(const T& object) { visit(editingOf<T>(), object); });
}

} // namespace corbel
