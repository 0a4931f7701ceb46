#include "importing/retargeting.h"

#include "assets/models/bone_frames.h"
#include "assets/models/posing.h"
#include "assets/models/resampling.h"
#include "importing/bind_pose.h"

#include <glm/gtx/quaternion.hpp>

#include <set>

namespace corbel {

namespace {

/// -1 if it has none.
int namesakeIn(const ModelContent& content, const Bone& bone) {
    auto match = std::ranges::find(content.bones, bone.name, &Bone::name);
    if (match == content.bones.end()) {
        match = std::ranges::find(content.bones, bareNameOf(bone), bareNameOf);
    }
    return match == content.bones.end() ? -1 : static_cast<int>(match - content.bones.begin());
}

/// As many as the take has keys, so that baked ones are met exactly.
int frameCountOf(const Take& take) {
    constexpr float leastRate = 30;
    constexpr float mostRate = 120;
    constexpr float mostFrames = 100'000;
    float frames = std::round(take.duration * leastRate);
    for (const Track& track : take.tracks) {
        frames = std::max(frames, static_cast<float>(track.rotation.times.size()) - 1);
    }
    return static_cast<int>(std::clamp(std::min(frames, take.duration * mostRate), 1.0F, mostFrames));
}

} // namespace

Take takeByNames(Take take, const ModelContent& from, const ModelContent& to) {
    const float stretch = unitOf(from) / unitOf(to);
    for (Track& track : take.tracks) {
        track.bone = namesakeIn(to, from.bones[track.bone]);
        for (glm::vec3& translation : track.translation.values) {
            translation *= stretch;
        }
    }
    std::erase_if(take.tracks, [](const Track& track) { return track.bone < 0; });
    for (MorphTrack& track : take.morphTracks) {
        const auto match = std::ranges::find(to.morphs, from.morphs[track.morph].name, &Morph::name);
        track.morph = match == to.morphs.end() ? -1 : static_cast<int>(match - to.morphs.begin());
    }
    std::erase_if(take.morphTracks, [](const MorphTrack& track) { return track.morph < 0; });
    take.attached = true;
    return take;
}

Retargeter::Retargeter(const ModelContent& from, const ModelContent& to, const ModelEdits& edits)
    : from_(from), to_(to), fromMap_(from, edits.donorBones), toMap_(to, edits.ownBones), toPose_(bindPoseOf(to)),
      fromRest_(boneMatricesOf(from, bindPoseOf(from), from.fromFile)),
      toRest_(boneMatricesOf(to, toPose_, to.fromFile)), counterparts_(to.bones.size(), -1),
      linings_(to.bones.size(), glm::mat3(1)) {
    if (isNeeded()) {
        facing_ = toMap_.bodyAxesIn(toRest_) * glm::transpose(fromMap_.bodyAxesIn(fromRest_));
        pairBones();
        lineUpLimbs();
    }
}

bool Retargeter::isNeeded() const {
    if (!fromMap_.isHumanoid() || !toMap_.isHumanoid()) {
        return false;
    }
    return std::ranges::any_of(humanoidJoints(), [this](const HumanoidJoint& joint) {
        if (fromMap_[joint.word] < 0 || toMap_[joint.word] < 0) {
            return false;
        }
        const Bone& source = from_.bones[fromMap_[joint.word]];
        const Bone& target = to_.bones[toMap_[joint.word]];
        const glm::vec3 offset = target.rest.translation * unitOf(to_);
        const float miss = glm::distance(source.rest.translation * unitOf(from_), offset);
        const bool liesElsewhere = joint.word != "hips" && miss > 0.01F * glm::length(offset) + 1e-5F;
        return liesElsewhere || bareNameOf(source) != bareNameOf(target);
    });
}

void Retargeter::pairBones() {
    std::set<int> takenSources;
    std::set<int> takenTargets;
    for (const HumanoidJoint& joint : humanoidJoints()) {
        takenSources.insert(fromMap_[joint.word]);
        takenTargets.insert(toMap_[joint.word]);
        if (toMap_[joint.word] >= 0) {
            counterparts_[toMap_[joint.word]] = fromMap_[joint.word];
        }
    }
    // A tail or a cloak goes by its name. What the hips hang from stays still, since they do all the travelling.
    for (int bone = toMap_["hips"]; bone >= 0; bone = to_.bones[bone].parent) {
        takenTargets.insert(bone);
    }
    for (int bone = 0; bone < std::ssize(to_.bones); ++bone) {
        if (const int namesake = namesakeIn(from_, to_.bones[bone]);
            !takenTargets.contains(bone) && !takenSources.contains(namesake)) {
            counterparts_[bone] = namesake;
        }
    }
}

void Retargeter::lineUpLimbs() {
    std::map<int, const HumanoidJoint*> jointsOfBones;
    for (const HumanoidJoint& joint : humanoidJoints()) {
        jointsOfBones[toMap_[joint.word]] = &joint;
    }
    for (int bone = 0; bone < std::ssize(to_.bones); ++bone) {
        const HumanoidJoint* joint = jointsOfBones[bone];
        const int parent = to_.bones[bone].parent;
        if (parent < 0 || (joint && joint->next.isEmpty())) { // Trunks and soles stand alike in any rest pose.
            continue;
        }
        linings_[bone] = linings_[parent];
        if (!joint || counterparts_[bone] < 0 || fromMap_[joint->next] < 0 || toMap_[joint->next] < 0) {
            continue;
        }
        const glm::vec3 own = linings_[bone] * glm::vec3(toRest_[toMap_[joint->next]][3] - toRest_[bone][3]);
        const glm::vec3 wanted =
            facing_ * glm::vec3(fromRest_[fromMap_[joint->next]][3] - fromRest_[counterparts_[bone]][3]);
        if (glm::length(own) > 0 && glm::length(wanted) > 0) {
            linings_[bone] =
                glm::mat3_cast(glm::rotation(glm::normalize(own), glm::normalize(wanted))) * linings_[bone];
        }
    }
}

float Retargeter::legRatio() const {
    const auto ratioOver = [this](const QStringList& joints) {
        glm::vec2 lengths(0);
        for (qsizetype index = 1; index < joints.size(); ++index) {
            const QString& upper = joints[index - 1];
            const QString& lower = joints[index];
            if (std::min({fromMap_[upper], fromMap_[lower], toMap_[upper], toMap_[lower]}) >= 0) {
                lengths.x += glm::distance(toRest_[toMap_[upper]][3], toRest_[toMap_[lower]][3]);
                lengths.y += glm::distance(fromRest_[fromMap_[upper]][3], fromRest_[fromMap_[lower]][3]);
            }
        }
        return lengths.y > 0 ? lengths.x / lengths.y : 0;
    };
    const float ofLegs = ratioOver({"left-thigh", "left-shin", "left-foot"});
    return ofLegs > 0 ? ofLegs : ratioOver({"left-thigh", "left-upper-arm"});
}

void Retargeter::addFrame(const std::vector<glm::mat4>& posed, float time, std::map<int, Track>& tracks) const {
    std::vector<glm::mat3> turns(to_.bones.size()); // From the rest pose, in the model's space.
    for (int bone = 0; bone < std::ssize(to_.bones); ++bone) {
        const int parent = to_.bones[bone].parent;
        const glm::mat3 parentTurn = parent < 0 ? glm::mat3(1) : turns[parent];
        const int source = counterparts_[bone];
        constexpr float sameTurn = 0.99999F;
        turns[bone] = parentTurn;
        if (source >= 0) {
            const glm::mat3 sourceTurn =
                unscaledAxesOf(posed[source]) * glm::transpose(unscaledAxesOf(fromRest_[source]));
            turns[bone] = facing_ * sourceTurn * glm::transpose(facing_) * linings_[bone];
        } else if (std::abs(glm::dot(toPose_[bone].rotation, to_.bones[bone].rest.rotation)) > sameTurn) {
            continue;
        }

        const glm::mat4& parentRest = parent < 0 ? to_.fromFile : toRest_[parent];
        const glm::mat3 parentAxes = unscaledAxesOf(parentRest);
        const glm::mat3 ownTurn = glm::transpose(parentTurn * parentAxes) * turns[bone] * parentAxes;
        Track& track = tracks.try_emplace(bone, Track{bone}).first->second;
        track.rotation.times.push_back(time);
        track.rotation.values.push_back(glm::normalize(glm::quat_cast(ownTurn) * toPose_[bone].rotation));
        if (bone == toMap_["hips"] && std::isnormal(glm::determinant(glm::mat3(parentRest)))) {
            const glm::vec3 moved = facing_ * glm::vec3(posed[source][3] - fromRest_[source][3]) * legRatio();
            track.translation.times.push_back(time);
            track.translation.values.push_back(to_.bones[bone].rest.translation +
                                               glm::inverse(glm::mat3(parentRest)) * moved);
        }
    }
}

Take Retargeter::retargeted(const Take& take) const {
    Take made = takeByNames(take, from_, to_);
    if (!isNeeded()) {
        return made;
    }
    std::vector<Transform> pose(from_.bones.size());
    std::ranges::transform(from_.bones, pose.begin(), &Bone::rest);
    std::map<int, Track> tracks;
    const int frames = frameCountOf(take);
    for (int frame = 0; frame <= frames; ++frame) {
        const float time = take.duration * static_cast<float>(frame) / static_cast<float>(frames);
        for (const Track& track : take.tracks) {
            sampleTrack(track, time, true, pose[track.bone]);
        }
        addFrame(boneMatricesOf(from_, pose, from_.fromFile), time, tracks);
    }
    made.tracks.clear();
    for (auto& [bone, track] : tracks) {
        dropIfConstant(track.translation);
        dropIfConstant(track.rotation);
        made.tracks.push_back(std::move(track));
    }
    return made;
}

void retargetDonors(ModelContent& content, const ModelEdits& edits) {
    for (const ModelContent& donor : content.donors) {
        const Retargeter retargeter(donor, content, edits);
        for (const Take& original : donor.takes) {
            const auto take = std::ranges::find(content.takes, original.name, &Take::name);
            if (take != content.takes.end() && take->attached) {
                *take = retargeter.retargeted(original);
            }
        }
    }
}

} // namespace corbel
