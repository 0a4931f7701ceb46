// Builds ramps, stairs, arches, vaults, domes, pillars, bridges and balconies out of cells.
#pragma once

#include "document/editor.h"

namespace corbel {

/// What scripts call it, and what the window does.
QString shapeWord(ShapeKind kind);
QString shapeTitle(ShapeKind kind);

/// Whether the property of this name makes a difference to that kind of shape. Its kind and area always do.
bool shapeUses(ShapeKind kind, const std::string& property);

/// A shape of this kind that suits the area: its ends meet the neighbours, and its crown is the present ceiling.
Shape fitShape(const World& world, ShapeKind kind, const CellRect& area, std::optional<Axis> axis = {});
/// Whether it is a ramp or stairs whose two ends have the same neighbours, so that nothing says which way it climbs.
bool mayClimbEitherWay(const World& world, const Shape& shape);

/// Writes the shape's cells. Doing so twice changes nothing more.
void buildShape(World& world, const Shape& shape);
/// Puts plain cells in its place.
void unbuildShape(World& world, const Shape& shape);
/// Forgets the shapes around `area` whose cells are no longer as they built them.
void detachEditedShapes(World& world, const CellRect& area);

/// Around the surface that it makes, and a slab's underside.
Box shapeBounds(const World& world, const Shape& shape);
/// The shape that made this floor, ceiling or slab of a cell, if one did.
const Shape* shapeAt(const World& world, CellPos pos, bool ceiling, bool slab);

void addShapeCommands(Editor& editor);

} // namespace corbel
