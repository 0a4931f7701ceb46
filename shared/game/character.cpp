#include "game/character.h"

#include "game/character_clips.h"

namespace corbel {

namespace {

constexpr std::array strides{Activity::Walk, Activity::Run, Activity::Sneak};
constexpr double standingStill = 0.05; ///< Metres a second.

/// A clip of jumping begins with a crouch, which the body has no time for.
double takeOffIn(const Model& model, const Clip& clip) {
    constexpr int samples = 60;
    for (int sample = 0; sample < samples; ++sample) {
        const double time = clip.duration() * sample / samples;
        if (model.riseAt(clip, time) > 0.01 * model.extent()) {
            return time;
        }
    }
    return 0;
}

} // namespace

Character::Character(const WorldSettings& settings, std::shared_ptr<const Model> model, double yaw)
    : model_(std::move(model)), facesView_(settings.playerView == PlayerView::First || settings.playerWeapon),
      yaw_(yaw), previousYaw_(yaw) {
    for (int index = 0; index < dying; ++index) {
        parts_[index].clip = playedClip(settings, *model_, static_cast<Activity>(index));
    }
    parts_[dying].clip = clipFor(model_->clips(), "fallen");
    for (const Activity activity : strides) {
        Part& part = partFor(activity);
        const Gait usual{.speed = settings.playerSpeed, .cycle = 0.7};
        part.gait = part.clip ? gaitOf(*model_, *part.clip).value_or(usual) : usual;
    }
    if (const Clip* jump = partFor(Activity::Jump).clip) {
        takeOff_ = takeOffIn(*model_, *jump);
    }
    if (Part& swim = partFor(Activity::Swim); swim.clip) { // However it lies in its clip, its head is above the water.
        const double top = model_->boundsOf(model_->skin(model_->pose(swim.clip, 0))).max.y;
        swim.lift = std::max(settings.playerHeight - top, 0.0);
    }
    partFor(Activity::Idle).weight = 1;
}

void Character::takeOver(const Character& other) {
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        parts_[index].weight = other.parts_[index].weight;
        parts_[index].played = other.parts_[index].played;
    }
    cycles_ = other.cycles_;
    yaw_ = other.yaw_;
    previousYaw_ = other.previousYaw_;
}

Character::Weights Character::wantedWeights(const Walker& body, double speed) {
    constexpr int stumbleSteps = stepsPerSecond / 8; // Off a kerb it walks on.
    Weights weights{};
    const auto weightOf = [&](Activity activity) -> double& { return weights[static_cast<int>(activity)]; };
    const bool isInAir = !body.grounded() && body.posture() == Posture::OnFoot;
    airSteps_ = isInAir ? airSteps_ + 1 : 0;
    const bool hasJumped = airSteps_ > 1 && partFor(Activity::Jump).weight > 0;
    if (body.posture() != Posture::OnFoot) {
        weightOf(body.posture() == Posture::Climbing ? Activity::Climb : Activity::Swim) = 1;
    } else if (isInAir && body.velocity().y > 0) {
        weightOf(Activity::Jump) = 1;
    } else if (hasJumped || airSteps_ > stumbleSteps) {
        const bool hasOwnClip = partFor(Activity::Fall).clip != partFor(Activity::Jump).clip;
        weightOf(hasOwnClip ? Activity::Fall : Activity::Jump) = 1;
    } else if (body.isCrouched()) {
        weightOf(speed > standingStill ? Activity::Sneak : Activity::Crouch) = 1;
    } else if (speed <= standingStill) {
        weightOf(Activity::Idle) = 1;
    } else {
        const double walk = partFor(Activity::Walk).gait.speed;
        const double run = std::max(partFor(Activity::Run).gait.speed, walk + standingStill);
        weightOf(Activity::Run) = std::clamp((speed - walk) / (run - walk), 0.0, 1.0);
        weightOf(Activity::Walk) = 1 - weightOf(Activity::Run);
    }
    return weights;
}

