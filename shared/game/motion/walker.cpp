#include "game/motion/walker.h"

#include "core/text.h"
#include "game/scripting/entity_classes.h"

namespace corbel {

namespace {

constexpr double airControl = 18; ///< Metres a second, each second.
constexpr double slideSpeed = 3;
constexpr double terminalSpeed = 50;
constexpr double eyeLagKept = 0.88; ///< From one step to the next.

/// Tries each storey over `spot`, starting with the one nearest to height `y`.
std::optional<Walker::Footing> roomAt(const World& world, const Props& props, const Build& build, const Vec2& spot,
                                      double y) {
    Gaps gaps = gapsAt(world, spot);
    std::ranges::stable_sort(gaps, {}, [&](const Gap& gap) { return std::max({gap.floor - y, y - gap.ceiling, 0.0}); });
    for (const Gap& gap : gaps) {
        const double highest = gap.ceiling - build.height;
        for (const double base : {std::max(gap.floor, std::min(y, highest)), gap.floor}) {
            // On the steepest slope that can be walked, the rim stands this much above the middle.
            const double rim = build.width / 2 * std::tan(glm::radians(build.slope));
            const std::optional<Stance> stance =
                fitBody({world, props}, build, spot, base, std::max(build.step, rim), build.width * 0.75);
            if (!stance) {
                continue;
            }
            const Walker::Footing footing{*stance, std::max(base, stance->ground)};
            if (!props.isInMasonry(
                    atHeight(stance->spot, footing.base + build.height / 2))) { // It would touch no face.
                return footing;
            }
        }
    }
    return std::nullopt;
}

} // namespace

double jumpSpeedOf(const WorldSettings& settings) {
    return std::sqrt(2 * settings.gravity * settings.playerJump);
}

Walker::Walker(World world, Props props, const Build& build, const Footing& footing, double yaw)
    : world_(std::move(world)), props_(std::move(props)), upright_(build), stance_(footing.stance), base_(footing.base),
      grounded_(base_ <= stance_.ground && stance_.downhill == Vec2()), view_{.yaw = wrapDegrees(yaw)},
      previousEye_(eye()) {}

Result<Walker> Walker::spawn(const World& world, const Vec3& feet, double yaw, const Props& props) {
    const Build build = Build::ofPlayer(world.settings());
    auto room = roomAt(world, props, build, ground(feet), feet.y);
    if (!room) {
        std::vector<Vec2> spots;
        for (const CellPos pos : world.openBounds()) {
            if (const Cell& cell = world.cell(pos); !cell.solid() && !cell.clip) {
                spots.push_back((pos.point() + centreOf(cell, cell.openHalf())) * world.cellSize());
            }
        }
        std::ranges::stable_sort(spots, {}, [&](const Vec2& spot) { return glm::distance(spot, ground(feet)); });
        for (auto spot = spots.begin(); spot != spots.end() && !room; ++spot) {
            room = roomAt(world, props, build, *spot, feet.y);
        }
    }
    if (!room) {
        return fail(Text::tr("There is no place in this world with room for the player to stand. Make a room that is "
                             "taller and wider than the player."));
    }
    return Walker(world, props, build, *room, yaw);
}

std::optional<Walker> Walker::stand(const World& world, const Props& props, const Build& build, const Vec3& feet) {
    const std::optional<Footing> room = roomAt(world, props, build, ground(feet), feet.y);
    if (!room) {
        return std::nullopt;
    }
    return Walker(world, props, build, *room, 0);
}

Result<Walker> Walker::spawn(const World& world, const Props& props) {
    const Placement* start = playerStartOf(world);
    if (start) {
        return spawn(world, start->position, start->yaw, props);
    }
    return spawn(world, atHeight(world.openBounds().centre() * world.cellSize(), 0), 0, props);
}

Result<Walker> Walker::spawn(const World& world, const Camera& camera, const Props& props) {
    Vec3 feet = camera.eye - Vec3(0, world.settings().playerHeight * eyeShare, 0);
    if (const std::optional<Gap> gap = nearestGap(world, camera.eye)) {
        feet.y = std::max(feet.y, gap->floor);
    }
    return spawn(world, feet, camera.yaw, props).map([&](Walker walker) {
        walker.face(std::nullopt, camera.pitch);
        return walker;
    });
}

void Walker::face(std::optional<double> yaw, std::optional<double> pitch) {
    view_.yaw = wrapDegrees(yaw.value_or(view_.yaw));
    view_.pitch = std::clamp(pitch.value_or(view_.pitch), -90.0, 90.0);
}

Vec2 Walker::wishOf(const Input& input) const {
    constexpr double crouchedPace = 0.5;
    const Vec2 move = input.move();
    const Vec2 way = ground(heading(view_.yaw) * move.y + view_.right() * move.x);
    if (way == Vec2()) {
        return way;
    }
    const WorldSettings& settings = world_.settings();
    double speed = input.run ? settings.topSpeed() : settings.playerSpeed;
    if (isCrouched()) {
        speed = settings.playerSpeed * crouchedPace;
    }
    return glm::normalize(way) * (speed * std::min(glm::length(move), 1.0));
}

bool Walker::moveInto(const World& world, const Props& props, const Build& build) {
    Build present = build;
    present.height *= isCrouched() ? crouchShare : 1;
    const std::optional<Footing> room = roomAt(world, props, present, stance_.spot, base_);
    if (!room) {
        return false;
    }
    world_ = world;
    props_ = props;
    upright_ = build;
    build_ = present;
    put(*room);
    grounded_ = false; // Its next step finds out.
    return true;
}

std::optional<Walker::Footing> Walker::shifted(const Vec3& by, double leeway, Obstacles obstacles) const {
    // On the way down, a rim that rests on a ledge keeps it there.
    const std::optional<Stance> stance = fitBody({world_, props_, obstacles}, build_, stance_.spot + ground(by),
                                                 base_ + by.y, std::abs(by.y) + leeway, leeway);
    if (!stance) {
        return std::nullopt;
    }
    return Footing{*stance, std::max(base_ + by.y, stance->ground)};
}

void Walker::put(const Footing& footing) {
    stance_ = footing.stance;
    base_ = footing.base;
}

Obstacle Walker::body() const {
    return {.feet = atHeight(stance_.spot, base_), .size = {build_.width, build_.height, build_.width}, .round = true};
}

void Walker::beginStep(Obstacles obstacles) {
    previousEye_ = eye();
    const bool wasAmongObstacles = std::exchange(amongObstacles_, !obstacles.empty());
    if (wasAmongObstacles || amongObstacles_) { // They may have moved.
        put(shifted({}, 0.1, obstacles).value_or(Footing{stance_, base_}));
    }
}

void Walker::step(const Input& input, Obstacles obstacles, const Medium& medium) {
    crouch(input.crouch && posture_ == Posture::OnFoot, obstacles);
    letGoSteps_ = std::max(letGoSteps_ - 1, 0);
    if ((medium.ladder && climbLadder(input, *medium.ladder, obstacles)) || climbOut(input, medium, obstacles) ||
        (medium.waterLevel && swim(input, *medium.waterLevel, obstacles))) {
        eyeLag_ *= eyeLagKept;
        return;
    }
    posture_ = Posture::OnFoot;
    stepAt(wishOf(input), input.jump, obstacles);
}

void Walker::stepAt(const Vec2& wish, bool jump, Obstacles obstacles) {
    beginStep(obstacles);
    Vec2 run = ground(velocity_);
    const double lacking = glm::distance(wish, run);
    run = grounded_ || lacking <= airControl * tick ? wish : run + (wish - run) * (airControl * tick / lacking);
    if (base_ <= stance_.ground && stance_.downhill != Vec2()) {
        run += stance_.downhill * std::max(0.0, slideSpeed - glm::dot(run, stance_.downhill));
    }
    velocity_ = atHeight(run, velocity_.y);
    if (jump && grounded_) {
        velocity_.y = jumpSpeedOf(world_.settings());
        grounded_ = false;
    }

    // No part of a move is longer than half the body's radius, so it cannot pass through anything.
    const int parts = static_cast<int>(std::ceil(glm::length(run) * tick / (build_.width / 4)));
    for (int part = 0; part < parts; ++part) {
        moveAlong(run * (tick / parts), obstacles);
    }
    fall();
    eyeLag_ *= eyeLagKept;
}

void Walker::moveAlong(const Vec2& move, Obstacles obstacles) {
    // A slope is climbed whatever the step height. In the air only that much is forgiven, so a jump gains no more
    // than its own height.
    const double slopeRise = glm::length(move) * (std::tan(glm::radians(build_.slope)) + 0.01);
    const double stepUp = grounded_ ? std::max(build_.step, slopeRise) : slopeRise;
    const std::optional<Stance> next =
        fitBody({world_, props_, obstacles}, build_, stance_.spot + move, base_, stepUp, glm::length(move));
    if (!next) {
        return;
    }
    const double before = feet().y;
    stance_ = *next;
    if (stance_.ground > base_ || (grounded_ && base_ - stance_.ground <= stepUp + 1e-6)) {
        base_ = stance_.ground;
    }
    if (const double jolt = feet().y - before; std::abs(jolt) > slopeRise) {
        eyeLag_ = std::clamp(eyeLag_ + jolt, -0.5, 0.5);
    }
}

void Walker::fall() {
    const double speed = std::max(velocity_.y - world_.settings().gravity * tick, -terminalSpeed);
    base_ += (velocity_.y + speed) / 2 * tick;
    velocity_.y = speed;
    if (const double highest = stance_.roof - build_.height; base_ > highest) {
        base_ = highest;
        velocity_.y = std::min(velocity_.y, 0.0);
    }
    // Wedged between steep slopes it has stopped sliding, and may jump.
    const bool wedged = ground(previousEye_) == stance_.spot;
    grounded_ = base_ <= stance_.ground && (stance_.downhill == Vec2() || wedged);
    if (base_ <= stance_.ground) {
        base_ = stance_.ground;
        velocity_.y = stance_.downhill == Vec2() ? 0 : std::max(velocity_.y, -slideSpeed * stance_.steepest);
    }
}

Vec3 Walker::feet() const {
    const double sunk = base_ - stance_.steepest * build_.width / 2;
    const std::optional<Gap> gap = nearestGap(world_, atHeight(stance_.spot, base_ + 0.01));
    return atHeight(stance_.spot, gap ? std::max(sunk, gap->floor) : base_);
}

Vec3 Walker::eye() const {
    const double height = feet().y + build_.height * eyeShare - eyeLag_;
    return atHeight(stance_.spot, std::min(height, stance_.roof - 0.05));
}

Camera Walker::camera(double share) const {
    Camera camera = view_;
    camera.eye = glm::mix(previousEye_, eye(), share);
    return camera;
}

} // namespace corbel
