// Playing clips on a model, and a posed model standing in the world.
#pragma once

#include "assets/models/model.h"
#include "core/placement.h"

namespace corbel {

/// `share` runs from `a` at 0 to `b` at 1. A rotation takes the short way round.
glm::quat mixRotations(const glm::quat& a, const glm::quat& b, float share);
/// Leaves `value` as it is if there are no keys. Before the first and after the last, those hold.
template <typename T>
void sampleKeys(const Keys<T>& keys, float time, bool interpolates, T& value);
void sampleTrack(const Track& track, float time, bool interpolates, Transform& bone);

void blendInto(Pose& pose, const Pose& other, float share);

/// One of several clips that play at once, in place.
struct ClipShare {
    QString clip;
    double time = 0;
    double weight = 1;
    double lift = 0; ///< Metres by which the model is raised.

    bool operator==(const ClipShare&) const = default;
};

/// A clip that is playing, and fades in from the one before it.
struct Playback {

    /// Starts another clip at time `now`, at once if that is 0. Does nothing if it is playing already.
    void play(const QString& next, double now);
    Pose poseAt(const Model& model, double now) const;
    bool operator==(const Playback&) const = default;

    QString clip;
    double start = 0; ///< Seconds.
    bool fadesIn = false;
    QString previousClip;
    double previousStart = 0;
    /// Something else moves it along, so no clip's travel is kept.
    bool isInPlace = false;
    /// If there are any, these are blended and all else is ignored.
    std::vector<ClipShare> mix;
};

struct ModelInstance {
    std::shared_ptr<const Model> model;
    QString name; ///< The model's, by which its images are found.
    glm::dmat4 placement{1};
    Skin skin;
    QString material;     ///< If there is one, it takes the place of the model's own.
    int weighedBone = -1; ///< Shows this bone's weights as colour instead of the materials.

    Box bounds() const;
};

} // namespace corbel