bool Character::advance(const Walker& body, double speed) {
    double weight = 0;
    double stride = 0;
    for (const Activity activity : strides) {
        weight += partFor(activity).weight;
        stride += partFor(activity).weight * partFor(activity).gait.stride();
    }
    const double before = cycles_;
    cycles_ += weight > 0 ? speed * tick * weight / stride : 0;
    for (Part& part : parts_) {
        part.played = part.weight > 0 ? part.played + tick : 0;
    }
    for (const Activity activity : strides) {
        Part& part = partFor(activity);
        const double intoLoop = part.clip ? part.clip->loopFrom - part.clip->from : 0;
        part.played = intoLoop + part.gait.landing + cycles_ * part.gait.cycle;
    }
    // A clip of climbing is taken to rise by its body's height in a second and a half.
    Part& climb = partFor(Activity::Climb);
    climb.played = std::max(climb.played + tick * (1.5 * std::abs(body.velocity().y) / body.build().height - 1), 0.0);
    return body.grounded() && std::floor(2 * cycles_) != std::floor(2 * before);
}

void Character::turn(const Walker& body, double speed) {
    constexpr double turnSpeed = 900; // Degrees a second.
    double wanted = facesView_ || body.posture() == Posture::Climbing ? body.camera().yaw : yaw_;
    if (speed > standingStill && body.posture() != Posture::Climbing) {
        wanted = yawOf(atHeight(body.lastMove(), 0));
    }
    previousYaw_ = yaw_;
    yaw_ = wrapDegrees(yaw_ + std::clamp(wrapDegrees(wanted - yaw_), -turnSpeed * tick, turnSpeed * tick));
}

std::vector<ClipEvent> Character::follow(const Walker& body, bool isDead) {
    constexpr double fadeSeconds = 0.15;
    // On a lift or against a wall it does not go as it wants to.
    const double speed = std::min(glm::length(body.lastMove()) / tick, glm::length(ground(body.velocity())));
    Weights wanted = wantedWeights(body, speed);
    if (isDead && parts_[dying].clip) {
        wanted = {};
        wanted[dying] = 1;
    }
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        double& weight = parts_[index].weight;
        weight = std::clamp(wanted[index], weight - tick / fadeSeconds, weight + tick / fadeSeconds);
    }
    const Part& main = mainPart();
    const double earlier = main.played;
    const bool hasLanded = advance(body, speed);
    turn(body, isDead ? 0 : speed);

    std::vector<ClipEvent> events;
    if (main.clip) {
        for (const QString& name : main.clip->eventsBetween(earlier, main.played)) {
            events.push_back({.name = name});
        }
    }
    if (hasLanded && (!main.clip || std::ranges::none_of(main.clip->events, &ClipEvent::isFootstep))) {
        events.push_back({.name = "step"});
    }
    return events;
}

const Character::Part& Character::mainPart() const {
    return *std::ranges::max_element(parts_, {}, &Part::weight);
}

QString Character::clip() const {
    return mainPart().clip ? mainPart().clip->name : QString();
}

double Character::yaw(double share) const {
    return yaw_ - wrapDegrees(yaw_ - previousYaw_) * (1 - share);
}

Playback Character::playback() const {
    Playback playback{.clip = clip(), .isInPlace = true};
    for (int index = 0; index < std::ssize(parts_); ++index) {
        const Part& part = parts_[index];
        if (part.weight <= 0 || !part.clip) {
            continue;
        }
        const auto activity = static_cast<Activity>(index);
        Clip timing{
            .from = part.clip->from, .to = part.clip->to, .loopFrom = part.clip->loopFrom, .loopTo = part.clip->loopTo};
        timing.loops = index != dying && activity != Activity::Jump;
        const double time = timing.progressAfter(part.played + (activity == Activity::Jump ? takeOff_ : 0)).time;
        // The body does the rising, so the clip must not do it again.
        const bool rises = activity == Activity::Jump || activity == Activity::Climb;
        const double rise = rises ? std::max(model_->riseAt(*part.clip, time), 0.0F) : 0;
        playback.mix.push_back({part.clip->name, time, part.weight, part.lift - rise});
    }
    return playback;
}

} // namespace corbel
