#include "game/character_clips.h"

#include <algorithm>

namespace corbel {

namespace {

/// "Falling Idle" is of falling, and "Crouched Walk" of sneaking.
std::optional<Activity> activityNamedBy(const QString& clip) {
    const auto names = [&](const char* action) { return namesAction(clip, action); };
    if (names("fallen") || names("strike")) {
        return std::nullopt;
    }
    if (names("crouch") && (names("walk") || names("fwd") || names("forward"))) {
        return Activity::Sneak;
    }
    using enum Activity;
    for (const Activity activity : {Swim, Climb, Sneak, Crouch, Jump, Fall, Run, Walk, Idle}) {
        if (names(activityWords[static_cast<int>(activity)])) {
            return activity;
        }
    }
    return std::nullopt;
}

const Clip* ownClip(const WorldSettings& settings, const Model& model, Activity activity) {
    const QString& chosen = settings.playerClips[static_cast<int>(activity)];
    const Clip* clip = chosen.isEmpty() ? nullptr : model.findClip(chosen);
    return clip ? clip : guessedClip(model, activity);
}

std::vector<Activity> standInsFor(Activity activity) {
    using enum Activity;
    switch (activity) {
    case Jump:
        return {Fall, Idle};
    case Fall:
        return {Jump, Idle};
    case Crouch:
        return {Idle};
    case Idle:
        return {};
    default:
        return {Walk, Run, Idle};
    }
}

} // namespace

const Clip* guessedClip(const Model& model, Activity activity) {
    const auto oddness = [](const Clip& clip) {
        const auto names = [&](const char* word) { return namesAction(clip.name, word); };
        return std::pair(std::ranges::any_of(std::array{"back", "left", "right", "strafe", "turn", "down"}, names),
                         clip.name.size());
    };
    const Clip* plainest = nullptr;
    for (const Clip& clip : model.clips()) {
        if (activityNamedBy(clip.name) == activity && (!plainest || oddness(clip) < oddness(*plainest))) {
            plainest = &clip;
        }
    }
    return plainest;
}

const Clip* playedClip(const WorldSettings& settings, const Model& model, Activity activity) {
    const Clip* clip = ownClip(settings, model, activity);
    for (const Activity other : standInsFor(activity)) {
        clip = clip ? clip : ownClip(settings, model, other);
    }
    return clip;
}

} // namespace corbel
