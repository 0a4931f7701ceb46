// A body that walks, falls, climbs and swims, on a fixed time step. It depends on nothing but the world and the input,
// so a replay always ends in the same place; and it only ever moves to where the body fits, so it cannot leave the
// world.
#pragma once

#include "core/camera.h"
#include "game/motion/collision.h"
#include "input/player_input.h"

namespace corbel {

inline constexpr int stepsPerSecond = 120;
inline constexpr double tick = 1.0 / stepsPerSecond;

// Shares of a body's height.
inline constexpr double eyeShare = 0.9;
inline constexpr double crouchShare = 0.55;
inline constexpr double wadingShare = 0.7;    ///< In deeper water it swims.
inline constexpr double climbOutShare = 0.45; ///< The highest bank over the water that it can climb out onto.

inline constexpr double shallowestClimbOut = 0.25; ///< Out of shallower water it has to jump.

/// What a body is in, besides air.
struct Medium {
    std::optional<double> waterLevel;
    std::optional<Obstacle> ladder;
};

enum class Posture { OnFoot, Climbing, Swimming };

/// The speed upward with which the player leaves the ground.
double jumpSpeedOf(const WorldSettings& settings);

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
    void step(const Input& input, Obstacles obstacles = {}, const Medium& medium = {});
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
    /// Goes on in an edited level, as near as it fits. False, with nothing changed, if it has no room there.
    bool moveInto(const World& world, const Props& props, const Build& build);

    void turn(double byYaw, double byPitch) { view_.turn(byYaw, byPitch); }
    void face(std::optional<double> yaw, std::optional<double> pitch);

    Vec3 feet() const;
    bool grounded() const { return grounded_; }
    /// The obstacle that it stands on, or 0.
    ObjectId standsOn() const { return grounded_ ? stance_.on : 0; }
    /// Over the ground, in the last step.
    Vec2 lastMove() const { return stance_.spot - ground(previousEye_); }
    const Vec3& velocity() const { return velocity_; }
    Posture posture() const { return posture_; }
    struct Bearing {
        Posture posture = Posture::OnFoot;
        double rising = 0; ///< Metres a second.
    };
    Bearing bearing() const { return {posture_, velocity_.y}; }
    bool isCrouched() const { return build_.height != upright_.height; }
    /// As it stands upright.
    const Build& build() const { return upright_; }
    /// Its cylinder, with no id.
    Obstacle body() const;
    /// `share` of the way from the last step but one to the last.
    Camera camera(double share = 1) const;

private:
    Walker(World world, Props props, const Build& build, const Footing& footing, double yaw);
    void beginStep(Obstacles obstacles);
    void moveAlong(const Vec2& move, Obstacles obstacles);
    void fall();
    Vec3 eye() const;

    // These are in postures.cpp. Each that gives true has taken the step.
    void crouch(bool isWanted, Obstacles obstacles);
    bool climbLadder(const Input& input, const Obstacle& ladder, Obstacles obstacles);
    bool climbOut(const Input& input, const Medium& medium, Obstacles obstacles);
    bool swim(const Input& input, double waterLevel, Obstacles obstacles);
    /// From -1 to 1: how fast the keys ask to go up a ladder.
    double climbRateOf(const Input& input, Obstacles obstacles) const;
    bool isBlocked(const Vec2& wish, Obstacles obstacles) const;
    /// Where it would be after a level move that nothing pulls down. Nothing if it would not fit.
    std::optional<Stance> glided(const Vec2& move, Obstacles obstacles) const;
    void glideTo(const Stance& stance);

    World world_;
    Props props_;
    Build upright_;
    Build build_ = upright_;
    Stance stance_;
    double base_; ///< The height of the cylinder's underside. On a slope only its rim touches.
    Vec3 velocity_;
    bool grounded_ = false;
    Camera view_;

    double eyeLag_ = 0; ///< How far the eye trails after a step up or down.
    bool amongObstacles_ = false;
    Posture posture_ = Posture::OnFoot;
    int letGoSteps_ = 0; ///< For this long after a jump from a ladder it takes hold of none.
    /// While it climbs out of water: the move over the ground that takes it onto the bank, and the bank's height.
    std::optional<std::pair<Vec2, double>> bank_;
    Vec3 previousEye_; ///< Last, since it starts out from the others.
};

} // namespace corbel
