#pragma once
// A source of light as the draft, the baker and the renderer know it. Any kind of object can give one.

#include "core/geometry.h"
#include "core/object_id.h"

#include <QString>

namespace corbel {

enum class LightKind { Point, Spot, Directional };
enum class LightMode { Baked, Dynamic };

struct Lamp {
    ObjectId id = 0; ///< Of the object that gives it.
    LightKind kind = LightKind::Point;
    Vec3 position;
    Vec3 colour{1};
    double power = 100; ///< Watts.
    double range = 12;
    double size = 0.1; ///< The radius of the emitting sphere.
    LightMode mode = LightMode::Baked;
    bool shadows = true;
    double yaw = 0;
    double pitch = -90;
    double roll = 0;
    double cone = 70; ///< A spot's whole opening angle.

    // Only for a dynamic one.
    QString projects;   ///< An image's name.
    double flicker = 0; ///< The share of its power that comes and goes.
    ObjectId path = 0;  ///< A curve that it travels along.
    double speed = 1;

    bool operator==(const Lamp&) const = default;
};

} // namespace corbel
