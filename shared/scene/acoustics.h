// What a level does to sound: what lies between a sound and the ear, how long a room rings, and what is trodden on.
// All of it is measured with rays, so nothing has to be set up.
#pragma once

#include "scene/scene.h"

namespace corbel {

/// The share of sound that a wall takes out at each reflection.
inline constexpr double wallAbsorption = 0.15;

struct Reverberation {
    double seconds = 0;   ///< In which it dies away by 60 dB.
    double meanPath = 0;  ///< Metres between two reflections.
    double enclosure = 0; ///< The share of directions that are not open to the sky.
};

class Acoustics {
public:
    /// Call before each use. The scene must outlast that use.
    void update(const Scene& scene);
    /// 0 in plain sight, and 1 behind a wall that there is no short way round. `maker` is never in the way.
    double muffling(const Vec3& ear, const Vec3& source, ObjectId maker) const;
    Reverberation reverberationAt(const Vec3& ear) const;
    QString materialUnder(const Vec3& feet) const;

private:
    /// Of cells, masonry and the surfaces that count. Nothing for the sky.
    std::optional<SurfaceHit> firstHit(const Ray& ray, double reach, const Surfaces::Filter& counts) const;

    const Scene* scene_ = nullptr;
    std::uint64_t revision_ = 0;
    Surfaces masonry_;
};

} // namespace corbel
