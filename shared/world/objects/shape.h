#pragma once
// A shape: the parameters that some cells were built from, kept so that they can be built again differently.

#include "world/cell.h"
#include "world/masonry/arch_curve.h"
#include "world/objects/object.h"

namespace corbel {

enum class ShapeKind { Ramp, Stairs, Arch, Vault, Groin, Dome, Pillar, Bridge, Balcony };
enum class Axis { X, Z };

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
    /// Its cells are only its coarse form, and masonry follows the true curve in their place.
    bool smooth = false;

    static const Properties<Shape>& properties();
    bool isCurved() const { return kind >= ShapeKind::Arch; }
    bool hasFineForm() const { return smooth && isCurved() && (rise > 0 || kind == ShapeKind::Pillar); }
    /// A point's place in it, from 0 to 1 along its axis (x) and across it (y). The point is in cell units.
    Vec2 placeOf(const Vec2& point) const;
    /// The height, in metres, of what it makes at such a point: for a slab, of its top.
    double heightAt(const Vec2& point) const;
    /// Of a slab.
    double undersideAt(const Vec2& point) const;
    /// What it makes of one cell's floor, ceiling or slab top.
    Surface surfaceAt(CellPos pos) const;

    Vec3 pivot(const WorldSettings& settings) const;
    /// The motion must take cells to cells.
    void transform(const Motion& motion);
    /// It has none, since its cells or its masonry are what is seen.
    void addSurfaces(const WorldSettings& /*settings*/, SurfaceRecipes& /*recipes*/) const {}
    Result<> checkForm(const CellRect& grid) const;

    bool operator==(const Shape&) const = default;
};

/// A surface through the heights, in metres, at a cell's corners.
Surface surfaceThrough(CellPos pos, const std::function<double(const Vec2&)>& heightAt);

bool shapesCeiling(ShapeKind kind);
bool isSlabShape(ShapeKind kind);

} // namespace corbel
