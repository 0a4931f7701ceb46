#pragma once
// Where the tools that build masonry take the pointer to be, and the grips that they share.

#include "tools/tool.h"

namespace corbel {

/// The grid that they snap to. With Ctrl held it is a millimetre.
double buildingStep(const Pointer& pointer);

/// The first cell or masonry under the pointer, in either view.
std::optional<SurfaceHit> builtSurfaceAt(const Editor& editor, const Pointer& pointer);
/// A snapped point to build on: on a floor, on top of masonry, or at the foot of a wall. The grid view passes through
/// masonry, unless it is cut.
std::optional<Vec3> footingAt(const Editor& editor, const Pointer& pointer);
/// The snapped point on that level that the pointer is over. Where it is on masonry, that counts, and not what lies
/// behind it.
Vec3 snappedOnLevel(const Pointer& pointer, double height);

/// A click selects the masonry under the pointer, or nothing.
Preview selectingMasonry(const Pointer& press);

/// Gives what a drag of that many metres does. It gets the press, for its keys.
using SlidePlan = std::function<Preview(double metres, const Pointer& press)>;
/// A dot that is dragged along a line, in steps or by a typed number.
Grip slidingGrip(const Vec3& point, const Vec3& way, const QString& title, const QString& hint, SlidePlan plan);
/// A dot that is dragged over the ground, or with Shift up and down. Its plan gets the snapped point.
Grip roamingGrip(const Vec3& point, const QString& title, const QString& hint,
                 std::function<Preview(const Vec3& target, const Pointer& press)> plan);
/// Adds it, unless it would be dragged straight at the viewer.
void addSlidingGrip(std::vector<Grip>& grips, const PickRay& view, const Vec3& way, Grip grip);

/// One call that sets options of one object, and a label at a point.
Preview settingOf(const std::string& command, ObjectId id, Arguments options, const Vec3& point, const QString& label);

} // namespace corbel
