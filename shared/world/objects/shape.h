#pragma once
// A shape: the parameters that some cells were built from, kept so that they can be built again differently.

#include "world/objects/object.h"

namespace corbel {

enum class ShapeKind { Ramp, Stairs, Arch, Vault, Groin, Dome, Pillar, Bridge, Balcony };
enum class Axis { X, Z };
enum class Profile { Round, Pointed, Segmental, Octagonal };

struct Shape : Object {
    static constexpr const char* word = "shape";
    static constexpr Anchor anchor = Anchor::Cells;

    ShapeKind kind = ShapeKind::Ramp;
    CellRect area;
    /// The direction that a ramp, stairs or a bridge runs along, or that an arch or a vault spans.
    Axis axis = Axis::X;
    bool reversed = false; ///< It runs towards lower numbers.
    Profile profile = Profile::Round;
    /// The heights at its start and its end. Those of a ceiling shape are the crown's, along the way through it;
    /// those of a pillar are the floor and the ceiling around it.
    double from = 0;
    double to = 0;
    double rise = 0;
    double thickness = 0.25;

    static const Properties<Shape>& properties();
    Vec3 pivot(const WorldSettings& settings) const;
    /// The motion must take cells to cells.
    void transform(const Motion& motion);
    /// It has none, since its cells are what is seen.
    void addSurfaces(const WorldSettings& /*settings*/, SurfaceRecipes& /*recipes*/) const {}
    Result<> checkForm(const CellRect& grid) const;

    bool operator==(const Shape&) const = default;
};

bool shapesCeiling(ShapeKind kind);
bool isSlabShape(ShapeKind kind);

} // namespace corbel
