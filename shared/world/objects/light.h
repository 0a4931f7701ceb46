#pragma once

#include "world/objects/holdable.h"
// A light: a lamp that a mapper has placed.

namespace corbel {

/// Lamp says what the members mean.
struct Light : Holdable {
    static constexpr const char* word = "light";
    static constexpr Anchor anchor = Anchor::Point;

    Light() : Light(Lamp{}) {}
    explicit Light(const Lamp& lamp);

    LightKind kind;
    Vec3 colour;
    double power;
    double range;
    double size;
    LightMode mode;
    bool shadows;
    double cone;
    bool on = true;
    QString projects;
    bool switchable = false;
    double flicker;
    double pulse;
    double period;
    ObjectId path;
    double speed;

    static const Properties<Light>& properties();
    Vec3 pivot(const WorldSettings& /*settings*/) const { return position; }
    /// One that is scaled lights what is scaled with it as before.
    void transform(const Motion& motion);
    void addSurfaces(const WorldSettings& settings, SurfaceRecipes& recipes) const;
    /// Nothing while it is off, unless it is switched: that gives one with no power, since it is baked anyway.
    std::optional<Lamp> lamp() const;

    /// Its colour at full brightness.
    Vec3 hue() const;
    bool isDynamic() const { return mode == LightMode::Dynamic || kind == LightKind::Directional; }
    bool isSwitched() const { return !isDynamic() && (switchable || flicker > 0 || pulse > 0); }
    bool isBaked() const { return on && !isDynamic(); }
    bool operator==(const Light&) const = default;
};

} // namespace corbel
