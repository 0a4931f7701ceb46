#pragma once
// Open ground to build on, and what a ray finds there.

#include "support/scripted.h"

namespace corbel {

/// 32 metres square, at the height 0.
struct Outdoors : Scripted {
    explicit Outdoors(const QString& script = {});

    /// By `ray cast`. Infinite if it finds nothing.
    double distance(const Vec3& from, const Vec3& direction);
    Vec3 normal(const Vec3& from, const Vec3& direction);
    QString material(const Vec3& from, const Vec3& direction);
    /// Of what is highest over a spot.
    double heightAt(double x, double z) { return 50 - distance({x, 50, z}, {0, -1, 0}); }
    /// Of all its solids.
    double solidVolume() const;
};

/// The volume that the meshes of all clusters enclose, which is that of the air if they have no hole.
double airVolumeOf(const World& world);

} // namespace corbel
