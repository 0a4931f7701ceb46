#pragma once
// The things in a world that are not cells: the header that they all have, and what each kind of them must add.

#include "core/property.h"
#include "core/text.h"
#include "world/lamp.h"
#include "world/objects/surface_recipe.h"
#include "world/settings.h"

#include <concepts>

namespace corbel {

/// Its placement is in the level, whatever its parent. A kind that keeps points or cells of its own leaves it as it is.
struct Object : Placement {
    ObjectId id = 0;
    QString name;
    /// It is moved, copied and deleted with this one.
    ObjectId parent = 0;
    /// It counts only without a parent. Any other object is in the layer of its outermost ancestor.
    ObjectId layer = 0;
    /// It cannot be selected, and nor can anything under it.
    bool locked = false;
    /// For a member of an instance: its id in that prefab. prefabs/instance_members.h has the form.
    QString origin;

    // Few kinds need others than these.
    /// Whether its children ride on it. One that is anchored to its members has children anyway.
    static constexpr bool carries = false;
    /// Around the cells that go where it goes.
    static CellRect heldCells() { return {}; }
    static std::optional<Lamp> lamp() { return std::nullopt; }
    static Result<> checkForm(const CellRect& /*grid*/) { return {}; }

    bool operator==(const Object&) const = default;
};

/// What says where the objects of a kind are.
enum class Anchor {
    Point,   ///< It goes wherever it is put.
    Cells,   ///< It describes the cells of its `area`, and moves only as those do.
    Members, ///< It is wherever its children are, and goes when the last of them does, unless it holds cells.
    Nowhere, ///< It belongs to the level as a whole, and is neither moved nor copied.
};

template <typename T>
concept ObjectKind =
    std::derived_from<T, Object> && std::regular<T> &&
    requires(T object, const Motion& motion, const WorldSettings& settings, SurfaceRecipes& recipes, CellRect grid) {
        // What files call it.
        { T::word } -> std::convertible_to<const char*>;
        { T::anchor } -> std::convertible_to<Anchor>;
        { T::properties() } -> std::same_as<const Properties<T>&>;
        // The point that it stands on and turns about.
        { object.pivot(settings) } -> std::same_as<Vec3>;
        object.transform(motion);
        // Its bounds and what the pointer can hit follow from these too.
        object.addSurfaces(settings, recipes);
        { object.lamp() } -> std::same_as<std::optional<Lamp>>;
        // What it must keep to besides the ranges of its properties.
        { object.checkForm(grid) } -> std::same_as<Result<>>;
    };

/// The field for a member of Placement, by its name.
Field placementField(std::string_view name);

/// A kind's own properties, with those of the header around them.
template <typename T>
Properties<T> withHeader(Properties<T> own) {
    own.insert(own.begin(), propertyOf<T>(textField("name", Text::tr("Name")), &T::name));
    own.push_back(propertyOf<T>(idField("parent", Text::tr("Parent")), &T::parent).internal());
    own.push_back(propertyOf<T>(idField("layer", Text::tr("Layer")), &T::layer).internal());
    own.push_back(propertyOf<T>(flagField("locked", Text::tr("Locked")), &T::locked).internal());
    own.push_back(propertyOf<T>(textField("origin"), &T::origin).internal());
    return own;
}

} // namespace corbel
