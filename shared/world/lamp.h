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

    /// It is baked, into a layer of its own, so that it can be switched and dimmed afterwards.
    bool isSwitched = false;
    /// It stands for a piece of a glowing face, and so shines by the cosine of the angle to its axis.
    bool isFace = false;

    // Only for a dynamic or a switched one.
    double flicker = 0; ///< The share of its power that comes and goes at random.
    double pulse = 0;   ///< The share that does so evenly.
    double period = 2;  ///< Of that, in seconds.

    // Only for a dynamic one.
    QString projects;  ///< An image's name.
    ObjectId path = 0; ///< A curve that it travels along.
    double speed = 1;

    bool operator==(const Lamp&) const = default;
};

} // namespace corbel
