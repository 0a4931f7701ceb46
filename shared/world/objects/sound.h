// A sound: something that is heard from a point, or all through an area.
#pragma once

#include "world/objects/object.h"

namespace corbel {

enum class SoundKind {
    Point,
    Ambience, ///< In its area it takes the place of the level's ambience.
    Music,    ///< Likewise for the level's music.
};

struct Sound : Object {
    static constexpr const char* word = "sound";
    static constexpr Anchor anchor = Anchor::Point;

    SoundKind kind = SoundKind::Point;
    QString file; ///< A sound's name, as assets/sound_files.h takes it.
    /// Otherwise it plays once each time that it is triggered. An area always loops.
    bool loops = true;
    bool on = true;
    double volume = 1;
    double rate = 1;    ///< Twice the rate is an octave up.
    double range = 12;  ///< Metres from its point, or from its area, at which it has faded out.
    Vec3 area{8, 4, 8}; ///< The size of a box around its position.

    static const Properties<Sound>& properties();
    Vec3 pivot(const WorldSettings& /*settings*/) const { return position; }
    void transform(const Motion& motion);
    void addSurfaces(const WorldSettings& settings, SurfaceRecipes& recipes) const;
    bool fillsArea() const { return kind != SoundKind::Point; }
    bool playsOnce() const { return !loops && !fillsArea(); }
    /// 0 inside its area.
    double distanceTo(const Vec3& point) const;
    bool operator==(const Sound&) const = default;
};

} // namespace corbel
