// A body that walks and falls, on a fixed time step. It depends on nothing but the world and the input, so a replay
// always ends in the same place; and it only ever moves to where the body fits, so it cannot leave the world.
#pragma once

#include "core/camera.h"
#include "game/motion/collision.h"

namespace corbel {

inline constexpr int stepsPerSecond = 120;
inline constexpr double tick = 1.0 / stepsPerSecond;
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

    bool operator==(const Input&) const = default;
};

class Walker {
public:
    /// Stands the player at `feet`, or as near as there is room. Fails if there is none in the whole world.
    static Result<Walker> spawn(const World& world, const Vec3& feet, double yaw, const Props& props = {});
    /// At the player start, or wherever there is room if the world has none.
    static Result<Walker> spawn(const World& world, const Props& props = {});
    /// With the eye at the camera's, as near as there is room.
    static Result<Walker> spawn(const World& world, const Camera& camera, const Props& props = {});

    /// Any other body, on the spot or not at all.
    static std::optional<Walker> stand(const World& world, const Props& props, const Build& build, const Vec3& feet);

    /// As the player does.
    void step(const Input& input, Obstacles obstacles = {}) { stepAt(wishOf(input), input.jump, obstacles); }
    /// `wish` is in metres a second.
    void stepAt(const Vec2& wish, bool jump, Obstacles obstacles);
    Vec2 wishOf(const Input& input) const;

    struct Footing {
        Stance stance;
        double base = 0;
    };
    /// Where it would be if it were carried `by` this much, and pushed aside by up to `leeway`. Nothing if it would not
    /// fit.
    std::optional<Footing> shifted(const Vec3& by, double leeway, Obstacles obstacles) const;
    void put(const Footing& footing);
    void setProps(const Props& props) { props_ = props; }

    void turn(double byYaw, double byPitch) { view_.turn(byYaw, byPitch); }
    void face(std::optional<double> yaw, std::optional<double> pitch);

    Vec3 feet() const;
    bool grounded() const { return grounded_; }
    /// The obstacle that it stands on, or 0.
    ObjectId standsOn() const { return grounded_ ? stance_.on : 0; }
    /// Over the ground, in the last step.
    Vec2 lastMove() const { return stance_.spot - ground(previousEye_); }
    const Build& build() const { return build_; }
    /// Its cylinder, with no id.
    Obstacle body() const;
    /// `share` of the way from the last step but one to the last.
    Camera camera(double share = 1) const;

private:
    Walker(World world, Props props, const Build& build, const Footing& footing, double yaw);
    void moveAlong(const Vec2& move, Obstacles obstacles);
    void fall();
    Vec3 eye() const;

    World world_;
    Props props_;
    Build build_;
    Stance stance_;
    double base_; ///< The height of the cylinder's underside. On a slope only its rim touches.
    Vec3 velocity_;
    bool grounded_ = false;
    Camera view_;

    double eyeLag_ = 0; ///< How far the eye trails after a step up or down.
    bool amongObstacles_ = false;
    Vec3 previousEye_; ///< Last, since it starts out from the others.
};

} // namespace corbel
