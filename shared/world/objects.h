// The things in a world that are not cells: lights, entities, and the shapes that cells were built from.
#pragma once

#include "core/property.h"

#include <map>

namespace corbel {

/// Unique among all of a world's objects, and never used twice. 0 is no object.
using ObjectId = int;

enum class LightKind { Point, Spot, Directional };
enum class LightMode { Baked, Dynamic };

struct Light {
    ObjectId id = 0;
    QString name;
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
    double cone = 70; ///< A spot's whole opening angle.

    bool on = true;

    // Only for a dynamic one.
    QString projects;   ///< An image's name.
    double flicker = 0; ///< The share of its power that comes and goes.
    ObjectId path = 0;  ///< A curve that it travels along.
    double speed = 1;

    static const Properties<Light>& properties();
    bool isDynamic() const { return mode == LightMode::Dynamic || kind == LightKind::Directional; }
    bool isBaked() const { return on && !isDynamic(); }
    bool operator==(const Light&) const = default;
};

inline constexpr const char* playerStartClass = "player-start";
inline constexpr const char* markerClass = "marker";
inline constexpr const char* propClass = "prop";

struct Entity {
    ObjectId id = 0;
    QString name;
    QString className = markerClass;
    Vec3 position; ///< At its feet.
    double yaw = 0;
    QString model; ///< A model's name. Without one it shows as a plain figure.
    QString clip;  ///< The one that it plays.
    double scale = 1;
    bool isStatic = false; ///< It never moves, so its shadow can be baked.
    /// Width, height and depth. With a size and no model it is a box: a door, a lift or a volume.
    Vec3 size;
    QString material;    ///< Covers its box, or the whole of its model.
    bool hidden = false; ///< Only the editor shows it.
    /// The objects that it is linked to.
    std::vector<ObjectId> targets;
    /// The values of its class's properties, and anything else, as Tcl reads them.
    std::map<QString, QString> attributes;

    static const Properties<Entity>& properties();
    bool isPlayerStart() const { return className == QLatin1String(playerStartClass); }
    bool isBox() const { return model.isEmpty() && size != Vec3(); }
    bool showsInPlay() const { return !hidden && !isPlayerStart(); }
    bool castsBakedShadow() const { return isStatic && showsInPlay(); }
    bool operator==(const Entity&) const = default;
};

enum class ShapeKind { Ramp, Stairs, Arch, Vault, Groin, Dome, Pillar, Bridge, Balcony };
enum class Axis { X, Z };
enum class Profile { Round, Pointed, Segmental, Octagonal };

/// The parameters that some cells were built from, kept so that they can be built again differently.
struct Shape {
    ObjectId id = 0;
    QString name;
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
    bool operator==(const Shape&) const = default;
};

} // namespace corbel
