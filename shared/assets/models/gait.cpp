#include "assets/models/gait.h"

#include "assets/models/posing.h"

#include <algorithm>

namespace corbel {

namespace {

constexpr int gaitSamples = 120;

/// Where one bone is at each sample of a loop that plays in place.
using BonePath = std::vector<Vec3>;

Box boundsOfPath(const BonePath& path) {
    Box box;
    for (const Vec3& point : path) {
        box.add(point);
    }
    return box;
}

/// Only those that swing over the ground, which leaves out a root that rests on it.
std::vector<BonePath> swingingBones(const Model& model, const Clip& clip, double height) {
    std::vector<BonePath> paths(model.content().bones.size());
    for (int sample = 0; sample < gaitSamples; ++sample) {
        const double time = glm::mix(clip.loopFrom, clip.loopTo, static_cast<double>(sample) / gaitSamples) - clip.from;
        const Skin skin = model.skin(Playback{.mix = {{clip.name, time}}}.poseAt(model, 0));
        for (const Joint& joint : model.content().joints) {
            paths[joint.bone].resize(sample + 1, Vec3(skin.bones[joint.bone][3]));
        }
    }
    std::erase_if(paths, [&](const BonePath& path) {
        const Box box = boundsOfPath(path);
        return box.empty() || glm::length(ground(box.max - box.min)) < 0.05 * height;
    });
    return paths;
}

/// The median velocity of the lowest bone, while that is on the ground.
Vec2 velocityOfFeet(const std::vector<BonePath>& paths, double height, double sampleTime) {
    double floor = infinity;
    for (const BonePath& path : paths) {
        floor = std::min(floor, boundsOfPath(path).min.y);
    }
    std::array<std::vector<double>, 2> speeds; // Along X and Z.
    for (int sample = 0; sample + 1 < gaitSamples; ++sample) {
        const auto heightOf = [&](const BonePath& path) { return path[sample].y + path[sample + 1].y; };
        const BonePath& lowest = *std::ranges::min_element(paths, {}, heightOf);
        if (heightOf(lowest) / 2 < floor + 0.02 * height) {
            const Vec3 velocity = (lowest[sample + 1] - lowest[sample]) / sampleTime;
            speeds[0].push_back(velocity.x);
            speeds[1].push_back(velocity.z);
        }
    }
    const auto median = [](std::vector<double>& values) {
        std::ranges::sort(values);
        return values.empty() ? 0 : values[values.size() / 2];
    };
    return {median(speeds[0]), median(speeds[1])};
}

/// A foot lands where it is farthest ahead.
void timeSteps(Gait& gait, const std::vector<BonePath>& paths, double sampleTime) {
    const BonePath& foot = *std::ranges::min_element(paths, {}, [&](const BonePath& path) {
        const Box box = boundsOfPath(path);
        return std::pair(glm::dot(box.centre(), heading(gait.yaw - 90)) > 0, box.min.y);
    });
    const auto ahead = [&](const Vec3& point) { return glm::dot(point, heading(gait.yaw)); };
    const double middle = ahead(boundsOfPath(foot).centre());
    int swings = 0;
    for (int sample = 0; sample < gaitSamples; ++sample) {
        swings += ahead(foot[sample]) < middle && ahead(foot[(sample + 1) % gaitSamples]) >= middle ? 1 : 0;
    }
    gait.cycle /= std::max(swings, 1);
    gait.landing = sampleTime * static_cast<double>(std::ranges::max_element(foot, {}, ahead) - foot.begin());
}

} // namespace

std::optional<Gait> gaitOf(const Model& model, const Clip& clip) {
    constexpr double slowest = 0.1; // Of its height, in a second.
    const double lap = clip.loopTo - clip.loopFrom;
    const double height = model.restBounds().max.y - model.restBounds().min.y;
    if (lap <= 0 || height <= 0) {
        return std::nullopt;
    }
    const glm::vec3 travel =
        model.travelAt(clip, clip.loopTo - clip.from) - model.travelAt(clip, clip.loopFrom - clip.from);
    const std::vector<BonePath> paths = swingingBones(model, clip, height);
    Vec2 velocity = ground(travel) / lap;
    if (glm::length(velocity) < slowest * height) {
        velocity = paths.empty() ? Vec2() : -velocityOfFeet(paths, height, lap / gaitSamples);
    }
    if (glm::length(velocity) < slowest * height) {
        return std::nullopt;
    }
    Gait gait{.speed = glm::length(velocity), .cycle = lap, .yaw = snapped(yawOf(atHeight(velocity, 0)), 90)};
    if (!paths.empty()) {
        timeSteps(gait, paths, lap / gaitSamples);
    }
    return gait;
}

} // namespace corbel
