// First-person movement on a fixed time step. It depends on nothing but the world and the input, so a replay always
// ends in the same place; and it only ever moves to where the body fits, so it cannot leave the world.
#pragma once

#include "core/camera.h"
#include "game/collision.h"

namespace corbel {

inline constexpr int stepsPerSecond = 120;
inline constexpr double gravity = 20;
inline constexpr double jumpHeight = 1;

struct Input {
    bool forward = false;
    bool back = false;
    bool left = false;
    bool right = false;
    bool jump = false;
    bool use = false;
    bool fire = false;
};

class Walker {
public:
    /// Stands the player at `feet`, or as near as there is room. Fails if there is none in the whole world.
    static Result<Walker> spawn(const World& world, const Vec3& feet, double yaw, const Props& props = {});
    /// At the player start, or wherever there is room if the world has none.
    static Result<Walker> spawn(const World& world, const Props& props = {});
    /// With the eye at the camera's, as near as there is room.
    static Result<Walker> spawn(const World& world, const Camera& camera, const Props& props = {});

    void step(const Input& input);
    /// Takes as many steps as have come due.
    void advance(double seconds, const Input& input);

    void turn(double byYaw, double byPitch) { look_.turn(byYaw, byPitch); }
    void face(std::optional<double> yaw, std::optional<double> pitch);

    Vec3 feet() const;
    bool grounded() const { return grounded_; }
    /// Between the last two steps, by the time that advance() has left over.
    Camera camera() const;

private:
    Walker(World world, Props props, const Stance& stance, double base, double yaw);

    void moveAlong(const Vec2& move);
    void fall();
    Vec3 eye() const;

    World world_;
    Props props_;
    Stance stance_;
    double base_; ///< The height of the cylinder's underside. On a slope only its rim touches.
    Vec3 velocity_;
    bool grounded_ = false;
    Camera look_;

    double eyeLag_ = 0; ///< How far the eye trails after a step up or down.
    double spareTime_ = 0;
    Vec3 previousEye_; ///< Last, since it starts out from the others.
};

} // namespace corbel
