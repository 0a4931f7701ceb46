#pragma once
// What the kinds of object that are made of masonry have in common.

#include "world/masonry/fabric.h"
#include "world/objects/object.h"

namespace corbel {

/// The base of each such kind. It gives a fabric() in place of surfaces, since what is seen of it depends on what
/// cuts it and on what it is buried in.
struct Builder : Object {
    static constexpr Anchor anchor = Anchor::Point;

    void addSurfaces(const WorldSettings& /*settings*/, SurfaceRecipes& /*recipes*/) const {}

    /// Refuses a placement that is flat, or that takes something of this radius too far out.
    Result<> checkPlacement(double radius) const;

    bool operator==(const Builder&) const = default;
};

/// Whether an object has a body among the masonry of its level.
template <typename T>
bool isMasonry(const T& object) {
    if constexpr (requires { object.hasFineForm(); }) {
        return object.hasFineForm();
    }
    return Builds<T>;
}

/// No part of one object of masonry is longer or taller than this many metres.
inline constexpr double builderSizeLimit = 1000;

Field lengthField(std::string name, QString title, double least, double most = builderSizeLimit, double step = 0.25);
/// The material of an inner side, which is that of the outer one while it is empty.
template <typename T>
Property<T> innerMaterialProperty(const QString& title, QString T::*member) {
    Property<T> inner = materialProperty("inner-material", title, member);
    inner.field.required = false;
    return inner;
}

/// A list of coordinates.
Field coordinatesField(std::string name);

template <typename T>
Property<T> materialProperty(std::string name, const QString& title, QString T::*member) {
    return property(typedField(std::move(name), title, FieldType::Material), member)
        .naming(AssetKind::Material)
        .baked();
}

/// A kind's own properties after its position and its yaw, and before the rest of its placement.
template <typename T>
Properties<T> withPlacement(Properties<T> own) {
    own.insert(own.begin(), {propertyOf<T>(placementField("position"), &T::position).baked(),
                             propertyOf<T>(placementField("yaw"), &T::yaw).baked()});
    const auto isReshaped = [](const T& object) { return object.isSkewed() || object.scale != 1; };
    own.insert(own.end(), {propertyOf<T>(placementField("pitch"), &T::pitch).baked().shown(isReshaped),
                           propertyOf<T>(placementField("roll"), &T::roll).baked().shown(isReshaped),
                           propertyOf<T>(placementField("scale"), &T::scale).baked().shown(isReshaped),
                           propertyOf<T>(placementField("stretch"), &T::stretch).baked().shown(isReshaped)});
    return withHeader<T>(std::move(own));
}

/// For a kind that keeps its points in the level, and has a placement only while it is tipped over.
template <typename T>
Properties<T> withTilt(Properties<T> own) {
    for (Property<T>& each : withPlacement<T>({})) {
        if (each.isBaked(T())) {
            own.push_back(std::move(each).internal());
        }
    }
    return withHeader<T>(std::move(own));
}

/// Moves such an object. If it is upright afterwards, it is left with no placement, and this gives what must be done to
/// its points.
std::optional<glm::dmat4> moveOrTilt(Placement& placement, const Motion& motion);

} // namespace corbel
