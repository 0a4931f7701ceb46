// What the player's body does besides walking: it crouches, climbs ladders, swims and climbs out of water.
#include "game/motion/walker.h"

namespace corbel {

namespace {

// Degrees of pitch. Between the two, going forward stays level.
constexpr double lookingUp = 10;
constexpr double lookingDown = -35;

constexpr double climbPace = 1.25;  ///< Its own heights a second.
constexpr double floatShare = 0.75; ///< Of its height is under water when it floats.
constexpr double probeLength = 0.05;

} // namespace

void Walker::crouch(bool isWanted, Obstacles obstacles) {
    if (isWanted == isCrouched()) {
        return;
    }
    const double before = build_.height;
    if (isWanted) {
        build_.height *= crouchShare;
    } else if (const auto room = fitBody({world_, props_, obstacles}, upright_, stance_.spot, base_, 0, 0)) {
        build_ = upright_;
        stance_ = *room;
    }
    eyeLag_ += (build_.height - before) * eyeShare;
}

std::optional<Stance> Walker::glided(const Vec2& move, Obstacles obstacles) const {
    return fitBody({world_, props_, obstacles}, build_, stance_.spot + move, base_, build_.step, glm::length(move));
}

void Walker::glideTo(const Stance& stance) {
    stance_ = stance;
    if (stance.ground > base_) {
        eyeLag_ += stance.ground - base_;
        base_ = stance.ground;
    }
}

bool Walker::isBlocked(const Vec2& wish, Obstacles obstacles) const {
    if (wish == Vec2()) {
        return false;
    }
    const Vec2 move = glm::normalize(wish) * probeLength;
    const std::optional<Stance> next = glided(move, obstacles);
    return !next || glm::dot(next->spot - stance_.spot, move) < 0.6 * probeLength * probeLength;
}

double Walker::climbRateOf(const Input& input, Obstacles obstacles) const {
    const double forward = input.move().y;
    if (forward < 0 || view_.pitch < lookingDown) {
        return -std::abs(forward);
    }
    return view_.pitch > lookingUp || isBlocked(wishOf(input), obstacles) ? forward : 0;
}

bool Walker::climbLadder(const Input& input, const Obstacle& ladder, Obstacles obstacles) {
    constexpr double pushOff = 3; // Metres a second.
    const double rate = climbRateOf(input, obstacles);
    const bool isAtTop = base_ >= ladder.top();
    const bool holds = posture_ == Posture::Climbing;
    const bool passesBy = !holds && rate <= 0 && (velocity_.y > 0 || posture_ == Posture::Swimming);
    if (letGoSteps_ > 0 || bank_ || passesBy || (grounded_ && (rate <= 0 || isAtTop))) {
        return false;
    }
    if (holds && input.jump) {
        velocity_ = heading(view_.yaw) * -pushOff + Vec3(0, jumpSpeedOf(world_.settings()) / 2, 0);
        letGoSteps_ = stepsPerSecond / 3;
        return false;
    }

    beginStep(obstacles);
    posture_ = Posture::Climbing;
    const double speed = climbPace * upright_.height;
    const double before = base_;
    const double wanted =
        std::max(std::min(base_ + rate * speed * tick, std::max(base_, ladder.top())), stance_.ground);
    // At a hatch the rim nudges it to where it fits through.
    if (const auto room = fitBody({world_, props_, obstacles}, build_, stance_.spot, wanted, 0, build_.width / 3)) {
        put({*room, wanted});
    }
    const Vec2 wish = wishOf(input) * (speed / world_.settings().topSpeed());
    if (const std::optional<Stance> next = glided(wish * tick, obstacles)) {
        const double distance = ladder.sideNearest(next->spot).second;
        const auto [nearest, farthest] = std::minmax({ladder.sideNearest(stance_.spot).second, build_.width / 3});
        const bool keepsHold = distance > nearest - 1e-6 && distance < farthest + 1e-6; // At arm's length.
        const bool isOverLanding = next->ground > ladder.feet.y + build_.step;
        if (rate == 0 || (isAtTop && rate > 0) || keepsHold || isOverLanding) {
            glideTo(*next);
        }
    }
    velocity_ = atHeight(lastMove() / tick, std::clamp((base_ - before) / tick, -speed, speed));
    grounded_ = base_ <= stance_.ground;
    return true;
}

bool Walker::climbOut(const Input& input, const Medium& medium, Obstacles obstacles) {
    const double height = upright_.height;
    const double depth = medium.waterLevel.value_or(base_) - base_;
    const bool isAtSurface = depth > shallowestClimbOut * height && depth < floatShare * height + 0.1;
    if (const Vec2 wish = wishOf(input); !bank_ && isAtSurface && isBlocked(wish, obstacles)) {
        const Vec2 move = glm::normalize(wish) * probeLength;
        const double highest = std::min(base_ + depth + climbOutShare * height, stance_.roof - build_.height);
        const auto bank = fitBody({world_, props_, obstacles}, build_, stance_.spot + move, highest, 0, 0);
        if (bank && bank->ground > base_ + build_.step && bank->downhill == Vec2()) {
            bank_ = {move, bank->ground};
        }
    }
    if (!bank_) {
        return false;
    }

    beginStep(obstacles);
    posture_ = Posture::Climbing;
    velocity_ = {0, climbPace * height, 0};
    const auto [move, top] = *bank_;
    const double ceiling = stance_.roof - build_.height;
    base_ = std::max(base_, std::min({base_ + velocity_.y * tick, top, ceiling}));
    if (base_ >= std::min(top, ceiling)) {
        glideTo(glided(move, obstacles).value_or(stance_));
        velocity_ = {};
        bank_.reset();
    }
    grounded_ = base_ <= stance_.ground;
    return true;
}

bool Walker::swim(const Input& input, double waterLevel, Obstacles obstacles) {
    constexpr double pace = 0.6;     // Of its walk.
    constexpr double drag = 5;       // Per second.
    constexpr double buoyancy = 0.5; // Metres a second, unless it swims up or down.
    if (waterLevel - base_ < wadingShare * upright_.height) {
        return false;
    }
    beginStep(obstacles);
    posture_ = Posture::Swimming;
    const double floating = waterLevel - floatShare * upright_.height;
    const bool keepsLevel = base_ > floating - 0.1 && view_.pitch > lookingDown;
    const Vec2 move = input.move();
    Vec3 way = heading(view_.yaw, keepsLevel ? 0 : view_.pitch) * move.y + view_.right() * move.x;
    way.y += (input.jump ? 1 : 0) - (input.crouch ? 1 : 0);
    Vec3 wish = way / std::max(glm::length(way), 1.0) * (pace * world_.settings().playerSpeed);
    if (std::abs(way.y) < 0.2) {
        wish.y = buoyancy;
    }
    velocity_ += (wish - velocity_) * (drag * tick);

    const double sunk = std::max(floating, base_ - buoyancy * tick);
    const double highest = std::min(sunk, stance_.roof - build_.height);
    base_ = std::max(std::min(base_ + velocity_.y * tick, highest), stance_.ground);
    Vec2 stroke = ground(velocity_) * tick;
    stroke /= std::max(glm::length(stroke) / (build_.width / 4), 1.0); // Or it could pass through something.
    glideTo(glided(stroke, obstacles).value_or(stance_));
    grounded_ = base_ <= stance_.ground;
    if (base_ >= highest || grounded_) {
        velocity_.y = std::clamp(velocity_.y, grounded_ ? 0.0 : -infinity, base_ >= highest ? 0.0 : infinity);
    }
    return true;
}

} // namespace corbel
