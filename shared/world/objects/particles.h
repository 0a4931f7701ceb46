// Particles: a source of flames, smoke, sparks, dust or rain.
#pragma once

#include "world/objects/object.h"

namespace corbel {

enum class ParticleKind { Fire, Smoke, Sparks, Dust, Rain };

/// One source has no more in the air at once. Past that, it gives them off more slowly.
inline constexpr int particleLimit = 10000;

/// They start in a box around its position, and fly off along its own Y.
struct Particles : Object {
    static constexpr const char* word = "particles";
    static constexpr Anchor anchor = Anchor::Point;

    ParticleKind kind = ParticleKind::Fire; ///< It gives each particle its shape.
    bool on = true;
    Vec3 area{0.2, 0.05, 0.2}; ///< The size of that box.
    double rate = 45;          ///< Particles a second.
    double life = 0.7;         ///< Seconds.
    double speed = 0.35;
    double spread = 20;    ///< The most that one's start turns from its Y, in degrees.
    double gravity = -1.2; ///< Metres a second squared. It is negative for what rises.
    double swirl = 0.05;   ///< How many metres one wanders from its path.
    double size = 0.34;    ///< One's width at the start.
    double growth = 0.3;   ///< Its width at the end, over that.
    Vec3 colour{1, 0.3, 0.045};
    double glow = 2.5; ///< With none, they show the light around them.
    double opacity = 0.6;

    /// With the settings that suit a kind.
    static Particles preset(ParticleKind kind);

    static const Properties<Particles>& properties();
    Vec3 pivot(const WorldSettings& /*settings*/) const { return position; }
    void transform(const Motion& motion) { apply({.matrix = motion.matrix}); }
    void addSurfaces(const WorldSettings& settings, SurfaceRecipes& recipes) const;

    /// Around wherever one may be seen.
    Box reach() const;

    bool operator==(const Particles&) const = default;
};

} // namespace corbel
