// What Model knows of the way that a clip carries it over the ground.
#include "assets/models/bone_frames.h"
#include "assets/models/model.h"
#include "assets/models/posing.h"

namespace corbel {

namespace {

const glm::vec3 levelOnly(1, 0, 1);

/// Of the bones that a take shifts, the innermost that carries most of the skeleton, or else the one that carries most.
int travellingBone(const Take& take, const std::vector<int>& carried) {
    int found = -1;
    const auto carriesMost = [&](int bone) { return 2 * carried[bone] > std::ssize(carried); };
    for (const Track& track : take.tracks) {
        if (track.translation.times.size() < 2) {
            continue;
        }
        const bool isInner = found >= 0 && carriesMost(track.bone) && carried[track.bone] < carried[found];
        if (found < 0 || isInner || (!carriesMost(found) && carried[track.bone] > carried[found])) {
            found = track.bone;
        }
    }
    return found;
}

} // namespace

void Model::findJourneys() {
    const std::vector<Bone>& bones = content_->bones;
    std::vector<int> carried(bones.size(), 1);
    for (std::size_t bone = bones.size(); bone-- > 0;) {
        if (bones[bone].parent >= 0) {
            carried[bones[bone].parent] += carried[bone];
        }
    }
    for (const Clip& clip : clips_) {
        Journey& journey = journeys_.emplace_back();
        journey.take = &*std::ranges::find(content_->takes, clip.take, &Take::name);
        const std::vector<Track>& tracks = journey.take->tracks;
        for (int bone = travellingBone(*journey.take, carried); bone >= 0; bone = bones[bone].parent) {
            const auto track = std::ranges::find(tracks, bone, &Track::bone);
            journey.chain.emplace_back(bone, track == tracks.end() || still_[bone] ? nullptr : &*track);
        }
        std::ranges::reverse(journey.chain);
        journey.start = travellerAt(journey, clip.from);
        const glm::vec3 whole = (travellerAt(journey, clip.to) - journey.start) * levelOnly;
        if (glm::length(whole) > 1e-3 * extent_) {
            journey.way = glm::normalize(whole);
        }
    }
}

glm::vec3 Model::travellerAt(const Journey& journey, double takeTime) const {
    BoneFrame frame{root_};
    for (const auto& [bone, track] : journey.chain) {
        Transform own = content_->bones[bone].rest;
        if (track) {
            sampleTrack(*track, static_cast<float>(takeTime), edits_.interpolates, own);
        }
        frame = frame.child(content_->bones[bone].inherit, own);
    }
    return frame.unscaled[3];
}

float Model::riseAt(const Clip& clip, double time) const {
    const Journey& journey = journeys_[&clip - clips_.data()];
    return travellerAt(journey, clip.from + std::clamp(time, 0.0, clip.duration())).y - journey.start.y;
}

glm::vec3 Model::travelAt(const Clip& clip, double time) const {
    const Journey& journey = journeys_[&clip - clips_.data()];
    const glm::vec3 reached = travellerAt(journey, clip.from + std::clamp(time, 0.0, clip.duration()));
    const glm::vec3 moved = (reached - journey.start) * levelOnly;
    const glm::vec3 ahead = journey.way * glm::dot(moved, journey.way);

    // Hips sway from side to side over feet that stay put, and that much is no travel.
    const auto sway = static_cast<float>(0.04 * extent_);
    const float aside = glm::distance(moved, ahead);
    return aside <= sway ? ahead : glm::mix(moved, ahead, sway / aside);
}

} // namespace corbel
